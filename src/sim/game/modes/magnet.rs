//! `magnet`: apples near the cell that a head aims at are pulled toward it.

use bevy::prelude::*;

use super::OptionalRule;
use crate::sim::game::{Apple, Cue, Hook, Move, Pieces, RuleApp, SnakeTraits, Tier, by_cell};
use crate::sim::rules::options::{OptionOf, switch};
use crate::sim::rules::{Cell, Direction};

pub const MAGNET: OptionOf<bool> = switch("magnet");
pub const RULE: OptionalRule = OptionalRule::new(&MAGNET.0, plugin).pictured("mode-magnet");
const RANGE_STEPS: i32 = 3;

fn plugin(rule: &mut RuleApp) {
    let show_field = |mut traits: ResMut<SnakeTraits>| {
        traits.halo = Some(("wide-field", 2 * RANGE_STEPS as u32 + 1))
    };
    rule.on(Hook::Start, show_field)
        .on(Hook::Redirect, pull_apples);
}

fn pull_apples(
    apples: Query<Entity, With<Apple>>,
    moves: Query<&Move>,
    mut pieces: Pieces,
    mut cues: MessageWriter<Cue>,
) {
    let board = pieces.grid().board();
    let steps = |gap: &Cell| gap.x.abs() + gap.y.abs();
    // An apple that two heads pull equally stays.
    let pull_on = |apple| {
        let gaps = moves
            .iter()
            .filter_map(|next| Some(board.gap(pieces.cell_of(apple), next.to?)));
        let gaps: Vec<Cell> = gaps.filter(|gap| steps(gap) <= RANGE_STEPS).collect();
        let gap = *gaps.iter().min_by_key(|gap| steps(gap))?;
        (gaps
            .iter()
            .filter(|other| steps(other) == steps(&gap))
            .count()
            == 1)
            .then_some((apple, gap))
    };
    let pulled = by_cell(&pieces, apples.iter().filter_map(pull_on));
    // The nearest go first, and make way for those behind.
    for distance in 1..=RANGE_STEPS {
        for &(cell, apple, gap) in pulled.iter().filter(|(.., gap)| steps(gap) == distance) {
            let across = (gap.x != 0).then_some(if gap.x < 0 {
                Direction::Left
            } else {
                Direction::Right
            });
            let along = (gap.y != 0).then_some(if gap.y < 0 {
                Direction::Up
            } else {
                Direction::Down
            });
            let ways = if gap.x.abs() >= gap.y.abs() {
                [across, along]
            } else {
                [along, across]
            };
            let grid = pieces.grid();
            let mut nearer = ways
                .into_iter()
                .flatten()
                .map(|way| grid.board().adjacent(cell, way));
            if let Some(next) = nearer.find(|next| grid.has_room(*next)) {
                pieces.put(apple, next, Tier::Item);
                cues.write(Cue::sound("pull"));
            }
        }
    }
}
