//! How a room starts and ends its rounds, and keeps the score of the match.

use std::time::Instant;

use super::Room;
use crate::rooms::protocol::{MemberId, ROUNDS_TO_WIN, RoundStart, SEATS, ToGuest};
use crate::rooms::round::Round;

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
        self.tell_all(&ToGuest::Round(start.clone()));
        self.round = Some(Round::new(start));
        self.show_members();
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
            &outcome.map_or_else(|cause| ToGuest::Void(cause.into()), |_| ToGuest::Decided),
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
