//! A scratch copy of the board, on which a pilot tries moves and takes them back.

use crate::game::Snake;
use crate::rules::options::MAX_SNAKES;
use crate::rules::{Board, Direction, Tile};

/// A cell by its place in reading order. One more, past the last, stands for every fixed obstacle.
pub type Spot = usize;

#[derive(Clone, Copy, PartialEq)]
pub enum Food {
    Apple,
    Bonus,
}

#[derive(Clone, Copy, Default)]
struct Ground {
    /// The snake that was here last.
    owner: Option<u8>,
    food: Option<Food>,
    /// The first step on which a head may enter, if the owner eats nothing.
    opens: u32,
}

#[derive(Clone, Copy)]
pub struct Body {
    pub head: Spot,
    pub heading: Direction,
    /// With the growth that is still due, but without the meals tried here.
    pub length: u32,
    /// How many steps it has been moved on this field.
    pub steps: u32,
    may_reverse: bool,
}

/// What one step has overwritten.
struct Undo(usize, Body, Ground);

pub struct Field {
    /// Where each spot leads, in the order of `Direction::ALL`.
    exits: Vec<[u32; 4]>,
    ground: Vec<Ground>,
    bodies: [Option<Body>; MAX_SNAKES],
    /// For how many steps each tail is held back by the meals tried here.
    delays: [u32; MAX_SNAKES],
    history: Vec<Undo>,
    /// Where food lay before any move was tried.
    pub menu: Vec<Spot>,
}

impl Field {
    pub fn new(board: &Board) -> Self {
        let spot = |cell| match board.tile(cell) {
            Tile::Floor => board.index(cell) as u32,
            _ => board.area() as u32,
        };
        let exits = |cell| Direction::ALL.map(|way| spot(board.landing(cell, way)));
        Self {
            exits: board.cells().map(exits).collect(),
            ground: vec![Ground::default(); board.area() + 1],
            bodies: [None; MAX_SNAKES],
            delays: [0; MAX_SNAKES],
            history: Vec::new(),
            menu: Vec::new(),
        }
    }

    pub fn clear(&mut self) {
        self.ground.fill(Ground::default());
        self.put_wall(self.area());
        self.bodies = [None; MAX_SNAKES];
        self.menu.clear();
    }

    pub fn put_wall(&mut self, spot: Spot) {
        self.ground[spot].opens = u32::MAX;
    }

    pub fn put_food(&mut self, spot: Spot, food: Food) {
        self.ground[spot].food = Some(food);
        self.menu.push(spot);
    }

    /// `spots` are tail first.
    pub fn put_snake(&mut self, snake: &Snake, spots: impl Iterator<Item = Spot>) {
        let mut body = Body {
            head: 0,
            heading: snake.heading,
            length: snake.growing,
            steps: 0,
            may_reverse: snake.body.len() == 1,
        };
        for spot in spots {
            body.head = spot;
            body.length += 1;
            self.cover(snake.index, body);
        }
        self.bodies[snake.index] = Some(body);
    }

    pub fn area(&self) -> usize {
        self.exits.len()
    }

    pub fn body(&self, who: usize) -> Body {
        self.bodies[who].expect("only living snakes are asked about")
    }

    /// The living snakes other than `me`.
    pub fn opponents(&self, me: usize) -> impl Iterator<Item = usize> {
        (0..MAX_SNAKES).filter(move |&who| who != me && self.bodies[who].is_some())
    }

    pub fn exits(&self, spot: Spot) -> [Spot; 4] {
        let [up, down, left, right] = self.exits[spot];
        [up as Spot, down as Spot, left as Spot, right as Spot]
    }

    /// Where a snake's head would land.
    pub fn ahead(&self, who: usize, way: Direction) -> Spot {
        self.exits[self.body(who).head][way as usize] as Spot
    }

    pub fn food(&self, spot: Spot) -> Option<Food> {
        self.ground[spot].food
    }

    /// The snake that lies on a spot, or did before the moves tried here.
    pub fn owner(&self, spot: Spot) -> Option<usize> {
        self.ground[spot].owner.map(usize::from)
    }

    /// The first step on which a head may enter a spot.
    pub fn opens(&self, spot: Spot) -> u32 {
        let ground = &self.ground[spot];
        match ground.owner {
            Some(owner) => ground.opens + self.delays[owner as usize],
            None => ground.opens,
        }
    }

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

    fn cover(&mut self, who: usize, body: Body) {
        self.ground[body.head] = Ground {
            owner: Some(who as u8),
            food: None,
            opens: body.steps + body.length,
        };
    }
}
