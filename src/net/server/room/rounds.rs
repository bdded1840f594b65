//! How a room starts, serves and ends its rounds, and keeps the score of the match.

use std::time::Instant;

use super::Room;
use crate::net::protocol::packet::Packet;
use crate::net::protocol::{MemberId, ROUNDS_TO_WIN, RoundStart, SEATS, ToClient, Turn};
use crate::net::server::member::Member;
use crate::net::server::round::Round;

impl Room {
    pub(super) fn start(&mut self, seed: u64) {
        if self.round.is_some() || self.rules.is_empty() {
            return;
        }
        let seated: Vec<_> = self
            .members
            .iter_mut()
            .filter(|member| member.view.is_present)
            .take(SEATS)
            .collect();
        let mut wins = seated
            .iter()
            .map(|member| member.wins)
            .chain(self.rival_wins);
        self.last_epoch += 1;
        let start = RoundStart {
            epoch: self.last_epoch,
            seed,
            rules: self.rules.clone(),
            seats: seated
                .iter()
                .map(|member| (member.view.id, member.view.name.clone()))
                .collect(),
            rounds: self.rounds,
            wins: std::array::from_fn(|_| wins.next().unwrap_or(0)),
        };
        // They have only been heard once a second so far.
        seated
            .into_iter()
            .for_each(|member| member.last_heard = Instant::now());
        self.tell_all(&ToClient::Round(start.clone()));
        self.round = Some(Round::new(start));
        self.show_members();
    }

    pub(super) fn pass_on(&mut self, seat: usize, turns: Vec<Turn>, packets: Vec<(u8, Packet)>) {
        let Some(round) = &mut self.round else { return };
        // The others predict no turn, so to hear of none changes nothing that they see.
        let can_wait = round.have_all_begun() && turns.iter().all(|turn| *turn == 0);
        for (to, packet) in packets {
            let (receiver, _) = round.start.seats[usize::from(to)];
            if let Some(member) = self
                .members
                .iter_mut()
                .find(|member| member.view.id == receiver)
            {
                // Who sent it is for the host to say, so nobody can speak for another seat.
                member.hold(&ToClient::Packet {
                    epoch: round.epoch,
                    from: seat as u8,
                    packet,
                });
            }
        }
        let (sender, _) = round.start.seats[seat];
        match round.take_turns(seat, turns) {
            Some(steps) => self.tell_all(&steps),
            None if can_wait => {}
            None => self
                .members
                .iter_mut()
                .filter(|member| member.view.id != sender)
                .for_each(Member::send_held),
        }
    }

    pub(super) fn put_out(&mut self, id: MemberId) {
        if let Some(round) = &mut self.round
            && let Some(seat) = round.seat_of(id).filter(|seat| !round.has_finished(*seat))
        {
            self.last_epoch += 1;
            let out = round.put_out(seat, self.last_epoch);
            self.tell_all(&out);
            self.settle();
        }
    }

    pub(super) fn settle(&mut self) {
        if let Some(outcome) = self.round.as_ref().and_then(Round::outcome) {
            self.end_round(outcome);
        }
    }

    pub(super) fn end_round(&mut self, outcome: Result<Option<u8>, &str>) {
        let seats = self
            .round
            .take()
            .map(|round| round.start.seats)
            .unwrap_or_default();
        self.tell_all(
            &outcome.map_or_else(|cause| ToClient::Void(cause.into()), |_| ToClient::Decided),
        );
        self.rounds += u32::from(outcome.is_ok());
        let wins =
            outcome
                .ok()
                .flatten()
                .map(usize::from)
                .and_then(|winner| match seats.get(winner) {
                    Some((id, _)) => self
                        .members
                        .iter_mut()
                        .find(|member| member.view.id == *id)
                        .map(|member| &mut member.wins),
                    None => self.rival_wins.get_mut(winner - seats.len()),
                });
        if let Some(wins) = wins {
            *wins += 1;
            if *wins >= ROUNDS_TO_WIN {
                self.reset_match();
            }
        }
        self.next_seed.take().inspect(|seed| self.start(*seed));
    }

    pub(super) fn reset_match(&mut self) {
        (self.rounds, self.rival_wins) = Default::default();
        self.members.iter_mut().for_each(|member| member.wins = 0);
    }
}
