//! The title menu.

use bevy::prelude::*;

use crate::app::choices::SavedSetup;
use crate::app::environment::Environment;
use crate::app::play::solo::{Continue, PlaySetup, play_button, run_to_continue};
use crate::app::play::{OpenMyLevels, PlayDaily};
use crate::app::states::Menu;
use crate::app::store::{Records, Unfinished};
use crate::app::ui::{
    self, Help, Icon, Open, ScreenShape, Spoken, card, centred, grid, help_line, line, pictured,
    requests, row, scroller, tile, triggers, veiled,
};
use crate::app::view::Role;
use crate::words::text::counted;
use crate::words::time::clock_time;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Title), spawn_menu);
}

fn spawn_menu(
    (shape, environment): (Res<ScreenShape>, Res<Environment>),
    (unfinished, records): (Res<Unfinished>, Res<Records>),
    mut commands: Commands,
) {
    let link = |icon, caption, menu, help| {
        Spawn((
            pictured(icon, caption),
            Help::new(help),
            triggers(Open(menu)),
        ))
    };
    let daily = (
        pictured("icon-daily", "Daily challenge"),
        Help::new("The same game for everyone today"),
    );
    let watch = (
        pictured("icon-watch", "Watch it play"),
        Help::new("The autopilot plays your set-up"),
    );
    let quit =
        (!environment.is_page).then(|| (pictured("icon-quit", "Quit"), requests(AppExit::Success)));
    let others = Children::spawn((
        link(
            "icon-set-up",
            "Set-up",
            Menu::Setup,
            "Choose the board and modes",
        ),
        link(
            "icon-flag",
            "Levels",
            Menu::Levels,
            "Two campaigns: mazes, and the modes",
        ),
        Spawn((daily, triggers(PlayDaily))),
        link(
            "icon-versus",
            "Versus",
            Menu::Versus,
            "Against friends and computer rivals",
        ),
        link(
            "icon-trophy",
            "Scores",
            Menu::Scores,
            "Your best runs, to watch, race and share",
        ),
        Spawn((
            pictured("icon-edit", "Editor"),
            Help::new("Draw levels, and send them as links"),
            triggers(OpenMyLevels),
        )),
        Spawn((watch, triggers(PlaySetup::ByAutopilot))),
        link(
            "icon-settings",
            "Settings",
            Menu::Settings,
            "Theme, sound, controls and saved data",
        ),
        link(
            "icon-help",
            "How to play",
            Menu::Help,
            "The rules and controls in brief",
        ),
        SpawnIter(quit.into_iter()),
    ));
    let speed = (tile("Speed"), SavedSetup::Solo.pace());
    let (columns, width) = if shape.is_wide {
        (5, 760.0)
    } else {
        (2, 400.0)
    };
    let unfinished = run_to_continue(&unfinished, &records).map(|(_, run)| {
        let so_far = format!(
            "{} · {}",
            counted(run.score, "point"),
            clock_time(run.time_ms)
        );
        (
            ui::link("Continue", &so_far),
            Help(run.heading.label.clone()),
            triggers(Continue),
        )
    });
    let rows = Children::spawn((
        SpawnIter(unfinished.into_iter()),
        Spawn((row(), children![play_button(), speed])),
        Spawn((grid(columns), others)),
    ));
    let parts = children![masthead(&shape), scroller(rows), help_line()];
    commands.spawn(veiled(Menu::Title, (card(width, 12.0), parts)));
}

fn masthead(shape: &ScreenShape) -> impl Bundle + use<> {
    let (logo, name) = if shape.is_low {
        (64.0, 44.0)
    } else {
        (88.0, 56.0)
    };
    let node = Node {
        flex_shrink: 0.0,
        column_gap: px(16),
        ..centred(
            if shape.is_low && shape.is_wide {
                FlexDirection::Row
            } else {
                FlexDirection::Column
            },
            0.0,
        )
    };
    (
        node,
        children![
            Icon::new("logo", logo),
            (Spoken, line("Snake", name, Role::Text))
        ],
    )
}
