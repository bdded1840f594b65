//! Takes the predicted steps as they fall due, with this player's turns.

use std::time::Duration;

use bevy::prelude::World;

use super::Round;
use crate::net::client::moves::turn_to;
use crate::net::protocol::{MOST_STEPS_AHEAD, PlayerInput, SeatAction, SeatMove};
use crate::sim::rules::Direction;

/// How far the prediction runs ahead of the known game before it waits for the server.
const LONGEST_PREDICTION: Duration = Duration::from_millis(1500);

impl Round {
    /// Takes the predicted steps that are due, and says whether there were any.
    pub(super) fn play_own_steps(
        &mut self,
        now: Duration,
        mut steer: impl FnMut(&mut World) -> Option<Direction>,
    ) -> bool {
        let known = self.known.progress();
        if !known.can_step() || known.step < self.closed_step {
            return false;
        }
        let steps_ahead = LONGEST_PREDICTION.div_duration_f32(known.step_time) as u32 + 2;
        // Half of the server's limit is left for moves that wait their turn.
        let furthest_step = known.step + steps_ahead.min(MOST_STEPS_AHEAD / 2);
        let step_before = self.prediction.step;
        while self.next_step_at() <= now && self.prediction.step < furthest_step {
            self.is_stalled = false;
            let is_step_free = self.last_own_move_step() <= self.prediction.step;
            if self.is_steering()
                && is_step_free
                && let Some(way) = steer(&mut self.prediction.game.world)
            {
                self.make_move(turn_to(way));
            }
            self.prediction.advance(&self.moves);
        }
        let was_stalled = self.is_stalled;
        self.is_stalled = self.next_step_at() <= now;
        self.stalls += u32::from(self.is_stalled && !was_stalled);
        // A snake that came back while its client was catching up would only crash. The return
        // cannot wait for a predicted step either: while the snake is out, the server may close
        // every step before this client gets to it.
        if !self.is_stalled {
            self.come_back_if_wanted();
        }
        if self.prediction.step == step_before {
            return false;
        }
        self.outbox.push(PlayerInput::Reached(self.prediction.step));
        true
    }

    fn come_back_if_wanted(&mut self) {
        if self.start.is_arena && self.has_given_up && !self.wants_to_be_out {
            self.has_given_up = false;
            self.make_move(SeatAction::ComeBack);
        }
    }

    /// Every client works this time out alike, from the time that the steps so far have taken.
    pub(super) fn next_step_at(&self) -> Duration {
        let progress = self.prediction.game.progress();
        let steps_past_the_end = self.prediction.step - progress.step;
        let first_step_at = Duration::from_millis(self.start.first_step_at_ms);
        first_step_at + progress.time + progress.step_time * steps_past_the_end
    }

    fn last_own_move_step(&self) -> u32 {
        let mut last = self.moves.unconfirmed.back().map_or(0, |made| made.step);
        for &(step, seat) in self.moves.confirmed.keys() {
            if self.seat == Some(seat.into()) {
                last = last.max(step);
            }
        }
        last
    }

    pub(super) fn make_move(&mut self, action: SeatAction) {
        let Some(seat) = self.seat else { return };
        let step = self.prediction.step.max(self.last_own_move_step()) + 1;
        let seat = seat as u8;
        let made = SeatMove { step, seat, action };
        self.moves.unconfirmed.push_back(made);
        self.outbox.push(PlayerInput::Move { step, action });
    }
}
