//! What snakes are made of.

use std::collections::VecDeque;
use std::hash::{Hash, Hasher};

use bevy::prelude::*;

use super::CaptureApp;
use crate::sim::rules::{Cell, Direction};

pub(super) fn plugin(app: &mut App) {
    app.capture::<Position>()
        .capture::<Segment>()
        .capture::<DiedOn>();
    app.capture::<Snake>().capture::<Score>().capture::<Move>();
}

/// Anything that belongs to the current game, and goes when the next one starts.
#[derive(Component, Default)]
pub struct InGame;

#[derive(Component, Clone, Copy, Debug, PartialEq, Hash, Deref)]
#[require(InGame)]
pub struct Position(pub Cell);

/// One cell of a snake, with the way the head passed through it.
#[derive(Component, Clone, Copy, Debug, Hash)]
pub struct Segment {
    /// The `Snake::index` of its snake.
    pub snake: usize,
    pub entered: Direction,
    /// Equal to `entered` while this is the head.
    pub left: Direction,
}

#[derive(Component, Clone, Debug)]
#[require(InGame, Move)]
pub struct Snake {
    /// Its place among the players, from 0.
    pub index: usize,
    pub heading: Direction,
    /// Its segments, head first; never empty.
    #[entities]
    pub body: VecDeque<Entity>,
    /// The steps for which its tail still stays put, because it started short.
    pub growing: u32,
    /// What killed it.
    pub death: Option<Crash>,
}

impl Snake {
    pub fn head(&self) -> Entity {
        self.body[0]
    }

    pub fn tail(&self) -> Entity {
        self.body[self.body.len() - 1]
    }

    pub fn is_alive(&self) -> bool {
        self.death.is_none()
    }
}

/// Leaves out the body: entities are called differently in each world, and are summed themselves.
impl Hash for Snake {
    fn hash<H: Hasher>(&self, sum: &mut H) {
        (self.index, self.heading, self.growing, self.death).hash(sum);
    }
}

/// Of the snakes that share a seat, only the first has one.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Hash)]
pub struct Score {
    pub points: u32,
    pub apples: u32,
}

/// What a snake does in the current step; between steps, what it did in the last one.
#[derive(Component, Clone, Copy, Debug, Default, Hash)]
pub struct Move {
    pub from: Cell,
    /// Where the head is going; `None` for a snake that stays where it is.
    pub to: Option<Cell>,
    /// The heading before this step's turn, if there was one.
    pub turned_from: Option<Direction>,
    pub crash: Option<Crash>,
    /// Whether the tail stays, so that the snake ends the step one longer.
    pub grows: bool,
    pub ate: bool,
    /// Whether what it ate counts as an apple.
    pub ate_apple: bool,
    pub ate_harmful: bool,
    /// The tail as it was before the step.
    pub old_tail: Option<(Cell, Segment)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Crash {
    pub obstacle: Obstacle,
    /// The cell that the head tried to enter.
    pub cell: Cell,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Obstacle {
    Edge,
    Solid(SolidKind),
    Itself,
    OtherSnake,
    HeadOn,
    Blast,
    /// Its player has given up, or is gone.
    GaveUp,
}

impl Obstacle {
    /// As the JSON state has it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Edge => "edge",
            Self::Solid(kind) => kind.name(),
            Self::Itself => "itself",
            Self::OtherSnake => "snake",
            Self::HeadOn => "head-on",
            Self::Blast => "blast",
            Self::GaveUp => "gave-up",
        }
    }
}

/// The kinds of solid thing that a head can run into.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SolidKind {
    Wall,
    Lock,
    Box,
    Mine,
    Statue,
    Shield,
}

impl SolidKind {
    /// The `cause` in the JSON state.
    pub fn name(self) -> &'static str {
        match self {
            Self::Wall => "wall",
            Self::Lock => "lock",
            Self::Box => "box",
            Self::Mine => "mine",
            Self::Statue => "statue",
            Self::Shield => "shield",
        }
    }
}

/// On a dead snake: the fatal step.
#[derive(Component, Clone, Copy, Hash)]
pub struct DiedOn(pub u32);
