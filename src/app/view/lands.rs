//! The five worlds that games are played in, as listed in `assets/worlds.json`. In the code a world
//! is a *land*, because Bevy has a `World` of its own.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use super::colour::{Hex, Role};
use super::picture::Picture;
use crate::sim::rules::Cell;
use crate::words::translator::family_message;

pub static LANDS: LazyLock<Vec<Land>> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../../assets/worlds.json"))
        .expect("the tests visit every world")
});

/// One cell of floor in this many has a faint drawing on it, and so has one wall in this many.
const CELLS_PER_FLOOR_DETAIL: u32 = 7;
const WALLS_PER_TRIM: u32 = 2;

#[derive(Deserialize)]
pub struct Land {
    pub id: String,
    /// The ids of the campaign's levels that lie here.
    pub levels: Vec<String>,
    /// Any other level lies here if its name has one of these words.
    words: Vec<String>,
    pub(super) colours: BTreeMap<Role, Hex>,
    /// What stands round the board. The first is the land's emblem.
    pub(super) props: Vec<Prop>,
    /// The small things between the props.
    pub(super) fillers: Vec<Prop>,
    /// A wide, faint drawing that breaks up the ground.
    pub(super) patch: Prop,
    floor_details: Vec<String>,
    wall_trims: Vec<String>,
}

#[derive(Deserialize)]
pub(super) struct Prop {
    pub drawing: String,
    /// The height, as a part of the room that each prop has.
    pub size: f32,
    pub life: Option<Life>,
}

/// How a prop moves.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Life {
    /// It leans to and fro on its foot.
    Sway,
    /// It floats up and down, and rocks.
    Bob,
    /// It flies about on beating wings.
    Flutter,
    /// It swells and shrinks.
    Twinkle,
}

impl Land {
    pub fn name(&self) -> String {
        family_message("world-name", &self.id).unwrap_or_default()
    }

    pub fn emblem(&'static self) -> Picture {
        self.props[0].drawing.as_str().into()
    }

    pub fn scenery(&'static self) -> Vec<Picture> {
        let drawings = self.props.iter().map(|prop| prop.drawing.as_str());
        drawings.map(Picture::from).collect()
    }

    /// The drawing on a cell of the floor, if that cell has one.
    pub(super) fn floor_detail(&'static self, cell: Cell) -> Option<Picture> {
        sprinkled(&self.floor_details, CELLS_PER_FLOOR_DETAIL, cell)
    }

    /// The drawing on top of a wall, if the wall on that cell has one.
    pub(super) fn wall_trim(&'static self, cell: Cell) -> Option<Picture> {
        sprinkled(&self.wall_trims, WALLS_PER_TRIM, cell)
    }
}

/// One cell in `rarity` gets one of the drawings.
fn sprinkled(drawings: &'static [String], rarity: u32, cell: Cell) -> Option<Picture> {
    let choices = rarity as usize * drawings.len();
    let drawing = drawings.get(scatter(cell) as usize % choices)?;
    Some(drawing.as_str().into())
}

/// A number that looks random, and is always the same for one cell.
pub(super) fn scatter(cell: Cell) -> u32 {
    let mut bits = (cell.x.wrapping_mul(7919) + cell.y.wrapping_mul(104_729) + 31) as u32;
    for _ in 0..2 {
        bits = (bits ^ (bits >> 15)).wrapping_mul(0x2c1b_3c6d);
    }
    bits >> 8
}

/// The number of the land that a level's name or id suggests. With no hint, that is the garden.
pub fn land_of(level_name: &str) -> usize {
    let id = level_name
        .to_lowercase()
        .replace('\'', "")
        .replace(' ', "-");
    let is_hinted = |land: &Land| {
        let mut words = id.split('-');
        words.any(|word| land.words.iter().any(|hint| hint == word))
    };
    let listed = LANDS.iter().position(|land| land.levels.contains(&id));
    listed
        .or_else(|| LANDS.iter().position(is_hinted))
        .unwrap_or(0)
}
