//! How to play, in brief, with the device in use.

use bevy::prelude::*;

use crate::app::controls::Device;
use crate::app::play::common::words::controls;
use crate::app::settings::{Binding, Command, Settings, Steering};
use crate::app::states::Menu;
use crate::app::ui::{LastDevice, back_button, legend, panel};
use crate::sim::game::modes::modes;
use crate::words;

const BASICS: [(&str, &str); 3] = [
    (
        "apple",
        "Eat apples to score and grow. Fill the board, or reach the target, to win.",
    ),
    (
        "wall",
        "The edge, walls and any snake's body end the game. A dotted edge wraps round.",
    ),
    (
        "portal",
        "A portal leads to its twin: the one with as many dots.",
    ),
];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Help), spawn_menu);
}

fn spawn_menu(settings: Res<Settings>, device: Res<LastDevice>, mut commands: Commands) {
    let (_, steer, pause) = controls(device.0, &settings);
    let [_, restart, mute, fullscreen] =
        Command::ALL.map(|command| settings.keys.label(Binding::Command(command)));
    let (steer, pause) = match device.0 {
        Device::Touch | Device::Gamepad(_) => (steer, format!("{pause} pauses.")),
        _ if settings.steering != Steering::Directions => (steer, format!("{pause} pauses.")),
        device => (
            if device == Device::Mouse {
                steer
            } else {
                format!("Steer with {steer}")
            },
            format!(
                "{pause} or Esc pauses, {restart} restarts from there, {mute} mutes, {fullscreen} fills the screen."
            ),
        ),
    };
    let steer = format!("{steer}. Up to three quick turns are remembered.");
    let row = |(icon, words): (&'static str, &str)| legend(icon.into(), words);
    let mut rows: Vec<_> = BASICS.into_iter().map(row).collect();
    rows.extend([("icon-right", &*steer), ("icon-pause", &*pause)].map(row));
    rows.extend(modes().map(|mode| {
        row((
            mode.picture.unwrap_or_default(),
            &format!(
                "{}: {}.",
                words::options::title(mode.option),
                words::options::help(mode.option)
            ),
        ))
    }));
    let rows = Children::spawn(SpawnIter(rows.into_iter()));
    commands.spawn(panel(
        Menu::Help,
        "How to play",
        720.0,
        rows,
        children![back_button()],
    ));
}
