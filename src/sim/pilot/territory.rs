//! Shares the floor out by a flood fill from every head. A cell goes to whoever gets there first.

use super::scratch::{CellIndex, ScratchBoard};
use crate::sim::rules::options::MAX_SNAKES;

/// A flood stops after this many cells, as floor further off says little about the next few moves.
const MOST_CELLS: usize = 700;

/// The floor that one snake reaches before any other.
#[derive(Clone, Copy, Default)]
pub struct Territory {
    pub cells: u32,
    /// Whether that floor has some of the snake's own trail, along which there is a way on.
    pub has_own_trail: bool,
}

/// A snake's head reaching a cell on some step.
#[derive(Clone, Copy)]
struct FloodStep {
    cell: CellIndex,
    who: usize,
    step: u32,
}

/// The buffers of a flood fill, which are kept from one flood to the next.
#[derive(Clone, Default)]
pub struct FloodFill {
    taken: Vec<bool>,
    queue: Vec<FloodStep>,
}

impl FloodFill {
    /// Returns the snake whose head is the fewest steps from that of `me`, if a flood reaches any.
    pub fn nearest_opponent(&mut self, scratch: &ScratchBoard, me: usize) -> Option<usize> {
        self.reset(scratch);
        let opponents = heads_of_opponents(scratch, me);
        self.queue.push(FloodStep {
            cell: scratch.snake(me).head,
            who: me,
            step: 0,
        });
        for place in 0..MOST_CELLS {
            let reached = *self.queue.get(place)?;
            for exit in scratch.exits(reached.cell) {
                if let Some(opponent) = opponents.iter().find(|head| head.cell == exit) {
                    return Some(opponent.who);
                }
                self.spread(scratch, reached, exit);
            }
        }
        None
    }

    /// Returns each snake's territory, by its index. Ties go against `me`.
    pub fn territories(&mut self, scratch: &ScratchBoard, me: usize) -> [Territory; MAX_SNAKES] {
        self.reset(scratch);
        let mut heads = heads_of_opponents(scratch, me);
        heads.push(head_of(scratch, me));
        heads.sort_by_key(|head| head.step);
        let mut waiting_heads = heads.into_iter().peekable();

        let mut territories = [Territory::default(); MAX_SNAKES];
        for place in 0..MOST_CELLS {
            let Some(&next) = self.queue.get(place).or(waiting_heads.peek()) else {
                break;
            };
            // A head that has been moved ahead of the others joins in when their floods catch up.
            while let Some(head) = waiting_heads.next_if(|head| head.step <= next.step) {
                self.queue.push(head);
            }
            let reached = self.queue[place];
            let who = reached.who;
            for exit in scratch.exits(reached.cell) {
                if self.spread(scratch, reached, exit) {
                    territories[who].cells += 1;
                    if scratch.is_trail(who, exit, scratch.snake(who).steps) {
                        territories[who].has_own_trail = true;
                    }
                }
            }
        }
        territories
    }

    /// Floods one step on into `cell`, and returns whether that cell was there for the taking.
    fn spread(&mut self, scratch: &ScratchBoard, from: FloodStep, cell: CellIndex) -> bool {
        let step = from.step + 1;
        if scratch.opens(cell) > step || self.taken[cell] {
            return false;
        }
        self.taken[cell] = true;
        self.queue.push(FloodStep {
            cell,
            who: from.who,
            step,
        });
        true
    }

    /// Forgets the last flood. Only the cells that it took are cleared, as a board may be huge.
    fn reset(&mut self, scratch: &ScratchBoard) {
        self.taken.resize(scratch.area(), false);
        for reached in self.queue.drain(..) {
            self.taken[reached.cell] = false;
        }
    }
}

fn head_of(scratch: &ScratchBoard, who: usize) -> FloodStep {
    let snake = scratch.snake(who);
    FloodStep {
        cell: snake.head,
        who,
        step: snake.steps,
    }
}

fn heads_of_opponents(scratch: &ScratchBoard, me: usize) -> Vec<FloodStep> {
    let opponents = scratch.opponents(me);
    opponents.map(|who| head_of(scratch, who)).collect()
}
