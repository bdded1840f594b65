//! What the brawlers know of a step, which is what a person sees. One survey serves them all.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::sim::game::modes::remains::Remains;
use crate::sim::game::{Edible, Grid, Harmful, Move, Position, Returning, Snake, Tier};
use crate::sim::rules::{Board, Cell, Direction};

/// Remains lie in rows, so they are worth going this many times as far for as an apple is.
const PULL_OF_REMAINS: u32 = 3;

/// The front of a living snake.
#[derive(Clone, Copy)]
pub struct Head {
    snake: usize,
    pub cell: Cell,
    /// The cell that the head has just left.
    pub neck: Cell,
    pub heading: Direction,
}

/// The lists are in the order of a query, so nothing that is asked of them may depend on their order.
#[derive(Default)]
pub struct Survey {
    heads: Vec<Head>,
    /// The other heads that are near the one that `look_from` was last given.
    pub neighbours: Vec<Head>,
    /// Where snakes are about to come back.
    pub spots: Vec<Cell>,
    apples: Vec<Cell>,
    remains: Vec<Cell>,
    harmful: Vec<Cell>,
    /// The cells that the current flood has reached, as a list and as a flag for each `Board::index`.
    flooded: Vec<Cell>,
    is_flooded: Vec<bool>,
}

/// A read-only view of the game, from which a `Survey` is made.
#[derive(SystemParam)]
pub struct Lookout<'w, 's> {
    grid: Res<'w, Grid>,
    snakes: Query<'w, 's, (&'static Snake, &'static Move, Option<&'static Returning>)>,
    foods: Query<'w, 's, (&'static Position, Has<Remains>, Has<Harmful>), With<Edible>>,
}

impl Survey {
    /// Makes the survey show the game as it stands.
    pub fn update(&mut self, lookout: &Lookout) {
        self.is_flooded.resize(lookout.grid.board().area(), false);
        self.heads.clear();
        self.spots.clear();
        for (snake, made, returning) in &lookout.snakes {
            if snake.is_alive() {
                self.heads.push(Head {
                    snake: snake.index,
                    cell: made.head(),
                    neck: made.from,
                    heading: snake.heading,
                });
            } else if let Some(returning) = returning {
                self.spots.push(returning.head);
            }
        }

        self.apples.clear();
        self.remains.clear();
        self.harmful.clear();
        for (&Position(cell), is_remains, is_harmful) in &lookout.foods {
            if is_harmful {
                self.harmful.push(cell);
            } else if is_remains {
                self.remains.push(cell);
            } else {
                self.apples.push(cell);
            }
        }
    }

    /// Returns the head of a living snake, and lists the others within that many steps of it.
    pub fn look_from(&mut self, snake: usize, steps: u32, board: &Board) -> Head {
        let me = self.heads.iter().find(|head| head.snake == snake);
        let me = *me.expect("only living snakes are steered");
        self.neighbours.clear();
        for other in &self.heads {
            if other.snake != snake && board.distance(me.cell, other.cell) <= steps {
                self.neighbours.push(*other);
            }
        }
        me
    }

    /// The food that is most worth going for from a cell.
    pub fn best_food(&self, from: Cell, board: &Board) -> Option<Cell> {
        let nearest = |foods: &[Cell], step_cost: u32| {
            let costs = foods
                .iter()
                .map(|food| (step_cost * board.distance(from, *food), *food));
            costs.min()
        };
        let choices = [
            nearest(&self.apples, PULL_OF_REMAINS),
            nearest(&self.remains, 1),
        ];
        let (_, food) = choices.into_iter().flatten().min()?;
        Some(food)
    }

    /// Counts the open cells that are joined to `from`, itself included, and stops at `enough`.
    pub fn room_at(&mut self, from: Cell, enough: usize, grid: &Grid) -> usize {
        if !is_open(from, grid) {
            return 0;
        }
        // Poison is only better than a crash.
        if self.harmful.contains(&from) {
            return 1;
        }
        let board = grid.board();
        self.flood(from, board);
        let mut place = 0;
        while place < self.flooded.len() && self.flooded.len() < enough {
            for way in Direction::ALL {
                let next = board.adjacent(self.flooded[place], way);
                if is_open(next, grid) && !self.is_flooded[board.index(next)] {
                    self.flood(next, board);
                }
            }
            place += 1;
        }
        let room = self.flooded.len();
        for cell in self.flooded.drain(..) {
            self.is_flooded[board.index(cell)] = false;
        }
        room
    }

    fn flood(&mut self, cell: Cell, board: &Board) {
        self.flooded.push(cell);
        self.is_flooded[board.index(cell)] = true;
    }
}

/// Whether a cell is on the board, with no body on it. A tail counts, though it may move on.
pub fn is_open(cell: Cell, grid: &Grid) -> bool {
    grid.board().contains(cell) && grid.at(cell, Tier::Segment).is_none()
}
