//! The named speeds and the Gentle switch, and what they mean for a level.

use bevy::prelude::*;

use super::setups::SLOW_MS;
use super::{Choices, SavedSetup, choice};
use crate::app::ui::Help;
use crate::sim::game::modes::grace::GRACE;
use crate::sim::rules::options::{SPEED, STEP_MS};
use crate::sim::rules::{Level, Options};
use crate::sim::setup::step_time;
use crate::words;

const SLOWEST_MS: u32 = 400;
/// Gentle is never faster than this.
const GENTLE_MS: u32 = 250;
const NORMAL_MS: u32 = 135;
const PACES: [(u32, &str); 6] = [
    (SLOWEST_MS, "Slowest"),
    (GENTLE_MS, "Very slow"),
    (SLOW_MS, "Slow"),
    (NORMAL_MS, "Normal"),
    (95, "Fast"),
    (65, "Very fast"),
];

fn step_ms(options: &Options) -> u32 {
    step_time(options).as_millis() as u32
}

fn nearest_pace(options: &Options) -> u32 {
    let paces = PACES.into_iter().map(|(ms, _)| ms);
    paces
        .min_by_key(|ms| ms.abs_diff(step_ms(options)))
        .unwrap_or(NORMAL_MS)
}

fn set_pace(options: &mut Options, ms: u32) {
    options.remove(&SPEED);
    options.set(&STEP_MS, ms);
}

impl SavedSetup {
    /// As it is played: with Gentle, if that is on.
    pub fn for_play(self, choices: &Choices) -> Options {
        let mut options = self.read(choices);
        if choices.settings.gentle {
            if step_ms(&options) < GENTLE_MS {
                set_pace(&mut options, GENTLE_MS);
            }
            if self == Self::Solo {
                options.set(&GRACE, true);
            }
        }
        options
    }

    pub fn pace(self) -> impl Bundle {
        let list = move |choices: &Choices| {
            let offered = PACES
                .into_iter()
                .filter(|(ms, _)| !choices.settings.gentle || *ms >= GENTLE_MS);
            (
                offered.map(|(ms, name)| (ms, name.into())).collect(),
                nearest_pace(&self.for_play(choices)),
            )
        };
        let choose =
            move |choices: &mut Choices, ms| self.edit(choices, |options| set_pace(options, ms));
        (
            choice(list, choose),
            Help::new(words::options::help(&SPEED)),
        )
    }
}

impl Choices<'_> {
    /// What a level is played with: the speed and Gentle, and nothing else of the set-up.
    pub fn for_level(&self, level: &Level) -> Options {
        // The first game's pace is no choice of the player's, and the first levels are slow anyway.
        if self.settings.setup.is_none() && !self.settings.gentle {
            return Options::default();
        }
        let setup = SavedSetup::Solo.for_play(self);
        let speed = |word: &str| Options::default().with(&SPEED, word.into());
        let fixed = |ms| Options::default().with(&STEP_MS, ms);
        let mut options = match (setup.get(&STEP_MS), nearest_pace(&setup)) {
            (None, _) => setup
                .get(&SPEED)
                .map_or_else(Options::default, |word| speed(&word)),
            (_, ms @ GENTLE_MS..) => fixed(ms),
            (_, SLOW_MS)
                if step_ms(&level.options.clone().overridden_by(&speed("slow"))) > GENTLE_MS =>
            {
                fixed(GENTLE_MS)
            }
            (_, SLOW_MS) => speed("slow"),
            (_, NORMAL_MS) => Options::default(),
            _ => speed("fast"),
        };
        if self.settings.gentle {
            options.set(&GRACE, true);
        }
        options
    }
}

/// All that the menus can add to a level.
pub fn level_paces() -> Vec<Options> {
    let speeds = ["slow", "fast"].map(|word| Options::default().with(&SPEED, word.into()));
    let fixed = [GENTLE_MS, SLOWEST_MS].map(|ms| Options::default().with(&STEP_MS, ms));
    let gentle = fixed.clone().map(|options| options.with(&GRACE, true));
    [Options::default()]
        .into_iter()
        .chain(speeds)
        .chain(fixed)
        .chain(gentle)
        .collect()
}
