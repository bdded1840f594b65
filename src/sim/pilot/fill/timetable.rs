//! When the body will have left each spot, counted in steps from now.

use super::streets::{Spot, Streets};

#[derive(Clone)]
pub struct Timetable {
    pub head: Spot,
    pub length: u32,
    /// The step on which the head reached `head`; 0 is the present.
    pub now: u32,
    /// The first step on which the head may enter each spot.
    pub opens: Vec<u32>,
    /// The step on which the body leaves the last spot of each loop.
    clears: Vec<u32>,
}

impl Timetable {
    /// `body` is tail first.
    pub fn new(streets: &Streets, body: impl ExactSizeIterator<Item = Spot>) -> Self {
        let mut table = Self {
            head: 0,
            length: body.len() as u32,
            now: 0,
            opens: vec![0; streets.exits.len()],
            clears: vec![0; streets.loop_count],
        };
        for (spot, until) in body.zip(1..) {
            table.occupy(streets, spot, until);
        }
        table
    }

    /// Like `clone_from`, for a table of the same snake, without allocating.
    pub fn rewind_to(&mut self, earlier: &Self) {
        self.head = earlier.head;
        self.now = earlier.now;
        self.opens.copy_from_slice(&earlier.opens);
        self.clears.copy_from_slice(&earlier.clears);
    }

    pub fn advance(&mut self, streets: &Streets, spot: Spot) {
        self.now += 1;
        self.occupy(streets, spot, self.now + self.length);
    }

    pub fn can_enter(&self, spot: Spot) -> bool {
        self.opens[spot] <= self.now + 1
    }

    /// For how many steps some floor is cut off if the head, with both exits open, takes the one
    /// of kind `way` into `spot` on `step`.
    ///
    /// That exit stays on one loop and joins another. If the body is already on the other, it now
    /// fences something in, until its older part moves away.
    pub fn cut_lasts(&self, streets: &Streets, way: usize, spot: Spot, step: u32) -> u32 {
        self.clears[streets.loops[spot][1 - way]].saturating_sub(step)
    }

    fn occupy(&mut self, streets: &Streets, spot: Spot, until: u32) {
        self.head = spot;
        self.opens[spot] = until;
        for id in streets.loops[spot] {
            self.clears[id] = until;
        }
    }
}
