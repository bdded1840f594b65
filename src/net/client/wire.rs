//! What GGRS takes for its socket.

use std::mem::{discriminant, take};
use std::sync::{Arc, Mutex, MutexGuard};

use crate::net::protocol::packet::Packet;
use crate::net::protocol::{decode, encode};

#[derive(Clone, Default)]
pub(super) struct Wire(Arc<Mutex<Trays>>);

/// Each packet is with the seat that it is from, or for.
#[derive(Default)]
struct Trays {
    incoming: Vec<(u8, ggrs::Message)>,
    outgoing: Vec<(u8, Packet)>,
}

impl Wire {
    fn trays(&self) -> MutexGuard<'_, Trays> {
        self.0.lock().expect("nothing that holds it can panic")
    }

    pub fn deliver(&self, from: u8, packet: &Packet) {
        let message = decode(&encode(packet)).map(|message| (from, message));
        self.trays().incoming.extend(message);
    }

    pub fn collect(&self) -> Vec<(u8, Packet)> {
        take(&mut self.trays().outgoing)
    }
}

impl ggrs::NonBlockingSocket<u8> for Wire {
    /// A packet outdates the last of its kind, so nobody can make this guest send too much.
    fn send_to(&mut self, message: &ggrs::Message, seat: &u8) {
        if let Some(packet) = decode(&encode(message)).filter(Packet::is_needed) {
            let (outgoing, kind) = (&mut self.trays().outgoing, discriminant(&packet.body));
            outgoing.retain(|(to, older)| to != seat || discriminant(&older.body) != kind);
            outgoing.push((*seat, packet));
        }
    }

    fn receive_all_messages(&mut self) -> Vec<(u8, ggrs::Message)> {
        take(&mut self.trays().incoming)
    }
}
