//! `magnet`: apples near the cell that a head aims at are pulled toward it.

use bevy::prelude::*;

use super::OptionalRule;
use crate::sim::game::{Apple, Cue, Hook, Move, Pieces, RuleApp, SnakeTraits, Tier, by_cell};
use crate::sim::rules::options::{OptionOf, switch};
use crate::sim::rules::{Board, Cell, Direction};

pub const MAGNET: OptionOf<bool> = switch("magnet");
pub const RULE: OptionalRule = OptionalRule {
    suits_respawn: true,
    needs_distant_apples: true,
    ..OptionalRule::new(&MAGNET.0, plugin).pictured("mode-magnet")
};
/// How far a head's pull reaches.
const RANGE_STEPS: u32 = 3;

fn plugin(rule: &mut RuleApp) {
    rule.on(Hook::Start, show_range);
    rule.on(Hook::Carry, pull_apples);
}

fn show_range(mut traits: ResMut<SnakeTraits>) {
    let cells_across = 2 * RANGE_STEPS + 1;
    traits.halo = Some(("wide-field", cells_across));
}

/// Moves each apple in range one free cell toward the head that pulls it.
fn pull_apples(
    apples: Query<Entity, With<Apple>>,
    moves: Query<&Move>,
    mut pieces: Pieces,
    mut cues: MessageWriter<Cue>,
) {
    let mut pulled = Vec::new();
    for apple in &apples {
        if let Some(gap) = strongest_pull(pieces.cell_of(apple), &moves, pieces.grid().board()) {
            pulled.push((apple, gap));
        }
    }
    // The nearest apples go first, and so make way for those behind them.
    let mut pulled = by_cell(&pieces, pulled);
    pulled.sort_by_key(|(_, _, gap)| steps_across(*gap));

    for (cell, apple, gap) in pulled {
        for way in ways_to_close(gap).into_iter().flatten() {
            let nearer = pieces.grid().board().adjacent(cell, way);
            if pieces.grid().has_room(nearer) {
                pieces.put(apple, nearer, Tier::Item);
                cues.write(Cue::sound("pull"));
                break;
            }
        }
    }
}

/// The offset from an apple to the nearest cell in range that a head aims at. An apple that two
/// heads pull equally stays where it is.
fn strongest_pull(apple: Cell, moves: &Query<&Move>, board: &Board) -> Option<Cell> {
    let mut strongest = None;
    let mut fewest_steps = RANGE_STEPS + 1;
    for next in moves {
        let Some(aim) = next.to else { continue };
        let gap = board.gap(apple, aim);
        let steps = steps_across(gap);
        if steps < fewest_steps {
            fewest_steps = steps;
            strongest = Some(gap);
        } else if steps == fewest_steps {
            strongest = None;
        }
    }
    strongest
}

fn steps_across(gap: Cell) -> u32 {
    gap.x.unsigned_abs() + gap.y.unsigned_abs()
}

/// The directions that make a gap smaller. The one along its longer side comes first.
fn ways_to_close(gap: Cell) -> [Option<Direction>; 2] {
    let horizontal = match gap.x {
        ..0 => Some(Direction::Left),
        0 => None,
        1.. => Some(Direction::Right),
    };
    let vertical = match gap.y {
        ..0 => Some(Direction::Up),
        0 => None,
        1.. => Some(Direction::Down),
    };
    if gap.x.abs() >= gap.y.abs() {
        [horizontal, vertical]
    } else {
        [vertical, horizontal]
    }
}
