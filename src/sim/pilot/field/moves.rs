//! Tries moves on a field, and takes them back.

use super::{Body, Field, Food, Ground, Spot};
use crate::sim::rules::Direction;

/// Who took a step, and what it has overwritten.
#[derive(Clone)]
pub(super) struct Undo(usize, Body, [Ground; 2]);

/// For how long a body that has turned to stone counts as staying.
const STONE_STEPS: u32 = 100_000;

impl Field {
    /// The moves that hit nothing now on the board, straight on first.
    pub fn open_ways(&self, who: usize) -> impl Iterator<Item = Direction> + use<> {
        let body = self.body(who);
        let exits = self.exits(body.head);
        let [one_side, other_side] = match body.heading {
            Direction::Up | Direction::Down => [Direction::Left, Direction::Right],
            Direction::Left | Direction::Right => [Direction::Up, Direction::Down],
        };
        let open = |way: Direction| {
            self.can_enter(exits[way as usize], body.steps + 1)
                .then_some(way)
        };
        let back = open(body.heading.opposite()).filter(|_| body.may_reverse);
        let ways = [open(body.heading), open(one_side), open(other_side), back];
        ways.into_iter().flatten()
    }

    pub fn advance(&mut self, who: usize, way: Direction) {
        let (before, head) = (self.body(who), self.ahead(who, way));
        self.history.push(Undo(
            who,
            before,
            [head, self.image(head)].map(|spot| self.ground[spot]),
        ));
        self.delays[who] += self.tail_delay(self.food(head));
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

    fn tail_delay(&self, food: Option<Food>) -> u32 {
        match food {
            Some(Food::Apple) if self.traits.petrifies => STONE_STEPS,
            Some(Food::Apple) => 1 + self.traits.extra_growth,
            _ => 0,
        }
    }

    /// What the last move that was tried came upon.
    pub fn last_food(&self) -> Option<Food> {
        self.history
            .last()
            .and_then(|Undo(_, _, [ground, _])| ground.food)
    }

    /// The field once a snake that has just eaten has swapped its ends.
    pub fn with_ends_swapped(&self, who: usize) -> Self {
        let (mut field, before) = (self.clone(), self.body(who));
        let own_moves = self.history.iter().filter(|Undo(mover, ..)| *mover == who);
        let menu_stack = self.spines[who]
            .iter()
            .copied()
            .chain(own_moves.skip(1).map(|Undo(_, body, _)| body.head));
        let body: Vec<Spot> = menu_stack.chain([before.head]).collect();
        let body: Vec<Spot> = body
            .into_iter()
            .rev()
            .take(before.length as usize + 1)
            .collect();
        let (tail, neck) = (body[body.len() - 1], body[body.len() - 2]);
        let away = Direction::ALL
            .into_iter()
            .find(|way| self.exits(neck)[*way as usize] == tail);
        let heading = away.unwrap_or(before.heading);
        for (place, &head) in (1..).zip(&body) {
            let length = (before.length + place).saturating_sub(body.len() as u32);
            field.cover(
                who,
                Body {
                    head,
                    length,
                    ..before
                },
            );
        }
        field.bodies[who] = Some(Body {
            head: tail,
            heading,
            ..before
        });
        field
    }

    /// Takes back the latest `advance`.
    pub fn retract(&mut self) {
        if let Some(Undo(who, body, [ground, opposite])) = self.history.pop() {
            let head = self.body(who).head;
            let image = self.image(head);
            (self.ground[head], self.ground[image]) = (ground, opposite);
            self.delays[who] -= self.tail_delay(ground.food);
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
