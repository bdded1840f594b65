//! Pausing, and the pause menu. Read this file to see how a whole menu is made.
//!
//! Three of Bevy's ideas meet here.
//!
//! - A **state** says where the player is. Pausing sets `Menu::Pause`, and Bevy then runs the
//!   systems in `OnEnter(Menu::Pause)`, once.
//! - **Spawning** creates an entity. A menu is a tree of entities, as a page is a tree of elements.
//! - An **observer** is a function that runs whenever an event is triggered, like an event listener.

use bevy::prelude::*;
use bevy::ui_widgets::Activate;

use super::events::{Destination, Leave, Pause, PlayAgain};
use super::home::home_caption;
use super::played_level::{PlayedLevel, PlaysOwnLevel, keeping_row};
use crate::app::choices::rules_note;
use crate::app::controls::{Device, Intent, Press};
use crate::app::settings::Command;
use crate::app::states::{Menu, Phase, Screen, pending, steps_here};
use crate::app::steering::Seats;
use crate::app::ui::{WayBack, veiled_card};
use crate::sim::game::Progress;
use crate::sim::rules::Rules;
use crate::words::summary::RulesSummary;
use crate::words::tr;

const CARD_WIDTH: f32 = 360.0;

pub(super) fn plugin(app: &mut App) {
    // A run condition keeps a system or an observer from running while the condition is false. An
    // online round does not step here, so it cannot be paused.
    let can_pause = in_state(Screen::Play)
        .and_then(in_state(Menu::None))
        .and_then(steps_here);
    app.add_observer(pause.run_if(can_pause));
    app.add_observer(pause_when_asked.run_if(in_state(Menu::None)));
    app.add_observer(pause_when_interrupted.run_if(steps_here));
    app.add_systems(OnEnter(Menu::Pause), spawn_menu);
}

/// Stops the snakes and opens the menu.
///
/// The first parameter of an observer names its event. Any code can trigger `Pause`, without
/// knowing who listens. `State` holds a state's value, and `NextState` asks for a new one, which
/// Bevy applies at one fixed point of each frame.
fn pause(
    _: On<Pause>,
    phase: Res<State<Phase>>,
    mut next_phase: ResMut<NextState<Phase>>,
    mut next_menu: ResMut<NextState<Menu>>,
) {
    // The game may have begun or ended earlier in this very frame.
    let phase = pending(&next_phase).unwrap_or(*phase.get());
    if phase == Phase::Over {
        return;
    }
    // A game that waits for its first press is standing still already.
    if phase != Phase::Ready {
        next_phase.set(Phase::Paused);
    }
    next_menu.set(Menu::Pause);
}

/// Closes the menu. Nothing is despawned here: the menu's root has `DespawnOnExit(Menu::Pause)`, so
/// Bevy removes the whole tree as that state ends.
fn resume(
    _: On<Activate>,
    phase: Res<State<Phase>>,
    mut next_phase: ResMut<NextState<Phase>>,
    mut next_menu: ResMut<NextState<Menu>>,
) {
    next_menu.set(Menu::None);
    if *phase == Phase::Paused {
        next_phase.set(Phase::Countdown);
    }
}

/// Spawns the menu. `Commands` is a list of changes to the world, which Bevy carries out after the
/// system has returned.
fn spawn_menu(
    rules: Res<Rules>,
    progress: Res<Progress>,
    way_back: Res<WayBack>,
    own_levels: Query<&PlaysOwnLevel>,
    mut commands: Commands,
) {
    // Each widget adds a child and returns it. `tr!` gives words in the player's language.
    let mut card = veiled_card(&mut commands, Menu::Pause, CARD_WIDTH);
    card.heading(tr!("pause-title"));
    let mut rows = card.scroller();
    rules_note(&mut rows, &RulesSummary::of(&rules));
    // `observe` listens to this button alone, so `resume` runs for no other.
    rows.primary(tr!("pause-resume"))
        .shortcuts(&[Intent::Back, Intent::Command(Command::Pause)])
        .observe(resume);

    let mut buttons = rows.row();
    // In a match, a restart would wipe out a round that is being lost.
    let is_match = rules.is_versus() && rules.has_people() && !rules.is_arena();
    if !is_match && progress.step > 0 {
        // `triggers` is short for an observer that does nothing but trigger another event.
        buttons
            .pictured("icon-again", tr!("pause-restart"))
            .shortcuts(&[Intent::Command(Command::Restart)])
            .triggers(PlayAgain);
    }
    buttons
        .pictured("icon-settings", tr!("settings"))
        .opens(Menu::Settings);

    let mut buttons = rows.row();
    buttons
        .pictured("icon-help", tr!("how-to-play"))
        .opens(Menu::Help);
    buttons
        .pictured("icon-home", home_caption(&way_back))
        .shortcuts(&[Intent::StepOut])
        .triggers(Leave(Destination::Home));

    let level = PlayedLevel::of(&rules, !own_levels.is_empty());
    if let Some(PlayedLevel::BuiltIn(level) | PlayedLevel::Shared(level)) = level {
        keeping_row(&mut rows, &level);
    }
}

fn pause_when_asked(press: On<Press>, phase: Res<State<Phase>>, mut commands: Commands) {
    let asks_to_pause = matches!(
        press.intent,
        Intent::Back | Intent::StepOut | Intent::Command(Command::Pause)
    );
    if asks_to_pause && *phase != Phase::Over {
        commands.trigger(Pause);
    }
}

/// Pauses when the player can no longer see or steer the game.
fn pause_when_interrupted(
    press: On<Press>,
    phase: Res<State<Phase>>,
    seats: Query<&mut Seats>,
    mut commands: Commands,
) {
    let is_interrupted = press.intent == Intent::Interrupt;
    // A gamepad interrupts by being unplugged, and then another device may take its seat.
    if is_interrupted && let Device::Gamepad(_) = press.device {
        for mut seats in seats {
            seats.vacate(press.device);
        }
    }
    // The window is blank for a moment while it goes to or from the whole screen.
    let is_resizing = press.intent == Intent::Command(Command::Fullscreen);
    if (is_interrupted || is_resizing) && *phase != Phase::Ready {
        commands.trigger(Pause);
    }
}
