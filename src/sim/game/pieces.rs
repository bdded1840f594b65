//! A piece is its properties. Collision, eating and pilots read only these.

use bevy::prelude::*;

use super::{CaptureApp, DrawnAs, Listed, ListedAs, SolidKind, Trims};

pub(super) fn plugin(app: &mut App) {
    app.capture::<Solid>()
        .capture::<Hardening>()
        .capture::<Loose>();
    app.capture::<Edible>()
        .capture::<Harmful>()
        .capture::<Serving>();
    app.capture::<Guarded>()
        .capture::<Pushable>()
        .capture::<Warp>();
    app.capture::<Expiry>().capture::<Fuse>();
    app.capture::<Apple>().capture::<Wall>();
}

/// One for each direction, in the order of `Direction::ALL`.
pub type Sides = [bool; 4];

/// It kills a head that enters it.
#[derive(Component, Clone, Copy, Hash)]
pub struct Solid(pub SolidKind);

/// It lies under a body, and its cell will be solid once that has left.
#[derive(Component, Clone, Copy, Hash)]
pub struct Hardening;

/// It is cleared away if the board has no room left for food.
#[derive(Component, Clone, Copy, Default, Hash)]
pub struct Loose;

/// A head that enters it takes it, and scores.
#[derive(Component, Clone, Copy, Debug, Hash)]
pub struct Edible {
    /// In apples' worth of points.
    pub worth: u32,
    /// It adds a segment, and counts toward targets and the rules that go by apples.
    pub is_apple: bool,
    /// A recipe of `assets/sounds.json`.
    pub sound: &'static str,
}

/// It is `Edible`, but better left alone.
#[derive(Component, Clone, Copy, Default, Hash)]
pub struct Harmful;

/// The pieces that stand for one apple share this number, and all go when that is eaten.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Serving(pub u32);

/// It kills a head that enters through one of these sides.
#[derive(Component, Clone, Copy, PartialEq, Hash)]
pub struct Guarded(pub Sides);

/// A head pushes it. Pushes in these directions bring it nearer to where it belongs.
#[derive(Component, Clone, Copy, Default, Hash)]
pub struct Pushable(pub Sides);

/// A head that enters it lands on the other piece with this mark.
#[derive(Component, Clone, Copy, PartialEq, Hash)]
pub struct Warp(pub usize);

/// Its time is running out, in steps. The rule that put it there says what happens then.
#[derive(Component, Clone, Copy, Debug, Hash)]
pub struct Expiry {
    pub left: u32,
    pub whole: u32,
}

/// In this many steps it kills any head on the eight cells around it.
#[derive(Component, Clone, Copy, Hash)]
pub struct Fuse(pub u32);

#[derive(Component, Clone, Copy, Debug, Hash)]
#[require(DrawnAs::new("apple"), ListedAs("apples"), Trims, Listed)]
#[require(Edible { worth: 1, is_apple: true, sound: "eat" })]
pub struct Apple {
    /// The step on which it came to its cell.
    pub since: u32,
    /// Chance chose that cell, so a rule may choose another.
    pub is_drawn: bool,
}

impl Apple {
    /// One that a level, or the player's own doing, has put where it is.
    pub fn placed(since: u32) -> Self {
        let is_drawn = false;
        Self { since, is_drawn }
    }

    pub fn drawn(since: u32) -> Self {
        let is_drawn = true;
        Self { since, is_drawn }
    }
}

#[derive(Component, Clone, Copy, Hash)]
#[require(Solid(SolidKind::Wall), DrawnAs::new("wall"), ListedAs("walls"))]
pub struct Wall;
