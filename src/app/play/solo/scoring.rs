//! Files each run, also when it is left, keeps a checkpoint of it meanwhile, and shows the best to beat.

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;

use crate::app::environment::Environment;
use crate::app::play::common::{Attempt, Entering, Readouts, Verdict, readout};
use crate::app::states::{Phase, Screen};
use crate::app::store::{Checkpoint, Records, Run, RunState, Saving, TableId, Unfinished};
use crate::app::ui::{Ui, ValueText};
use crate::sim::game::Progress;
use crate::sim::replay::{Recording, Replay};

const CHECKPOINT_EVERY: Duration = Duration::from_secs(2);

pub(super) fn plugin(app: &mut App) {
    let leave = |screen: Res<State<Screen>>| {
        if *screen == Screen::Play {
            RunState::GivenUp
        } else {
            RunState::Open
        }
    };
    let at_exit =
        (|mut commands: Commands| commands.run_system_cached_with(file_run, RunState::Open))
            .run_if(on_message::<AppExit>);
    app.init_resource::<Scoring>()
        .add_systems(Startup, file_leftovers)
        .add_systems(OnEnter(Screen::Play), open_run.in_set(Entering::Extras))
        .add_observer(|_: On<Add, Verdict>, mut commands: Commands| {
            commands.run_system_cached_with(file_run, RunState::Ended)
        })
        .add_systems(OnExit(Screen::Play), leave.pipe(file_run))
        .add_systems(
            Last,
            (keep_checkpoint, at_exit)
                .chain()
                .after(bevy::window::ExitSystems)
                .before(Saving),
        )
        .add_systems(Update, show_best.in_set(Ui::Flow));
}

/// The run on the board, if it sets a score. It is apart from the `Attempt`, which may be gone by
/// the time that its last run is filed.
#[derive(Resource, Default)]
pub(super) struct Scoring(pub Option<ScoredRun>);

pub(super) struct ScoredRun {
    pub heading: TableId,
    pub date_ms: u64,
    is_seeded: bool,
    is_filed: bool,
    /// In game time.
    last_checkpoint: Option<Duration>,
}

#[derive(Component)]
struct Best;

pub(super) fn open_run(
    attempt: Single<&Attempt>,
    (records, unfinished, environment): (Res<Records>, Res<Unfinished>, Res<Environment>),
    mut scoring: ResMut<Scoring>,
) {
    scoring.0 = attempt.table.clone().map(|heading| {
        // Dates tell runs apart, even if the clock is set back.
        let played = records
            .tables
            .get(&heading.key)
            .map(|table| table.last_played_ms());
        let latest = played.max(unfinished.0.keys().last().copied());
        let date_ms = environment
            .now_ms()
            .max(latest.map_or(0, |latest| latest.saturating_add(1)));
        ScoredRun {
            heading,
            date_ms,
            is_seeded: attempt.rules.seed().is_some(),
            is_filed: false,
            last_checkpoint: None,
        }
    });
}

impl ScoredRun {
    /// `None` for a run that is past the limits of a replay.
    fn checkpoint(
        &self,
        replay: &Replay,
        recording: &Recording,
        standing: RunState,
    ) -> Option<Checkpoint> {
        Some(Checkpoint {
            table: self.heading.clone(),
            replay: replay.to_text().ok()?.into(),
            is_seeded: self.is_seeded,
            score: replay.claim.scores[0],
            time_ms: replay.claim.time_ms,
            splits: *recording.game.splits,
            state: standing,
            ghost: None,
        })
    }
}

/// It runs in the frame of a step, which is when the next one is furthest off.
fn keep_checkpoint(
    (recording, progress, phase): (Recording, Res<Progress>, Res<State<Phase>>),
    (mut scoring, mut unfinished): (ResMut<Scoring>, ResMut<Unfinished>),
) {
    let every = if *phase == Phase::Playing {
        CHECKPOINT_EVERY
    } else {
        Duration::from_nanos(1)
    };
    let is_due = |run: &&mut ScoredRun| {
        !run.is_filed
            && run
                .last_checkpoint
                .is_none_or(|last| progress.time >= last + every)
    };
    if let Some(run) = scoring
        .0
        .as_mut()
        .filter(is_due)
        .filter(|_| progress.step > 0)
    {
        run.last_checkpoint = Some(progress.time);
        let standing = if progress.can_step() {
            RunState::Open
        } else {
            RunState::Ended
        };
        if let Some(checkpoint) = run.checkpoint(&recording.replay(), &recording, standing) {
            unfinished.note(run.date_ms, checkpoint);
        }
    }
}

fn file_run(
    In(standing): In<RunState>,
    recording: Recording,
    (mut scoring, mut records, mut unfinished): (
        ResMut<Scoring>,
        ResMut<Records>,
        ResMut<Unfinished>,
    ),
) {
    let Some(run) = scoring.0.as_mut() else {
        return;
    };
    if std::mem::replace(&mut run.is_filed, true) || recording.game.progress.step == 0 {
        return;
    }
    let standing = if recording.game.progress.can_step() {
        standing
    } else {
        RunState::Ended
    };
    let replay = recording.replay();
    let whole = Run {
        score: replay.claim.scores[0],
        time_ms: replay.claim.time_ms,
        date_ms: run.date_ms,
        replay: replay.pack().ok().map(Arc::from),
        splits: Some(*recording.game.splits),
    };
    records.add(run.heading.clone(), whole, standing == RunState::Ended);
    if let Some(checkpoint) = run.checkpoint(&replay, &recording, standing) {
        unfinished.note(run.date_ms, checkpoint);
    }
}

/// The runs of games that were killed before they could file them.
fn file_leftovers(unfinished: Res<Unfinished>, mut records: ResMut<Records>) {
    for (&date_ms, left) in &unfinished.0 {
        let has_ended = left.state == RunState::Ended;
        let filed = records
            .tables
            .get(&left.table.key)
            .and_then(|table| table.summary_of(date_ms));
        if filed.is_none_or(|filed| !filed.has_ended && (has_ended || filed.time_ms < left.time_ms))
        {
            let replay = Replay::read(left.replay.as_bytes())
                .and_then(|replay| replay.pack())
                .ok()
                .map(Arc::from);
            let run = Run {
                score: left.score,
                time_ms: left.time_ms,
                date_ms,
                replay,
                splits: Some(left.splits),
            };
            records.add(left.table.clone(), run, has_ended);
        }
    }
}

fn show_best(
    readouts: Single<Entity, With<Readouts>>,
    mut shown: Query<&mut ValueText, With<Best>>,
    (scoring, records, screen): (Res<Scoring>, Res<Records>, Res<State<Screen>>),
    mut commands: Commands,
) {
    let best = scoring
        .0
        .as_ref()
        .and_then(|run| records.best_but(&run.heading.key, None));
    let Some(best) = best.filter(|_| *screen == Screen::Play) else {
        return;
    };
    let best = ValueText(best.score.to_string());
    if let Ok(mut value) = shown.single_mut() {
        value.set_if_neq(best);
    } else {
        let readout = commands
            .spawn((Best, best, readout("icon-trophy".into(), String::new())))
            .id();
        commands.entity(*readouts).insert_children(1, &[readout]);
    }
}
