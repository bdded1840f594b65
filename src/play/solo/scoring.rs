//! Files each run's score, also when it is given up, and shows the best to beat.

use std::sync::Arc;

use bevy::prelude::*;

use crate::game::Progress;
use crate::host::Host;
use crate::play::common::{Attempt, Entering, Readouts, ScoreTable, Verdict, readout};
use crate::replay::{Recording, Replay};
use crate::states::Screen;
use crate::store::{Records, Run, Saving};
use crate::ui::{Ui, Value};

pub(super) fn plugin(app: &mut App) {
    let at_exit = file_run
        .after(bevy::window::ExitSystems)
        .before(Saving)
        .run_if(on_message::<AppExit>);
    app.init_resource::<Scoring>()
        .add_systems(OnEnter(Screen::Play), open_run.in_set(Entering::Extras))
        .add_observer(|_: On<Add, Verdict>, mut commands: Commands| {
            commands.run_system_cached(file_run)
        })
        .add_systems(OnExit(Screen::Play), file_run)
        .add_systems(Last, at_exit)
        .add_systems(Update, show_best.in_set(Ui::Flow));
}

/// Apart from the `Attempt`, which may be gone by the time its last run is filed.
#[derive(Resource, Default)]
pub(super) struct Scoring {
    pub unfiled: Option<ScoreTable>,
    pub is_new_best: bool,
}

#[derive(Component)]
struct Best;

fn open_run(attempt: Single<&Attempt>, mut scoring: ResMut<Scoring>) {
    *scoring = Scoring {
        unfiled: attempt.table.clone(),
        is_new_best: false,
    };
}

fn file_run(
    (recording, progress, host): (Recording, Res<Progress>, Res<Host>),
    (mut scoring, mut records): (ResMut<Scoring>, ResMut<Records>),
) {
    let counts = !progress.can_step() || progress.apples_eaten > 0;
    if let Some(ScoreTable { key, label }) = scoring.unfiled.take().filter(|_| counts) {
        let run = run_so_far(&recording.replay(), host.now_ms());
        let has_scored = run.score > 0;
        scoring.is_new_best = records.add(key, label, run) == Some(0) && has_scored;
    }
}

pub(super) fn run_so_far(replay: &Replay, date_ms: u64) -> Run {
    Run {
        score: replay.claim.scores[0],
        time_ms: replay.claim.time_ms,
        date_ms,
        replay: replay.pack().ok().map(Arc::from),
    }
}

fn show_best(
    (attempt, readouts): (Single<&Attempt>, Single<Entity, With<Readouts>>),
    mut shown: Query<&mut Value, With<Best>>,
    (records, screen): (Res<Records>, Res<State<Screen>>),
    mut commands: Commands,
) {
    let best = attempt
        .table
        .as_ref()
        .and_then(|table| records.best(&table.key));
    let Some(best) = best.filter(|best| best.score > 0 && *screen == Screen::Play) else {
        return;
    };
    let best = Value(best.score.to_string());
    if let Ok(mut value) = shown.single_mut() {
        value.set_if_neq(best);
    } else {
        let readout = commands
            .spawn((Best, best, readout("icon-trophy".into(), String::new())))
            .id();
        commands.entity(*readouts).insert_children(1, &[readout]);
    }
}
