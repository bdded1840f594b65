//! The menu in which keys are rebound.

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

use crate::app::controls::Intent;
use crate::app::settings::{Binding, Command, Keys, Settings};
use crate::app::states::Menu;
use crate::app::ui::{
    Help, Intercepted, Intercepting, Notice, Ui, ValueText, back_button, button, grid, note, panel,
    tile,
};
use crate::sim::rules::Direction;
use crate::words::text::titled;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(take_key)
        .add_systems(OnEnter(Menu::Keys), spawn_menu)
        .add_systems(Update, name_keys.in_set(Ui::Describe));
}

/// While it is `Intercepting`, the next key that is pressed gets this binding.
#[derive(Component)]
struct KeyTile(Binding);

fn spawn_menu(mut commands: Commands) {
    let listen = |tile: On<Activate>, mut commands: Commands| {
        _ = commands.entity(tile.entity).insert(Intercepting)
    };
    let reset = |_: On<Activate>, mut settings: ResMut<Settings>| settings.keys = Keys::default();
    let steering = (0..Keys::SETS).flat_map(|set| {
        Direction::ALL.map(|direction| (direction.name(), Binding::Steer { set, direction }))
    });
    let bindings =
        steering.chain(Command::ALL.map(|command| (command.name(), Binding::Command(command))));
    let tiles = bindings
        .map(move |(name, binding)| (tile(&titled(name)), KeyTile(binding), observe(listen)));
    let rows = children![
        note("Every set steers. In versus, each player takes one."),
        (grid(4), Children::spawn(SpawnIter(tiles))),
    ];
    let footer = children![back_button(), (button("Reset all"), observe(reset))];
    commands.spawn(panel(Menu::Keys, "Keys", 460.0, rows, footer));
}

fn take_key(
    press: On<Intercepted>,
    tile: Single<(Entity, &KeyTile), With<Intercepting>>,
    mut settings: ResMut<Settings>,
    mut commands: Commands,
) {
    let (entity, KeyTile(binding)) = *tile;
    match (&press.0.key, press.0.intent) {
        (_, Intent::Hover(_) | Intent::Nudge { .. } | Intent::Repeat(_) | Intent::Touch(_)) => {
            return;
        }
        (Some(stroke), _) if stroke.code != "Escape" => {
            if let Err(conflict) = settings.keys.rebind(*binding, stroke) {
                return commands.trigger(Notice::News(conflict));
            }
        }
        _ => {}
    }
    commands.entity(entity).remove::<Intercepting>();
}

fn name_keys(
    tiles: Query<(&KeyTile, Has<Intercepting>, &mut ValueText, &mut Help)>,
    settings: Res<Settings>,
) {
    for (KeyTile(binding), is_waiting, mut value, mut help) in tiles {
        let what = binding.describe();
        let (name, words) = match is_waiting {
            true => (
                "…".into(),
                format!("Press the new key for {what}, or Esc to keep the old one"),
            ),
            false => (
                settings.keys.label(*binding),
                format!("Change the key for {what}"),
            ),
        };
        value.set_if_neq(ValueText(name));
        help.set_if_neq(Help(words));
    }
}
