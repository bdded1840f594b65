//! The components that say how a piece is drawn, heard and listed in the JSON state.
//!
//! They only hold names. The view looks the names up in `assets/`, so a mode can have pieces of its
//! own with no drawing code, and the game can run with no window.

use bevy::prelude::*;
use serde::Serialize;

use super::CaptureApp;
use crate::sim::rules::Cell;

pub(super) fn plugin(app: &mut App) {
    app.capture::<DrawnAs>();
    app.capture::<Trims>();
    app.capture::<Face>();
    app.capture::<Glow>();
    app.capture::<ListedAs>();
    app.capture::<Listed>();
    app.add_message::<Cue>();
}

/// The drawing of a piece.
#[derive(Component, Clone, Copy, Debug, Hash)]
pub struct DrawnAs {
    /// The name of a drawing in `assets/sprites.json`.
    pub name: &'static str,
    /// Pieces that belong together have the same mark, and so the same colour and pattern.
    pub mark: usize,
    /// Whether snakes pass under the drawing.
    pub is_overhead: bool,
    /// Whether the piece shows in the dark, as food and boxes always do. Anything else that a
    /// player must reach needs this.
    pub is_lit: bool,
}

impl DrawnAs {
    pub const fn new(name: &'static str) -> Self {
        Self {
            name,
            mark: 0,
            is_overhead: false,
            is_lit: false,
        }
    }

    pub const fn marked(self, mark: usize) -> Self {
        Self { mark, ..self }
    }

    pub const fn lit(self) -> Self {
        Self {
            is_lit: true,
            ..self
        }
    }

    pub const fn overhead(self) -> Self {
        Self {
            is_overhead: true,
            ..self
        }
    }
}

/// Drawings that are added to a piece's own, such as wings. Several modes can trim one piece.
#[derive(Component, Clone, Default, Hash)]
pub struct Trims(pub Vec<Trim>);

impl Trims {
    /// Replaces the trims of that name with one for each way to face.
    pub fn point(&mut self, name: &'static str, ways: impl IntoIterator<Item = Cell>) {
        self.0.retain(|trim| trim.name != name);
        for way in ways {
            self.0.push(Trim::facing(name, way));
        }
    }
}

/// One added drawing.
#[derive(Clone, Copy, PartialEq, Hash)]
pub struct Trim {
    pub name: &'static str,
    pub mark: usize,
    /// The drawing is turned to face this offset from its cell.
    pub facing: Cell,
}

impl Trim {
    /// Drawings are made facing right, so this offset leaves one as it is.
    pub const UNTURNED: Cell = Cell::new(1, 0);

    pub const fn new(name: &'static str, mark: usize) -> Self {
        Self {
            name,
            mark,
            facing: Self::UNTURNED,
        }
    }

    pub const fn facing(name: &'static str, facing: Cell) -> Self {
        Self {
            name,
            mark: 0,
            facing,
        }
    }
}

/// A snake with this component shows the named drawing in place of its pupils.
#[derive(Component, Clone, Copy, Hash)]
pub struct Face(pub &'static str);

/// While a snake has this component, the board is dark. The number is how far the light around its
/// head reaches, in tenths of a cell.
#[derive(Component, Clone, Copy, Hash)]
pub struct Glow(pub u32);

/// Asks for a sound, and perhaps a burst of specks, for something that a mode has done.
#[derive(Message, Clone, Copy)]
pub struct Cue {
    /// The name of a sound in `assets/sounds.json`.
    pub sound: &'static str,
    /// The cell that specks fly from, and the drawing whose main colour they have.
    pub burst: Option<(Cell, &'static str)>,
}

impl Cue {
    pub const fn sound(sound: &'static str) -> Self {
        Self { sound, burst: None }
    }

    pub const fn burst(sound: &'static str, cell: Cell, drawing: &'static str) -> Self {
        Self {
            sound,
            burst: Some((cell, drawing)),
        }
    }
}

/// The field of the JSON state that lists this piece's cell, such as `apples`.
#[derive(Component, Clone, Copy, Hash)]
pub struct ListedAs(pub &'static str);

/// A piece's entries in the `pieces` field of the JSON state.
#[derive(Component, Clone, Default, Hash)]
pub struct Listed(pub Vec<Listing>);

/// One entry of `pieces`.
#[derive(Clone, Debug, Default, PartialEq, Hash, Serialize)]
pub struct Listing {
    pub kind: &'static str,
    /// The snapshot fills this in from the piece's `Position`.
    pub cell: [i32; 2],
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mark: Option<usize>,
    /// The steps until a mine goes off or a cell closes. An unlit mine has `Some(None)`, which is
    /// written as `null`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fuse: Option<Option<u32>>,
    /// The sides that a shield covers.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub sides: Vec<&'static str>,
}

impl Listing {
    pub fn of(kind: &'static str) -> Self {
        Self { kind, ..default() }
    }

    pub fn marked(kind: &'static str, mark: usize) -> Self {
        Self {
            mark: Some(mark),
            ..Self::of(kind)
        }
    }

    /// The component for a piece that has only this entry.
    pub fn alone(self) -> Listed {
        Listed(vec![self])
    }
}
