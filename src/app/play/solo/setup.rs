//! The set-up menu, and the Play button that starts what it holds.

use bevy::prelude::*;

use crate::app::choices::{
    Choices, Previewed, SavedSetup, difficulty, exact_rows, mode_tiles, speedrun_tile,
    surprise_tile,
};
use crate::app::controls::Intent;
use crate::app::session::Attempt;
use crate::app::settings::Command;
use crate::app::states::Menu;
use crate::app::ui::{Help, Notice, Panel, ScreenShape, Ui, Widget};
use crate::sim::game::modes::several_apples;
use crate::sim::rules::Setup;
use crate::sim::rules::options::{AUTOPILOT, SIZE};
use crate::sim::setup::resolve;
use crate::words::summary::RulesSummary;
use crate::words::tr;

const SAVED: SavedSetup = SavedSetup::Solo;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(play_setup)
        .add_systems(OnEnter(Menu::Setup), spawn_picker)
        .add_systems(OnEnter(Menu::More), spawn_more)
        .add_systems(
            Update,
            describe_setup.in_set(Ui::Describe).ambiguous_with_all(),
        );
}

/// Starts a game with the saved set-up, steered by the player or by the autopilot.
#[derive(Event, Clone, PartialEq)]
pub enum PlaySetup {
    Myself,
    ByAutopilot,
}

/// Marks the Play button, whose help line says what it will start.
#[derive(Component)]
struct PlayButton;

/// Makes this the button that starts the saved set-up. The pause key works it too.
pub fn starts_saved_setup(button: Widget) {
    button
        .with(PlayButton)
        .shortcuts(&[Intent::Command(Command::Pause)])
        .triggers(PlaySetup::Myself);
}

fn spawn_picker(shape: Res<ScreenShape>, mut commands: Commands) {
    let mut menu = setup_panel(&mut commands, Menu::Setup, tr!("set-up"), &shape);
    let mut rows = menu.rows();
    let mut basics = rows.row();
    let boards = SAVED.binding(&SIZE, |choices| SAVED.boards(choices));
    basics.tile(tr!("setup-board")).with(boards);
    basics
        .tile(tr!("setup-apples"))
        .with(SAVED.number(&several_apples::RULE));
    speedrun_tile(&mut basics);

    rows.stepper(tr!("difficulty")).with(difficulty());
    mode_tiles(&mut rows.grid(shape.tiles_across), SAVED);

    let mut extras = rows.row();
    surprise_tile(&mut extras, SAVED);
    extras
        .picture_button("icon-face", tr!("my-snake"))
        .help(tr!("setup-looks-help"))
        .opens(Menu::Looks);
    extras
        .picture_button("icon-watch", tr!("setup-watch"))
        .help(tr!("setup-watch-help"))
        .triggers(PlaySetup::ByAutopilot);
    extras
        .picture_button("icon-settings", tr!("more"))
        .help(tr!("setup-more-help"))
        .opens(Menu::More);
}

fn spawn_more(shape: Res<ScreenShape>, mut commands: Commands) {
    let mut menu = setup_panel(&mut commands, Menu::More, tr!("more"), &shape);
    exact_rows(&mut menu.rows(), SAVED);
}

/// A panel that ends in Play, beside a demo of the set-up.
fn setup_panel<'a>(
    commands: &'a mut Commands,
    menu: Menu,
    title: String,
    shape: &ScreenShape,
) -> Panel<'a> {
    let mut panel = Panel::docked(commands, menu, title, shape).with(Previewed(SAVED));
    let mut footer = panel.footer();
    footer.back_button();
    starts_saved_setup(footer.primary(tr!("play")));
    panel
}

fn play_setup(by: On<PlaySetup>, mut choices: Choices, mut commands: Commands) {
    let mut options = SAVED.read(&choices);
    match *by {
        // The first set-up depends on the screen's shape. An edit that changes nothing saves it,
        // so that it stays the same when the screen is turned.
        PlaySetup::Myself => SAVED.edit(&mut choices, |_| {}),
        PlaySetup::ByAutopilot => options.set(&AUTOPILOT, true),
    }
    match resolve(&options.into()) {
        Ok(rules) => {
            commands.spawn(Attempt {
                has_easy_start: true,
                ..Attempt::new(rules)
            });
        }
        Err(error) => commands.trigger(Notice::Problem(error.to_string())),
    }
}

fn describe_setup(button: Single<(Ref<PlayButton>, &mut Help)>, choices: Choices) {
    let (marker, mut help) = button.into_inner();
    if marker.is_added() || choices.settings.is_changed() {
        let words = match resolve(&Setup::from(SAVED.read(&choices))) {
            Ok(rules) => RulesSummary::of(&rules).to_string(),
            Err(error) => error.to_string(),
        };
        help.set_if_neq(Help(words));
    }
}
