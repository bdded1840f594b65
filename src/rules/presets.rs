//! The five ready-made games.

use std::time::Duration;

use super::{Cell, Direction};

#[derive(Debug, PartialEq)]
pub struct Preset {
    pub name: &'static str,
    pub side: i32,
    pub step: Duration,
    pub length: u32,
    pub head: Cell,
    /// `None` draws the heading from the seed.
    pub heading: Option<Direction>,
    pub points_per_apple: u32,
    pub apple_every: u32,
}

const CLASSIC: Preset = Preset {
    name: "classic",
    side: 25,
    step: Duration::from_nanos(1_000_000_000 / 12),
    length: 4,
    head: Cell::new(5, 7),
    heading: Some(Direction::Right),
    points_per_apple: 1,
    apple_every: 1,
};

static PRESETS: [Preset; 5] = [
    CLASSIC,
    Preset {
        name: "arcade",
        side: 40,
        step: Duration::from_millis(100),
        length: 5,
        head: Cell::new(20, 20),
        points_per_apple: 10,
        ..CLASSIC
    },
    Preset {
        name: "sprint",
        side: 50,
        step: Duration::from_millis(50),
        length: 1,
        head: Cell::new(25, 25),
        apple_every: 20,
        ..CLASSIC
    },
    Preset {
        name: "pocket",
        side: 16,
        step: Duration::from_millis(100),
        length: 1,
        head: Cell::new(8, 8),
        heading: None,
        ..CLASSIC
    },
    Preset {
        name: "marathon",
        side: 50,
        step: Duration::from_millis(60),
        length: 5,
        head: Cell::new(4, 0),
        ..CLASSIC
    },
];

impl Preset {
    /// The preset of that name, or the classic one where none was chosen.
    pub fn named(name: Option<&str>) -> &'static Self {
        PRESETS
            .iter()
            .find(|preset| Some(preset.name) == name)
            .unwrap_or(&PRESETS[0])
    }
}
