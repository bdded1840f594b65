//! The settings menu.

use bevy::prelude::*;

use super::import::{UndoImport, export};
use super::volume::volume_rows;
use crate::app::choices::{Choices, choice};
use crate::app::controls::Device;
use crate::app::environment::{Environment, Request};
use crate::app::language::Speech;
use crate::app::settings::Steering;
use crate::app::states::Menu;
use crate::app::store::Records;
use crate::app::ui::{LastDevice, Panel, StepsOnce, Widget};
use crate::app::view::{Role, THEMES};
use crate::words::tr;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Settings), spawn_menu);
}

fn spawn_menu(
    environment: Res<Environment>,
    records: Res<Records>,
    device: Res<LastDevice>,
    speech: Res<Speech>,
    mut commands: Commands,
) {
    let mut menu = Panel::new(&mut commands, Menu::Settings, tr!("settings"), 460.0);
    let mut rows = menu.rows();
    // The globe lets a player find this row in a language that they cannot read.
    rows.pictured_link("icon-globe", tr!("language"), speech.language().own_name)
        .opens(Menu::Language);
    theme_row(&mut rows);
    volume_rows(&mut rows);
    steering_row(&mut rows);
    motion_row(&mut rows, environment.is_page);
    text_size_row(&mut rows);
    device_buttons(&mut rows.row(), device.0, &environment);
    data_buttons(&mut rows.row(), &records);
    let version = tr!("settings-version", version = env!("CARGO_PKG_VERSION"));
    rows.row().text(version, 13.0, Role::Dim);

    let mut footer = menu.footer();
    footer.back_button();
    footer
        .pictured("icon-help", tr!("how-to-play"))
        .help(tr!("settings-how-to-play-help"))
        .opens(Menu::Help);
    if !environment.is_page {
        footer
            .pictured("icon-quit", tr!("settings-quit"))
            .requests(AppExit::Success);
    }
}

fn theme_row(rows: &mut Widget) {
    let list = |choices: &Choices| {
        let themes = THEMES.iter().map(|theme| (theme.id.clone(), theme.name()));
        let current = choices.asked_theme.or(&choices.settings).to_owned();
        (themes.collect(), current)
    };
    let choose = |choices: &mut Choices, id: String| {
        choices.settings.theme = id;
        // The player's choice replaces a theme that a flag or a link asked for.
        choices.asked_theme.0 = None;
    };
    let binding = choice(list, choose);
    // Running through the themes would make the whole window flash.
    rows.stepper(tr!("settings-theme"))
        .with((binding, StepsOnce))
        .help(tr!("settings-theme-help"));
}

/// Only a browser tells what the system asks for, so only the page can follow that.
fn motion_row(rows: &mut Widget, can_follow_system: bool) {
    let list = move |choices: &Choices| {
        let mut motions = vec![
            (Some(false), tr!("settings-motion-full")),
            (Some(true), tr!("settings-motion-reduced")),
        ];
        if can_follow_system {
            motions.insert(0, (None, tr!("settings-motion-system")));
        }
        (motions, choices.settings.reduced_motion)
    };
    let binding = choice(list, |choices, reduced| {
        choices.settings.reduced_motion = reduced;
    });
    rows.stepper(tr!("settings-motion"))
        .with(binding)
        .help(tr!("settings-motion-help"));
}

fn text_size_row(rows: &mut Widget) {
    let percentages = || {
        vec![
            (100, tr!("settings-text-normal")),
            (125, tr!("settings-text-large")),
            (150, tr!("settings-text-largest")),
        ]
    };
    let binding = choice(
        move |choices| (percentages(), choices.settings.text_size),
        |choices, size| choices.settings.text_size = size,
    );
    // Each step moves the arrows from under the finger.
    rows.stepper(tr!("settings-text-size"))
        .with((binding, StepsOnce))
        .help(tr!("settings-text-size-help"));
}

/// Each way to steer is stored as how presses steer, and whether there is a pad on the screen.
fn steering_row(rows: &mut Widget) {
    let list = |choices: &Choices| {
        let ways = vec![
            (
                (Steering::Directions, false),
                tr!("settings-steer-directions"),
            ),
            ((Steering::Directions, true), tr!("settings-pad")),
            (
                (Steering::TwoButtons, true),
                tr!("settings-steer-two-buttons"),
            ),
            ((Steering::Pointing, false), tr!("settings-steer-pointing")),
        ];
        let steering = choices.settings.steering;
        let has_pad = match steering {
            Steering::Directions => choices.settings.on_screen_pad,
            Steering::TwoButtons => true,
            Steering::Pointing => false,
        };
        (ways, (steering, has_pad))
    };
    let choose = |choices: &mut Choices, (steering, has_pad)| {
        choices.settings.steering = steering;
        choices.settings.on_screen_pad = has_pad;
    };
    rows.stepper(tr!("settings-steering"))
        .with(choice(list, choose))
        .help(tr!("settings-steering-help"));
}

fn device_buttons(buttons: &mut Widget, device: Device, environment: &Environment) {
    if device != Device::Touch {
        buttons
            .button(tr!("settings-keys"))
            .help(tr!("settings-keys-help"))
            .opens(Menu::Keys);
    }
    if environment.has_fullscreen {
        buttons
            .button(tr!("settings-fullscreen"))
            .requests(Request::ToggleFullscreen);
    }
}

fn data_buttons(buttons: &mut Widget, records: &Records) {
    buttons
        .button(tr!("settings-export"))
        .help(tr!("settings-export-help"))
        .does(|commands| commands.run_system_cached(export));
    buttons
        .button(tr!("open"))
        .help(tr!("open-help"))
        .opens(Menu::Open);
    if records.can_undo_import() {
        buttons
            .button(tr!("settings-undo-import"))
            .help(tr!("settings-undo-import-help"))
            .triggers(UndoImport);
    }
}
