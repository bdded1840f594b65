//! What lasts from one game to the next: the rules, who steers which snake, and the match score.

use std::sync::Arc;

use bevy::prelude::*;

use crate::controls::Device;
use crate::replay::Replay;
use crate::rules::{Rules, daily};
use crate::screens::pages::words::date_of_day;

pub const ROUNDS_TO_WIN: u32 = 3;

/// What is being played, through all its retries and rounds.
#[derive(Resource)]
pub struct Attempt {
    pub rules: Rules,
    /// The UTC day, in a daily challenge.
    pub daily: Option<u64>,
    /// Where its scores are filed; `None` if it sets none.
    pub table: Option<String>,
    pub(super) ghost: Option<Arc<Replay>>,
    /// Rounds played, and those won by each snake.
    pub rounds: u32,
    pub wins: Vec<u32>,
    /// Each person's snake and, where there are several people, their device.
    pub seats: Vec<(usize, Option<Device>)>,
}

impl Attempt {
    pub(super) fn new(rules: Rules) -> Self {
        let seats: Vec<_> = rules.people().map(|snake| (snake, None)).collect();
        let table = (!rules.is_versus() && !seats.is_empty()).then(|| rules.key());
        Self {
            daily: None,
            table,
            ghost: None,
            rounds: 0,
            wins: vec![0; rules.steerers.len()],
            seats,
            rules,
        }
    }

    /// Files its scores with that day's challenge, if it is that very game.
    pub(super) fn counted_for(mut self, day: u64) -> Self {
        let identity = |rules: &Rules| (rules.key(), rules.seed());
        if daily::setup(day)
            .resolve()
            .is_ok_and(|daily| identity(&daily) == identity(&self.rules))
        {
            self.daily = Some(day);
            self.table = Some(format!("daily {}", date_of_day(day)));
        }
        self
    }

    /// The snake that a device steers. A new device takes the first free seat.
    pub(super) fn seat(&mut self, device: Device) -> Option<usize> {
        if let [(snake, _)] = self.seats[..] {
            return Some(snake);
        }
        let place_of = |holder| self.seats.iter().position(|(_, seated)| *seated == holder);
        let place = place_of(Some(device)).or_else(|| place_of(None))?;
        self.seats[place].1 = Some(device);
        Some(self.seats[place].0)
    }

    pub(super) fn vacate(&mut self, device: Device) {
        for (_, seated) in &mut self.seats {
            seated.take_if(|seated| *seated == device);
        }
    }

    pub fn is_waiting_for_players(&self) -> bool {
        self.seats.len() > 1 && self.seats.iter().any(|(_, device)| device.is_none())
    }

    /// What its table of scores is called.
    pub(super) fn label(&self) -> String {
        self.daily.map_or_else(
            || self.rules.label(),
            |day| format!("Daily {}", date_of_day(day)),
        )
    }

    pub(super) fn count_round(&mut self, winner: Option<usize>) {
        self.rounds += 1;
        if let Some(winner) = winner {
            self.wins[winner] += 1;
        }
    }

    pub fn match_winner(&self) -> Option<usize> {
        self.wins.iter().position(|wins| *wins >= ROUNDS_TO_WIN)
    }
}
