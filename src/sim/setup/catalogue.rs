//! The levels that come with the game.

use std::sync::{Arc, LazyLock};

use super::read_level;
use crate::sim::rules::Level;

pub struct BuiltInLevel {
    /// The name that `--level` takes, and that campaign progress is saved under.
    pub id: &'static str,
    pub level: Arc<Level>,
}

/// Lists levels by their ids. `include_str!` puts each file into the program as it is compiled, and
/// needs a path that is known by then, which is why this is a macro. `LazyLock` reads the texts
/// when the list is first used.
macro_rules! levels {
    ($($id:literal),* $(,)?) => {
        LazyLock::new(|| vec![$(entry($id, include_str!(concat!("../../../assets/levels/", $id, ".txt")))),*])
    };
}

/// The campaign of mazes, in the order of play. That is the order in which the easy rival finds
/// them harder, which `cargo bench --bench pilots -- campaign` shows.
pub static CAMPAIGN: LazyLock<Vec<BuiltInLevel>> = levels![
    "garden",
    "far-side",
    "doorways",
    "orchard",
    "cloister",
    "snail-shell",
    "speedway",
    "gold-mine",
    "butterfly",
    "windmill",
    "citadel",
    "labyrinth",
    "four-rooms",
    "brambles",
    "coil",
    "dragons-den"
];
/// This campaign teaches the modes one at a time, and then mixes them.
pub static MODE_CAMPAIGN: LazyLock<Vec<BuiltInLevel>> = levels![
    "lily-pond",
    "ferry",
    "warehouse",
    "lantern",
    "gatehouse",
    "looking-glass",
    "leapfrog",
    "lodestone",
    "toadstools",
    "armoury",
    "aviary",
    "lacework",
    "gallery",
    "no-mans-land",
    "fireflies",
    "quarry",
    "vault",
    "carnival",
    "grand-tour",
];
/// The levels for versus. Each has four fair starts.
pub static ARENAS: LazyLock<Vec<BuiltInLevel>> = levels!["crossroads", "colosseum", "wormholes"];

fn entry(id: &'static str, text: &str) -> BuiltInLevel {
    let level = read_level(id, text.as_bytes()).expect("the tests open every built-in level");
    BuiltInLevel {
        id,
        level: Arc::new(level),
    }
}

pub fn all() -> impl Iterator<Item = &'static BuiltInLevel> {
    CAMPAIGN
        .iter()
        .chain(MODE_CAMPAIGN.iter())
        .chain(ARENAS.iter())
}

/// Finds a level by its id or its title, in any letter case.
pub fn named(name: &str) -> Option<Arc<Level>> {
    let entry = all().find(|entry| {
        entry.id.eq_ignore_ascii_case(name) || entry.level.name.eq_ignore_ascii_case(name)
    })?;
    Some(entry.level.clone())
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Campaign {
    Mazes,
    Modes,
}

/// Each campaign, with its levels in the order of play.
pub fn campaigns() -> [(Campaign, &'static [BuiltInLevel]); 2] {
    [
        (Campaign::Mazes, &CAMPAIGN),
        (Campaign::Modes, &MODE_CAMPAIGN),
    ]
}

/// Returns the levels of the campaign that a level belongs to, and its place among them.
pub fn place_in_campaign(level: &Level) -> Option<(&'static [BuiltInLevel], usize)> {
    for (_, levels) in campaigns() {
        if let Some(place) = levels.iter().position(|entry| *entry.level == *level) {
            return Some((levels, place));
        }
    }
    None
}
