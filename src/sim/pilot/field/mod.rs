//! A scratch copy of the board that knows when each body will have left each cell.

mod furnishing;
mod moves;

use crate::sim::game::SnakeTraits;
use crate::sim::rules::options::MAX_SNAKES;
use crate::sim::rules::{Direction, Rules, Tile};
use moves::Undo;

/// A cell by its place in reading order. One more, past the last, stands for every fixed obstacle.
pub type Spot = usize;

#[derive(Clone, Copy, PartialEq)]
pub enum Food {
    Apple,
    /// It scores, but adds no length.
    Treat,
    /// Entering it pushes it on, to a spot that is reserved.
    Pushed,
}

#[derive(Clone, Copy, Default)]
struct Ground {
    /// The snake that was here last.
    owner: Option<u8>,
    food: Option<Food>,
    /// The first step on which a head may enter, if the owner eats nothing.
    opens: u32,
    /// A bit for each step on which a head here is killed.
    blasts: u8,
    /// Something is to be pushed here, so routes keep off.
    is_reserved: bool,
    /// A head may enter whatever body is here.
    is_gap: bool,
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

#[derive(Clone)]
pub struct Field {
    width: usize,
    /// Where each spot leads, in the order of `Direction::ALL`.
    exits: Vec<[u32; 4]>,
    ground: Vec<Ground>,
    bodies: [Option<Body>; MAX_SNAKES],
    /// For how many steps each tail is held back by the meals tried here.
    delays: [u32; MAX_SNAKES],
    history: Vec<Undo>,
    /// Each body tail first, where snakes swap ends.
    spines: [Vec<Spot>; MAX_SNAKES],
    /// Where food lay before any move was tried.
    pub menu: Vec<Spot>,
    /// The exits that pieces have changed, as they were.
    diversions: Vec<(Spot, Direction, u32)>,
    pub traits: SnakeTraits,
    /// Each snake has a twin that is turned half round.
    is_mirrored: bool,
}

impl Field {
    pub fn new(rules: &Rules, traits: SnakeTraits) -> Self {
        let board = &rules.board;
        let spot = |cell| match board.tile(cell) {
            Tile::Floor => board.index(cell) as u32,
            _ => board.area() as u32,
        };
        let exits = |cell| Direction::ALL.map(|way| spot(board.landing(cell, way)));
        let ground = |cell| Ground {
            is_gap: traits.can_cross(cell),
            ..Ground::default()
        };
        Self {
            width: board.width as usize,
            exits: board.cells().map(exits).collect(),
            ground: board
                .cells()
                .map(ground)
                .chain([Ground::default()])
                .collect(),
            bodies: [None; MAX_SNAKES],
            delays: [0; MAX_SNAKES],
            history: Vec::new(),
            spines: Default::default(),
            menu: Vec::new(),
            diversions: Vec::new(),
            traits,
            is_mirrored: rules.has_twin(),
        }
    }

    pub fn area(&self) -> usize {
        self.exits.len()
    }

    /// In steps, on a board with no walls, links or wrap.
    pub fn distance(&self, one: Spot, other: Spot) -> usize {
        let width = self.width;
        (one % width).abs_diff(other % width) + (one / width).abs_diff(other / width)
    }

    pub fn body(&self, who: usize) -> Body {
        self.bodies[who].expect("only living snakes are asked about")
    }

    /// The living snakes other than `me`.
    pub fn opponents(&self, me: usize) -> impl Iterator<Item = usize> {
        (0..MAX_SNAKES).filter(move |&who| who != me && self.bodies[who].is_some())
    }

    pub fn is_alone(&self, me: usize) -> bool {
        self.opponents(me).next().is_none()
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

    /// Whether a snake that has been moved `steps` times, or more, lay on a spot then or since.
    pub fn is_trail(&self, who: usize, spot: Spot, steps: u32) -> bool {
        self.ground[spot].owner == Some(who as u8) && self.opens(spot) > steps
    }

    /// The first step on which a head may enter a spot.
    pub fn opens(&self, spot: Spot) -> u32 {
        let ground = &self.ground[spot];
        match ground.owner {
            Some(_) if ground.is_gap => 0,
            Some(owner) => ground.opens + self.delays[owner as usize],
            None => ground.opens,
        }
    }

    pub fn can_enter(&self, spot: Spot, step: u32) -> bool {
        self.opens(spot) <= step && (step >= u8::BITS || self.ground[spot].blasts >> step & 1 == 0)
    }

    pub fn is_reserved(&self, spot: Spot) -> bool {
        self.ground[spot].is_reserved
    }

    /// The spot of a twin whose snake is on this one; the same spot where there are no twins.
    fn image(&self, spot: Spot) -> Spot {
        if self.is_mirrored && spot < self.area() {
            self.area() - 1 - spot
        } else {
            spot
        }
    }

    fn cover(&mut self, who: usize, body: Body) {
        for spot in [body.head, self.image(body.head)] {
            self.ground[spot] = Ground {
                owner: Some(who as u8),
                food: None,
                opens: body.steps + body.length,
                ..self.ground[spot]
            };
        }
    }
}
