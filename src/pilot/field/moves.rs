//! Tries moves on a field, and takes them back.

use super::{Body, Field, Food, Ground};
use crate::rules::Direction;

/// Who took a step, and what it has overwritten.
#[derive(Clone)]
pub(super) struct Undo(usize, Body, Ground);

impl Field {
    /// The moves that hit nothing now on the board, straight on first.
    pub fn open_ways(&self, who: usize) -> impl Iterator<Item = Direction> + use<> {
        let body = self.body(who);
        let exits = self.exits(body.head);
        let [one_side, other_side] = match body.heading {
            Direction::Up | Direction::Down => [Direction::Left, Direction::Right],
            Direction::Left | Direction::Right => [Direction::Up, Direction::Down],
        };
        let open =
            |way: Direction| (self.opens(exits[way as usize]) <= body.steps + 1).then_some(way);
        let back = open(body.heading.opposite()).filter(|_| body.may_reverse);
        let ways = [open(body.heading), open(one_side), open(other_side), back];
        ways.into_iter().flatten()
    }

    pub fn advance(&mut self, who: usize, way: Direction) {
        let (before, head) = (self.body(who), self.ahead(who, way));
        self.history.push(Undo(who, before, self.ground[head]));
        self.delays[who] += u32::from(self.food(head) == Some(Food::Apple));
        let body = Body {
            head,
            heading: way,
            length: before.length,
            steps: before.steps + 1,
            may_reverse: false,
        };
        self.cover(who, body);
        self.bodies[who] = Some(body);
    }

    /// Takes back the latest `advance`.
    pub fn retract(&mut self) {
        if let Some(Undo(who, body, ground)) = self.history.pop() {
            let head = self.body(who).head;
            self.ground[head] = ground;
            self.delays[who] -= u32::from(ground.food == Some(Food::Apple));
            self.bodies[who] = Some(body);
        }
    }

    /// Moves a snake along `route`, looks at the result, and takes back every move since.
    pub fn after<T>(
        &mut self,
        who: usize,
        route: &[Direction],
        look: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let moves_before = self.history.len();
        for &way in route {
            self.advance(who, way);
        }
        let seen = look(self);
        while self.history.len() > moves_before {
            self.retract();
        }
        seen
    }
}
