//! A guest's connection to its room.

use std::time::Duration;

use bevy::prelude::World;
use web_time::Instant;

use super::round::Entry;
use super::socket::Socket;
use super::{RoomRules, Round};
use crate::net::client::RoomLink;
use crate::net::protocol::{
    MemberId, MemberView, PROTOCOL, RoomView, SEATS, ToClient, ToServer, decode_each, encode,
};
use crate::sim::rules::options::SEED;
use crate::sim::rules::text::shortened;
use crate::sim::rules::{Direction, Rules};

const PING_EVERY: Duration = Duration::from_secs(2);
/// A ping ends it, so that the host can tell a slow step from a lost player.
const LONGEST_SILENCE: Duration = Duration::from_millis(500);
const PATIENCE: Duration = Duration::from_secs(8);

#[derive(Debug, PartialEq)]
pub enum News {
    /// Its members or its rules have changed.
    Room,
    RoundBegan,
    /// What is to be shown of the round has changed.
    Step,
    Void(String),
    /// After these two the connection is over. Trying again only helps with the second.
    Refused(String),
    Lost(String),
}

pub struct Client {
    socket: Socket,
    pub room: Option<RoomView>,
    pub terms: Option<RoomRules>,
    pub pings: Vec<(MemberId, u16)>,
    /// It stays until the next begins, unless it is void.
    pub round: Option<Round>,
    /// Sent and received, without the framing of WebSocket and TCP.
    pub bytes: usize,
    last_sent: Instant,
    last_ping: Instant,
    /// When the pings were sent that have no answer yet.
    unanswered: Vec<Instant>,
    ping_ms: u16,
}

/// What the host says is shown as one line of plain text.
fn plain(words: &str) -> String {
    shortened(words, 300).replace(char::is_control, " ")
}

impl Client {
    pub fn join(link: &RoomLink, name: &str, may_make_room: bool) -> Self {
        let mut guest = Self {
            socket: Socket::open(link.socket_address()),
            room: None,
            terms: None,
            pings: Vec::new(),
            round: None,
            bytes: 0,
            last_sent: Instant::now(),
            last_ping: Instant::now(),
            unanswered: Vec::new(),
            ping_ms: 0,
        };
        let version = env!("CARGO_PKG_VERSION").into();
        guest.send(&ToServer::Hello {
            protocol: PROTOCOL,
            version,
            name: name.into(),
            may_make_room,
        });
        guest
    }

    pub fn send(&mut self, message: &ToServer) {
        let bytes = encode(message);
        self.bytes += bytes.len();
        self.last_sent = Instant::now();
        self.socket.send(bytes);
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn leave(self) {
        self.socket.close();
    }

    pub fn present(&self) -> impl Iterator<Item = &MemberView> {
        self.room
            .iter()
            .flat_map(|room| &room.members)
            .filter(|member| member.is_present)
    }

    pub fn is_maker(&self) -> bool {
        self.room.as_ref().is_some_and(|room| {
            self.present()
                .next()
                .is_some_and(|first| first.id == room.you)
        })
    }

    /// Those of a round that began now.
    pub fn next_rules(&self) -> Result<Rules, String> {
        self.terms
            .as_ref()
            .ok_or("the room has no rules yet")?
            .rules_for(self.present().take(SEATS).count())
    }

    /// `random_seed` serves unless the rules ask for one.
    pub fn start_round(&mut self, random_seed: u64) -> Result<(), String> {
        self.next_rules()?;
        let rounds = self
            .round
            .as_ref()
            .map_or(0, |round| round.start.rounds + 1);
        let asked = self
            .terms
            .as_ref()
            .and_then(|terms| terms.options.get(&SEED));
        self.send(&ToServer::Start {
            seed: asked.map_or(random_seed, |seed| seed.wrapping_add(rounds.into())),
        });
        Ok(())
    }

    /// Does all that is due. `steer` gives the own turn for a step, and is shown the game before it.
    pub fn update(&mut self, steer: impl FnMut(&mut World) -> Option<Direction>) -> Vec<News> {
        let (mut news, mut outbox) = (Vec::new(), Vec::new());
        let mut has_moved = false;
        while let Some(arrival) = self.socket.receive() {
            let bytes = arrival.unwrap_or_else(|cause| {
                news.push(News::Lost(cause));
                Vec::new()
            });
            self.bytes += bytes.len();
            for message in decode_each(&bytes) {
                news.extend(match message {
                    Some(message) => self.hear(message, &mut outbox),
                    None => Some(News::Refused(
                        "the host says something that this release does not know".into(),
                    )),
                });
                // At once, because the next message may be for a new epoch.
                has_moved |= self
                    .round
                    .as_mut()
                    .is_some_and(|round| round.is_playing() && round.follow(&mut outbox));
            }
        }
        if let Some(round) = &mut self.round {
            has_moved |= round.follow(&mut outbox) | round.play(steer, &mut outbox);
        }
        news.extend(has_moved.then_some(News::Step));
        let is_silent = outbox.is_empty() && self.last_sent.elapsed() >= LONGEST_SILENCE;
        if self.room.is_some() && (is_silent || self.last_ping.elapsed() >= PING_EVERY) {
            self.last_ping = Instant::now();
            self.unanswered.push(self.last_ping);
            outbox.push(ToServer::Ping(self.ping_ms));
        }
        let waiting_since = if self.room.is_some() {
            self.unanswered.first()
        } else {
            Some(&self.last_ping)
        };
        news.extend(
            waiting_since
                .filter(|since| since.elapsed() > PATIENCE)
                .map(|_| News::Lost("it does not answer".into())),
        );
        outbox.iter().for_each(|message| self.send(message));
        news
    }

    fn hear(&mut self, message: ToClient, outbox: &mut Vec<ToServer>) -> Option<News> {
        match (message, &mut self.round) {
            (ToClient::Refused(cause), _) => return Some(News::Refused(plain(&cause))),
            (ToClient::Room(room), _) => {
                return (self.room.replace(room) != self.room).then_some(News::Room);
            }
            (ToClient::Rules(text), _) => {
                self.terms = RoomRules::read(&text);
                return Some(News::Room);
            }
            (ToClient::Pong(pings), _) if !self.unanswered.is_empty() => {
                self.ping_ms = self.unanswered.remove(0).elapsed().as_millis().min(9999) as u16;
                self.pings = pings;
            }
            (ToClient::Round(start), _) => {
                let (epoch, you) = (start.epoch, self.room.as_ref()?.you);
                let (round, news) = match Round::new(start, you) {
                    Ok(round) => (Some(round), News::RoundBegan),
                    Err(cause) => (None, News::Void(cause)),
                };
                outbox.extend(round.is_none().then_some(ToServer::Differs { epoch }));
                self.round = round;
                return Some(news);
            }
            (ToClient::Void(cause), round) => {
                return round.take().map(|_| News::Void(plain(&cause)));
            }
            (ToClient::Steps(turns), Some(round)) => {
                round.entries.extend(
                    turns
                        .chunks(round.start.seats.len())
                        .map(|step| Entry::Step(step.into())),
                );
            }
            (ToClient::Out { epoch, seat }, Some(round))
                if usize::from(seat) < round.start.seats.len() =>
            {
                round.entries.push_back(Entry::Out {
                    epoch,
                    seat: seat.into(),
                });
            }
            (ToClient::Decided, Some(round)) => round.entries.push_back(Entry::Decided),
            (
                ToClient::Packet {
                    epoch,
                    from,
                    packet,
                },
                Some(round),
            ) => {
                round
                    .prediction
                    .as_mut()
                    .filter(|prediction| prediction.epoch == epoch)?
                    .receive(from, &packet);
            }
            _ => {}
        }
        None
    }
}
