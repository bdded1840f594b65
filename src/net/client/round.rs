//! One round, twice over: as the room knows it, which is what counts and is recorded, and as it is
//! predicted to be by now, which is what its player sees and steers.

use std::collections::VecDeque;
use std::time::Duration;

use bevy::prelude::*;
use web_time::Instant;

use super::RoomRules;
use super::prediction::{Prediction, press};
use crate::net::protocol::{MemberId, RoundStart, SEATS, ToServer, Turn};
use crate::sim::game::{Ate, Capture, Crashed, Cue, RunKind};
use crate::sim::pilot;
use crate::sim::replay::{Replay, WORK_AT_ONCE, record};
use crate::sim::rules::{Direction, Rules};
use crate::sim::simulation::Simulation;

/// A countdown's worth.
const LEAD_IN: Duration = Duration::from_millis(1500);
/// One who watches stays up to this many steps behind, which smooths the network out.
const WATCHERS_LAG: usize = 4;

pub(super) enum Entry {
    Step(Vec<Turn>),
    Out { epoch: u32, seat: usize },
    Decided,
}

/// What the known game has done since this was last taken. None of it is ever taken back.
#[derive(Default)]
pub struct Happenings {
    pub meals: Vec<Ate>,
    pub crashes: Vec<Crashed>,
    pub cues: Vec<Cue>,
    /// The seats that have dropped out.
    pub outs: Vec<usize>,
}

pub struct Round {
    pub start: RoundStart,
    /// With the names of the people elsewhere.
    pub rules: Rules,
    /// `None` for one who watches.
    pub seat: Option<usize>,
    pub known: Simulation,
    pub happenings: Happenings,
    /// All have come to the same end, and `known` is there.
    pub is_decided: bool,
    pub rollbacks: u32,
    /// How often a step had to wait for the others.
    pub stalls: u32,
    pub(super) prediction: Option<Prediction>,
    pub(super) entries: VecDeque<Entry>,
    seats_in: Vec<usize>,
    due: Instant,
    is_stalled: bool,
    has_finished: bool,
}

impl Round {
    pub(super) fn new(start: RoundStart, you: MemberId) -> Result<Self, String> {
        let terms =
            RoomRules::read(&start.rules).filter(|_| (1..=SEATS).contains(&start.seats.len()));
        let mut rules = terms
            .ok_or("its rules cannot be read")?
            .rules_for(start.seats.len())?;
        let mut known = Simulation::new((pilot::plugin, record::plugin));
        known.start_for(RunKind::Live, rules.clone(), start.seed);
        rules.guests = start
            .seats
            .iter()
            .map(|(id, name)| (*id != you).then(|| name.clone()))
            .collect();
        let mut round = Self {
            seat: start.seats.iter().position(|(id, _)| *id == you),
            seats_in: (0..start.seats.len()).collect(),
            rules,
            known,
            happenings: Happenings::default(),
            is_decided: false,
            rollbacks: 0,
            stalls: 0,
            prediction: None,
            entries: VecDeque::new(),
            due: Instant::now() + LEAD_IN,
            is_stalled: false,
            has_finished: false,
            start,
        };
        round.begin_epoch(round.start.epoch);
        Ok(round)
    }

    fn begin_epoch(&mut self, epoch: u32) {
        let seat = self
            .seat
            .filter(|seat| self.seats_in.contains(seat) && !self.has_finished);
        let predict = |seat| {
            Prediction::new(&self.known, epoch, self.seats_in.clone(), seat)
                .expect("a round has one to four seats")
        };
        self.prediction = seat.map(predict);
    }

    /// Whether this guest still steers a snake, or at least keeps step with those who do.
    pub fn is_playing(&self) -> bool {
        self.prediction.is_some()
    }

    /// From 0, as a step has just been taken, to 1, when the next is due.
    pub fn glide(&self) -> f32 {
        let left = self
            .due
            .saturating_duration_since(Instant::now())
            .div_duration_f32(self.known.progress().step_time);
        if left > 1.1 {
            1.0
        } else {
            (1.0 - left).max(0.0)
        }
    }

    pub fn replay(&mut self) -> Replay {
        Replay::recorded(&mut self.known.world)
    }

    /// The game as it is to be seen now.
    pub fn shown(&mut self) -> Capture {
        Capture::of(match &mut self.prediction {
            Some(prediction) => prediction.shown(&self.known.world),
            None => &self.known.world,
        })
    }

    /// Takes in what the room has said, as far as it is due, and says whether what is shown has changed.
    pub(super) fn follow(&mut self, outbox: &mut Vec<ToServer>) -> bool {
        let (now, mut has_changed) = (Instant::now(), false);
        while let Some(entry) = self.entries.front() {
            if let Entry::Step(_) = entry
                && !self.is_playing()
                && self.known.progress().can_step()
            {
                let is_behind = self.entries.len() > WATCHERS_LAG;
                if (!is_behind && now < self.due) || now.elapsed() > WORK_AT_ONCE {
                    break;
                }
                self.due = now + self.known.progress().step_time;
                has_changed = true;
            }
            match self.entries.pop_front() {
                Some(Entry::Step(turns)) => self.take_step(&turns),
                Some(Entry::Out { epoch, seat }) if self.known.progress().can_step() => {
                    self.known.give_up(seat);
                    self.seats_in.retain(|other| *other != seat);
                    self.happenings.outs.push(seat);
                    self.begin_epoch(epoch);
                }
                Some(Entry::Decided) => self.is_decided = true,
                _ => {}
            }
        }
        if let Some((outcome, _)) = self
            .known
            .progress()
            .decision
            .filter(|_| !self.has_finished)
        {
            let checksum = Capture::of(&self.known.world).checksum();
            outbox.push(ToServer::Finished {
                winner: outcome.winner().map(|winner| winner as u8),
                checksum,
            });
            (self.has_finished, self.prediction, has_changed) = (true, None, true);
        }
        has_changed
    }

    fn take_step(&mut self, turns: &[Turn]) {
        if !self.known.progress().can_step() {
            return;
        }
        turns
            .iter()
            .enumerate()
            .for_each(|(seat, turn)| press(&mut self.known, seat, *turn));
        self.known.step();
        let (
            world,
            Happenings {
                meals,
                crashes,
                cues,
                ..
            },
        ) = (&mut self.known.world, &mut self.happenings);
        meals.extend(world.resource_mut::<Messages<Ate>>().drain());
        crashes.extend(world.resource_mut::<Messages<Crashed>>().drain());
        cues.extend(world.resource_mut::<Messages<Cue>>().drain());
        // One who catches up need not hear all that has been.
        if self.entries.len() > 2 * WATCHERS_LAG {
            self.happenings = Happenings::default();
        }
    }

    /// Takes the own steps that are due, and says whether there were any.
    pub(super) fn play(
        &mut self,
        mut steer: impl FnMut(&mut World) -> Option<Direction>,
        outbox: &mut Vec<ToServer>,
    ) -> bool {
        let (Some(prediction), now) = (&mut self.prediction, Instant::now()) else {
            return false;
        };
        let mut has_stepped = false;
        prediction.exchange(outbox);
        while self.due <= now {
            if !prediction.is_in_touch() || !prediction.advance(&mut steer).unwrap_or(false) {
                self.stalls += u32::from(prediction.is_in_touch() && !self.is_stalled);
                (self.due, self.is_stalled) = (now, true);
                break;
            }
            let step_time = prediction.game.progress().step_time;
            // A hitch is made up for, but never by more than a step.
            let late = (now - self.due).min(step_time);
            self.due =
                now + if prediction.is_ahead() {
                    step_time.mul_f32(1.05)
                } else {
                    step_time
                } - late;
            (has_stepped, self.is_stalled) = (true, false);
        }
        prediction.exchange(outbox);
        self.rollbacks += std::mem::take(&mut prediction.rollbacks);
        has_stepped
    }
}
