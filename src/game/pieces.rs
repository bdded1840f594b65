//! A piece is its properties. Collision, eating, pilots, the view and the JSON read only these.

use bevy::prelude::*;

use super::CaptureApp;

pub(super) fn plugin(app: &mut App) {
    app.capture::<Solid>()
        .capture::<Edible>()
        .capture::<Expiry>();
    app.capture::<DrawnAs>().capture::<ListedAs>();
    app.capture::<Apple>().capture::<Wall>();
}

/// It kills a head that enters it. The words follow "hit".
#[derive(Component, Clone, Copy, Hash)]
pub struct Solid(pub &'static str);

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

/// Its time is running out, in steps. The rule that put it there says what happens then.
#[derive(Component, Clone, Copy, Debug, Hash)]
pub struct Expiry {
    pub left: u32,
    pub whole: u32,
}

#[derive(Component, Clone, Copy, Debug, Hash)]
pub struct DrawnAs {
    /// A drawing of `assets/sprites.json`.
    pub name: &'static str,
    /// Pieces that belong together share it, and so share a colour and a pattern.
    pub mark: usize,
    /// Snakes pass under it.
    pub is_overhead: bool,
}

impl DrawnAs {
    pub const fn new(name: &'static str) -> Self {
        Self {
            name,
            mark: 0,
            is_overhead: false,
        }
    }
}

/// The field of the JSON state that holds its cell.
#[derive(Component, Clone, Copy, Hash)]
pub struct ListedAs(pub &'static str);

#[derive(Component, Clone, Copy, Debug, Hash)]
#[require(DrawnAs::new("apple"), ListedAs("apples"))]
#[require(Edible { worth: 1, is_apple: true, sound: "eat" })]
pub struct Apple {
    /// The step on which it came to its cell.
    pub since: u32,
}

#[derive(Component, Clone, Copy, Hash)]
#[require(Solid("a wall"), DrawnAs::new("wall"), ListedAs("walls"))]
pub struct Wall;
