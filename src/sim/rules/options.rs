//! What an option is, and those that every game has. Each optional rule declares its own.

use std::marker::PhantomData;
use std::ops::{Deref, RangeInclusive};

/// How many cells a board may have on a side.
pub const SIDE: RangeInclusive<i32> = 4..=256;
pub const MAX_SNAKES: usize = 32;
/// How many people can steer at one screen. Versus, and a level's order of starts, go up to this.
pub const MAX_ON_ONE_SCREEN: usize = 4;

/// An option as flags, queries, level headers and menus see it.
#[derive(Debug, PartialEq)]
pub struct Spec {
    pub name: &'static str,
    pub kind: Kind,
}

/// The values that an option takes.
#[derive(Debug, PartialEq)]
pub enum Kind {
    Switch,
    Number {
        min: u64,
        max: u64,
    },
    /// A width and a height, such as `17x15`.
    Size,
    /// One of these words.
    Choice(&'static [&'static str]),
    /// Any text.
    Name,
}

/// An option as code sees it: it can only be read and set as a `T`.
///
/// `PhantomData` takes no space. It only lets the compiler remember `T`.
pub struct OptionOf<T>(pub Spec, PhantomData<T>);

/// This lets code write `SEED.name`, and pass `&SEED` where a `&Spec` is wanted.
impl<T> Deref for OptionOf<T> {
    type Target = Spec;

    fn deref(&self) -> &Spec {
        &self.0
    }
}

const fn option<T>(name: &'static str, kind: Kind) -> OptionOf<T> {
    OptionOf(Spec { name, kind }, PhantomData)
}

pub const fn switch(name: &'static str) -> OptionOf<bool> {
    option(name, Kind::Switch)
}

pub const fn count(name: &'static str, range: RangeInclusive<u32>) -> OptionOf<u32> {
    let min = *range.start() as u64;
    let max = *range.end() as u64;
    option(name, Kind::Number { min, max })
}

const fn choice(name: &'static str, words: &'static [&'static str]) -> OptionOf<String> {
    option(name, Kind::Choice(words))
}

pub const PRESET: OptionOf<String> = choice(
    "preset",
    &[
        "classic", "arcade", "sprint", "pocket", "marathon", "casual", "arena",
    ],
);
pub const SIZE: OptionOf<(i32, i32)> = option("size", Kind::Size);
pub const STEP_MS: OptionOf<u32> = count("step-ms", 20..=1000);
pub const SPEED: OptionOf<String> = choice("speed", &["slow", "normal", "fast"]);
pub const LENGTH: OptionOf<u32> = count("length", 1..=65_535);
pub const SEED: OptionOf<u64> = option(
    "seed",
    Kind::Number {
        min: 0,
        max: u64::MAX,
    },
);
pub const LEVEL: OptionOf<String> = option("level", Kind::Name);
pub const PLAYERS: OptionOf<u32> = count("players", 0..=MAX_SNAKES as u32);
pub const RIVALS: OptionOf<u32> = count("rivals", 0..=MAX_SNAKES as u32);
pub const RIVAL_SKILL: OptionOf<String> = choice("rival-skill", &["easy", "normal", "hard"]);
pub const AUTOPILOT: OptionOf<bool> = switch("autopilot");

/// The options that every game has, in the order in which `--help` lists them.
pub const BASIC: [&Spec; 11] = [
    &PRESET.0,
    &SIZE.0,
    &STEP_MS.0,
    &SPEED.0,
    &LENGTH.0,
    &SEED.0,
    &LEVEL.0,
    &PLAYERS.0,
    &RIVALS.0,
    &RIVAL_SKILL.0,
    &AUTOPILOT.0,
];
