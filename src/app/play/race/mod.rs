//! Racing a replay: its rules and seed, with the recorded snake alongside.

use std::cmp::Ordering;
use std::sync::Arc;

use bevy::prelude::*;

use super::common::{Attempt, Entering, Race, Readouts, Verdict, readout};
use crate::app::states::{Phase, Screen};
use crate::app::ui::{Notice, Ui, ValueText};
use crate::app::view::Ghost;
use crate::sim::game::Score;
use crate::sim::replay::{Playback, Replay};
use crate::sim::rules::options::{AUTOPILOT, PLAYERS, RIVALS, SEED};
use crate::words::text::counted;
use crate::words::time::time_gap;

pub(super) fn plugin(app: &mut App) {
    let bring_ghost = |racing: Single<&Racing>, mut commands: Commands| {
        commands.trigger(ShowGhost(racing.0.clone()))
    };
    app.add_observer(begin_race)
        .add_observer(show_ghost)
        .add_observer(judge_race)
        .add_systems(OnEnter(Screen::Play), bring_ghost.in_set(Entering::Extras))
        .add_systems(OnExit(Screen::Play), |mut commands: Commands| {
            commands.remove_resource::<Ghost>()
        })
        .add_systems(
            Update,
            show_lead
                .in_set(Ui::Describe)
                .run_if(resource_exists::<Ghost>),
        );
}

/// Beside an `Attempt` that races this run.
#[derive(Component)]
pub(super) struct Racing(Arc<Replay>);

/// For the game that has just been started.
#[derive(Event)]
pub(super) struct ShowGhost(pub Arc<Replay>);

#[derive(Component)]
struct Lead;

fn begin_race(race: On<Race>, mut commands: Commands) {
    let mut setup = race.0.rules.setup.clone();
    let options = setup
        .options
        .with(&SEED, race.0.seed)
        .with(&AUTOPILOT, false);
    setup.options = options.with(&PLAYERS, 1).with(&RIVALS, 0);
    match setup.resolve() {
        Ok(rules) => _ = commands.spawn((Attempt::new(rules), Racing(race.0.clone()))),
        Err(error) => commands.trigger(Notice::Problem(error.to_string())),
    }
}

fn show_ghost(
    show: On<ShowGhost>,
    readouts: Single<Entity, With<Readouts>>,
    mut commands: Commands,
) {
    if let Some(ghost) = Ghost::new(Playback::new(show.0.clone())) {
        commands.insert_resource(ghost);
        let lead = commands
            .spawn((Lead, readout("icon-ghost".into(), String::new())))
            .id();
        commands.entity(*readouts).insert_children(1, &[lead]);
    }
}

/// In apples so far; once the game is over, in points against the ghost's whole run.
fn show_lead(
    mut lead: Single<&mut ValueText, With<Lead>>,
    score: Single<&Score>,
    ghost: Res<Ghost>,
    phase: Res<State<Phase>>,
) {
    let (own, other) = match phase.get() {
        Phase::Over => (score.points, ghost.replay().claim.scores[0]),
        _ => (score.apples, ghost.apples()),
    };
    lead.set_if_neq(ValueText(format!(
        "{:+}",
        i64::from(own) - i64::from(other)
    )));
}

fn judge_race(
    _: On<Add, Verdict>,
    attempt: Single<(&mut Verdict, Has<Racing>)>,
    ghost: If<Res<Ghost>>,
) {
    let (mut verdict, is_race) = attempt.into_inner();
    let (own, other) = (&verdict.replay.claim, &ghost.replay().claim);
    let margin = match own.scores[0].abs_diff(other.scores[0]) {
        0 => format!("{} s", &time_gap(own.time_ms, other.time_ms)[1..]),
        points => counted(points, "point"),
    };
    // With no points, being first to crash is no win.
    let order = if own.scores[0].max(other.scores[0]) == 0 {
        Ordering::Equal
    } else {
        own.standing().cmp(&other.standing())
    };
    let (headline, note) = match order {
        Ordering::Less => (
            "You beat the ghost!",
            format!("Ahead of the ghost by {margin}"),
        ),
        Ordering::Equal => ("A tie", "Level with the ghost".into()),
        Ordering::Greater => ("The ghost wins", format!("Behind the ghost by {margin}")),
    };
    verdict.notes.push(note);
    if is_race {
        (verdict.headline, verdict.is_beaten) = (Some(headline), order != Ordering::Less);
    }
}
