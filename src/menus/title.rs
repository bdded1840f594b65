//! The title menu.

use bevy::prelude::*;

use crate::choices::SavedSetup;
use crate::host::Host;
use crate::play::PlayDaily;
use crate::play::solo::{PlaySetup, play_button};
use crate::rules::options::SPEED;
use crate::states::Menu;
use crate::ui::{
    Help, Icon, Open, Shape, Spoken, button, card, centred, grid, help_line, line, requests, row,
    scroller, tile, triggers, veiled,
};
use crate::view::Role;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Title), spawn_menu);
}

fn spawn_menu(shape: Res<Shape>, host: Res<Host>, mut commands: Commands) {
    let link =
        |caption, menu, help| Spawn((button(caption), Help::new(help), triggers(Open(menu))));
    let daily = (
        button("Daily challenge"),
        Help::new("The same game for everyone today"),
    );
    let watch = (
        button("Watch it play"),
        Help::new("The autopilot plays your set-up"),
    );
    let quit = (!host.is_page).then(|| (button("Quit"), requests(AppExit::Success)));
    let others = Children::spawn((
        link("Set-up", Menu::Setup, "Choose the board and optional rules"),
        link("Levels", Menu::Levels, "A campaign of mazes"),
        Spawn((daily, triggers(PlayDaily))),
        link(
            "Versus",
            Menu::Versus,
            "Against friends and computer rivals",
        ),
        link(
            "Scores",
            Menu::Scores,
            "Your best runs, to watch, race and share",
        ),
        Spawn((watch, triggers(PlaySetup::ByAutopilot))),
        link(
            "Settings",
            Menu::Settings,
            "Theme, sound, controls and saved data",
        ),
        link("How to play", Menu::Help, "The rules and controls in brief"),
        SpawnIter(quit.into_iter()),
    ));
    let speed = (tile("Speed"), SavedSetup::Solo.words(&SPEED, "normal"));
    let (columns, width) = if shape.is_wide {
        (4, 620.0)
    } else {
        (2, 400.0)
    };
    let rows = children![
        (row(), children![play_button(), speed]),
        (grid(columns), others)
    ];
    let parts = children![masthead(&shape), scroller(rows), help_line()];
    commands.spawn(veiled(Menu::Title, (card(width, 12.0), parts)));
}

fn masthead(shape: &Shape) -> impl Bundle + use<> {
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
