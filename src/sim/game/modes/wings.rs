//! `wings`: apples fly diagonally, and bounce.

use bevy::prelude::*;

use super::OptionalRule;
use crate::sim::game::{
    Apple, CaptureApp, Cue, Grid, Hook, Pieces, Progress, RuleApp, Tier, Trim, Trims, by_cell,
};
use crate::sim::rules::options::{OptionOf, switch};
use crate::sim::rules::{Board, Cell};

pub const WINGS: OptionOf<bool> = switch("wings");
pub const RULE: OptionalRule = OptionalRule {
    suits_respawn: true,
    needs_distant_apples: true,
    ..OptionalRule::new(&WINGS.0, plugin).pictured("mode-wings")
};
/// An apple flies at half the snake's speed, so that it can be caught.
const STEPS_PER_CELL: u32 = 2;

fn plugin(rule: &mut RuleApp) {
    rule.capture::<Flight>();
    rule.on(Hook::PlacePieces, fly);
}

/// How an apple is flying.
#[derive(Component, Clone, Copy, PartialEq, Hash)]
struct Flight {
    /// The cell that the apple flew to last. If another rule has moved it since, it takes off anew.
    at: Cell,
    /// The offset of its next move, which is one cell along each axis.
    course: Cell,
}

fn fly(
    mut apples: Query<(Entity, (Option<&Flight>, &mut Trims)), With<Apple>>,
    progress: Res<Progress>,
    mut pieces: Pieces,
    mut cues: MessageWriter<Cue>,
    mut commands: Commands,
) {
    let is_time_to_move = progress.step.is_multiple_of(STEPS_PER_CELL);
    for (cell, apple, (before, mut trims)) in by_cell(&pieces, &mut apples) {
        let under_way = before.filter(|flight| flight.at == cell);
        let mut flight = match under_way {
            Some(flight) => *flight,
            None => take_off(cell, pieces.grid().board()),
        };
        if under_way.is_some()
            && is_time_to_move
            && let Some(course) = open_course(flight, pieces.grid())
        {
            flight.at = Cell::new(cell.x + course.x, cell.y + course.y);
            flight.course = course;
            pieces.put(apple, flight.at, Tier::Item);
        }
        // The apple bounces ahead of time, so that its arrow shows where it will really go.
        if let Some(course) = open_course(flight, pieces.grid()) {
            flight.course = course;
        }

        let has_new_course = before.is_none_or(|before| before.course != flight.course);
        if has_new_course {
            trims.point("wings", [Trim::UNTURNED]);
            trims.point("course", [flight.course]);
            if under_way.is_some() {
                cues.write(Cue::sound("flap"));
            }
        }
        commands.entity(apple).insert(flight);
    }
}

/// An apple sets out toward the middle of the board.
fn take_off(at: Cell, board: &Board) -> Flight {
    let opposite = board.turned(at);
    let x = (opposite.x - at.x).signum();
    let y = (opposite.y - at.y).signum();
    // In the middle row or column, the other axis decides for both.
    let course = match (x, y) {
        (0, 0) => Cell::new(1, 1),
        (0, _) => Cell::new(y, y),
        (_, 0) => Cell::new(x, x),
        _ => Cell::new(x, y),
    };
    Flight { at, course }
}

/// The course after any bounce, or `None` for an apple that is shut in. An apple cuts no corner, so
/// it never flies where a snake could not follow.
fn open_course(flight: Flight, grid: &Grid) -> Option<Cell> {
    let is_clear = |x, y| grid.has_room(Cell::new(flight.at.x + x, flight.at.y + y));
    let Cell { x, y } = flight.course;
    let onward = Cell::new(x, y);
    let back = Cell::new(-x, -y);
    let bounced_sideways = Cell::new(-x, y);
    let bounced_vertically = Cell::new(x, -y);

    // An apple glances off a flat side, and comes straight back from a corner.
    let meets_flat_side = is_clear(x, 0) != is_clear(0, y);
    let courses = if meets_flat_side {
        [onward, bounced_sideways, bounced_vertically, back]
    } else {
        [onward, back, bounced_sideways, bounced_vertically]
    };
    courses
        .into_iter()
        .find(|&Cell { x, y }| is_clear(x, 0) && is_clear(0, y) && is_clear(x, y))
}
