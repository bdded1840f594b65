//! One round, twice over. The *known* game has played only closed steps: it is what counts and what
//! is recorded. The *predicted* game runs a little ahead, and is what the player sees and steers.
//!
//! All times here are on the server's clock.

mod hearing;
mod known_steps;
mod own_steps;

use std::time::Duration;

use bevy::prelude::*;

use super::moves::Moves;
use super::prediction::Prediction;
use super::room_rules::RoomRules;
use crate::net::protocol::{MOST_MEMBERS, MemberId, PlayerInput, RoundEnd, RoundStart, SeatAction};
use crate::sim::game::{Ate, Capture, Crashed, Cue, RunKind};
use crate::sim::pilot;
use crate::sim::replay::{Replay, record};
use crate::sim::rules::{Direction, Rules};
use crate::sim::simulation::Simulation;

/// What the known game has done since this was last emptied. None of it is ever taken back.
#[derive(Default)]
pub struct Happenings {
    pub meals: Vec<Ate>,
    pub crashes: Vec<Crashed>,
    pub cues: Vec<Cue>,
    /// The seats whose players have left a round of a match, or were away from it for too long.
    pub dropouts: Vec<usize>,
}

pub struct Round {
    pub start: RoundStart,
    /// These name the people who play elsewhere.
    pub rules: Rules,
    /// `None` for a client that only watches.
    pub seat: Option<usize>,
    pub known: Simulation,
    pub happenings: Happenings,
    pub rollbacks: u32,
    /// How often the prediction has had to wait for the server.
    pub stalls: u32,
    prediction: Prediction,
    moves: Moves,
    closed_step: u32,
    /// The end that the server has announced.
    announced_end: Option<RoundEnd>,
    /// The end that the known game has come to.
    own_end: Option<RoundEnd>,
    /// Whether this client's snake is alive in the known game, or will be again.
    is_alive: bool,
    /// Whether the last word on this client's snake, its own or the server's, was to give up.
    has_given_up: bool,
    /// Whether the player has stepped out of the arena, and is not just away.
    wants_to_be_out: bool,
    is_prediction_wrong: bool,
    is_stalled: bool,
    /// What is still to be sent to the server.
    pub(super) outbox: Vec<PlayerInput>,
}

impl Round {
    /// `None` if no game can be played by the round's rules.
    pub(super) fn new(start: RoundStart, you: MemberId) -> Option<Self> {
        if !(1..=MOST_MEMBERS).contains(&start.seats.len()) {
            return None;
        }
        let room_rules = RoomRules::read(&start.rules)?;
        let mut rules = room_rules.rules_for(start.seats.len()).ok()?;
        let mut known = Simulation::new((pilot::plugin, record::plugin));
        known.start_for(RunKind::Live, rules.clone(), start.seed);
        let mut seat = None;
        for (place, (id, name)) in start.seats.iter().enumerate() {
            if *id == you {
                seat = Some(place);
                rules.guests.push(None);
            } else {
                rules.guests.push(Some(name.clone()));
            }
        }
        let prediction = Prediction::new(rules.clone(), start.seed);
        Some(Self {
            start,
            rules,
            seat,
            known,
            happenings: Happenings::default(),
            rollbacks: 0,
            stalls: 0,
            prediction,
            moves: Moves::default(),
            closed_step: 0,
            announced_end: None,
            own_end: None,
            is_alive: seat.is_some(),
            has_given_up: false,
            wants_to_be_out: false,
            is_prediction_wrong: false,
            is_stalled: false,
            outbox: Vec::new(),
        })
    }

    /// Whether the players have all come to one end, and the known game is there too.
    pub fn is_decided(&self) -> bool {
        self.own_end.is_some() && self.own_end == self.announced_end
    }

    /// Whether this client has a snake that is still in the round.
    pub fn is_steering(&self) -> bool {
        self.is_alive && !self.has_given_up && self.own_end.is_none()
    }

    /// The step that the player sees.
    pub fn shown_step(&self) -> u32 {
        self.prediction.step
    }

    /// The game as it is to be seen now.
    pub fn shown(&self) -> Capture {
        Capture::of(&self.prediction.game.world)
    }

    /// Goes from 0, when a step has just been taken, to 1, when the next is due.
    pub fn glide(&self, now: Duration) -> f32 {
        if self.prediction.step == 0 || self.own_end.is_some() {
            return 1.0;
        }
        let time_left = self.next_step_at().saturating_sub(now);
        let step_time = self.prediction.game.progress().step_time;
        (1.0 - time_left.div_duration_f32(step_time)).max(0.0)
    }

    pub fn replay(&mut self) -> Replay {
        Replay::recorded(&mut self.known.world)
    }

    /// Takes this client's snake out of the round.
    pub fn give_up(&mut self) {
        self.wants_to_be_out = true;
        if self.is_steering() {
            self.has_given_up = true;
            self.make_move(SeatAction::GiveUp);
        }
    }

    /// In the arena, brings this client's snake back after `give_up`.
    pub fn come_back(&mut self) {
        self.wants_to_be_out = false;
    }

    /// Does all that is due, and says whether there is something new to show.
    pub(super) fn update(
        &mut self,
        now: Duration,
        steer: impl FnMut(&mut World) -> Option<Direction>,
    ) -> bool {
        self.play_closed_steps();
        let known_step = self.known.progress().step;
        self.is_prediction_wrong |= self.prediction.has_guessed_by(known_step);
        let rolls_back = self.is_prediction_wrong || known_step > self.prediction.step;
        if rolls_back {
            self.roll_back();
        }
        let has_stepped = self.play_own_steps(now, steer);
        rolls_back || has_stepped
    }

    /// Predicts the game anew, from the known one.
    pub fn roll_back(&mut self) {
        self.prediction.roll_back(&self.known, &self.moves);
        self.rollbacks += u32::from(self.is_prediction_wrong);
        self.is_prediction_wrong = false;
    }
}
