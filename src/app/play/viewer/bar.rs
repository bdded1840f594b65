//! The bar beside a replay.

use bevy::input_focus::AutoFocus;
use bevy::prelude::*;
use bevy::ui_widgets::{Activate, SliderValue, ValueChange, observe};

use super::Viewer;
use super::watching::LeaveViewer;
use crate::app::controls::{Intent, Press};
use crate::app::environment::Environment;
use crate::app::play::common::words::describe_run;
use crate::app::play::common::{Pace, Race, Share};
use crate::app::settings::Command;
use crate::app::states::{Menu, Phase};
use crate::app::ui::{
    Area, Caption, Reserve, Say, ScreenShape, Shortcuts, Ui, ValueText, button, card, centred,
    frame, grid, row, scroller, slider, text, tile, triggers,
};
use crate::app::view::Role;
use crate::sim::game::Progress;

const SPEEDS: [f32; 6] = [1.0, 2.0, 4.0, 8.0, 16.0, 0.5];
/// Left and right cross the replay in this many jumps.
const JUMPS: u32 = 20;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(rewind.run_if(in_state(Menu::Viewer)))
        .add_systems(OnEnter(Menu::Viewer), spawn_bar)
        .add_systems(
            Update,
            describe_bar
                .in_set(Ui::Describe)
                .run_if(in_state(Menu::Viewer)),
        );
}

#[derive(Component)]
enum Part {
    Seek,
    Toggle,
    Speed,
}

fn spawn_bar(
    viewer: Res<Viewer>,
    (shape, environment): (Res<ScreenShape>, Res<Environment>),
    mut commands: Commands,
) {
    let replay = viewer.timeline.replay();
    let race =
        (!replay.rules.is_versus()).then(|| (button("Race"), triggers(Race(replay.clone()))));
    let toggles = Shortcuts(&[Intent::Command(Command::Pause)]);
    let mut buttons = commands.spawn(Children::spawn((
        Spawn((
            button("Pause"),
            Part::Toggle,
            AutoFocus,
            toggles,
            observe(toggle_pause),
        )),
        Spawn((button("Step"), observe(single_step))),
        Spawn((tile("Speed"), Part::Speed, observe(next_speed))),
        SpawnIter(race.into_iter()),
        Spawn((button("Share"), triggers(Share(replay.clone())))),
        Spawn((
            button("Back"),
            Shortcuts(&[Intent::Back]),
            triggers(LeaveViewer),
        )),
    )));
    match shape.has_side_room || shape.pictures_across < 4 {
        true => buttons.insert(grid(3)),
        false => buttons.insert(row()),
    };
    let (side, width, direction) = match shape.has_side_room {
        true => (Reserve::Beside, 230.0, FlexDirection::Row),
        false => (Reserve::Below, 560.0, FlexDirection::Column),
    };
    let steps = replay.claim.steps;
    let seek = (
        slider("Seek", steps as f32, steps.div_ceil(JUMPS) as f32),
        Part::Seek,
        observe(seek),
    );
    let rows = scroller(Children::spawn((
        Spawn(text(&describe_run(replay, &environment), 13.0, Role::Dim)),
        Spawn(seek),
        WithOneRelated(buttons.id()),
    )));
    let holder = Node {
        justify_content: JustifyContent::End,
        ..centred(direction, 0.0)
    };
    commands.spawn(frame(
        Menu::Viewer,
        (
            Area::Room,
            holder,
            children![(card(width, 3.0), side, children![rows])],
        ),
    ));
    commands.write_message(Say::News(format!(
        "Replay of {}.",
        describe_run(replay, &environment)
    )));
}

fn seek(change: On<ValueChange<f32>>, mut viewer: ResMut<Viewer>, mut commands: Commands) {
    viewer.seek(change.value.round() as u32);
    commands
        .entity(change.source)
        .insert(SliderValue(change.value.round()));
}

fn rewind(press: On<Press>, mut viewer: ResMut<Viewer>) {
    if press.intent == Intent::Command(Command::Restart) {
        viewer.seek(0);
    }
}

fn toggle_pause(_: On<Activate>, mut viewer: ResMut<Viewer>, progress: Res<Progress>) {
    viewer.is_paused = !viewer.is_paused && progress.can_step();
    if !progress.can_step() {
        viewer.seek(0);
    }
}

fn single_step(_: On<Activate>, mut viewer: ResMut<Viewer>, progress: Res<Progress>) {
    let next = viewer.goal.unwrap_or(progress.step) + 1;
    viewer.is_paused = true;
    viewer.seek(next);
}

fn next_speed(_: On<Activate>, mut pace: ResMut<Pace>) {
    let place = SPEEDS
        .iter()
        .position(|speed| *speed == pace.0)
        .unwrap_or(0);
    pace.0 = SPEEDS[(place + 1) % SPEEDS.len()];
}

fn describe_bar(
    parts: Query<(Entity, &Part, &mut Caption, &mut ValueText)>,
    (viewer, progress, pace): (Res<Viewer>, Res<Progress>, Res<Pace>),
    phase: Res<State<Phase>>,
    mut commands: Commands,
) {
    let (step, steps) = (
        viewer.goal.unwrap_or(progress.step),
        viewer.timeline.replay().claim.steps,
    );
    for (entity, part, mut caption, mut value) in parts {
        match part {
            Part::Seek => {
                commands.entity(entity).insert(SliderValue(step as f32));
                value.set_if_neq(ValueText(format!(
                    "{}%",
                    100 * u64::from(step) / u64::from(steps.max(1))
                )))
            }
            Part::Toggle if *phase == Phase::Over => caption.set_if_neq(Caption("Again".into())),
            Part::Toggle => caption.set_if_neq(Caption(
                if viewer.is_paused { "Play" } else { "Pause" }.into(),
            )),
            Part::Speed => value.set_if_neq(ValueText(format!("×{}", pace.0))),
        };
    }
}
