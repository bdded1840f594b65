//! Keeps a room's score: the wins of a match, with the queue that follows from them, and the
//! points of the arena.

use std::cmp::Reverse;

use super::Room;
use crate::net::protocol::{MemberId, ROUNDS_TO_WIN, RoundEnd, SEATS};

impl Room {
    /// The rounds of this match that each snake of the next round has won.
    pub(super) fn wins_by_seat(&self) -> [u32; SEATS] {
        let of_people = self.view.seated().map(|player| player.round_wins);
        // The computer's snakes come after the people's.
        let mut of_all = of_people.chain(self.rival_wins);
        [(); SEATS].map(|()| of_all.next().unwrap_or(0))
    }

    pub(super) fn count_round(&mut self, end: &RoundEnd) {
        let Some(round) = &self.round else { return };
        let players: Vec<MemberId> = round.start.seats.iter().map(|(id, _)| *id).collect();
        self.view.rounds += 1;
        if round.start.is_arena {
            self.add_points(&players, &end.scores);
        } else if let Some(winner) = end.winner {
            self.count_win(&players, winner.into());
        }
    }

    fn add_points(&mut self, players: &[MemberId], scores: &[u32]) {
        for (id, score) in players.iter().zip(scores) {
            if let Some(shown) = self.member_view(*id) {
                shown.points = shown.points.saturating_add(*score);
            }
        }
    }

    fn count_win(&mut self, players: &[MemberId], winner: usize) {
        let wins = match players.get(winner) {
            Some(id) => self.member_view(*id).map(|shown| &mut shown.round_wins),
            None => self.rival_wins.get_mut(winner - players.len()),
        };
        let Some(wins) = wins else { return };
        *wins += 1;
        if *wins >= ROUNDS_TO_WIN {
            self.end_match(players);
        }
    }

    fn end_match(&mut self, players: &[MemberId]) {
        if self.view.queued().next().is_some() {
            self.send_losers_to_the_back(players);
        }
        for shown in &mut self.view.members {
            if shown.round_wins >= ROUNDS_TO_WIN {
                shown.match_wins += 1;
            }
        }
        self.forget_rounds();
    }

    /// Starts the count of rounds afresh. Points and the wins of whole matches stay.
    pub(super) fn forget_rounds(&mut self) {
        for shown in &mut self.view.members {
            shown.round_wins = 0;
        }
        self.rival_wins = [0; SEATS];
        self.view.rounds = 0;
    }

    /// Those who have waited longest move up into the seats. Where fewer wait than have lost, the
    /// losers with the most rounds keep playing.
    fn send_losers_to_the_back(&mut self, players: &[MemberId]) {
        let mut losers = Vec::new();
        for shown in std::mem::take(&mut self.view.members) {
            if players.contains(&shown.id) && shown.round_wins < ROUNDS_TO_WIN {
                losers.push(shown);
            } else {
                self.view.members.push(shown);
            }
        }
        losers.sort_by_key(|loser| Reverse(loser.round_wins));
        self.view.members.append(&mut losers);
    }
}
