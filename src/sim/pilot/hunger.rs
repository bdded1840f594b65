//! Counts how long a snake has gone without growing, which tells a pilot that its caution is
//! leading nowhere.

use super::scratch::ScratchBoard;

#[derive(Clone, Default)]
pub struct Hunger {
    /// The snake's length at the last count.
    length: u32,
    steps: u32,
}

impl Hunger {
    /// Counts one step, and returns the steps since the snake last grew. Steps with no food on the
    /// board do not count.
    pub fn count_step(&mut self, scratch: &ScratchBoard, me: usize) -> u32 {
        let length = scratch.snake(me).length;
        if length != self.length {
            self.length = length;
            self.steps = 0;
        }
        if !scratch.food.is_empty() {
            self.steps += 1;
        }
        self.steps
    }
}
