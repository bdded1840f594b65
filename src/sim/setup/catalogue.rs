//! The levels that come with the game.

use std::sync::{Arc, LazyLock};

use crate::sim::rules::Level;

pub struct Entry {
    /// The name that `--level` takes, and that campaign progress is saved under.
    pub id: &'static str,
    pub level: Arc<Level>,
}

macro_rules! levels {
    ($($id:literal),* $(,)?) => {
        LazyLock::new(|| vec![$(entry($id, include_str!(concat!("../../../assets/levels/", $id, ".txt")))),*])
    };
}

/// In the order of play.
pub static CAMPAIGN: LazyLock<Vec<Entry>> = levels![
    "garden",
    "orchard",
    "far-side",
    "cloister",
    "doorways",
    "gold-mine",
    "speedway",
    "butterfly",
    "coil",
    "windmill",
    "brambles",
    "snail-shell",
    "four-rooms",
    "labyrinth",
    "citadel"
];
/// It teaches the modes one at a time, and then mixes them.
pub static MODE_CAMPAIGN: LazyLock<Vec<Entry>> = levels![
    "leapfrog",
    "toadstools",
    "gatehouse",
    "lodestone",
    "aviary",
    "lacework",
    "armoury",
    "ferry",
    "warehouse",
    "gallery",
    "no-mans-land",
    "looking-glass",
    "lantern",
    "lily-pond",
    "vault",
    "fireflies",
    "quarry",
    "carnival",
];
/// Each has four fair starts.
pub static ARENAS: LazyLock<Vec<Entry>> = levels!["crossroads", "colosseum", "wormholes"];

fn entry(id: &'static str, text: &str) -> Entry {
    let level = Level::read(id, text.as_bytes()).expect("the tests open every built-in level");
    Entry {
        id,
        level: Arc::new(level),
    }
}

pub fn all() -> impl Iterator<Item = &'static Entry> {
    CAMPAIGN
        .iter()
        .chain(MODE_CAMPAIGN.iter())
        .chain(ARENAS.iter())
}

/// A level by its id or its title, in any letter case.
pub fn named(name: &str) -> Option<Arc<Level>> {
    all()
        .find(|entry| {
            entry.id.eq_ignore_ascii_case(name) || entry.level.name.eq_ignore_ascii_case(name)
        })
        .map(|entry| entry.level.clone())
}

/// Each with its name.
pub fn campaigns() -> [(&'static str, &'static [Entry]); 2] {
    [("Mazes", &CAMPAIGN), ("Modes", &MODE_CAMPAIGN)]
}

/// The levels of its campaign, and its place among them.
pub fn place_in_campaign(level: &Level) -> Option<(&'static [Entry], usize)> {
    campaigns().into_iter().find_map(|(_, levels)| {
        Some((
            levels,
            levels.iter().position(|entry| *entry.level == *level)?,
        ))
    })
}
