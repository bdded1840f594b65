//! What snakes are made of.
//!
//! An *entity* is only an id, and a *component* is a piece of data that is attached to an entity.
//! A snake of length four is five entities: one has the `Snake`, `Move` and `Score` components, and
//! each of the other four has a `Segment` and a `Position`.

use std::collections::VecDeque;
use std::hash::{Hash, Hasher};

use bevy::prelude::*;

use super::CaptureApp;
use crate::sim::rules::{Cell, Direction};

pub(super) fn plugin(app: &mut App) {
    // Bevy needs no list of components. This list is the game's own: see `capture.rs`.
    app.capture::<Position>();
    app.capture::<Segment>();
    app.capture::<DiedOn>();
    app.capture::<Snake>();
    app.capture::<Score>();
    app.capture::<Move>();
}

/// Marks an entity that belongs to the current game, and is despawned when the next game starts.
///
/// A component with no data is called a *marker*. Systems use markers to pick entities out.
#[derive(Component, Default)]
pub struct InGame;

/// The cell that a segment, an apple or any other piece lies on.
///
/// `require` makes Bevy add an `InGame` to every entity that is given a `Position`.
#[derive(Component, Clone, Copy, Debug, PartialEq, Hash, Deref)]
#[require(InGame)]
pub struct Position(pub Cell);

/// One cell of a snake. The two directions tell the view whether to draw it straight or bent.
#[derive(Component, Clone, Copy, Debug, Hash)]
pub struct Segment {
    /// The `Snake::index` of the snake that this segment belongs to.
    pub snake: usize,
    /// The way that the head was going when it entered this cell.
    pub entered: Direction,
    /// The way that the head left this cell. For the head itself, this equals `entered`.
    pub left: Direction,
}

/// A whole snake, alive or dead.
#[derive(Component, Clone, Debug)]
#[require(InGame, Move)]
pub struct Snake {
    /// The snake's place among the players, from 0.
    pub index: usize,
    pub heading: Direction,
    /// The entities of the segments, head first. Only a snake that waits to respawn has none.
    #[entities]
    pub body: VecDeque<Entity>,
    /// The cells that the snake has yet to gain, one a step, such as after a cramped start.
    pub growing: u32,
    /// The crash that killed the snake.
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

    /// A snake cannot turn back into its own neck, unless it is too short to have one.
    pub fn can_turn(&self, from: Direction, to: Direction) -> bool {
        let has_neck = self.body.len() > 1;
        let hits_neck = has_neck && to == from.opposite();
        to != from && !hits_neck
    }
}

/// The checksum leaves out `body`, because the same segments have other ids in another world.
impl Hash for Snake {
    fn hash<H: Hasher>(&self, sum: &mut H) {
        (self.index, self.heading, self.growing, self.death).hash(sum);
    }
}

/// A player's score, on the snake's entity. The twin of the `mirror` mode has none of its own.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Hash)]
pub struct Score {
    pub points: u32,
    pub apples: u32,
}

/// What a snake does in the current step. Between steps, this is what it did in the last one.
///
/// Systems never call each other, so the stages talk through this component: input writes where
/// the head is going, collision may cancel that, and movement carries it out.
#[derive(Component, Clone, Copy, Debug, Default, Hash)]
pub struct Move {
    /// Where the head was before the step.
    pub from: Cell,
    /// Where the head is going. This is `None` for a snake that stays where it is.
    pub to: Option<Cell>,
    /// The heading before this step's turn, if the snake turned.
    pub turned_from: Option<Direction>,
    /// What the snake runs into in this step.
    pub crash: Option<Crash>,
    /// Whether the tail stays, so that the snake ends the step one cell longer.
    pub grows: bool,
    /// Whether the snake ate anything at all.
    pub ate: bool,
    /// Whether the food counts as an apple.
    pub ate_apple: bool,
    /// Whether the food was `Harmful`.
    pub ate_harmful: bool,
    /// The tail as it was before the step, which is where a new segment goes.
    pub old_tail: Option<(Cell, Segment)>,
}

impl Move {
    /// Where the head is once the step is over.
    pub fn head(&self) -> Cell {
        self.to.unwrap_or(self.from)
    }
}

/// What a head ran into, and where.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Crash {
    pub obstacle: Obstacle,
    /// The cell that the head tried to enter.
    pub cell: Cell,
    /// The cell of what did the harm, which the picture marks. It differs from `cell` for a blast,
    /// and for a snake that dies because its twin has crashed.
    pub culprit: Cell,
    /// The index of the other snake whose body or head was in the way.
    pub by: Option<usize>,
}

impl Crash {
    /// A head has run into an obstacle on this cell.
    pub const fn at(cell: Cell, obstacle: Obstacle) -> Self {
        Self {
            obstacle,
            cell,
            culprit: cell,
            by: None,
        }
    }

    /// The same crash, as the doing of the snake with that index.
    pub const fn caused_by(self, snake: usize) -> Self {
        Self {
            by: Some(snake),
            ..self
        }
    }
}

/// The ways in which a snake can die.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Obstacle {
    Edge,
    Solid(SolidKind),
    Itself,
    OtherSnake,
    /// Two heads entered one cell, or traded cells.
    HeadOn,
    /// A mine went off beside the head.
    Blast,
    /// The snake's player has given up, or has left the room.
    GaveUp,
}

impl Obstacle {
    /// The `cause` in the JSON state.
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

/// The step on which a snake died. Only dead snakes have this component.
#[derive(Component, Clone, Copy, Hash)]
pub struct DiedOn(pub u32);
