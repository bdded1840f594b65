//! The ready-made games.

use std::time::Duration;

use super::{Cell, Direction};

/// A board, a speed and a start, which the other options adjust.
#[derive(Debug, PartialEq)]
pub struct Preset {
    pub name: &'static str,
    /// The width and height of the board, in cells.
    pub size: (i32, i32),
    /// The time between two steps.
    pub step: Duration,
    pub length: u32,
    pub head: Cell,
    /// Whether the head stays near the left edge on a board of another size, so that the whole
    /// board lies ahead of it. Otherwise the head moves to the middle.
    keeps_column: bool,
    /// With `None`, the seed chooses the heading.
    pub heading: Option<Direction>,
    pub points_per_apple: u32,
    /// A missing apple only appears once in this many steps.
    pub apple_every: u32,
}

const CLASSIC: Preset = Preset {
    name: "classic",
    size: (25, 25),
    step: Duration::from_nanos(1_000_000_000 / 12),
    length: 4,
    head: Cell::new(5, 7),
    keeps_column: false,
    heading: Some(Direction::Right),
    points_per_apple: 1,
    apple_every: 1,
};

static PRESETS: [Preset; 6] = [
    CLASSIC,
    Preset {
        name: "arcade",
        size: (40, 40),
        step: Duration::from_millis(100),
        length: 5,
        head: Cell::new(20, 20),
        points_per_apple: 10,
        ..CLASSIC
    },
    Preset {
        name: "sprint",
        size: (50, 50),
        step: Duration::from_millis(50),
        length: 1,
        head: Cell::new(25, 25),
        apple_every: 20,
        ..CLASSIC
    },
    Preset {
        name: "pocket",
        size: (16, 16),
        step: Duration::from_millis(100),
        length: 1,
        head: Cell::new(8, 8),
        heading: None,
        ..CLASSIC
    },
    Preset {
        name: "marathon",
        size: (50, 50),
        step: Duration::from_millis(60),
        length: 5,
        head: Cell::new(4, 0),
        ..CLASSIC
    },
    Preset {
        name: "casual",
        size: (17, 15),
        step: Duration::from_millis(135),
        head: Cell::new(3, 7),
        keeps_column: true,
        ..CLASSIC
    },
];

/// Its board, its apples and its rivals depend on how many play: see `setup/arena.rs`.
static ARENA: Preset = Preset {
    name: "arena",
    step: Duration::from_millis(135),
    keeps_column: true,
    ..CLASSIC
};

impl Preset {
    pub fn is_arena(&self) -> bool {
        self.name == ARENA.name
    }

    /// Where the head starts on a board of another size.
    pub fn head_on(&self, (width, height): (i32, i32)) -> Cell {
        let middle = width / 2;
        let column = if self.keeps_column {
            self.head.x.min(middle)
        } else {
            middle
        };
        Cell::new(column, height / 2)
    }

    /// The presets that the set-up offers. The arena is a way to play of its own.
    pub fn all() -> impl Iterator<Item = &'static Self> {
        PRESETS.iter()
    }

    /// Returns the preset of that name, or the classic one if none was chosen.
    pub fn named(name: Option<&str>) -> &'static Self {
        Self::all()
            .chain([&ARENA])
            .find(|preset| Some(preset.name) == name)
            .unwrap_or(&PRESETS[0])
    }
}
