//! The result of a round in the arena.

use bevy::prelude::*;

use super::knock_outs::KnockOuts;
use super::standings::{Standings, in_arena};
use crate::app::play::solo::Scoring;
use crate::app::session::ResultCard;
use crate::app::states::Menu;
use crate::app::store::Records;
use crate::app::ui::Say;
use crate::sim::rules::Rules;
use crate::words::snakes::{is_yours, snake_name};
use crate::words::text::{labelled, listed, sentence};
use crate::words::{number, tr};

const PODIUM_PLACES: usize = 3;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Result), spawn_result.run_if(in_arena));
}

fn spawn_result(
    standings: Res<Standings>,
    rules: Res<Rules>,
    knock_outs: Res<KnockOuts>,
    scoring: Res<Scoring>,
    records: Res<Records>,
    mut say: MessageWriter<Say>,
    mut card: ResultCard,
) {
    say.write(Say::News(sentence(&podium_in_words(&standings, &rules))));
    let Some(own) = standings.own(&rules) else {
        card.spawn(winner_words(&standings, &rules), tr!("play-again"), |_| {});
        return;
    };
    let title = match own.place {
        1 => winner_words(&standings, &rules),
        _ => standings.place_in_words(own),
    };
    let mut notes = Vec::new();
    let mut picture = "icon-length";
    if let Some(run) = &scoring.0 {
        match records.best_but(&run.table.key, Some(run.date_ms)) {
            Some(best) if best.score >= own.points => {
                notes.push(tr!("arena-best", score = best.score));
            }
            _ => {
                picture = "icon-trophy";
                notes.push(tr!("new-best"));
            }
        }
    }
    if knock_outs.0 > 0 {
        notes.push(tr!("arena-knock-outs", count = knock_outs.0));
    }
    card.spawn(title, tr!("play-again"), |rows| {
        rows.feature(picture, tr!("result-score", score = own.points));
        if !notes.is_empty() {
            rows.note(notes.join(" · "));
        }
    });
}

fn winner_words(standings: &Standings, rules: &Rules) -> String {
    match standings.0[..] {
        [_, second, ..] if second.place == 1 => tr!("versus-draw"),
        [first, ..] if is_yours(rules, first.snake) => tr!("result-win"),
        [first, ..] => tr!("versus-wins-round", name = snake_name(rules, first.snake)),
        [] => String::new(),
    }
}

/// A screen reader cannot see the podium.
fn podium_in_words(standings: &Standings, rules: &Rules) -> String {
    let mut parts = Vec::new();
    for line in standings.0.iter().take(PODIUM_PLACES) {
        parts.push(labelled(
            &snake_name(rules, line.snake),
            &number(line.points),
        ));
    }
    listed(&parts)
}
