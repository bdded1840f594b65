//! How long a snake has gone without growing, which tells a pilot that its caution leads nowhere.

use super::field::Field;

#[derive(Clone, Default)]
pub struct Hunger {
    length: u32,
    steps: u32,
}

impl Hunger {
    /// Call it once a step. Steps with no food on the board do not count.
    pub fn count(&mut self, field: &Field, me: usize) -> u32 {
        let length = field.body(me).length;
        if std::mem::replace(&mut self.length, length) != length {
            self.steps = 0;
        }
        self.steps += u32::from(!field.menu.is_empty());
        self.steps
    }
}
