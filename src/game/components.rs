//! What the entities of a game are made of.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{Crash, Occupant, TurnQueue};
use crate::rules::{Cell, Direction};

/// Anything that belongs to the current game, and goes when the next one starts.
#[derive(Component, Default)]
pub struct InGame;

#[derive(Component, Clone, Copy, Debug, PartialEq, Deref)]
#[require(InGame)]
pub struct Position(pub Cell);

/// One cell of a snake, with the way the head passed through it.
#[derive(Component, Clone, Copy, Debug)]
pub struct Segment {
    pub snake: Entity,
    pub entered: Direction,
    /// Equal to `entered` while this is the head.
    pub left: Direction,
}

#[derive(Component, Clone, Copy, Debug)]
pub struct Apple {
    /// The step on which it came to its cell.
    pub since: u32,
}

#[derive(Component)]
pub struct Wall;

#[derive(Component)]
pub struct Portal {
    pub number: u8,
}

#[derive(Component, Debug)]
#[require(InGame, TurnQueue, Score, Move)]
pub struct Snake {
    /// Its place among the players, from 0.
    pub index: usize,
    pub heading: Direction,
    /// Its segments, head first; never empty.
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

#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub struct Score {
    pub points: u32,
    pub apples: u32,
}

/// What a snake does in the current step; between steps, what it did in the last one.
#[derive(Component, Clone, Copy, Debug, Default)]
pub struct Move {
    pub from: Cell,
    /// Where the head is going; `None` for a snake that stays where it is.
    pub to: Option<Cell>,
    /// The heading before this step's turn, if there was one.
    pub turned_from: Option<Direction>,
    pub crash: Option<Crash>,
    /// Whether the tail stays, so that the snake ends the step one longer.
    pub grows: bool,
    /// What lay on the cell that the head has entered.
    pub met: Option<Occupant>,
    /// The tail as it was before the step.
    pub old_tail: Option<(Cell, Segment)>,
}
