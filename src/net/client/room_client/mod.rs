//! One member's side of a room: what it knows of the room, and what it asks of the server.

mod hearing;
mod requests;

use std::time::Duration;

use bevy::prelude::World;
use bevy_rand::prelude::WyRand;
use rand::Rng;

use super::clock::ServerClock;
use super::connection::Connection;
use super::link::RoomLink;
use super::news::News;
use super::room_rules::RoomRules;
use super::round::Round;
use super::socket::OpenSocket;
use crate::net::protocol::{
    GAME_FINGERPRINT, Hello, Hosting, MemberId, MemberView, Outfit, PROTOCOL, RoomView, SEATS,
    ToServer, VoidCause,
};
use crate::sim::rules::Direction;

/// A number from a newly seeded generator, so that it cannot be worked out from any other.
pub fn fresh_random() -> u64 {
    WyRand::default().next_u64()
}

/// Who is joining a room.
pub struct Newcomer {
    pub name: String,
    /// What to be called if `name` is blank.
    pub default_name: String,
    /// A random number. Whoever comes back with it gets their name, seat and wins again.
    pub secret: u64,
    /// If the room does not exist, it is made with these rules. Without them it is not made.
    pub rules: Option<RoomRules>,
    pub outfit: Outfit,
}

pub struct Client {
    /// `None` until the client has been let in.
    pub you: Option<MemberId>,
    /// The room as it was last heard of.
    pub room: RoomView,
    /// `None` if they have not come yet, or cannot be read.
    pub rules: Option<RoomRules>,
    /// The round trip of each player of a match, in milliseconds.
    pub pings: [u16; SEATS],
    /// A round stays until the next begins, unless it is void.
    pub round: Option<Round>,
    hello: Hello,
    connection: Connection,
    clock: ServerClock,
    outbox: Vec<ToServer>,
}

impl Client {
    /// The first `update` connects.
    pub fn new(link: &RoomLink, newcomer: Newcomer, open_socket: OpenSocket) -> Self {
        Self {
            you: None,
            room: RoomView::default(),
            rules: None,
            pings: [0; SEATS],
            round: None,
            hello: Hello {
                protocol: PROTOCOL,
                version: GAME_FINGERPRINT.into(),
                name: newcomer.name,
                default_name: newcomer.default_name,
                secret: newcomer.secret,
                window: fresh_random(),
                rules: newcomer.rules.as_ref().map(RoomRules::offer),
                unfinished_round: None,
                outfit: newcomer.outfit,
                former_place: None,
                hosting: Hosting::default(),
            },
            connection: Connection::new(link.socket_address(), open_socket),
            clock: ServerClock::default(),
            outbox: Vec::new(),
        }
    }

    pub fn is_connected(&self) -> bool {
        self.connection.is_up()
    }

    /// The bytes sent and received so far, without the framing of WebSocket and TCP.
    pub fn bytes(&self) -> usize {
        self.connection.bytes
    }

    pub fn server_time(&self, now: Duration) -> Duration {
        self.clock.time_at(now)
    }

    pub fn own_view(&self) -> Option<&MemberView> {
        self.room.member(self.you?)
    }

    pub fn is_maker(&self) -> bool {
        self.you.is_some_and(|you| self.room.is_maker(you))
    }

    pub fn is_founder(&self) -> bool {
        self.you.is_some_and(|you| self.room.is_founder(you))
    }

    /// Whether this member only hosts, and has no snake.
    pub fn is_host(&self) -> bool {
        self.you.is_some_and(|you| self.room.is_host(you))
    }

    pub fn may_start(&self) -> bool {
        self.you.is_some_and(|you| self.room.may_start(you))
    }

    pub fn is_ready(&self) -> bool {
        self.own_view().is_some_and(|member| member.is_ready)
    }

    /// The round that is being played, if one is.
    pub fn running_round(&self) -> Option<&Round> {
        self.round.as_ref().filter(|round| !round.is_decided())
    }

    /// How long it is until the next round starts without those who are not ready.
    pub fn time_until_start(&self, now: Duration) -> Option<Duration> {
        let starts_at = Duration::from_millis(self.room.starts_at_ms?);
        Some(starts_at.saturating_sub(self.server_time(now)))
    }

    /// Does all that is due by `now`, which is the time on any steady clock. `steer` is shown the
    /// game before each step, and gives this player's turn for that step.
    pub fn update(
        &mut self,
        now: Duration,
        steer: impl FnMut(&mut World) -> Option<Direction>,
    ) -> Vec<News> {
        let mut news = Vec::new();
        if self.connection.is_due_to_open(now) {
            let hello = ToServer::Hello(self.next_hello());
            self.connection.open(hello, now);
        }
        while let Some(arrival) = self.connection.receive(now) {
            match arrival {
                Ok(frame) => self.hear_frame(&frame, now, &mut news),
                Err(loss) => news.push(News::Lost(loss)),
            }
        }
        if self.is_connected() {
            self.play_round(now, steer, &mut news);
            self.connection.send(std::mem::take(&mut self.outbox), now);
        }
        news
    }

    /// A server that has restarted learns from this who the client was.
    fn next_hello(&self) -> Hello {
        let mut hello = self.hello.clone();
        hello.unfinished_round = self.running_round().map(|round| round.start.number);
        if let Some(own) = self.own_view() {
            hello.name = own.name.clone();
            hello.former_place = self.room.place_of(own.id);
            if self.is_founder() {
                hello.hosting = self.room.hosting;
            }
        }
        hello
    }

    fn play_round(
        &mut self,
        now: Duration,
        steer: impl FnMut(&mut World) -> Option<Direction>,
        news: &mut Vec<News>,
    ) {
        let Some(round) = &mut self.round else { return };
        if round.update(self.clock.time_at(now), steer) {
            news.push(News::Step);
        }
        let inputs = std::mem::take(&mut round.outbox);
        if round.seat.is_some() {
            for input in inputs {
                let round = round.start.number;
                self.outbox.push(ToServer::Play { round, input });
            }
        }
        if round.has_ended_otherwise() {
            self.drop_round(VoidCause::GamesDiffer, news);
        }
    }
}
