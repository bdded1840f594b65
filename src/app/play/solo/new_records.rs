//! Notices the moment at which a run passes the player's best score or a best split, and marks it.

use bevy::prelude::*;

use super::scored_run::{ScoredRun, Scoring};
use crate::app::hud::{SecondsLeft, spawn_tag};
use crate::app::play::race::Racing;
use crate::app::states::Screen;
use crate::app::store::Records;
use crate::app::ui::{Caption, Say, Ui};
use crate::app::view::{IsRecordRun, Sound};
use crate::sim::game::modes::target::is_against_clock;
use crate::sim::game::{Move, NewGame, Progress, Reset, Score, Splits};
use crate::sim::rules::Rules;
use crate::words::tr;

const TAG_SECONDS: f32 = 1.6;

pub(super) fn plugin(app: &mut App) {
    let watch = watch_for_records
        .in_set(Ui::Flow)
        .run_if(in_state(Screen::Play));
    app.init_resource::<Marked>()
        .add_systems(NewGame, forget_records.in_set(Reset))
        .add_systems(Update, watch);
}

/// What has been marked in this run already.
#[derive(Resource, Default)]
struct Marked {
    best_score: bool,
    best_splits: usize,
}

fn forget_records(mut marked: ResMut<Marked>, mut is_record: ResMut<IsRecordRun>) {
    *marked = Marked::default();
    is_record.0 = false;
}

/// How many of a run's splits are quicker than the best of the other runs.
pub(super) fn count_best_splits(splits: &Splits, run: &ScoredRun, records: &Records) -> usize {
    let Some(table) = records.tables.get(&run.table.key) else {
        return 0;
    };
    let mut count = 0;
    for (which, time_ms) in splits.times().into_iter().enumerate() {
        if let Some(time_ms) = time_ms
            && let Some(holder) = table.split_holder(which, Some(run.date_ms))
            && holder.split(which) > Some(time_ms)
        {
            count += 1;
        }
    }
    count
}

/// `Changed` makes this run only in a frame in which the score has changed.
fn watch_for_records(
    snake: Single<(&Score, &Move), Changed<Score>>,
    races: Query<&Racing>,
    scoring: Res<Scoring>,
    records: Res<Records>,
    rules: Res<Rules>,
    splits: Res<Splits>,
    progress: Res<Progress>,
    mut marked: ResMut<Marked>,
    mut is_record: ResMut<IsRecordRun>,
    mut commands: Commands,
) {
    let Some(run) = &scoring.0 else {
        return;
    };
    // The arena has its ranking to watch.
    if rules.is_versus() {
        return;
    }
    let (score, last_move) = *snake;
    let best = records.best_but(&run.table.key, Some(run.date_ms));
    // A race that is being lost is no moment to cheer.
    let trails_ghost = races
        .iter()
        .any(|race| race.0.claim.scores[0] >= score.points);
    if trails_ghost {
        return;
    }
    let has_passed_best = match best {
        Some(best) => score.points > best.score,
        None => score.points > 0 && !is_against_clock(&rules),
    };
    let best_splits = count_best_splits(&splits, run, &records);
    is_record.0 = has_passed_best || best_splits > 0;

    // A first run has no best to pass, and a run that is over has its result.
    let is_worth_marking = best.is_some() && progress.can_step();
    let mut news = None;
    if best_splits > marked.best_splits {
        news = Some(tr!("solo-best-split"));
    }
    if has_passed_best && !marked.best_score {
        news = Some(tr!("new-best"));
    }
    marked.best_score = has_passed_best;
    marked.best_splits = best_splits;
    if let Some(news) = news
        && is_worth_marking
    {
        let head = last_move.head();
        spawn_tag(&mut commands, head, Vec2::NEG_Y)
            .with((Caption(news.clone()), SecondsLeft(TAG_SECONDS)));
        commands.write_message(Sound::BEST);
        commands.write_message(Say::News(news));
    }
}
