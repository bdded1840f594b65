//! `wings`: apples fly diagonally, and bounce.

use bevy::prelude::*;

use super::OptionalRule;
use crate::sim::game::{
    Apple, CaptureApp, Cue, Grid, Hook, Pieces, Progress, RuleApp, Tier, Trims, by_cell,
};
use crate::sim::rules::options::{OptionOf, switch};
use crate::sim::rules::{Board, Cell};

pub const WINGS: OptionOf<bool> = switch("wings");
pub const RULE: OptionalRule = OptionalRule::new(&WINGS.0, plugin).pictured("mode-wings");
const STEPS_PER_CELL: u32 = 2;

fn plugin(rule: &mut RuleApp) {
    rule.capture::<Flight>();
    rule.on(Hook::PlacePieces, fly);
}

#[derive(Component, Clone, Copy, PartialEq, Hash)]
struct Flight {
    /// Where it flew to last. If something else has moved it, it takes off anew.
    at: Cell,
    /// One cell along each axis.
    course: Cell,
}

fn fly(
    apples: Query<(Entity, (Option<&Flight>, &mut Trims)), With<Apple>>,
    progress: Res<Progress>,
    mut pieces: Pieces,
    mut cues: MessageWriter<Cue>,
    mut commands: Commands,
) {
    for (mut at, apple, (before, mut trims)) in by_cell(&pieces, apples) {
        let flying = before.filter(|flight| flight.at == at);
        let mut course = flying.map_or_else(
            || toward_middle(pieces.grid().board(), at),
            |flight| flight.course,
        );
        if flying.is_some()
            && progress.step.is_multiple_of(STEPS_PER_CELL)
            && let Some(open) = open_course(pieces.grid(), at, course)
        {
            (at, course) = (Cell::new(at.x + open.x, at.y + open.y), open);
            pieces.put(apple, at, Tier::Item);
        }
        // It bounces ahead of time, so that its arrow tells the truth.
        course = open_course(pieces.grid(), at, course).unwrap_or(course);
        if before.is_none_or(|flight| flight.course != course) {
            trims.point("wings", [Cell::new(1, 0)]);
            trims.point("course", [course]);
            cues.write_batch(flying.map(|_| Cue::sound("flap")));
        }
        commands.entity(apple).insert(Flight { at, course });
    }
}

fn toward_middle(board: &Board, at: Cell) -> Cell {
    let (x, y) = (
        (board.width - 1 - 2 * at.x).signum(),
        (board.height - 1 - 2 * at.y).signum(),
    );
    match (x, y) {
        (0, 0) => Cell::new(1, 1),
        (0, _) => Cell::new(y, y),
        (_, 0) => Cell::new(x, x),
        _ => Cell::new(x, y),
    }
}

/// The course after any bounce. It cuts no corner, so it never flies where a snake could not follow.
fn open_course(grid: &Grid, at: Cell, Cell { x, y }: Cell) -> Option<Cell> {
    let is_clear = |x, y| grid.has_room(Cell::new(at.x + x, at.y + y));
    let bounces = match is_clear(x, 0) == is_clear(0, y) {
        true => [(x, y), (-x, -y), (-x, y), (x, -y)],
        false => [(x, y), (-x, y), (x, -y), (-x, -y)],
    };
    let open = bounces
        .into_iter()
        .find(|&(x, y)| is_clear(x, 0) && is_clear(0, y) && is_clear(x, y));
    open.map(|(x, y)| Cell::new(x, y))
}
