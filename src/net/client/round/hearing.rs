//! What a round does with the server's messages.

use super::Round;
use crate::net::client::moves::Moves;
use crate::net::protocol::{PlayerInput, RoundEnd, SeatAction, SeatMove};

impl Round {
    /// Whether the round has ended otherwise for the players than it does here.
    pub(in crate::net::client) fn has_ended_otherwise(&self) -> bool {
        let Some(announced) = &self.announced_end else {
            return false;
        };
        match &self.own_end {
            Some(own) => own != announced,
            None => self.known.progress().step >= self.closed_step,
        }
    }

    pub(in crate::net::client) fn hear_move(&mut self, made: SeatMove) {
        if made.step <= self.known.progress().step {
            // After a new connection the server repeats all the round's moves.
            return;
        }
        let is_own = self.seat == Some(made.seat.into());
        let mut was_predicted = false;
        if is_own {
            was_predicted = self.moves.unconfirmed.pop_front() == Some(made);
            if made.action == SeatAction::GiveUp {
                self.has_given_up = true;
                self.moves.unconfirmed.clear();
            } else if made.action == SeatAction::ComeBack {
                self.has_given_up = false;
            }
        }
        let place = (made.step, made.seat);
        self.moves.confirmed.insert(place, made.action);
        if !was_predicted && (is_own || made.step <= self.prediction.step) {
            self.is_prediction_wrong = true;
        }
    }

    /// Our moves that have missed these steps will take the next open ones.
    pub(in crate::net::client) fn hear_closed(&mut self, step: u32) {
        self.closed_step = self.closed_step.max(step);
        let mut last_taken = self.closed_step;
        for made in &mut self.moves.unconfirmed {
            if made.step <= last_taken {
                made.step = last_taken.saturating_add(1);
                self.is_prediction_wrong = true;
            }
            last_taken = made.step;
        }
    }

    pub(in crate::net::client) fn hear_end(&mut self, end: RoundEnd) {
        self.announced_end = Some(end);
    }

    /// Goes on over a new connection. What was sent over the last one may not have arrived.
    pub(in crate::net::client) fn resume(&mut self) {
        self.moves = Moves::default();
        self.outbox.clear();
        self.announced_end = None;
        self.is_prediction_wrong = true;
        // The server closes these steps again once it has repeated their moves.
        self.closed_step = self.known.progress().step;
        self.outbox.push(PlayerInput::Reached(self.prediction.step));
        if !self.is_alive {
            self.outbox.push(PlayerInput::Died);
        } else if self.has_given_up {
            self.make_move(SeatAction::GiveUp);
        } else if self.start.is_arena {
            // A `ComeBack` may have been lost, and a second one does no harm.
            self.has_given_up = true;
        }
        if let Some(end) = self.own_end.clone() {
            self.outbox.push(PlayerInput::Finished(end));
        }
    }
}
