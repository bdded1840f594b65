//! How a rule wants its pieces drawn, heard and listed. The view and the JSON read only these.

use bevy::prelude::*;
use serde::Serialize;

use super::CaptureApp;
use crate::sim::rules::Cell;

pub(super) fn plugin(app: &mut App) {
    app.capture::<DrawnAs>().capture::<Trims>();
    app.capture::<Face>().capture::<Glow>();
    app.capture::<ListedAs>().capture::<Listed>();
    app.add_message::<Cue>();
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

    pub const fn marked(self, mark: usize) -> Self {
        Self { mark, ..self }
    }

    pub const fn overhead(self) -> Self {
        let is_overhead = true;
        Self {
            is_overhead,
            ..self
        }
    }
}

/// Drawings that go with a piece's own. Several rules can trim one piece.
#[derive(Component, Clone, Default, Hash)]
pub struct Trims(pub Vec<Trim>);

#[derive(Clone, Copy, PartialEq, Hash)]
pub struct Trim {
    pub name: &'static str,
    pub mark: usize,
    /// It is turned to face this offset.
    pub facing: Cell,
}

impl Trim {
    pub const fn new(name: &'static str, mark: usize) -> Self {
        let facing = Cell::new(1, 0);
        Self { name, mark, facing }
    }

    pub const fn facing(name: &'static str, facing: Cell) -> Self {
        let mark = 0;
        Self { name, mark, facing }
    }
}

impl Trims {
    /// Replaces those of that name with one for each way to face.
    pub fn point(&mut self, name: &'static str, ways: impl IntoIterator<Item = Cell>) {
        self.0.retain(|trim| trim.name != name);
        self.0
            .extend(ways.into_iter().map(|way| Trim::facing(name, way)));
    }
}

/// On a snake: a drawing in place of its pupils.
#[derive(Component, Clone, Copy, Hash)]
pub struct Face(pub &'static str);

/// On a snake: the board is dark but for this many tenths of a cell around its head, and around food.
#[derive(Component, Clone, Copy, Hash)]
pub struct Glow(pub u32);

/// Something that a rule has done, to be heard.
#[derive(Message, Clone, Copy)]
pub struct Cue {
    /// A recipe of `assets/sounds.json`.
    pub sound: &'static str,
    /// Where specks fly, in the main colour of a drawing.
    pub burst: Option<(Cell, &'static str)>,
}

impl Cue {
    pub const fn sound(sound: &'static str) -> Self {
        Self { sound, burst: None }
    }

    pub const fn burst(sound: &'static str, cell: Cell, drawing: &'static str) -> Self {
        let burst = Some((cell, drawing));
        Self { sound, burst }
    }
}

/// The field of the JSON state that holds its cell.
#[derive(Component, Clone, Copy, Hash)]
pub struct ListedAs(pub &'static str);

/// Its entries in the `pieces` of the JSON state.
#[derive(Component, Clone, Default, Hash)]
pub struct Listed(pub Vec<Listing>);

#[derive(Clone, Debug, Default, PartialEq, Hash, Serialize)]
pub struct Listing {
    pub kind: &'static str,
    /// The snapshot fills this in.
    pub cell: [i32; 2],
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mark: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fuse: Option<Option<u32>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub sides: Vec<&'static str>,
}

impl Listing {
    pub fn of(kind: &'static str) -> Self {
        Self { kind, ..default() }
    }

    pub fn marked(kind: &'static str, mark: usize) -> Self {
        let mark = Some(mark);
        Self {
            kind,
            mark,
            ..default()
        }
    }

    /// As the one entry of its piece.
    pub fn alone(self) -> Listed {
        Listed(vec![self])
    }
}
