//! Puts snakes and pieces on the scratch board.
//!
//! Whatever stops a twin stops its snake too, so each thing is also put on the mirrored cell.

use super::{CellIndex, CellState, Food, ScratchBoard, ScratchSnake};
use crate::sim::game::Snake;
use crate::sim::rules::Direction;

/// An exit that a piece has changed, kept so that `clear` can change it back.
#[derive(Clone)]
pub(super) struct ChangedExit {
    from: CellIndex,
    way: Direction,
    led_to: u32,
}

impl ScratchBoard {
    /// Takes every snake and piece off, which leaves the fixed walls and links.
    pub fn clear(&mut self) {
        for state in &mut self.cells {
            *state = CellState {
                is_gap: state.is_gap,
                ..CellState::default()
            };
        }
        while let Some(changed) = self.changed_exits.pop() {
            self.exits[changed.from][changed.way as usize] = changed.led_to;
        }
        self.snakes.fill(None);
        self.food.clear();
        self.put_wall(self.fixed_wall());
        // A snake would meet its twin head on in the very middle of the board.
        if self.is_mirrored && self.area() % 2 == 1 {
            self.put_wall(self.area() / 2);
        }
    }

    /// Returns the index that stands for the edge and for every fixed wall.
    fn fixed_wall(&self) -> CellIndex {
        self.area()
    }

    pub fn put_wall(&mut self, cell: CellIndex) {
        for cell in [cell, self.mirrored(cell)] {
            let state = &mut self.cells[cell];
            state.owner = None;
            state.food = None;
            state.opens = u32::MAX;
        }
    }

    /// Marks a cell as fatal on one step. A blast that is eight or more steps away is left out.
    pub fn put_blast(&mut self, cell: CellIndex, step: u32) {
        for cell in [cell, self.mirrored(cell)] {
            self.cells[cell].blasts |= 1u8.unbounded_shl(step);
        }
    }

    /// Marks a cell as fatal on every step after this one.
    pub fn close_after(&mut self, cell: CellIndex, step: u32) {
        self.cells[cell].last_open_step = step.try_into().ok();
    }

    /// Keeps routes off a cell, because a piece is to be pushed there.
    pub fn reserve(&mut self, cell: CellIndex) {
        for cell in [cell, self.mirrored(cell)] {
            self.cells[cell].is_reserved = true;
        }
    }

    pub fn put_food(&mut self, cell: CellIndex, food: Food) {
        for cell in [cell, self.mirrored(cell)] {
            if self.cells[cell].food.is_none() {
                self.food.push(cell);
            }
            self.cells[cell].food = Some(food);
        }
    }

    /// Makes the step from `from` toward `way` fatal.
    pub fn block_exit(&mut self, from: CellIndex, way: Direction) {
        self.divert_exit(from, way, self.fixed_wall());
    }

    /// Makes the step from `from` toward `way` land on `to`.
    pub fn divert_exit(&mut self, from: CellIndex, way: Direction, to: CellIndex) {
        if self.is_mirrored {
            self.change_exit(self.mirrored(from), way.opposite(), self.mirrored(to));
        }
        self.change_exit(from, way, to);
    }

    fn change_exit(&mut self, from: CellIndex, way: Direction, to: CellIndex) {
        let led_to = self.exits[from][way as usize];
        self.changed_exits.push(ChangedExit { from, way, led_to });
        self.exits[from][way as usize] = to as u32;
    }

    /// Lays a snake on `cells`, which are tail first.
    pub fn put_snake(&mut self, snake: &Snake, cells: impl Iterator<Item = CellIndex>) {
        let who = snake.index;
        let mut head = 0;
        let mut length = snake.growing;
        self.bodies[who].clear();
        for cell in cells {
            head = cell;
            length += 1;
            self.cover(who, cell, length);
            if self.traits.swaps_ends {
                self.bodies[who].push(cell);
            }
        }
        self.snakes[who] = Some(ScratchSnake {
            head,
            heading: snake.heading,
            length,
            steps: 0,
            may_reverse: snake.body.len() == 1,
        });
    }
}
