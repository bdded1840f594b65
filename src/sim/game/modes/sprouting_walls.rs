//! `sprouting-walls`: every second apple raises a wall, where it is fair to.

use bevy_rand::prelude::WyRand;

use super::OptionalRule;
use crate::sim::game::{Hook, Placer, RuleApp, Tier, Wall};
use crate::sim::rules::options::{OptionOf, switch};
use crate::sim::rules::streams::Purpose;

pub const SPROUTING_WALLS: OptionOf<bool> = switch("sprouting-walls");
pub const RULE: OptionalRule = OptionalRule::new(&SPROUTING_WALLS.0, plugin).pictured("wall");
const DRAWS: Purpose = Purpose(5);
const APPLES_PER_WALL: u32 = 2;

fn plugin(rule: &mut RuleApp) {
    rule.on(Hook::PlacePieces, sprout_walls);
}

fn sprout_walls(mut placer: Placer) {
    for apple in placer.progress.apples_just_eaten() {
        if !apple.is_multiple_of(APPLES_PER_WALL) {
            continue;
        }
        let draws = placer.draws(DRAWS, apple);
        if placer.geometry().has_twin {
            sprout_pair(draws, &mut placer);
        } else if let Some(site) = placer.fair_site(draws) {
            placer.pieces.spawn(site, Tier::Item, Wall);
        }
    }
}

/// With a twin, a wall blocks the opposite cell for good too. A second wall shows that, and keeps
/// apples off that cell. Pairs of walls soon crowd a board, so they must not make pockets either.
fn sprout_pair(draws: WyRand, placer: &mut Placer) {
    let site = placer
        .fair_sites(draws)
        .find(|site| placer.leaves_no_narrow_door(*site));
    if let Some(site) = site {
        let opposite = placer.board().turned(site);
        placer.pieces.spawn(site, Tier::Item, Wall);
        placer.pieces.spawn(opposite, Tier::Item, Wall);
    }
}
