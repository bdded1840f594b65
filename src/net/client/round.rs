//! One round, twice over. The *known* game has played only closed steps: it is what counts and what
//! is recorded. The *predicted* game runs a little ahead, and is what the player sees and steers.
//!
//! All times here are on the server's clock.

use std::time::Duration;

use bevy::prelude::*;

use super::prediction::{Moves, Prediction, living_snakes, turn_to};
use super::room_rules::RoomRules;
use crate::net::protocol::{
    MOST_STEPS_AHEAD, MemberId, PlayerInput, RoundEnd, RoundStart, SEATS, STEPS_BETWEEN_CHECKSUMS,
    SeatAction, SeatMove,
};
use crate::sim::game::{Ate, Capture, Crashed, Cue, RunKind};
use crate::sim::pilot;
use crate::sim::replay::{Replay, record};
use crate::sim::rules::{Direction, Rules};
use crate::sim::simulation::Simulation;

/// How far the prediction runs ahead of the known game before it waits for the server.
const LONGEST_PREDICTION: Duration = Duration::from_millis(1500);
/// A client that comes in late catches up by this many steps at a time, so that it keeps drawing.
const MOST_STEPS_AT_ONCE: u32 = 100;
/// Meals and crashes that are more steps ago than this are not worth a sound any more.
const STEPS_WORTH_TELLING: u32 = 8;

/// What the known game has done since this was last emptied. None of it is ever taken back.
#[derive(Default)]
pub struct Happenings {
    pub meals: Vec<Ate>,
    pub crashes: Vec<Crashed>,
    pub cues: Vec<Cue>,
    /// The seats whose players have left the round, or were away for too long.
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
    is_alive: bool,
    has_given_up: bool,
    is_prediction_wrong: bool,
    is_stalled: bool,
    /// What is still to be sent to the server.
    pub(super) outbox: Vec<PlayerInput>,
}

impl Round {
    /// `None` if no game can be played by the round's rules.
    pub(super) fn new(start: RoundStart, you: MemberId) -> Option<Self> {
        if !(1..=SEATS).contains(&start.seats.len()) {
            return None;
        }
        let room_rules = RoomRules::read(&start.rules)?;
        let mut rules = room_rules.rules_for(start.seats.len()).ok()?;
        let mut known = Simulation::new((pilot::plugin, record::plugin));
        known.start_for(RunKind::Live, rules.clone(), start.seed);
        let prediction = Prediction::new(rules.clone(), start.seed);
        let mut seat = None;
        for (place, (id, name)) in start.seats.iter().enumerate() {
            if *id == you {
                seat = Some(place);
                rules.guests.push(None);
            } else {
                rules.guests.push(Some(name.clone()));
            }
        }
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
    pub fn shown(&mut self) -> Capture {
        let mut guests: Vec<usize> = (0..self.start.seats.len()).collect();
        guests.retain(|seat| Some(*seat) != self.seat);
        self.prediction.shown(&mut self.known, &self.moves, &guests)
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
        if self.is_steering() {
            self.has_given_up = true;
            self.make_move(SeatAction::GiveUp);
        }
    }

    /// Whether the round has ended otherwise for the players than it does here.
    pub(super) fn has_ended_otherwise(&self) -> bool {
        let Some(announced) = self.announced_end else {
            return false;
        };
        match self.own_end {
            Some(own) => own != announced,
            None => self.known.progress().step >= self.closed_step,
        }
    }

    pub(super) fn hear_move(&mut self, made: SeatMove) {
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
            }
        }
        let place = (made.step, made.seat);
        self.moves.confirmed.insert(place, made.action);
        if !was_predicted && (is_own || made.step <= self.prediction.step) {
            self.is_prediction_wrong = true;
        }
    }

    /// Our moves that have missed these steps will take the next open ones.
    pub(super) fn hear_closed(&mut self, step: u32) {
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

    pub(super) fn hear_end(&mut self, end: RoundEnd) {
        self.announced_end = Some(end);
    }

    /// Goes on over a new connection. What was sent over the last one may not have arrived.
    pub(super) fn resume(&mut self) {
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
        }
        if let Some(end) = self.own_end {
            self.outbox.push(PlayerInput::Finished(end));
        }
    }

    /// Does all that is due, and says whether there is something new to show.
    pub(super) fn update(
        &mut self,
        now: Duration,
        steer: impl FnMut(&mut World) -> Option<Direction>,
    ) -> bool {
        let is_crash_news = self.play_closed_steps();
        let is_behind = self.known.progress().step > self.prediction.step;
        let rolls_back = self.is_prediction_wrong || is_behind;
        if rolls_back {
            self.prediction.roll_back(&self.known, &self.moves, &[]);
            self.rollbacks += u32::from(self.is_prediction_wrong);
            self.is_prediction_wrong = false;
        }
        let has_stepped = self.play_own_steps(now, steer);
        is_crash_news || rolls_back || has_stepped
    }

    /// Brings the known game up to date, and says whether a snake has died or the game has ended.
    fn play_closed_steps(&mut self) -> bool {
        let mut is_crash_news = false;
        for _ in 0..MOST_STEPS_AT_ONCE {
            let progress = self.known.progress();
            if !progress.can_step() || progress.step >= self.closed_step {
                break;
            }
            let alive_before = living_snakes(&mut self.known);
            self.moves.play_step(&mut self.known);
            let alive = living_snakes(&mut self.known);
            is_crash_news |= alive.len() < alive_before.len() || !self.known.progress().can_step();
            self.note_happenings(&alive_before);
            self.report_known_step(&alive);
        }
        is_crash_news
    }

    fn note_happenings(&mut self, alive_before: &[usize]) {
        let step = self.known.progress().step;
        for seat in 0..SEATS {
            let action = self.moves.confirmed.remove(&(step, seat as u8));
            if action == Some(SeatAction::GiveUp) && alive_before.contains(&seat) {
                self.happenings.dropouts.push(seat);
            }
        }
        let meals = take_messages::<Ate>(&mut self.known.world);
        let crashes = take_messages::<Crashed>(&mut self.known.world);
        let cues = take_messages::<Cue>(&mut self.known.world);
        if self.closed_step - step <= STEPS_WORTH_TELLING {
            self.happenings.meals.extend(meals);
            self.happenings.crashes.extend(crashes);
            self.happenings.cues.extend(cues);
        }
    }

    /// Tells the server what has come of the known game's last step.
    fn report_known_step(&mut self, alive: &[usize]) {
        if self.is_alive && self.seat.is_some_and(|seat| !alive.contains(&seat)) {
            self.is_alive = false;
            self.outbox.push(PlayerInput::Died);
        }
        let progress = self.known.progress();
        let step = progress.step;
        if let Some((outcome, _)) = progress.decision {
            let end = RoundEnd {
                winner: outcome.winner().map(|winner| winner as u8),
                checksum: Capture::of(&self.known.world).checksum(),
            };
            self.own_end = Some(end);
            self.outbox.push(PlayerInput::Finished(end));
        } else if step.is_multiple_of(STEPS_BETWEEN_CHECKSUMS) {
            let checksum = Capture::of(&self.known.world).checksum();
            self.outbox.push(PlayerInput::Checksum { step, checksum });
        }
    }

    /// Takes the predicted steps that are due, and says whether there were any.
    fn play_own_steps(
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
        while self.next_step_at() <= now {
            if self.prediction.step >= furthest_step {
                self.stalls += u32::from(!self.is_stalled);
                self.is_stalled = true;
                break;
            }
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
        if self.prediction.step == step_before {
            return false;
        }
        self.outbox.push(PlayerInput::Reached(self.prediction.step));
        true
    }

    /// Every client works this time out alike, from the time that the steps so far have taken.
    fn next_step_at(&self) -> Duration {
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

    fn make_move(&mut self, action: SeatAction) {
        let Some(seat) = self.seat else { return };
        let step = self.prediction.step.max(self.last_own_move_step()) + 1;
        let seat = seat as u8;
        let made = SeatMove { step, seat, action };
        self.moves.unconfirmed.push_back(made);
        self.outbox.push(PlayerInput::Move { step, action });
    }
}

fn take_messages<M: Message>(world: &mut World) -> Vec<M> {
    world.resource_mut::<Messages<M>>().drain().collect()
}
