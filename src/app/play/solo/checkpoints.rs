//! Files each run in its table when it ends or is left, and keeps a checkpoint of it until then.

use std::sync::Arc;

use bevy::prelude::*;
use bevy::window::{AppLifecycle, ExitSystems};

use super::scored_run::{ScoredRun, Scoring};
use crate::app::session::{Judging, VerdictStage};
use crate::app::states::{Phase, Screen};
use crate::app::store::{Checkpoint, Records, Run, RunState, RunSummary, Saving, Unfinished};
use crate::sim::game::Splits;
use crate::sim::replay::{Recording, Replay};

/// At most this much game time passes between two checkpoints.
const CHECKPOINT_EVERY_MS: u64 = 2000;

pub(super) fn plugin(app: &mut App) {
    // `pipe` hands what the first system returns to the second, as its `In` parameter.
    let file_at_exit = (|| RunState::Open)
        .pipe(file_run)
        .run_if(on_message::<AppExit>);
    let file_ended_run = (|| RunState::Ended).pipe(file_run);
    app.init_resource::<LeftRun>()
        .add_systems(Judging, file_ended_run.in_set(VerdictStage::Count))
        .add_systems(PreStartup, file_leftovers)
        .add_systems(OnExit(Screen::Play), state_of_left_run.pipe(file_run))
        .add_systems(
            Last,
            (keep_checkpoint, file_at_exit)
                .chain()
                .after(ExitSystems)
                .before(Saving),
        );
}

/// The run that this window has left for the menus, until it goes on or another takes its place.
#[derive(Resource, Default)]
struct LeftRun(Option<RunSummary>);

impl LeftRun {
    /// Gives the left run up, unless it is the one on the board or another window has gone on with it.
    fn make_way_for(&mut self, run: &ScoredRun, unfinished: &mut Unfinished) {
        if let Some(left) = self.0.take()
            && left.date_ms != run.date_ms
            && let Some(checkpoint) = unfinished.0.get(&left.date_ms)
            && checkpoint.time_ms == left.time_ms
        {
            let given_up = Checkpoint {
                state: RunState::GivenUp,
                ..checkpoint.clone()
            };
            unfinished.note(left.date_ms, given_up);
        }
    }
}

/// Notes how the run stands: every two seconds, and at once when it is paused or the page is hidden.
///
/// Game time only moves in a step, so this saves in the frame of a step, when the next is furthest off.
fn keep_checkpoint(
    recording: Recording,
    phase: Res<State<Phase>>,
    keys: Res<ButtonInput<KeyCode>>,
    mut lifecycle: MessageReader<AppLifecycle>,
    mut scoring: ResMut<Scoring>,
    mut left: ResMut<LeftRun>,
    mut unfinished: ResMut<Unfinished>,
) {
    // A page that is being hidden or closed gets this one last frame.
    let is_last_frame = lifecycle.read().last() == Some(&AppLifecycle::Suspended);
    // Cmd+Q on macOS gives no last frame, so any frame with Cmd down may be the last.
    let may_be_last_frame =
        is_last_frame || keys.any_pressed([KeyCode::SuperLeft, KeyCode::SuperRight]);
    let Some(run) = &mut scoring.0 else {
        return;
    };
    let progress = &recording.game.progress;
    if run.is_filed || progress.step == 0 {
        return;
    }
    let time_ms = progress.time.as_millis() as u64;
    let is_due = match run.checkpoint_ms {
        None => true,
        Some(last_ms) if may_be_last_frame || *phase != Phase::Playing => time_ms > last_ms,
        Some(last_ms) => time_ms >= last_ms + CHECKPOINT_EVERY_MS,
    };
    if !is_due {
        return;
    }
    run.checkpoint_ms = Some(time_ms);
    left.make_way_for(run, &mut unfinished);
    let replay = recording.replay();
    note_checkpoint(run, &replay, &recording, RunState::Open, &mut unfinished);
}

/// Notes the run in `state`, unless its game has ended.
fn note_checkpoint(
    run: &ScoredRun,
    replay: &Replay,
    recording: &Recording,
    state: RunState,
    unfinished: &mut Unfinished,
) {
    // A run that is past the limits of a replay cannot be continued, but is still filed at its end.
    let Ok(text) = replay.to_text() else {
        return;
    };
    let state = if !recording.game.progress.can_step() {
        RunState::Ended
    } else if replay.rules.is_versus() {
        // A round in the arena is kept for its score, and is too short to be worth taking up again.
        RunState::GivenUp
    } else {
        state
    };
    let checkpoint = Checkpoint {
        table: run.table.clone(),
        replay: text.into(),
        is_seeded: run.is_seeded,
        score: replay.claim.scores[0],
        time_ms: replay.claim.time_ms,
        splits: splits_of(replay, recording),
        state,
        ghost: run.ghost.clone(),
        own_level: run.own_level,
    };
    unfinished.note(run.date_ms, checkpoint);
}

/// Only a snake that has the apples to itself races the clock.
fn splits_of(replay: &Replay, recording: &Recording) -> Splits {
    if replay.rules.is_versus() {
        return Splits::default();
    }
    *recording.game.splits
}

/// In `OnExit` the state is already the next one. If that is Play again, the player has restarted.
fn state_of_left_run(screen: Res<State<Screen>>) -> RunState {
    if *screen == Screen::Play {
        RunState::GivenUp
    } else {
        RunState::Open
    }
}

fn file_run(
    In(state): In<RunState>,
    recording: Recording,
    mut scoring: ResMut<Scoring>,
    mut left: ResMut<LeftRun>,
    mut records: ResMut<Records>,
    mut unfinished: ResMut<Unfinished>,
) {
    let Some(run) = &mut scoring.0 else {
        return;
    };
    if run.is_filed {
        return;
    }
    run.is_filed = true;
    if recording.game.progress.step == 0 {
        return;
    }
    let replay = recording.replay();
    let has_ended = state == RunState::Ended || !recording.game.progress.can_step();
    let whole = Run {
        score: replay.claim.scores[0],
        time_ms: replay.claim.time_ms,
        date_ms: run.date_ms,
        replay: replay.pack().ok().map(Arc::from),
        splits: Some(splits_of(&replay, &recording)),
        ..default()
    };
    if state == RunState::Open && !has_ended {
        left.0 = Some(whole.summary(false));
    }
    records.add(run.table.clone(), whole, has_ended);
    note_checkpoint(run, &replay, &recording, state, &mut unfinished);
}

/// Files the runs of games that were killed before they could do so.
fn file_leftovers(unfinished: Res<Unfinished>, mut records: ResMut<Records>) {
    for (&date_ms, checkpoint) in &unfinished.0 {
        let has_ended = checkpoint.state == RunState::Ended;
        let mut run = Run {
            score: checkpoint.score,
            time_ms: checkpoint.time_ms,
            date_ms,
            splits: Some(checkpoint.splits),
            ..default()
        };
        let filed = records.filed(&checkpoint.table.key, date_ms);
        if filed.is_some_and(|filed| filed.progress() >= run.summary(has_ended).progress()) {
            continue;
        }
        if let Ok(replay) = Replay::read(checkpoint.replay.as_bytes()) {
            run.replay = replay.pack().ok().map(Arc::from);
        }
        records.add(checkpoint.table.clone(), run, has_ended);
    }
}
