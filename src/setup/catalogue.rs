//! The levels that come with the game.

use std::sync::{Arc, LazyLock};

use crate::rules::Level;

pub struct Entry {
    /// The name that `--level` takes, and that campaign progress is saved under.
    pub id: &'static str,
    pub level: Arc<Level>,
}

macro_rules! levels {
    ($($id:literal),* $(,)?) => {
        LazyLock::new(|| vec![$(entry($id, include_str!(concat!("../../assets/levels/", $id, ".txt")))),*])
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
    CAMPAIGN.iter().chain(ARENAS.iter())
}

/// A level by its id or its title, in any letter case.
pub fn named(name: &str) -> Option<Arc<Level>> {
    all()
        .find(|entry| {
            entry.id.eq_ignore_ascii_case(name) || entry.level.name.eq_ignore_ascii_case(name)
        })
        .map(|entry| entry.level.clone())
}

pub fn place_in_campaign(level: &Level) -> Option<usize> {
    CAMPAIGN.iter().position(|entry| *entry.level == *level)
}
