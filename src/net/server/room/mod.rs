//! One room: who is in it, and what it does with their messages.

mod rounds;

use std::time::{Duration, Instant};

use axum::body::Bytes;
use tokio::sync::mpsc::Sender;

use super::member::Member;
use super::round::{DIFFERENT_GAMES, Round};
use crate::net::protocol::{MemberId, MemberView, RoomView, SEATS, ToClient, ToServer};

const MOST_MEMBERS: usize = 8;
/// A guest in a round is heard several times a second. After this silence it is out.
const SILENCE_IN_A_ROUND: Duration = Duration::from_millis(1500);
/// Elsewhere a guest is heard each second. After this silence it is away, and gets no seat.
const SILENCE: Duration = Duration::from_secs(3);

#[derive(Default)]
pub(super) struct Room {
    version: String,
    members: Vec<Member>,
    last_id: MemberId,
    rules: String,
    round: Option<Round>,
    /// The seed for a round that was asked for while the last was being decided.
    next_seed: Option<u64>,
    last_epoch: u32,
    /// Of the match so far.
    rounds: u32,
    rival_wins: [u32; SEATS],
}

impl Room {
    pub fn member_count(&self) -> usize {
        self.members.len()
    }

    pub fn join(
        &mut self,
        version: String,
        name: &str,
        outbox: Sender<Bytes>,
    ) -> Result<MemberId, String> {
        if self.members.is_empty() {
            self.version = version
                .chars()
                .filter(char::is_ascii_graphic)
                .take(40)
                .collect();
        } else if version != self.version {
            return Err(format!(
                "this room plays Snake {}, and yours is another release",
                self.version
            ));
        }
        if self.members.len() >= MOST_MEMBERS {
            let away = self.members.iter().find(|member| !member.view.is_present);
            self.leave(
                away.ok_or(format!("this room is full: it holds {MOST_MEMBERS}"))?
                    .view
                    .id,
            );
        }
        self.last_id += 1;
        let mut member = Member::new(self.last_id, name, outbox);
        member.send(&ToClient::Rules(self.rules.clone()));
        self.members.push(member);
        self.show_members();
        for message in self
            .round
            .iter()
            .flat_map(Round::history)
            .collect::<Vec<_>>()
        {
            self.tell(self.last_id, &message);
        }
        Ok(self.last_id)
    }

    pub fn leave(&mut self, id: MemberId) {
        self.members.retain(|member| member.view.id != id);
        self.put_out(id);
        self.show_members();
    }

    /// An error says why that member is to be dropped.
    pub fn hear(&mut self, id: MemberId, message: ToServer) -> Result<(), &'static str> {
        let place = self
            .members
            .iter()
            .position(|member| member.view.id == id)
            .ok_or("it was away for too long")?;
        self.members[place].last_heard = Instant::now();
        if !std::mem::replace(&mut self.members[place].view.is_present, true) {
            self.show_members();
        }
        let is_maker = self
            .members
            .iter()
            .position(|member| member.view.is_present)
            == Some(place);
        let seated = self
            .round
            .as_mut()
            .and_then(|round| Some((round.seat_of(id)?, round)));
        match (message, seated) {
            (ToServer::Hello { .. }, _) => return Err("it said hello twice"),
            (ToServer::Ping(ms), _) => {
                self.members[place].ping_ms = ms;
                let pings = self
                    .members
                    .iter()
                    .map(|member| (member.view.id, member.ping_ms))
                    .collect();
                self.tell(id, &ToClient::Pong(pings));
            }
            (ToServer::Rename(name), _) => {
                self.members[place].rename(&name);
                self.show_members();
            }
            (ToServer::SetRules(rules), _) if is_maker && rules != self.rules => {
                self.tell_all(&ToClient::Rules(rules.clone()));
                self.rules = rules;
                self.reset_match();
            }
            (ToServer::Start { seed }, Some((seat, round))) if round.has_finished(seat) => {
                self.next_seed = Some(seed)
            }
            (ToServer::Start { seed }, _) if is_maker || self.last_epoch > 0 => self.start(seed),
            (
                ToServer::Play {
                    epoch,
                    turns,
                    packets,
                },
                Some((seat, round)),
            ) if epoch == round.epoch => {
                round.check_play(seat, &turns, &packets)?;
                self.pass_on(seat, turns, packets);
            }
            (ToServer::Finished { winner, checksum }, Some((seat, round))) => {
                round.finish(seat, (winner, checksum));
                self.settle();
            }
            (ToServer::Differs { epoch }, Some((_, round))) if epoch == round.epoch => {
                self.end_round(Err(DIFFERENT_GAMES))
            }
            (ToServer::StepOut, _) => self.put_out(id),
            // It crossed with a change in the room.
            _ => {}
        }
        Ok(())
    }

    /// Notices who has fallen silent. It is called several times a second.
    pub fn keep_watch(&mut self) {
        for place in 0..self.members.len() {
            let (id, silence) = (
                self.members[place].view.id,
                self.members[place].last_heard.elapsed(),
            );
            let is_holding_up = |round: &Round| {
                round
                    .seat_of(id)
                    .is_some_and(|seat| round.is_holding_up(seat))
            };
            if silence > SILENCE_IN_A_ROUND || self.round.as_ref().is_some_and(is_holding_up) {
                self.put_out(id);
            }
            if silence > SILENCE && std::mem::take(&mut self.members[place].view.is_present) {
                self.show_members();
            }
        }
        self.settle();
    }

    fn show_members(&mut self) {
        let members: Vec<MemberView> = self
            .members
            .iter()
            .map(|member| member.view.clone())
            .collect();
        for member in &mut self.members {
            let view = RoomView {
                you: member.view.id,
                members: members.clone(),
                has_played: self.last_epoch > 0,
            };
            member.send(&ToClient::Room(view));
        }
    }

    fn tell(&mut self, id: MemberId, message: &ToClient) {
        if let Some(member) = self.members.iter_mut().find(|member| member.view.id == id) {
            member.send(message);
        }
    }

    fn tell_all(&mut self, message: &ToClient) {
        self.members
            .iter_mut()
            .for_each(|member| member.send(message));
    }
}
