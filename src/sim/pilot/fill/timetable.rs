//! Says when the body will have left each spot, counted in steps from the present.

use super::streets::{Spot, Streets, other_kind};

/// The snake on the streets, which a search can advance along a route.
#[derive(Clone)]
pub struct Timetable {
    pub head: Spot,
    pub length: u32,
    /// The step on which the head reached `head`. The present is step 0.
    pub now: u32,
    /// The first step on which the head may enter each spot.
    pub opens: Vec<u32>,
    /// The step on which the body leaves the last spot of each loop.
    loop_clears: Vec<u32>,
}

impl Timetable {
    /// `body` is tail first.
    pub fn new(streets: &Streets, body: impl ExactSizeIterator<Item = Spot>) -> Self {
        let mut table = Self {
            head: 0,
            length: body.len() as u32,
            now: 0,
            opens: vec![0; streets.area()],
            loop_clears: vec![0; streets.loop_count],
        };
        for (spot, until) in body.zip(1..) {
            table.occupy(streets, spot, until);
        }
        table
    }

    /// Goes back to an earlier table of the same snake, without allocating.
    pub fn rewind_to(&mut self, earlier: &Self) {
        self.head = earlier.head;
        self.now = earlier.now;
        self.opens.copy_from_slice(&earlier.opens);
        self.loop_clears.copy_from_slice(&earlier.loop_clears);
    }

    /// Moves the head on to `spot`.
    pub fn advance(&mut self, streets: &Streets, spot: Spot) {
        self.now += 1;
        self.occupy(streets, spot, self.now + self.length);
    }

    /// Returns whether a spot is free on the next step.
    pub fn can_enter(&self, spot: Spot) -> bool {
        self.opens[spot] <= self.now + 1
    }

    /// Returns for how many steps some floor is cut off if the head, with both exits open, takes
    /// the exit of the kind `kind` into `spot` on `step`.
    ///
    /// That exit stays on one loop and joins another. If the body is already on the other, it now
    /// fences something in, until its older part moves away.
    pub fn steps_cut_off(&self, streets: &Streets, kind: usize, spot: Spot, step: u32) -> u32 {
        let joined_loop = streets.loops[spot][other_kind(kind)];
        self.loop_clears[joined_loop].saturating_sub(step)
    }

    fn occupy(&mut self, streets: &Streets, spot: Spot, until: u32) {
        self.head = spot;
        self.opens[spot] = until;
        for number in streets.loops[spot] {
            self.loop_clears[number] = until;
        }
    }
}
