//! The components that say how a piece on the board behaves.
//!
//! There is no `enum` of apples, keys and mines. A piece is an entity with a `Position` and some of
//! these components: a key is `Edible`, and a box is `Solid` and `Pushable`. Collision, eating and
//! the pilots only ask about these, so they handle a new kind of piece without being changed.
//! Those that kill are all read in `hazards.rs`.

use bevy::prelude::*;

use super::{CaptureApp, DrawnAs, Listed, ListedAs, SolidKind, Trims};
use crate::sim::rules::Direction;

pub(super) fn plugin(app: &mut App) {
    app.capture::<Solid>();
    app.capture::<Hardening>();
    app.capture::<Loose>();
    app.capture::<Edible>();
    app.capture::<Harmful>();
    app.capture::<Serving>();
    app.capture::<Guarded>();
    app.capture::<Pushable>();
    app.capture::<Warp>();
    app.capture::<Expiry>();
    app.capture::<Fuse>();
    app.capture::<Closing>();
    app.capture::<Apple>();
    app.capture::<Wall>();
    app.capture::<Border>();
}

/// An apple. Spawning one also adds all the components that it requires, with these values.
#[derive(Component, Clone, Copy, Debug, Hash)]
#[require(DrawnAs::new("apple"), ListedAs("apples"), Trims, Listed)]
#[require(Edible { worth: 1, is_apple: true, sound: "eat" })]
pub struct Apple {
    /// The step on which the apple came to its cell.
    pub since: u32,
    /// Whether chance chose that cell, in which case a mode may choose another.
    pub is_drawn: bool,
}

impl Apple {
    /// An apple that a level, or the player's own doing, has put where it is.
    pub fn placed(since: u32) -> Self {
        Self {
            since,
            is_drawn: false,
        }
    }

    /// An apple on a cell that was drawn at random.
    pub fn drawn(since: u32) -> Self {
        Self {
            since,
            is_drawn: true,
        }
    }
}

/// A wall: part of a level or of the border, or one that has sprouted.
#[derive(Component, Clone, Copy, Default, Hash)]
#[require(Solid(SolidKind::Wall), DrawnAs::new("wall"), ListedAs("walls"))]
pub struct Wall;

/// A wall of the ring just outside the board. It is not in the `Grid`, because leaving the board is
/// what kills.
#[derive(Component, Clone, Copy, Hash)]
#[require(Wall)]
pub struct Border;

/// A solid piece kills a head that enters it.
#[derive(Component, Clone, Copy, Hash)]
pub struct Solid(pub SolidKind);

/// A head that enters an edible piece takes it, and scores.
#[derive(Component, Clone, Copy, Debug, Hash)]
pub struct Edible {
    /// The piece scores as much as this many apples.
    pub worth: u32,
    /// Whether the piece adds a segment, and counts toward a target and other counts of apples.
    pub is_apple: bool,
    /// The name of a sound in `assets/sounds.json`.
    pub sound: &'static str,
}

/// Marks a piece that is better left alone, such as poison. The pilots keep off it.
#[derive(Component, Clone, Copy, Default, Hash)]
pub struct Harmful;

/// The number of the apple that a piece stands for or comes with. A key and its lock share one
/// serving, as do an apple and its poison. The whole serving goes when its apple is eaten.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Serving(pub u32);

/// A piece that lies under a body, and makes its cell solid as the body leaves. So a head cannot
/// follow a tail onto it.
#[derive(Component, Clone, Copy, Hash)]
pub struct Hardening(pub SolidKind);

/// Marks a piece that is cleared away if the board has no room left for food.
#[derive(Component, Clone, Copy, Default, Hash)]
pub struct Loose;

/// A flag for each direction, in the order of `Direction::ALL`.
pub type Sides = [bool; 4];

/// A guarded piece kills a head that enters through one of these sides.
#[derive(Component, Clone, Copy, PartialEq, Hash)]
pub struct Guarded {
    pub sides: Sides,
    /// What the snake is said to have hit.
    pub kind: SolidKind,
}

impl Guarded {
    /// Whether a head that is going this way runs into a guarded side.
    pub fn stops(&self, heading: Direction) -> bool {
        self.sides[heading.opposite() as usize]
    }
}

/// A head pushes this piece along. The flags are the pushes that bring it nearer to its goal.
#[derive(Component, Clone, Copy, Default, Hash)]
pub struct Pushable(pub Sides);

/// A head that enters this piece lands on the other piece that has the same number.
#[derive(Component, Clone, Copy, PartialEq, Hash)]
pub struct Warp(pub usize);

/// A countdown that the view shows on a piece. The piece's own mode decides what happens at zero.
#[derive(Component, Clone, Copy, Debug, Hash)]
pub struct Expiry {
    /// The steps that are left.
    pub left: u32,
    /// The steps that there were at first.
    pub whole: u32,
}

/// In this many steps, the piece kills any head on the eight cells around it.
#[derive(Component, Clone, Copy, Hash)]
pub struct Fuse(pub u32);

/// A head may enter this piece's cell for this many more steps. After that, the cell is solid.
#[derive(Component, Clone, Copy, Hash)]
pub struct Closing(pub u32);
