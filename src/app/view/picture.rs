//! The name of something that can be painted.

use super::colour::{Ink, Role};
use super::drawings::DRAWINGS;
use super::joins::Joins;
use super::stretch::Stretch;
use crate::net::protocol::Outfit;
use crate::sim::rules::Cell;

/// The drawing of a head leaves room for ears and horns, so it is shown larger than a cell.
pub(super) const HEAD_CELLS: f32 = 1.6;
/// The middle of a hat lies this far behind that of the head, so that it rests above the eyes.
pub(super) const HAT_BEHIND_CELLS: f32 = 0.56;
/// A drawing whose name starts with this covers its cell and the eight around it.
const WIDE: &str = "wide-";
/// A picture's variant is a snake's index or a mark. From here on, it stands for an outfit.
pub(super) const FIRST_OUTFIT_VARIANT: usize = 1 << 16;

/// The variant of pictures that show this outfit, whoever wears it.
pub(super) fn variant_of(outfit: Outfit) -> usize {
    FIRST_OUTFIT_VARIANT + usize::from(u16::from_le_bytes([outfit.skin, outfit.hat]))
}

/// A drawing, in the colours of one snake or mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Picture {
    pub name: &'static str,
    pub variant: usize,
    /// Only a picture of a body has a stretch, and only a wall has joins.
    pub(super) stretch: Option<Stretch>,
    pub(super) joins: Joins,
}

impl From<&'static str> for Picture {
    fn from(name: &'static str) -> Self {
        Self::new(name, 0)
    }
}

impl Picture {
    pub fn new(name: &'static str, variant: usize) -> Self {
        Self {
            name,
            variant,
            stretch: None,
            joins: Joins::default(),
        }
    }

    /// A whole snake in this outfit, twice as wide as high.
    pub fn dressed(outfit: Outfit) -> Self {
        Self::new("dressed", variant_of(outfit))
    }

    /// The upright face of a snake in this outfit.
    pub fn face(outfit: Outfit) -> Self {
        Self::new("face", variant_of(outfit))
    }

    /// The face of the skin with this number, with no hat.
    pub fn of_skin(skin: usize) -> Self {
        let skin = skin as u8;
        Self::face(Outfit { skin, hat: 0 })
    }

    /// The wall on a cell, joined up with its neighbours.
    pub fn of_wall(cell: Cell, is_wall: &dyn Fn(Cell) -> bool) -> Self {
        Self {
            joins: Joins::of(cell, is_wall),
            ..Self::from("wall")
        }
    }

    /// The colour of the drawing's lowest shape.
    pub(super) fn main_colour(self) -> Role {
        match DRAWINGS[self.name][0].fill {
            Ink::Role(role) => role,
            Ink::Fixed(_) => Role::Alarm,
        }
    }

    pub(super) fn cells_high(self) -> f32 {
        if self.name.starts_with(WIDE) {
            3.0
        } else {
            1.0
        }
    }

    /// How many times wider than high the drawing is.
    pub fn squares_wide(self) -> u32 {
        if self.name == "dressed" { 2 } else { 1 }
    }
}
