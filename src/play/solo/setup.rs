//! The set-up menu, and the Play button that starts what it holds.

use bevy::prelude::*;

use crate::choices::{Choices, SavedSetup};
use crate::controls::Intent;
use crate::game::optional::RULES;
use crate::play::common::Play;
use crate::rules::Setup;
use crate::rules::options::{AUTOPILOT, PRESET, SIZE, SPEED};
use crate::settings::Command;
use crate::states::Menu;
use crate::ui::{Help, Shortcuts, Ui, back_button, panel, primary, stepper, triggers};

const SAVED: SavedSetup = SavedSetup::Solo;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(play_setup)
        .add_systems(OnEnter(Menu::Setup), spawn_menu)
        .add_systems(Update, sum_up.in_set(Ui::Describe));
}

#[derive(Event, Clone, PartialEq)]
pub enum PlaySetup {
    Myself,
    ByAutopilot,
}

#[derive(Component)]
struct SumsUp;

pub fn play_button() -> impl Bundle {
    let shortcuts = Shortcuts(&[Intent::Command(Command::Pause)]);
    (
        primary("Play"),
        SumsUp,
        shortcuts,
        triggers(PlaySetup::Myself),
    )
}

fn spawn_menu(mut commands: Commands) {
    let rows = Children::spawn((
        Spawn((stepper("Preset"), SAVED.words(&PRESET, "classic"))),
        Spawn((
            stepper("Size"),
            SAVED.binding(&SIZE, |choices| SAVED.boards(choices)),
        )),
        Spawn((stepper("Speed"), SAVED.words(&SPEED, "normal"))),
        SpawnWith(|rows: &mut ChildSpawner| {
            RULES.iter().for_each(|rule| SAVED.spawn_rule(rows, rule))
        }),
    ));
    commands.spawn(panel(
        Menu::Setup,
        "Set-up",
        460.0,
        rows,
        children![back_button(), play_button()],
    ));
}

fn play_setup(by: On<PlaySetup>, mut choices: Choices, mut commands: Commands) {
    let mut options = SAVED.read(&choices);
    match *by {
        // From now on this is the last set-up, whichever device is used next.
        PlaySetup::Myself => SAVED.edit(&mut choices, |_| {}),
        PlaySetup::ByAutopilot => options.set(&AUTOPILOT, true),
    }
    commands.trigger(Play(options.into()));
}

fn sum_up(button: Single<(Ref<SumsUp>, &mut Help)>, choices: Choices) {
    let (marker, mut help) = button.into_inner();
    if marker.is_added() || choices.settings.is_changed() || choices.device.is_changed() {
        let rules = Setup::from(SAVED.read(&choices)).resolve();
        help.set_if_neq(Help(
            rules.map_or_else(|error| error.to_string(), |rules| rules.label()),
        ));
    }
}
