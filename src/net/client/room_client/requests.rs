//! What a member can ask of the server. A request goes out with the next `update`.

use super::Client;
use crate::net::client::room_rules::RoomRules;
use crate::net::client::socket::Socket;
use crate::net::protocol::{
    Hosting, MOST_MEMBERS, MemberId, Outfit, StartRequest, ToServer, encode,
};
use crate::sim::rules::options::SEED;

impl Client {
    pub fn rename(&mut self, name: &str) {
        self.hello.name = name.into();
        self.outbox.push(ToServer::Rename(name.into()));
    }

    /// The others see a new outfit from the next round on.
    pub fn dress(&mut self, outfit: Outfit) {
        if outfit != self.hello.outfit {
            self.hello.outfit = outfit;
            self.outbox.push(ToServer::Dress(outfit));
        }
    }

    /// The server takes rules only from the room's maker.
    pub fn set_rules(&mut self, rules: &RoomRules) {
        self.outbox.push(ToServer::SetRules(rules.offer()));
    }

    /// The server takes this only from the room's founder. Before the first `update`, it says how
    /// a new room is to be run.
    pub fn set_hosting(&mut self, hosting: Hosting) {
        self.hello.hosting = hosting;
        self.outbox.push(ToServer::SetHosting(hosting));
    }

    /// Puts another member out of the room, if this client is its founder.
    pub fn remove(&mut self, member: MemberId) {
        self.outbox.push(ToServer::Remove(member));
    }

    /// Says that this client is ready for a round. `random_seed` serves unless the rules ask for one.
    pub fn get_ready(&mut self, random_seed: u64, fewest_players: usize) {
        let mut seed = random_seed;
        if let Some(rules) = &self.rules
            && let Some(asked) = rules.options.get(&SEED)
        {
            seed = asked.wrapping_add(self.room.rounds.into());
        }
        self.outbox.push(ToServer::Ready(Some(StartRequest {
            seed,
            fewest_players: fewest_players.min(MOST_MEMBERS) as u8,
        })));
    }

    pub fn stop_being_ready(&mut self) {
        self.outbox.push(ToServer::Ready(None));
    }

    /// Leaves the room for good, and hands over the socket in case the caller must wait for it.
    /// A client that is only dropped is away, and its member can come back.
    pub fn leave(&mut self) -> Option<Box<dyn Socket>> {
        let mut socket = self.connection.close()?;
        socket.send(encode(&ToServer::Goodbye));
        Some(socket)
    }
}
