//! The bar beside a replay, with its slider and buttons.

use bevy::input_focus::AutoFocus;
use bevy::prelude::*;
use bevy::ui_widgets::{Activate, SliderValue, ValueChange};

use super::board::{Viewer, leave};
use crate::app::controls::{Intent, Press};
use crate::app::environment::Environment;
use crate::app::replays::check::percent_of;
use crate::app::replays::description::describe_run;
use crate::app::session::{Pace, Race, SharedRun};
use crate::app::settings::Command;
use crate::app::states::{Menu, Phase};
use crate::app::ui::{
    Area, Caption, Reserve, Say, ScreenShape, Ui, ValueText, Widget, card_at_side, card_node,
};
use crate::app::view::Role;
use crate::sim::game::Progress;
use crate::words::text::decimal;
use crate::words::tr;

/// The Speed button goes through these, in this order.
const SPEEDS: [f32; 6] = [1.0, 2.0, 4.0, 8.0, 16.0, 0.5];
/// Left and right cross the whole replay in this many jumps.
const JUMPS: u32 = 20;
const WIDTH_BESIDE: f32 = 230.0;
const WIDTH_BELOW: f32 = 560.0;
/// A description that is higher than this scrolls, so that the board keeps its room.
const DESCRIPTION_HEIGHT: f32 = 100.0;

pub(super) fn plugin(app: &mut App) {
    let show = (show_position, show_pause, show_speed).in_set(Ui::Describe);
    app.add_observer(rewind.run_if(in_state(Menu::Viewer)))
        .add_systems(OnEnter(Menu::Viewer), spawn_bar)
        .add_systems(Update, show.run_if(in_state(Menu::Viewer)));
}

#[derive(Component)]
struct SeekSlider;

#[derive(Component)]
struct PlayPauseButton;

#[derive(Component)]
struct PlaybackSpeedButton;

fn spawn_bar(
    viewer: Res<Viewer>,
    shape: Res<ScreenShape>,
    environment: Res<Environment>,
    mut commands: Commands,
) {
    let description = describe_run(viewer.timeline.replay(), &environment);
    let (side, width) = if shape.has_side_room {
        (Reserve::Beside, WIDTH_BESIDE)
    } else {
        (Reserve::Below, WIDTH_BELOW)
    };
    let card = card_node(width, 8.0);
    let mut bar = card_at_side(&mut commands, Menu::Viewer, Area::Room, side, card);
    let mut description_box = bar.child(Node {
        flex_direction: FlexDirection::Column,
        min_height: px(0),
        max_height: px(DESCRIPTION_HEIGHT),
        ..default()
    });
    description_box
        .scroller()
        .text(&description, 13.0, Role::Dim);

    let mut controls = bar.column();
    let steps = viewer.last_step();
    let jump = steps.div_ceil(JUMPS);
    controls
        .slider(tr!("viewer-seek"), steps as f32, jump as f32)
        .with(SeekSlider)
        .observe(seek);
    buttons(&mut controls, &viewer, &shape);

    let news = tr!("viewer-opened", description = description);
    commands.write_message(Say::News(news));
}

/// The buttons stand in one row where there is room, and otherwise in two.
fn buttons(controls: &mut Widget, viewer: &Viewer, shape: &ScreenShape) {
    let replay = viewer.timeline.replay();
    let mut buttons = if shape.has_side_room || shape.pictures_across < 4 {
        controls.grid(3)
    } else {
        controls.row()
    };
    buttons
        .button(tr!("viewer-pause"))
        .with((PlayPauseButton, AutoFocus))
        .shortcuts(&[Intent::Command(Command::Pause)])
        .observe(toggle_pause);
    buttons.button(tr!("viewer-step")).observe(single_step);
    buttons
        .tile(tr!("viewer-speed"))
        .with(PlaybackSpeedButton)
        .observe(next_speed);
    if !replay.rules.is_versus() {
        buttons.button(tr!("race")).triggers(Race(replay.clone()));
    }
    buttons
        .button(tr!("share"))
        .opens_for(SharedRun::plain(replay.clone()));
    buttons
        .button(tr!("back"))
        .shortcuts(&[Intent::Back])
        .observe(leave);
}

fn seek(change: On<ValueChange<f32>>, mut viewer: ResMut<Viewer>, mut commands: Commands) {
    let step = change.value.round();
    viewer.seek(step as u32);
    // The slider moves at once, so that a second key press in this frame starts from here.
    commands.entity(change.source).insert(SliderValue(step));
}

fn rewind(press: On<Press>, mut viewer: ResMut<Viewer>) {
    if press.intent == Intent::Command(Command::Restart) {
        viewer.seek(0);
    }
}

/// At the end of the replay, the same button plays it again.
fn toggle_pause(_: On<Activate>, mut viewer: ResMut<Viewer>, progress: Res<Progress>) {
    if progress.can_step() {
        viewer.is_paused = !viewer.is_paused;
    } else {
        viewer.is_paused = false;
        viewer.seek(0);
    }
}

fn single_step(_: On<Activate>, mut viewer: ResMut<Viewer>, progress: Res<Progress>) {
    let step = viewer.goal.unwrap_or(progress.step);
    viewer.is_paused = true;
    // After the last step comes the start, as with Play.
    let next = (step + 1) % (viewer.last_step() + 1);
    viewer.seek(next);
}

fn next_speed(_: On<Activate>, mut pace: ResMut<Pace>) {
    let place = SPEEDS.iter().position(|speed| *speed == pace.0);
    pace.0 = SPEEDS[(place.unwrap_or(0) + 1) % SPEEDS.len()];
}

fn show_position(
    slider: Single<(Entity, &mut ValueText), With<SeekSlider>>,
    viewer: Res<Viewer>,
    progress: Res<Progress>,
    mut commands: Commands,
) {
    let (slider, mut value) = slider.into_inner();
    let step = viewer.goal.unwrap_or(progress.step);
    let percent = percent_of(step, viewer.last_step());
    commands.entity(slider).insert(SliderValue(step as f32));
    value.set_if_neq(ValueText(tr!("percent", number = percent)));
}

fn show_pause(
    mut caption: Single<&mut Caption, With<PlayPauseButton>>,
    viewer: Res<Viewer>,
    phase: Res<State<Phase>>,
) {
    let word = if *phase == Phase::Over {
        tr!("viewer-again")
    } else if viewer.is_paused {
        tr!("viewer-play")
    } else {
        tr!("viewer-pause")
    };
    caption.set_if_neq(Caption(word));
}

fn show_speed(mut value: Single<&mut ValueText, With<PlaybackSpeedButton>>, pace: Res<Pace>) {
    let speed = decimal(&pace.0.to_string());
    value.set_if_neq(ValueText(format!("×{speed}")));
}
