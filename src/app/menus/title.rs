//! The title menu, which leads to everything else.

use bevy::prelude::*;

use crate::app::choices::SavedSetup;
use crate::app::environment::Environment;
use crate::app::play::solo::{Continue, PlaySetup, play_button, run_to_continue};
use crate::app::play::{OpenMyLevels, PlayDaily};
use crate::app::states::Menu;
use crate::app::store::{Records, Unfinished};
use crate::app::ui::{
    Help, Icon, Open, ScreenShape, Spoken, card, centred, grid, help_line, line, link, pictured,
    requests, row, scroller, tile, triggers, veiled,
};
use crate::app::view::Role;
use crate::words::text::counted;
use crate::words::time::clock_time;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Title), spawn_menu);
}

fn spawn_menu(
    shape: Res<ScreenShape>,
    environment: Res<Environment>,
    unfinished: Res<Unfinished>,
    records: Res<Records>,
    mut commands: Commands,
) {
    // This list is empty unless a run was left unfinished.
    let mut continue_button = Vec::new();
    if let Some((_, run)) = run_to_continue(&unfinished, &records) {
        let points = counted(run.score, "point");
        let so_far = format!("{points} · {}", clock_time(run.time_ms));
        continue_button.push((
            link("Continue", &so_far),
            Help(run.table.label.clone()),
            triggers(Continue),
        ));
    }
    let speed = (tile("Speed"), SavedSetup::Solo.pace());
    let can_quit = !environment.is_page;
    let other_buttons = Children::spawn(SpawnWith(move |buttons: &mut ChildSpawner| {
        spawn_other_buttons(buttons, can_quit);
    }));

    let columns = if shape.is_wide { 5 } else { 2 };
    let width = if shape.is_wide { 760.0 } else { 400.0 };
    let rows = Children::spawn((
        SpawnIter(continue_button.into_iter()),
        Spawn((row(), children![play_button(), speed])),
        Spawn((grid(columns), other_buttons)),
    ));
    let parts = children![masthead(&shape), scroller(rows), help_line()];
    commands.spawn(veiled(Menu::Title, (card(width, 12.0), parts)));
}

fn spawn_other_buttons(buttons: &mut ChildSpawner, can_quit: bool) {
    buttons.spawn((
        pictured("icon-set-up", "Set-up"),
        Help::new("Choose the board and modes"),
        triggers(Open(Menu::Setup)),
    ));
    buttons.spawn((
        pictured("icon-flag", "Levels"),
        Help::new("Two campaigns: mazes, and the modes"),
        triggers(Open(Menu::Levels)),
    ));
    buttons.spawn((
        pictured("icon-daily", "Daily challenge"),
        Help::new("The same game for everyone today"),
        triggers(PlayDaily),
    ));
    buttons.spawn((
        pictured("icon-versus", "Versus"),
        Help::new("Against friends and computer rivals"),
        triggers(Open(Menu::Versus)),
    ));
    buttons.spawn((
        pictured("icon-trophy", "Scores"),
        Help::new("Your best runs, to watch, race and share"),
        triggers(Open(Menu::Scores)),
    ));
    buttons.spawn((
        pictured("icon-edit", "Editor"),
        Help::new("Draw levels, and send them as links"),
        triggers(OpenMyLevels),
    ));
    buttons.spawn((
        pictured("icon-watch", "Watch it play"),
        Help::new("The autopilot plays your set-up"),
        triggers(PlaySetup::ByAutopilot),
    ));
    buttons.spawn((
        pictured("icon-settings", "Settings"),
        Help::new("Theme, sound, controls and saved data"),
        triggers(Open(Menu::Settings)),
    ));
    buttons.spawn((
        pictured("icon-help", "How to play"),
        Help::new("The rules and controls in brief"),
        triggers(Open(Menu::Help)),
    ));
    if can_quit {
        buttons.spawn((pictured("icon-quit", "Quit"), requests(AppExit::Success)));
    }
}

/// The logo and the game's name, which give way to the buttons where height is scarce.
fn masthead(shape: &ScreenShape) -> impl Bundle + use<> {
    let logo_height = if shape.is_low { 64.0 } else { 88.0 };
    let name_size = if shape.is_low { 44.0 } else { 56.0 };
    let direction = if shape.is_low && !shape.is_tall {
        FlexDirection::Row
    } else {
        FlexDirection::Column
    };
    let node = Node {
        flex_shrink: 0.0,
        column_gap: px(16),
        ..centred(direction, 0.0)
    };
    let name = (Spoken, line("Snake", name_size, Role::Text));
    (node, children![Icon::new("logo", logo_height), name])
}
