//! Shares the floor out by a flood fill from every head: a spot goes to whoever gets there first.

use super::field::{Field, Spot};
use crate::sim::rules::options::MAX_SNAKES;

/// The flood stops here, as floor further off says little about the next few moves.
const MOST_SPOTS: usize = 700;

#[derive(Clone, Copy, Default)]
pub struct Share {
    pub spots: u32,
    /// Whether it takes in some of the snake's own trail, along which there is a way on.
    pub has_trail: bool,
}

/// Keeps its buffers from one flood to the next.
#[derive(Clone, Default)]
pub struct Flood {
    taken: Vec<bool>,
    /// A spot, whose it is, and the step on which that snake gets there.
    queue: Vec<(Spot, usize, u32)>,
}

impl Flood {
    /// The snake whose head is the fewest steps from that of `me`, if any is within a flood of it.
    pub fn nearest(&mut self, field: &Field, me: usize) -> Option<usize> {
        self.drain(field);
        let others = field.opponents(me);
        let heads: Vec<_> = others.map(|who| (who, field.body(who).head)).collect();
        self.queue.push((field.body(me).head, me, 0));
        for next in 0..MOST_SPOTS {
            let &(spot, _, step) = self.queue.get(next)?;
            for exit in field.exits(spot) {
                if let Some(&(other, _)) = heads.iter().find(|(_, head)| *head == exit) {
                    return Some(other);
                }
                self.take(field, exit, me, step + 1);
            }
        }
        None
    }

    /// Ties go against `me`.
    pub fn shares(&mut self, field: &Field, me: usize) -> [Share; MAX_SNAKES] {
        self.drain(field);
        let start = |who| (field.body(who).head, who, field.body(who).steps);
        let mut starts: Vec<_> = field.opponents(me).chain([me]).map(start).collect();
        starts.sort_by_key(|&(.., steps)| steps);
        let mut starts = starts.into_iter().peekable();
        let mut shares = [Share::default(); MAX_SNAKES];
        for next in 0..MOST_SPOTS {
            // A head that has been moved ahead of the others joins in when their floods catch up.
            let Some(&(.., now)) = self.queue.get(next).or(starts.peek()) else {
                break;
            };
            while let Some(start) = starts.next_if(|&(.., steps)| steps <= now) {
                self.queue.push(start);
            }
            let (spot, who, step) = self.queue[next];
            for exit in field.exits(spot) {
                if self.take(field, exit, who, step + 1) {
                    shares[who].spots += 1;
                    shares[who].has_trail |= field.is_trail(who, exit, field.body(who).steps);
                }
            }
        }
        shares
    }

    fn take(&mut self, field: &Field, spot: Spot, who: usize, step: u32) -> bool {
        let is_free = field.opens(spot) <= step && !self.taken[spot];
        if is_free {
            self.taken[spot] = true;
            self.queue.push((spot, who, step));
        }
        is_free
    }

    fn drain(&mut self, field: &Field) {
        self.taken.resize(field.area(), false);
        for (spot, ..) in self.queue.drain(..) {
            self.taken[spot] = false;
        }
    }
}
