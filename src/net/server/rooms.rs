//! All the rooms of a server, and each connection's membership of one. Nothing here touches a socket
//! or reads a clock: `connection.rs` does both, and tests do without them.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::sync::mpsc::{Receiver, channel};

use super::member::ConnectionId;
use super::room::Room;
use crate::net::protocol::{
    Hello, MemberId, Offence, OtherProtocol, PROTOCOL, Refusal, ToClient, ToServer, decode_frame,
    room_code,
};

const MOST_ROOMS: usize = 2000;
/// A room lasts this long with all its members away.
const DESERTED_ROOM_LASTS: Duration = Duration::from_secs(300);
const MOST_UNREAD_FRAMES: usize = 512;
/// A client earns credit with time, and spends it on what it sends.
const CREDIT_A_SECOND: f32 = 700.0;
const MOST_CREDIT: f32 = 2500.0;
/// A message costs one credit, and one more for this many bytes.
const BYTES_A_CREDIT: f32 = 128.0;

/// The rooms by their codes. Clones of this share the rooms.
#[derive(Clone, Default)]
pub struct Rooms(Arc<Mutex<HashMap<String, Arc<Mutex<Room>>>>>);

/// A panic while one room was locked must not take the other rooms down.
fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Rooms {
    /// Lets in the client whose first frame this is. An error is the last message for that client.
    pub fn admit(&self, code: &str, frame: &[u8], now: Duration) -> Result<Membership, ToClient> {
        match decode_frame(frame).as_deref() {
            Some([ToServer::Hello(hello)]) if hello.protocol == PROTOCOL => {
                self.enter(code, hello, now).map_err(ToClient::Refused)
            }
            _ => Err(ToClient::OutOfDate(OtherProtocol.to_string())),
        }
    }

    fn enter(&self, code: &str, hello: &Hello, now: Duration) -> Result<Membership, Refusal> {
        let code = room_code(code).map_err(|_| Refusal::BadCode)?;
        let mut rooms = locked(&self.0);
        let room = match rooms.get(&code) {
            Some(room) => room.clone(),
            None => {
                let rules = hello.rules.clone().ok_or(Refusal::NoSuchRoom)?;
                if rooms.len() >= MOST_ROOMS {
                    let deserted = longest_deserted(&rooms).ok_or(Refusal::TooManyRooms)?;
                    rooms.remove(&deserted);
                }
                Arc::new(Mutex::new(Room::new(&hello.version, rules)))
            }
        };
        let (sender, frames) = channel(MOST_UNREAD_FRAMES);
        let (member, connection) = locked(&room).admit(hello, sender, now)?;
        rooms.insert(code, room.clone());
        Ok(Membership {
            frames,
            room,
            member,
            connection,
            credit: MOST_CREDIT,
            credited_at: now,
        })
    }

    /// Lets time pass in every room, and closes those that nobody has come back to.
    pub fn keep_time(&self, now: Duration) {
        locked(&self.0).retain(|_, room| {
            let mut room = locked(room);
            let last_heard = room.last_heard();
            let is_in_use = last_heard.is_some_and(|heard| now <= heard + DESERTED_ROOM_LASTS);
            if is_in_use {
                room.keep_time(now);
            } else {
                room.close();
            }
            is_in_use
        });
    }

    /// How many clients are connected to each room.
    pub fn connection_counts(&self) -> Vec<usize> {
        let rooms = locked(&self.0);
        let counts = rooms.values().map(|room| locked(room).connection_count());
        counts.collect()
    }
}

/// The code of the room that has gone longest without a connection.
fn longest_deserted(rooms: &HashMap<String, Arc<Mutex<Room>>>) -> Option<String> {
    let deserted = rooms
        .iter()
        .filter(|(_, room)| locked(room).connection_count() == 0);
    let (code, _) = deserted.min_by_key(|(_, room)| locked(room).last_heard())?;
    Some(code.clone())
}

/// One connection's place in a room. Dropping it marks its member as away.
pub struct Membership {
    /// What is to be sent to the client. The channel closes when the room ends the connection.
    pub frames: Receiver<Vec<u8>>,
    room: Arc<Mutex<Room>>,
    member: MemberId,
    connection: ConnectionId,
    credit: f32,
    credited_at: Duration,
}

impl Membership {
    /// Gives the room a frame from the client. After an error the client is no longer a member.
    pub fn hear(&mut self, frame: &[u8], now: Duration) -> Result<(), Offence> {
        let messages = self.pay_for(frame, now);
        let mut room = locked(&self.room);
        let heard = messages.and_then(|messages| self.pass_on(messages, &mut room, now));
        if heard.is_err() && room.is_connected(self.member, self.connection) {
            room.remove(self.member, now);
        }
        room.flush();
        heard
    }

    /// The messages in a frame, if the client has the credit for them.
    fn pay_for(&mut self, frame: &[u8], now: Duration) -> Result<Vec<ToServer>, Offence> {
        let messages: Vec<ToServer> = decode_frame(frame).ok_or(Offence::NoMessage)?;
        let earned = CREDIT_A_SECOND * now.saturating_sub(self.credited_at).as_secs_f32();
        let cost = messages.len().max(1) as f32 + frame.len() as f32 / BYTES_A_CREDIT;
        self.credit = (self.credit + earned).min(MOST_CREDIT) - cost;
        self.credited_at = now;
        if self.credit < 0.0 {
            return Err(Offence::Flood);
        }
        Ok(messages)
    }

    fn pass_on(
        &self,
        messages: Vec<ToServer>,
        room: &mut Room,
        now: Duration,
    ) -> Result<(), Offence> {
        for message in messages {
            if room.is_connected(self.member, self.connection) {
                room.hear(self.member, message, now)?;
            }
        }
        Ok(())
    }
}

impl Drop for Membership {
    fn drop(&mut self) {
        let mut room = locked(&self.room);
        if room.is_connected(self.member, self.connection) {
            room.disconnect(self.member);
        }
    }
}
