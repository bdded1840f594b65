//! Takes a run up again from its checkpoint.
//!
//! The checkpoint's replay is played unseen, in a world of its own. The end of that is then
//! copied onto the board.

use std::sync::Arc;

use bevy::prelude::*;

use super::scored_run::{Continuing, open_run};
use crate::app::editor::return_to;
use crate::app::play::race::Racing;
use crate::app::session::{Attempt, Entering, PlayedThrough, PlaysOwnLevel, Playthrough};
use crate::app::states::Screen;
use crate::app::store::{Checkpoint, Records, RunState, Store, Unfinished, load};
use crate::app::ui::{Notice, Reopen};
use crate::sim::game::{Capture, Progress};
use crate::sim::replay::{Replay, Timeline};
use crate::sim::rules::options::SEED;
use crate::words::tr;

pub(super) fn plugin(app: &mut App) {
    let restore = restore.in_set(Entering::Run).after(open_run);
    app.add_observer(continue_latest)
        .add_observer(read_checkpoint)
        .add_systems(OnEnter(Screen::Play), restore);
}

/// Continues the run that `run_to_continue` gives.
#[derive(Event, Clone)]
pub struct Continue;

/// Continues the run of this date.
#[derive(Event, Clone)]
pub struct ContinueRun(pub u64);

/// This stands beside the `Playthrough` of a run that is on its way back onto the board. Starting
/// another game gives it up.
#[derive(Component)]
#[require(DespawnOnEnter::<Screen>(Screen::Play))]
struct Resuming {
    date_ms: u64,
    checkpoint: Checkpoint,
}

/// This stands beside a new `Attempt`, with the game that it is to go on from.
#[derive(Component)]
struct PlayedSoFar {
    game: Arc<Capture>,
    replay: Arc<Replay>,
}

/// The runs that can go on, latest first and each with its date.
fn open_runs<'a>(unfinished: &'a Unfinished, records: &Records) -> Vec<(u64, &'a Checkpoint)> {
    let mut runs = Vec::new();
    for (&date_ms, checkpoint) in unfinished.0.iter().rev() {
        let filed = records.filed(&checkpoint.table.key, date_ms);
        let has_gone_further = filed.is_some_and(|filed| filed.progress() > checkpoint.time_ms);
        if checkpoint.state == RunState::Open && !has_gone_further {
            runs.push((date_ms, checkpoint));
        }
    }
    runs
}

/// The latest run that has scored and can go on, with its date. It may be another window's.
pub fn run_to_continue<'a>(
    unfinished: &'a Unfinished,
    records: &Records,
) -> Option<(u64, &'a Checkpoint)> {
    let mut runs = open_runs(unfinished, records).into_iter();
    runs.find(|(_, checkpoint)| checkpoint.score > 0)
}

pub fn can_go_on(date_ms: u64, unfinished: &Unfinished, records: &Records) -> bool {
    let runs = open_runs(unfinished, records);
    runs.iter().any(|(open_ms, _)| *open_ms == date_ms)
}

fn continue_latest(
    _: On<Continue>,
    unfinished: Res<Unfinished>,
    records: Res<Records>,
    mut commands: Commands,
) {
    match run_to_continue(&unfinished, &records) {
        Some((date_ms, _)) => commands.trigger(ContinueRun(date_ms)),
        None => refuse(&tr!("solo-ended-elsewhere"), &mut commands),
    }
}

fn read_checkpoint(
    run: On<ContinueRun>,
    store: Res<Store>,
    records: Res<Records>,
    mut unfinished: ResMut<Unfinished>,
    mut commands: Commands,
) {
    // Another window may have gone on with the run. If nothing can be read, this one's copy serves.
    if let Ok(Some(stored)) = load::<Unfinished>(&*store.0, &mut Vec::new()) {
        for (date_ms, checkpoint) in stored.0 {
            unfinished.note(date_ms, checkpoint);
        }
    }
    let mut runs = open_runs(&unfinished, &records).into_iter();
    let Some((date_ms, checkpoint)) = runs.find(|(date_ms, _)| *date_ms == run.0) else {
        refuse(&tr!("solo-ended-elsewhere"), &mut commands);
        return;
    };
    match Replay::read(checkpoint.replay.as_bytes()) {
        Ok(replay) => {
            let unseen = Playthrough::awaited(Timeline::new(Arc::new(replay)));
            let resuming = Resuming {
                date_ms,
                checkpoint: checkpoint.clone(),
            };
            commands.spawn((unseen, resuming)).observe(begin_attempt);
        }
        Err(error) => refuse(&error.to_string(), &mut commands),
    }
}

fn refuse(cause: &str, commands: &mut Commands) {
    commands.trigger(Notice::Problem(tr!("solo-cannot-go-on", cause = cause)));
    commands.trigger(Reopen);
}

fn begin_attempt(
    played: On<PlayedThrough>,
    jobs: Query<(&Playthrough, &Resuming)>,
    mut commands: Commands,
) -> Result {
    let (Playthrough { timeline, .. }, resuming) = jobs.get(played.entity)?;
    let replay = timeline.replay();
    let progress = timeline.world().resource::<Progress>();
    if played.check.is_err() || progress.decision.is_some() || replay.rules.is_versus() {
        refuse(&tr!("solo-altered"), &mut commands);
        return Ok(());
    }
    let checkpoint = &resuming.checkpoint;
    let mut rules = replay.rules.clone();
    if checkpoint.is_seeded {
        rules.options.set(&SEED, replay.seed);
        rules.setup.options.set(&SEED, replay.seed);
    }
    let attempt = Attempt {
        first_seed: Some(replay.seed),
        ..Attempt::new(rules)
    };
    let continuing = Continuing {
        table: checkpoint.table.clone(),
        date_ms: resuming.date_ms,
    };
    let so_far = PlayedSoFar {
        game: Arc::new(timeline.capture()),
        replay: replay.clone(),
    };
    if let Some(place) = checkpoint.own_level {
        // The attempt then begins from there, and so leads back there.
        commands.run_system_cached_with(return_to, place);
    }
    let mut attempt = commands.spawn((attempt, continuing, so_far));
    if let Some(place) = checkpoint.own_level {
        attempt.insert(PlaysOwnLevel(place));
    }
    if let Some(packed) = &checkpoint.ghost
        && let Ok(ghost) = Replay::unpack(packed)
    {
        attempt.insert(Racing(Arc::new(ghost)));
    }
    Ok(())
}

/// Copies the run onto the board.
fn restore(attempt: Single<(Entity, &PlayedSoFar)>, mut commands: Commands) {
    let (entity, so_far) = *attempt;
    let game = so_far.game.clone();
    commands.queue(move |world: &mut World| game.restore(world));
    commands.run_system_cached(forget_last_step);
    so_far.replay.record_on(&mut commands);
    commands.entity(entity).remove::<PlayedSoFar>();
}

/// A replay stops at its last step, but this game is to go on from there.
fn forget_last_step(mut progress: ResMut<Progress>) {
    progress.last_step = None;
}
