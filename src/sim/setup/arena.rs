//! What `preset arena` implies. Any option that is given beats these.

use std::time::Duration;

use crate::sim::game::modes::remains::REMAINS;
use crate::sim::game::modes::respawn::RESPAWN;
use crate::sim::game::modes::several_apples::APPLES;
use crate::sim::game::modes::time_limit::TIME_LIMIT;
use crate::sim::rules::options::{MAX_SNAKES, PLAYERS, RIVALS, SIZE};
use crate::sim::rules::{Level, Options, Skill};

/// Rivals fill an arena up to this many snakes.
const USUAL_SNAKES: u32 = 13;
const CELLS_PER_SNAKE: u32 = 200;
const APPLES_PER_SNAKE: u32 = 2;
const ROUND: Duration = Duration::from_secs(120);
/// Rivals take these skills in turn, so that a newcomer beats some of them.
const MIXED_SKILLS: [Skill; 6] = [
    Skill::Easy,
    Skill::Normal,
    Skill::Easy,
    Skill::Hard,
    Skill::Normal,
    Skill::Easy,
];

/// The arena's options, for a game with the `given` ones whose steps take that long.
pub(super) fn implied_options(given: &Options, level: Option<&Level>, step: Duration) -> Options {
    let starts = level.map_or(USUAL_SNAKES, |level| level.starts.len() as u32);
    let players = given.get(&PLAYERS).unwrap_or(1);
    let usual_rivals = USUAL_SNAKES.min(starts).saturating_sub(players);
    let rivals = given.get(&RIVALS).unwrap_or(usual_rivals);
    // Any other number is refused later.
    let snakes = (players + rivals).clamp(1, MAX_SNAKES as u32);

    let mut options = Options::default()
        .with(&RESPAWN, true)
        .with(&REMAINS, true)
        .with(&TIME_LIMIT, (ROUND.as_micros() / step.as_micros()) as u32)
        .with(&RIVALS, rivals)
        .with(&APPLES, APPLES_PER_SNAKE * snakes);
    if level.is_none() {
        let side = (CELLS_PER_SNAKE * snakes).isqrt() as i32;
        options.set(&SIZE, (side, side));
    }
    options
}

/// The skill of the arena's rival with that number, from 0, if no skill is given.
pub(super) fn mixed_skill(rival: usize) -> Skill {
    MIXED_SKILLS[rival % MIXED_SKILLS.len()]
}
