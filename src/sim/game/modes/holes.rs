//! `holes`: the body is there only on every other cell, and a head may cross it between them.

use bevy::prelude::*;

use super::OptionalRule;
use crate::sim::game::{Cue, GoalReached, Grid, Hook, Move, RuleApp, SnakeTraits, Tier, Wall};
use crate::sim::rules::Cell;
use crate::sim::rules::options::{OptionOf, switch};

pub const HOLES: OptionOf<bool> = switch("holes");
pub const RULE: OptionalRule = OptionalRule {
    suits_respawn: true,
    ..OptionalRule::new(&HOLES.0, plugin).pictured("mode-holes")
};

fn plugin(rule: &mut RuleApp) {
    rule.on(Hook::Start, perforate_snakes);
    rule.on(Hook::Fed, sound_crossings);
    rule.on(Hook::Fed, watch_for_full_board);
}

/// An apple adds two cells, so that the part of the body that is really there grows by one.
fn perforate_snakes(mut traits: ResMut<SnakeTraits>) {
    traits.has_gaps = true;
    traits.extra_growth = 1;
}

fn sound_crossings(moves: Query<&Move>, grid: Res<Grid>, mut cues: MessageWriter<Cue>) {
    for made in &moves {
        if let Some(head) = made.to
            && grid.all_at(head, Tier::Segment).count() > 1
        {
            cues.write(Cue::sound("slip"));
        }
    }
}

/// The board is full once bodies cover all the apple cells that are not gaps.
///
/// The search starts at the cell that was bare last time, so it seldom looks at a second one.
fn watch_for_full_board(
    walls: Query<(), With<Wall>>,
    grid: Res<Grid>,
    traits: Res<SnakeTraits>,
    mut goal: ResMut<GoalReached>,
    mut last_bare: Local<usize>,
) {
    let cells = grid.board().apple_cells();
    if cells.is_empty() {
        return;
    }
    let is_bare = |cell: Cell| {
        let has_body = grid.at(cell, Tier::Segment).is_some();
        let item = grid.at(cell, Tier::Item);
        let has_wall = item.is_some_and(|item| walls.contains(item));
        !traits.is_gap(cell) && !has_body && !has_wall
    };
    for offset in 0..cells.len() {
        let place = (*last_bare + offset) % cells.len();
        if is_bare(cells[place]) {
            *last_bare = place;
            return;
        }
    }
    goal.declare_full_board();
}
