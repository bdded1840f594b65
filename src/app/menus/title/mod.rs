//! The title menu: one large Play, four other ways to play, and small buttons for the rest.
//! It leaves the demo in sight.

mod sizes;
mod ways_to_play;

use bevy::input_focus::AutoFocus;
use bevy::prelude::*;
use bevy::ui_widgets::Button;

use self::sizes::Sizes;
use self::ways_to_play::ways_to_play;
use crate::app::choices::{Choices, SavedSetup};
use crate::app::environment::Environment;
use crate::app::menus::wardrobe::OwnSnake;
use crate::app::play::solo::{Continue, run_to_continue, starts_saved_setup};
use crate::app::settings::Settings;
use crate::app::states::Menu;
use crate::app::store::{Checkpoint, Records, Unfinished};
use crate::app::ui::{
    Fill, GAP, Pictures, ScreenShape, Shows, Spoken, Widget, centred, docked_card,
};
use crate::app::view::Role;
use crate::sim::setup::resolve;
use crate::words::summary::RulesSummary;
use crate::words::time::clock_time;
use crate::words::tr;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Title), spawn_menu);
}

fn spawn_menu(
    shape: Res<ScreenShape>,
    choices: Choices,
    own_snake: OwnSnake,
    unfinished: Res<Unfinished>,
    records: Res<Records>,
    environment: Res<Environment>,
    mut commands: Commands,
) {
    let rules = match resolve(&SavedSetup::Solo.read(&choices).into()) {
        Ok(rules) => RulesSummary::of(&rules),
        // Play says what is wrong with such a set-up.
        Err(_) => RulesSummary::default(),
    };
    let sizes = Sizes::of(&shape);
    let mut card = docked_card(&mut commands, Menu::Title, &shape, sizes.width);
    let mut rows = card.scroller();
    masthead(&mut rows, &own_snake, &choices.settings, &sizes);
    play_button(&mut rows, &rules, &sizes);
    if let Some((_, run)) = run_to_continue(&unfinished, &records) {
        continue_button(&mut rows, run);
    }
    ways_to_play(&mut rows, &records, &environment, &sizes);
    small_buttons(&mut rows.row());
}

/// The game's name, and beside it the player's own snake.
fn masthead(rows: &mut Widget, own_snake: &OwnSnake, settings: &Settings, sizes: &Sizes) {
    let mut masthead = rows.child(Node {
        flex_shrink: 0.0,
        justify_content: JustifyContent::SpaceBetween,
        padding: UiRect::left(px(GAP)),
        ..centred(FlexDirection::Row, GAP)
    });
    masthead
        .line(tr!("snake"), sizes.name, Role::Accent)
        .with(Spoken);
    own_snake.button(&mut masthead, settings, sizes.snake);
}

/// Play, with the rules that it starts in small letters.
fn play_button(rows: &mut Widget, rules: &RulesSummary, sizes: &Sizes) {
    let node = Node {
        padding: UiRect::axes(px(GAP), px(sizes.play_padding)),
        ..centred(FlexDirection::Column, 0.0)
    };
    let mut button = rows.plate(tr!("play"), accesskit::Role::Button, Role::Accent, node);
    let mut word = button.child(centred(FlexDirection::Row, GAP));
    word.icon("icon-play", 0.8 * sizes.play);
    word.line("", sizes.play, Role::OnAccent)
        .with(Shows::Caption);
    let mut note = button.child(Node {
        max_width: percent(100),
        ..centred(FlexDirection::Row, 0.0)
    });
    // In a theme of one ink, the pictures would be lost on the button itself.
    note.child((Pictures(rules.pictures.clone()), Fill(Role::Panel, 6.0)));
    note.text(rules.to_string(), 12.0, Role::OnAccent);
    starts_saved_setup(button.with((Button, AutoFocus)));
}

fn continue_button(rows: &mut Widget, run: &Checkpoint) {
    let points = tr!("point-count", count = run.score);
    let so_far = format!("{points} · {}", clock_time(run.time_ms));
    rows.link(tr!("title-continue"), so_far)
        .help(RulesSummary::of_table(&run.table.key, &run.table.label).to_string())
        .with(AutoFocus)
        .triggers(Continue);
}

fn small_buttons(buttons: &mut Widget) {
    buttons
        .stacked("icon-set-up", tr!("set-up"))
        .help(tr!("title-set-up-help"))
        .opens(Menu::Setup);
    buttons
        .stacked("icon-trophy", tr!("scores"))
        .help(tr!("title-scores-help"))
        .opens(Menu::Scores);
    buttons
        .stacked("icon-settings", tr!("settings"))
        .help(tr!("title-settings-help"))
        .opens(Menu::Settings);
}
