//! `warp-apples`: apples come in pairs, and a head that enters one lands on the other.

use bevy::prelude::*;

use super::OptionalRule;
use crate::sim::game::{
    Apple, Cue, Hook, Listed, Listing, Move, Pieces, Placer, RuleApp, Serving, Tier, Trim, Trims,
    Warp, by_cell, unused_mark,
};
use crate::sim::rules::Cell;
use crate::sim::rules::options::{OptionOf, switch};
use crate::sim::rules::streams::Purpose;

pub const WARP_APPLES: OptionOf<bool> = switch("warp-apples");
pub const RULE: OptionalRule = OptionalRule::new(&WARP_APPLES.0, plugin).pictured("mode-warp");

fn plugin(rule: &mut RuleApp) {
    rule.on(Hook::Redirect, warp_heads)
        .on(Hook::PlacePieces, add_twins)
        .on(Hook::PlacePieces, mark_pairs);
}

fn warp_heads(
    moves: Query<&mut Move>,
    warps: Query<(Entity, &Warp)>,
    pieces: Pieces,
    mut cues: MessageWriter<Cue>,
) {
    for mut next in moves {
        if let Some(to) = next.to.filter(|_| next.crash.is_none())
            && let Some(Ok((entered, warp))) =
                pieces.grid().at(to, Tier::Item).map(|item| warps.get(item))
            && let Some((twin, _)) = warps
                .iter()
                .find(|(twin, other)| *twin != entered && *other == warp)
        {
            next.to = Some(pieces.cell_of(twin));
            cues.write(Cue::burst("warp", to, "apple"));
        }
    }
}

/// Both go where a head can come out in any direction, as long as there are such cells.
fn add_twins(apples: Query<(Entity, (&Apple, &Serving))>, mut placer: Placer) {
    let step = placer.progress.step;
    let is_single = |serving| {
        apples
            .iter()
            .filter(|(_, (_, other))| *other == serving)
            .count()
            == 1
    };
    let new = apples
        .iter()
        .filter(|(_, (apple, serving))| apple.since == step && is_single(*serving));
    for (cell, first, (apple, &serving)) in by_cell(&placer.pieces, new) {
        let draws = placer.draws(Purpose::named(WARP_APPLES.name), serving.0);
        let is_roomy = |cell: &Cell| {
            placer
                .board()
                .exits(*cell)
                .filter(|next| !placer.is_blocked(*next))
                .count()
                == 4
        };
        let mut roomy = placer.free_cells(draws.clone()).filter(is_roomy);
        let twin = roomy.next().or_else(|| placer.free_cells(draws).next());
        let better = roomy.next().filter(|_| apple.is_drawn && !is_roomy(&cell));
        drop(roomy);
        if let Some(twin) = twin {
            placer.pieces.put(first, better.unwrap_or(cell), Tier::Item);
            placer
                .pieces
                .spawn(twin, Tier::Item, (Apple::drawn(step), serving));
        }
    }
}

fn mark_pairs(
    apples: Query<(Entity, (&Apple, &Serving, &mut Trims, &mut Listed)), Without<Warp>>,
    warps: Query<&Warp>,
    placer: Placer,
    mut commands: Commands,
) {
    let mut marks: Vec<usize> = warps.iter().map(|warp| warp.0).collect();
    let mut unmarked = by_cell(&placer.pieces, apples);
    while let Some((_, one, parts)) = unmarked.pop() {
        if let Some(place) = unmarked.iter().position(|(.., other)| other.1 == parts.1) {
            let ((_, twin, twin_parts), mark) = (unmarked.remove(place), unused_mark(&marks));
            marks.push(mark);
            for (apple, (.., mut trims, mut listed)) in [(one, parts), (twin, twin_parts)] {
                trims
                    .0
                    .extend(["warp", "tag"].map(|name| Trim::new(name, mark)));
                listed.0.push(Listing::marked("warp", mark));
                commands.entity(apple).insert(Warp(mark));
            }
        }
    }
}
