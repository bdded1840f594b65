//! `holes`: the body is there only on every other cell, and a head may cross it between them.

use bevy::prelude::*;

use super::OptionalRule;
use crate::sim::game::{
    Cue, Ending, GoalReached, Grid, Hook, Move, RuleApp, SnakeTraits, Tier, Wall,
};
use crate::sim::rules::Cell;
use crate::sim::rules::options::{OptionOf, switch};

pub const HOLES: OptionOf<bool> = switch("holes");
pub const RULE: OptionalRule = OptionalRule::new(&HOLES.0, plugin).pictured("mode-holes");

fn plugin(rule: &mut RuleApp) {
    let perforate =
        |mut traits: ResMut<SnakeTraits>| (traits.has_gaps, traits.extra_growth) = (true, 1);
    rule.on(Hook::Start, perforate)
        .on(Hook::Fed, sound_crossings)
        .on(Hook::Fed, watch_for_full_board);
}

fn sound_crossings(moves: Query<&Move>, grid: Res<Grid>, mut cues: MessageWriter<Cue>) {
    let crossings = moves
        .iter()
        .filter_map(|made| grid.all_at(made.to?, Tier::Segment).nth(1));
    cues.write_batch(crossings.map(|_| Cue::sound("slip")));
}

/// The search starts at the cell that was bare last time, so it seldom looks at a second one.
fn watch_for_full_board(
    walls: Query<(), With<Wall>>,
    (grid, traits): (Res<Grid>, Res<SnakeTraits>),
    mut goal: ResMut<GoalReached>,
    mut last_bare: Local<usize>,
) {
    let cells = grid.board().apple_cells();
    let is_bare = |cell: Cell| {
        !traits.is_gap(cell)
            && grid.at(cell, Tier::Segment).is_none()
            && grid
                .at(cell, Tier::Item)
                .is_none_or(|item| !walls.contains(item))
    };
    let mut places = (0..cells.len()).map(|place| (place + *last_bare) % cells.len());
    match places.find(|place| is_bare(cells[*place])) {
        Some(place) => *last_bare = place,
        None if cells.is_empty() => {}
        None => goal.0 = goal.0.or(Some(Ending::FullBoard)),
    }
}
