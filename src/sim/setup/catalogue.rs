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

/// The campaign, in the order of the map's path. The levels of a world get harder for the easy
/// rival, as `cargo bench --bench pilots -- campaign` shows, and no mode is mixed before it is taught.
pub static CAMPAIGN: LazyLock<Vec<BuiltInLevel>> = levels![
    // The garden.
    "garden",
    "gatehouse",
    "doorways",
    "toadstools",
    "orchard",
    "aviary",
    "cloister",
    // The pond.
    "lily-pond",
    "ferry",
    "far-side",
    "looking-glass",
    "leapfrog",
    "snail-shell",
    "butterfly",
    // The desert.
    "warehouse",
    "armoury",
    "gallery",
    "no-mans-land",
    "speedway",
    "brambles",
    "citadel",
    // The cave.
    "lantern",
    "lodestone",
    "quarry",
    "vault",
    "gold-mine",
    "labyrinth",
    "dragons-den",
    // The night sky.
    "fireflies",
    "lacework",
    "carnival",
    "windmill",
    "four-rooms",
    "coil",
    "grand-tour",
];
/// The levels for versus. Each has four fair starts.
pub static VERSUS_BOARDS: LazyLock<Vec<BuiltInLevel>> =
    levels!["crossroads", "colosseum", "wormholes"];

fn entry(id: &'static str, text: &str) -> BuiltInLevel {
    let level = read_level(id, text.as_bytes()).expect("the tests open every built-in level");
    BuiltInLevel {
        id,
        level: Arc::new(level),
    }
}

pub fn all() -> impl Iterator<Item = &'static BuiltInLevel> {
    CAMPAIGN.iter().chain(VERSUS_BOARDS.iter())
}

/// Finds a level by its id or its title, in any letter case.
pub fn named(name: &str) -> Option<Arc<Level>> {
    let entry = all().find(|entry| {
        entry.id.eq_ignore_ascii_case(name) || entry.level.name.eq_ignore_ascii_case(name)
    })?;
    Some(entry.level.clone())
}

/// The index of a level in `CAMPAIGN`, if it is one of those.
pub fn place_in_campaign(level: &Level) -> Option<usize> {
    CAMPAIGN.iter().position(|entry| *entry.level == *level)
}
