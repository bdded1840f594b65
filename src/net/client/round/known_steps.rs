//! Plays the closed steps in the known game, and tells the player and the server what came of them.

use bevy::prelude::*;

use super::Round;
use crate::net::protocol::{PlayerInput, RoundEnd, STEPS_BETWEEN_CHECKSUMS};
use crate::sim::game::{Ate, Capture, Crashed, Cue, Obstacle, Score, Snake};

/// A client that comes in late catches up by this many steps at a time, so that it keeps drawing.
const MOST_STEPS_AT_ONCE: u32 = 100;
/// Meals and crashes that are more steps ago than this are not worth a sound any more.
const STEPS_WORTH_TELLING: u32 = 8;

impl Round {
    pub(super) fn play_closed_steps(&mut self) {
        for _ in 0..MOST_STEPS_AT_ONCE {
            let progress = self.known.progress();
            if !progress.can_step() || progress.step >= self.closed_step {
                break;
            }
            self.moves.play_step(&mut self.known);
            self.moves.forget_up_to(self.known.progress().step);
            self.note_happenings();
            self.report_known_step();
        }
    }

    /// The score of each snake in the known game, by its index.
    pub fn known_scores(&mut self) -> Vec<Score> {
        let mut scores = vec![Score::default(); self.rules.steerers.len()];
        let known = &mut self.known.world;
        for (snake, score) in known.query::<(&Snake, &Score)>().iter(known) {
            scores[snake.index] = *score;
        }
        scores
    }

    fn note_happenings(&mut self) {
        let meals = take_messages::<Ate>(&mut self.known.world);
        let crashes = take_messages::<Crashed>(&mut self.known.world);
        let cues = take_messages::<Cue>(&mut self.known.world);
        if !self.rules.respawns() {
            for crashed in &crashes {
                self.note_death(crashed);
            }
        }
        if self.closed_step - self.known.progress().step <= STEPS_WORTH_TELLING {
            self.happenings.meals.extend(meals);
            self.happenings.crashes.extend(crashes);
            self.happenings.cues.extend(cues);
        }
    }

    fn note_death(&mut self, crashed: &Crashed) {
        if crashed.crash.obstacle == Obstacle::GaveUp {
            self.happenings.dropouts.push(crashed.snake);
        }
        if self.seat == Some(crashed.snake) {
            self.is_alive = false;
            self.outbox.push(PlayerInput::Died);
        }
    }

    fn report_known_step(&mut self) {
        let progress = self.known.progress();
        let step = progress.step;
        if let Some((outcome, _)) = progress.decision {
            let scores = self.known_scores();
            let end = RoundEnd {
                winner: outcome.winner().map(|winner| winner as u8),
                scores: scores.iter().map(|score| score.points).collect(),
                checksum: Capture::of(&self.known.world).checksum(),
            };
            self.own_end = Some(end.clone());
            self.outbox.push(PlayerInput::Finished(end));
        } else if step.is_multiple_of(STEPS_BETWEEN_CHECKSUMS) {
            let checksum = Capture::of(&self.known.world).checksum();
            self.outbox.push(PlayerInput::Checksum { step, checksum });
        }
    }
}

fn take_messages<M: Message>(world: &mut World) -> Vec<M> {
    world.resource_mut::<Messages<M>>().drain().collect()
}
