//! Takes a run up again from its checkpoint: its replay is played unseen, and the end of that restored.

use std::sync::Arc;

use bevy::prelude::*;

use super::scoring::{Scoring, open_run};
use crate::app::play::common::{Attempt, Entering};
use crate::app::states::Screen;
use crate::app::store::{Checkpoint, Records, RunState, Store, Unfinished, load};
use crate::app::ui::{Notice, Reopen, Ui};
use crate::app::view::Awake;
use crate::sim::game::Progress;
use crate::sim::replay::{Replay, Timeline};
use crate::sim::rules::options::SEED;

pub(super) fn plugin(app: &mut App) {
    let is_waiting = resource_exists::<Resuming>;
    app.add_observer(read_checkpoint)
        .add_systems(Update, catch_up.in_set(Ui::Flow).run_if(is_waiting))
        .add_systems(
            OnEnter(Screen::Play),
            restore
                .in_set(Entering::Extras)
                .after(open_run)
                .run_if(is_waiting),
        );
}

#[derive(Event, Clone)]
pub struct Continue;

#[derive(Resource)]
struct Resuming {
    timeline: Timeline,
    date_ms: u64,
    checkpoint: Checkpoint,
    /// Once the timeline is at its end.
    attempt: Option<Entity>,
}

/// The latest run with its date, unless that has ended or been given up, here or in another window.
pub fn run_to_continue<'a>(
    unfinished: &'a Unfinished,
    records: &Records,
) -> Option<(u64, &'a Checkpoint)> {
    let (&date_ms, latest) = unfinished.0.last_key_value()?;
    let filed = records
        .tables
        .get(&latest.table.key)
        .and_then(|table| table.summary_of(date_ms));
    let is_outdated = filed.is_some_and(|filed| filed.has_ended || filed.time_ms > latest.time_ms);
    (latest.state == RunState::Open && !is_outdated).then_some((date_ms, latest))
}

fn read_checkpoint(
    _: On<Continue>,
    (store, records): (Res<Store>, Res<Records>),
    mut unfinished: ResMut<Unfinished>,
    mut commands: Commands,
) {
    let stored = load::<Unfinished>(&*store.0, &mut Vec::new())
        .ok()
        .flatten();
    for (date_ms, checkpoint) in stored.unwrap_or_default().0 {
        unfinished.note(date_ms, checkpoint);
    }
    let found =
        run_to_continue(&unfinished, &records).ok_or("it has ended in another window".to_owned());
    let resuming = found.and_then(|(date_ms, checkpoint)| {
        let replay =
            Replay::read(checkpoint.replay.as_bytes()).map_err(|error| error.to_string())?;
        Ok(Resuming {
            timeline: Timeline::new(Arc::new(replay)),
            date_ms,
            checkpoint: checkpoint.clone(),
            attempt: None,
        })
    });
    match resuming {
        Ok(resuming) => commands.insert_resource(resuming),
        Err(cause) => refuse(&cause, &mut commands),
    }
}

fn refuse(cause: &str, commands: &mut Commands) {
    commands.trigger(Notice::Problem(format!("That run cannot go on: {cause}.")));
    commands.trigger(Reopen);
    commands.remove_resource::<Resuming>();
}

fn catch_up(mut resuming: ResMut<Resuming>, mut awake: ResMut<Awake>, mut commands: Commands) {
    awake.stay();
    let Some(verdict) = resuming
        .timeline
        .check()
        .filter(|_| resuming.attempt.is_none())
    else {
        return;
    };
    let (replay, progress) = (
        resuming.timeline.replay(),
        resuming.timeline.world().resource::<Progress>(),
    );
    if verdict.is_err() || progress.decision.is_some() || replay.rules.is_versus() {
        return refuse("its checkpoint has been altered", &mut commands);
    }
    let mut rules = replay.rules.clone();
    if resuming.checkpoint.is_seeded {
        rules.options.set(&SEED, replay.seed);
        rules.setup.options.set(&SEED, replay.seed);
    }
    let attempt = Attempt {
        first_seed: Some(replay.seed),
        ..Attempt::new(rules)
    };
    resuming.attempt = Some(commands.spawn(attempt).id());
}

/// If the player has started something else meanwhile, that is left as it is.
fn restore(
    attempt: Single<Entity, With<Attempt>>,
    resuming: Res<Resuming>,
    mut scoring: ResMut<Scoring>,
    mut commands: Commands,
) {
    if let Some(run) = scoring
        .0
        .as_mut()
        .filter(|_| resuming.attempt == Some(*attempt))
    {
        (run.heading, run.date_ms) = (resuming.checkpoint.table.clone(), resuming.date_ms);
        commands.queue(resuming.timeline.capture());
        commands.run_system_cached(|mut progress: ResMut<Progress>| progress.last_step = None);
        resuming.timeline.replay().record_on(&mut commands);
    }
    commands.remove_resource::<Resuming>();
}
