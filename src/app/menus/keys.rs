//! The menu in which keys are rebound.

use bevy::prelude::*;
use bevy::ui_widgets::Activate;

use crate::app::controls::Intent;
use crate::app::settings::{Binding, Command, Keys, Settings};
use crate::app::states::Menu;
use crate::app::ui::{
    Help, Intercepted, Intercepting, Notice, Panel, Reopen, ScreenShape, Ui, ValueText, Widget,
};
use crate::sim::rules::Direction;
use crate::words::tr;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(take_key)
        .add_systems(OnEnter(Menu::Keys), spawn_menu)
        .add_systems(Update, name_keys.in_set(Ui::Describe));
}

/// A tile that shows one key. While the tile is `Intercepting`, the next key takes that one's place.
#[derive(Component)]
struct KeyTile(Binding);

fn spawn_menu(shape: Res<ScreenShape>, settings: Res<Settings>, mut commands: Commands) {
    let mut menu = Panel::new(&mut commands, Menu::Keys, tr!("keys-title"), 460.0);
    let mut rows = menu.rows();
    rows.note(tr!("keys-note"));
    // On a phone, a quarter of the width would not hold a name such as "Backspace".
    let columns = if shape.pictures_across > 2 { 4 } else { 2 };
    let mut tiles = rows.grid(columns);
    for set in 0..Keys::SETS {
        for direction in Direction::ALL {
            key_tile(&mut tiles, Binding::Steer { set, direction });
        }
    }
    for command in Command::ALL {
        key_tile(&mut tiles, Binding::Command(command));
    }

    let mut footer = menu.footer();
    footer.back_button();
    if settings.keys != Keys::default() {
        footer.button(tr!("keys-reset")).observe(reset_keys);
    }
}

fn key_tile(tiles: &mut Widget, binding: Binding) {
    tiles
        .tile(caption(binding))
        .with(KeyTile(binding))
        .observe(wait_for_key);
}

fn caption(binding: Binding) -> String {
    let action = match binding {
        Binding::Steer { direction, .. } => direction.name(),
        Binding::Command(command) => command.name(),
    };
    tr!("keys-tile", action = action)
}

fn wait_for_key(tile: On<Activate>, mut commands: Commands) {
    commands.entity(tile.entity).insert(Intercepting);
}

fn reset_keys(_: On<Activate>, mut settings: ResMut<Settings>, mut commands: Commands) {
    settings.keys = Keys::default();
    commands.trigger(Reopen);
}

/// Binds the key that is pressed. Esc, or a press with no key behind it, keeps the old one.
fn take_key(
    intercepted: On<Intercepted>,
    tile: Single<(Entity, &KeyTile), With<Intercepting>>,
    mut settings: ResMut<Settings>,
    mut commands: Commands,
) {
    let press = &intercepted.0;
    let (entity, KeyTile(binding)) = *tile;
    let is_no_answer = matches!(
        press.intent,
        Intent::Hover(_) | Intent::Nudge { .. } | Intent::Repeat(_) | Intent::Touch(_)
    );
    if is_no_answer {
        return;
    }
    if let Some(stroke) = &press.key
        && stroke.code != "Escape"
    {
        let rebound = settings.keys.rebind(*binding, stroke);
        // The tile goes on waiting, for a key that is free.
        if let Err(conflict) = rebound {
            commands.trigger(Notice::News(conflict));
            return;
        }
        // There may now be something to reset.
        commands.trigger(Reopen);
    }
    commands.entity(entity).remove::<Intercepting>();
}

fn name_keys(
    tiles: Query<(&KeyTile, Has<Intercepting>, &mut ValueText, &mut Help)>,
    settings: Res<Settings>,
) {
    for (KeyTile(binding), is_waiting, mut value, mut help) in tiles {
        if is_waiting {
            value.set_if_neq(ValueText("…".into()));
            help.set_if_neq(Help(request_for_key(*binding)));
        } else {
            value.set_if_neq(ValueText(settings.keys.label(*binding)));
            help.set_if_neq(Help(offer_to_change(*binding)));
        }
    }
}

fn offer_to_change(binding: Binding) -> String {
    match binding {
        Binding::Steer { set, direction } => {
            let direction = direction.name();
            tr!("keys-change-steering", direction = direction, set = set + 1)
        }
        Binding::Command(command) => tr!("keys-change-command", command = command.name()),
    }
}

fn request_for_key(binding: Binding) -> String {
    match binding {
        Binding::Steer { set, direction } => {
            let direction = direction.name();
            tr!("keys-press-steering", direction = direction, set = set + 1)
        }
        Binding::Command(command) => tr!("keys-press-command", command = command.name()),
    }
}
