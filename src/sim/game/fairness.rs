//! Where rules put obstacles on the board, there is still always food that a head can reach.

use bevy::prelude::*;

use super::{Apple, Cue, DrawnAs, Edible, Harmful, Loose, Placer, Serving, Tier, by_cell};
use crate::sim::rules::streams::Purpose;

type IsSought = (With<Edible>, With<Serving>, Without<Harmful>);

/// If a head has no room left to feed in, all that is loose gives way.
pub(super) fn make_room(
    loose: Query<(Entity, &DrawnAs), With<Loose>>,
    sought: Query<(), IsSought>,
    mut placer: Placer,
    mut cues: MessageWriter<Cue>,
) {
    if !placer.progress.is_unsettled || loose.is_empty() {
        return;
    }
    let (grid, board) = (placer.pieces.grid(), placer.board());
    let can_feed = |cell| {
        grid.is_free(cell)
            || grid
                .at(cell, Tier::Item)
                .is_some_and(|item| sought.contains(item))
    };
    let has_room = |head| {
        let ground = placer.feeding_ground(&[head]);
        board
            .apple_cells()
            .iter()
            .any(|cell| ground[board.index(*cell)] && can_feed(*cell))
    };
    if !placer.heads().into_iter().all(has_room) {
        for (piece, looks) in loose {
            cues.write(Cue::burst(
                "crumble",
                placer.pieces.cell_of(piece),
                looks.name,
            ));
            placer.pieces.despawn(piece);
        }
    }
}

/// Food that is walled in, or lies in a dead end, moves.
pub(super) fn keep_food_in_reach(
    foods: Query<(Entity, Option<&mut Apple>), IsSought>,
    mut placer: Placer,
) {
    if !placer.progress.is_unsettled {
        return;
    }
    let ground = placer.feeding_ground(&placer.heads());
    for (cell, food, apple) in by_cell(&placer.pieces, foods) {
        let is_in_reach = |cell: &_| ground[placer.board().index(*cell)];
        // A puzzle means its apples to lie in dead ends.
        if is_in_reach(&cell) || !placer.board().is_apple_cell(cell) {
            continue;
        }
        let draws = placer.draws_at(Purpose::named("reach"), cell);
        let site = placer.free_cells(draws).find(is_in_reach);
        if let Some(site) = site {
            placer.pieces.put(food, site, Tier::Item);
            if let Some(mut apple) = apple {
                *apple = Apple::drawn(placer.progress.step);
            }
        }
    }
}
