//! Racing a replay: its rules and seed, with the recorded snake alongside.

use std::sync::Arc;

use bevy::prelude::*;

use super::common::{Attempt, Entering, Race, Readouts, readout};
use crate::game::Score;
use crate::replay::{Playback, Replay};
use crate::rules::options::{AUTOPILOT, PLAYERS, RIVALS, SEED};
use crate::states::Screen;
use crate::ui::{Notice, Ui, Value};
use crate::view::Ghost;

pub(super) fn plugin(app: &mut App) {
    let bring_ghost = |racing: Single<&Racing>, mut commands: Commands| {
        commands.trigger(ShowGhost(racing.0.clone()))
    };
    app.add_observer(begin_race)
        .add_observer(show_ghost)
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

fn show_lead(mut lead: Single<&mut Value, With<Lead>>, score: Single<&Score>, ghost: Res<Ghost>) {
    lead.set_if_neq(Value(format!(
        "{:+}",
        i64::from(score.apples) - i64::from(ghost.apples())
    )));
}
