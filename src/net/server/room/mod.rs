//! One room, and what it does with its members' messages. A room has no socket and no clock of its
//! own: frames and the time are passed in, so tests can run it in memory.

mod hosting;
mod members;
mod relay;
mod rounds;
mod score;

use std::collections::BTreeMap;
use std::time::Duration;

use super::member::{ConnectionId, Member};
use super::round::ServerRound;
use crate::net::protocol::{
    MOST_MEMBERS, MemberId, Offence, RoomView, RulesOffer, SEATS, StartRequest, ToClient, ToServer,
};

pub(super) struct Room {
    /// The fingerprint of the game that its members play.
    version: String,
    rules: RulesOffer,
    /// What everyone is told about the room.
    view: RoomView,
    /// The view as it was last sent.
    sent_view: RoomView,
    members: BTreeMap<MemberId, Member>,
    last_member_id: MemberId,
    last_connection_id: ConnectionId,
    /// The round that is being played, or else the last one, for those who come back after its end.
    round: Option<ServerRound>,
    /// The rounds of this match that each computer rival has won.
    rival_wins: [u32; SEATS],
}

impl Room {
    pub fn new(version: &str, rules: RulesOffer) -> Self {
        Self {
            version: version.into(),
            view: RoomView {
                seats: seat_count(&rules),
                is_arena: rules.is_arena,
                ..RoomView::default()
            },
            sent_view: RoomView::default(),
            rules,
            members: BTreeMap::new(),
            last_member_id: 0,
            last_connection_id: 0,
            round: None,
            rival_wins: [0; SEATS],
        }
    }

    /// Acts on a member's message. An error says why that member is to be dropped.
    pub fn hear(&mut self, id: MemberId, message: ToServer, now: Duration) -> Result<(), Offence> {
        self.note_heard(id, now);
        match message {
            ToServer::Hello(_) => return Err(Offence::SecondHello),
            ToServer::Ping(ping_ms) => self.answer_ping(id, ping_ms, now),
            ToServer::Rename(name) => self.rename(id, &name, ""),
            ToServer::Dress(outfit) => self.dress(id, outfit),
            ToServer::SetRules(rules) => self.set_rules(id, rules),
            ToServer::SetHosting(hosting) => self.set_hosting(id, hosting),
            ToServer::Remove(member) => self.put_out(id, member, now),
            ToServer::Ready(request) => self.set_ready(id, request),
            ToServer::Play { round, input } => self.hear_player(id, round, input, now)?,
            ToServer::Goodbye => self.remove(id, now),
        }
        Ok(())
    }

    /// Does what has become due with time alone. The server calls this many times a second.
    pub fn keep_time(&mut self, now: Duration) {
        self.notice_silence(now);
        self.advance_round(now);
        self.start_round_if_due(now);
        // Changes to the view go out here, together, so that nobody can flood the others with them.
        self.send_view();
        self.flush();
    }

    /// Sends off what has been gathered for each member.
    pub fn flush(&mut self) {
        for member in self.members.values_mut() {
            if let Some(outbox) = &mut member.connection {
                outbox.flush();
            }
        }
    }

    fn answer_ping(&mut self, id: MemberId, ping_ms: u16, now: Duration) {
        if let Some(member) = self.members.get_mut(&id) {
            member.ping_ms = ping_ms;
        }
        let mut pings = [0; SEATS];
        if let Some(round) = &self.round {
            for (ping, (player, _)) in pings.iter_mut().zip(&round.start.seats) {
                *ping = self.members.get(player).map_or(0, |member| member.ping_ms);
            }
        }
        let clock_ms = now.as_millis() as u64;
        self.tell(id, &ToClient::Pong { clock_ms, pings });
    }

    /// Nobody is ready for rules that they have not seen, so a change calls off the next round.
    fn set_rules(&mut self, id: MemberId, rules: RulesOffer) {
        if !self.view.is_maker(id) || rules == self.rules {
            return;
        }
        self.tell_all(&ToClient::Rules(rules.clone()));
        self.view.seats = seat_count(&rules);
        if self.view.is_arena != rules.is_arena {
            self.view.is_arena = rules.is_arena;
            self.forget_rounds();
        }
        self.view.players_may_start = false;
        self.rules = rules;
        self.forget_readiness();
    }

    fn set_ready(&mut self, id: MemberId, request: Option<StartRequest>) {
        if self.running_round().is_some() {
            return;
        }
        if let Some(member) = self.members.get_mut(&id) {
            member.start_request = request;
        }
        if let Some(shown) = self.member_view(id) {
            shown.is_ready = request.is_some();
        }
    }

    fn forget_readiness(&mut self) {
        self.view.starts_at_ms = None;
        for member in self.members.values_mut() {
            member.start_request = None;
        }
        for shown in &mut self.view.members {
            shown.is_ready = false;
        }
    }

    fn send_view(&mut self) {
        if self.view != self.sent_view {
            self.sent_view = self.view.clone();
            self.tell_all(&ToClient::Room(self.view.clone()));
        }
    }

    fn tell(&mut self, id: MemberId, message: &ToClient) {
        if let Some(member) = self.members.get_mut(&id)
            && let Some(outbox) = &mut member.connection
        {
            outbox.send(message);
        }
    }

    fn tell_all(&mut self, message: &ToClient) {
        for member in self.members.values_mut() {
            if let Some(outbox) = &mut member.connection {
                outbox.send(message);
            }
        }
    }
}

fn seat_count(rules: &RulesOffer) -> u8 {
    let most = if rules.is_arena { MOST_MEMBERS } else { SEATS };
    rules.seats.clamp(1, most as u8)
}
