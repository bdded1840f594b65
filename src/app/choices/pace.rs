//! The named speeds and difficulties, and what they mean for a set-up and for a level.

use bevy::prelude::*;

use super::{Choices, SavedSetup, choice};
use crate::app::ui::Help;
use crate::sim::game::modes::grace::GRACE;
use crate::sim::game::modes::speed_up::SPEED_UP;
use crate::sim::rules::options::{PLAYERS, RIVALS, SPEED, STEP_MS};
use crate::sim::rules::{Level, Options};
use crate::sim::setup::step_time;
use crate::words::names::{self, NORMAL_MS, PACES, SLOW_MS, SLOWEST_MS, VERY_SLOW_MS};
use crate::words::{self, tr};

pub(super) fn step_ms(options: &Options) -> u32 {
    step_time(options).as_millis() as u32
}

/// Sets the step exactly. A `speed` would multiply it, so that option goes.
pub(super) fn set_step_ms(options: &mut Options, ms: u32) {
    options.remove(&SPEED);
    options.set(&STEP_MS, ms);
}

/// The named speed that the menus show for these options.
fn nearest_pace(options: &Options) -> u32 {
    names::nearest_pace(step_ms(options))
}

impl SavedSetup {
    /// Binds a control to the named speeds.
    pub fn pace(self) -> impl Bundle {
        let list = move |choices: &Choices| {
            let offered = PACES.map(|ms| (ms, names::pace_name(ms)));
            (offered.into(), nearest_pace(&self.read(choices)))
        };
        let choose = move |choices: &mut Choices, ms| {
            self.edit(choices, |options| set_step_ms(options, ms));
        };
        (choice(list, choose), Help(words::options::help(&SPEED)))
    }
}

/// Binds a control to the difficulty, which is a speed and, at the slow ones, a second chance.
pub fn difficulty() -> impl Bundle {
    let list = |choices: &Choices| {
        let options = SavedSetup::Solo.read(choices);
        let current = nearest_pace(&options);
        let offered = PACES.map(|ms| {
            // A set-up from elsewhere may be slow and yet forgive nothing.
            let forgives = ms != current || options.is_on(&GRACE);
            match names::forgiving_name(ms) {
                Some(name) if forgives => (ms, name),
                _ => (ms, names::pace_name(ms)),
            }
        });
        (offered.into(), current)
    };
    let choose = |choices: &mut Choices, ms| {
        SavedSetup::Solo.edit(choices, |options| {
            set_step_ms(options, ms);
            options.remove(&GRACE);
            if ms >= SLOW_MS {
                options.set(&GRACE, true);
            }
        });
    };
    (choice(list, choose), Help(tr!("difficulty-help")))
}

impl Choices<'_> {
    /// The options that a level is played with. Of the set-up, only the difficulty applies to levels.
    pub fn for_level(&self, level: &Level) -> Options {
        let setup = SavedSetup::Solo.read(self);
        let pace = nearest_pace(&setup);
        let is_gentle = pace >= VERY_SLOW_MS && setup.is_on(&GRACE);
        let mut options = pace_for_level(pace, &level.options);
        if is_gentle {
            if level.options.is_on(&SPEED_UP) {
                options.set(&SPEED_UP, false);
            }
            // A second chance works with one snake only.
            let players = level.options.get(&PLAYERS).unwrap_or(1);
            let rivals = level.options.get(&RIVALS).unwrap_or(0);
            if players + rivals == 1 {
                options.set(&GRACE, true);
            }
        }
        options
    }
}

/// Each level has a speed of its own, which is Normal. The other named speeds adjust it.
fn pace_for_level(pace: u32, level: &Options) -> Options {
    match pace {
        VERY_SLOW_MS.. => no_faster_than(pace, level),
        SLOW_MS => {
            let slowed = level.clone().overridden_by(&speed("slow"));
            // Slow is never slower than Very slow.
            if step_ms(&slowed) > VERY_SLOW_MS {
                no_faster_than(VERY_SLOW_MS, level)
            } else {
                speed("slow")
            }
        }
        NORMAL_MS => Options::default(),
        _ => speed("fast"),
    }
}

/// The options that slow a level down to this step. A level that is slower still keeps its own.
fn no_faster_than(ms: u32, level: &Options) -> Options {
    if step_ms(level) > ms {
        return Options::default();
    }
    let mut options = fixed_step(ms);
    if level.get(&SPEED).is_some() {
        options.set(&SPEED, "normal".into());
    }
    options
}

fn speed(word: &str) -> Options {
    Options::default().with(&SPEED, word.into())
}

fn fixed_step(ms: u32) -> Options {
    Options::default().with(&STEP_MS, ms)
}

/// Every set of options that the menus can add to a level of the campaign.
pub fn level_paces() -> Vec<Options> {
    let mut paces = vec![Options::default(), speed("slow"), speed("fast")];
    for ms in [VERY_SLOW_MS, SLOWEST_MS] {
        let gentle = fixed_step(ms).with(&GRACE, true);
        paces.push(fixed_step(ms));
        paces.push(gentle.clone());
        paces.push(gentle.with(&SPEED_UP, false));
    }
    paces
}
