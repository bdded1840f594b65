//! The one table of options, which serves flags, the page's query, level headers and the menu.

use std::ops::RangeInclusive;

/// The cells a board may have on a side.
pub const SIDE: RangeInclusive<i32> = 4..=256;
pub const MAX_SNAKES: usize = 4;

#[derive(Debug)]
pub struct Spec {
    pub name: &'static str,
    pub kind: Kind,
    /// One line for players.
    pub help: &'static str,
}

#[derive(Debug)]
pub enum Kind {
    Switch,
    Number { min: u64, max: u64 },
    Size,
    Choice(&'static [&'static str]),
    Name,
}

const fn option(name: &'static str, kind: Kind, help: &'static str) -> Spec {
    Spec { name, kind, help }
}

const fn number(min: u64, max: u64) -> Kind {
    Kind::Number { min, max }
}

pub const PRESET: Spec = option(
    "preset",
    Kind::Choice(&["classic", "arcade", "sprint", "pocket", "marathon"]),
    "The board, speed and start that the other options adjust",
);
pub const SIZE: Spec = option("size", Kind::Size, "Width and height of the board in cells");
pub const STEP_MS: Spec = option("step-ms", number(20, 1000), "Milliseconds between steps");
pub const SPEED: Spec = option(
    "speed",
    Kind::Choice(&["slow", "normal", "fast"]),
    "How fast the snake moves",
);
pub const LENGTH: Spec = option("length", number(1, 65_535), "The snake's starting length");
pub const SEED: Spec = option(
    "seed",
    number(0, u64::MAX),
    "The same seed gives the same apples",
);
pub const WRAP: Spec = option(
    "wrap",
    Kind::Switch,
    "Leave by one edge and come back by the opposite one",
);
pub const APPLES: Spec = option(
    "apples",
    number(1, 100),
    "How many apples are kept on the board",
);
pub const APPLE_EVERY: Spec = option(
    "apple-every",
    number(1, 1_000_000),
    "Missing apples only appear once in this many steps",
);
pub const APPLE_TIMEOUT: Spec = option(
    "apple-timeout",
    number(1, 1_000_000),
    "An apple left for this many steps moves elsewhere",
);
pub const TARGET: Spec = option(
    "target",
    number(1, 1_000_000),
    "Win by eating this many apples",
);
pub const SPEED_UP: Spec = option(
    "speed-up",
    Kind::Switch,
    "Every apple makes the game faster",
);
pub const BONUS: Spec = option(
    "bonus",
    Kind::Switch,
    "Every fifth apple brings a golden one, worth more the sooner you eat it",
);
pub const SPROUTING_WALLS: Spec = option(
    "sprouting-walls",
    Kind::Switch,
    "Every second apple raises a wall",
);
pub const GRACE: Spec = option(
    "grace",
    Kind::Switch,
    "The snake hesitates before a crash, so a late turn still saves it",
);
pub const LEVEL: Spec = option("level", Kind::Name, "A built-in level or a level file");
pub const PLAYERS: Spec = option("players", number(0, 4), "Snakes steered by people");
pub const RIVALS: Spec = option("rivals", number(0, 4), "Snakes steered by the computer");
pub const RIVAL_SKILL: Spec = option(
    "rival-skill",
    Kind::Choice(&["easy", "normal", "hard"]),
    "How well the rivals play",
);
pub const AUTOPILOT: Spec = option(
    "autopilot",
    Kind::Switch,
    "The computer steers the first snake",
);

pub const ALL: [&Spec; 20] = [
    &PRESET,
    &SIZE,
    &STEP_MS,
    &SPEED,
    &LENGTH,
    &SEED,
    &WRAP,
    &APPLES,
    &APPLE_EVERY,
    &APPLE_TIMEOUT,
    &TARGET,
    &SPEED_UP,
    &BONUS,
    &SPROUTING_WALLS,
    &GRACE,
    &LEVEL,
    &PLAYERS,
    &RIVALS,
    &RIVAL_SKILL,
    &AUTOPILOT,
];

/// The rules a player can add to any game, in the order that menus and score tables list them.
pub const OPTIONAL_RULES: [&Spec; 9] = [
    &WRAP,
    &APPLES,
    &APPLE_EVERY,
    &APPLE_TIMEOUT,
    &TARGET,
    &SPEED_UP,
    &BONUS,
    &SPROUTING_WALLS,
    &GRACE,
];

impl Spec {
    /// What the option takes, in words that follow "must be".
    pub fn range(&self) -> String {
        match self.kind {
            Kind::Switch => "yes or no".into(),
            Kind::Number { min, max } => format!("a whole number from {min} to {max}"),
            Kind::Size => format!("WxH with {} to {} cells a side", SIDE.start(), SIDE.end()),
            Kind::Choice(words) => format!("one of {}", words.join(", ")),
            Kind::Name => "a name".into(),
        }
    }
}
