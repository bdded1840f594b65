//! Leaving a round of the room. Such a round cannot be paused, and only a plain wish to leave it
//! brings up the question, since the snake moves on behind that. The arena asks nothing, because a
//! player can go back in.

use bevy::prelude::*;
use bevy::ui_widgets::Activate;

use super::board::OnlineRound;
use super::connection::{Online, leave_room};
use crate::app::controls::{Intent, Press};
use crate::app::hud::PauseButton;
use crate::app::session::{Attempt, Destination, GoHome, Leave};
use crate::app::settings::Command;
use crate::app::states::{Menu, Phase, steps_here};
use crate::app::ui::Notice;
use crate::sim::rules::Rules;
use crate::words::tr;

pub(super) fn plugin(app: &mut App) {
    let is_in_round = || {
        not(steps_here)
            .and_then(in_state(Menu::None))
            .and_then(not(in_state(Phase::Over)))
    };
    app.add_observer(answer_press.run_if(is_in_round()))
        .add_observer(answer_pause_button.run_if(is_in_round()))
        .add_observer(give_up_round)
        .add_observer(leave_room_for_other_game);
}

fn answer_press(press: On<Press>, rules: Res<Rules>, mut commands: Commands) {
    match press.intent {
        Intent::Back | Intent::StepOut => step_out(&rules, &mut commands),
        Intent::Command(Command::Pause) => {
            commands.trigger(Notice::News(tr!("room-no-pause")));
        }
        _ => {}
    }
}

/// On a phone, this button is the only way out of the round.
fn answer_pause_button(
    activate: On<Activate>,
    buttons: Query<(), With<PauseButton>>,
    rules: Res<Rules>,
    mut commands: Commands,
) {
    if buttons.contains(activate.entity) {
        step_out(&rules, &mut commands);
    }
}

fn step_out(rules: &Rules, commands: &mut Commands) {
    if rules.respawns() {
        commands.trigger(GoHome);
    } else {
        commands.trigger(Leave(Destination::Home));
    }
}

/// An observer of `Remove` runs just before the component goes, and so can still read it.
fn give_up_round(
    removed: On<Remove, OnlineRound>,
    shown_rounds: Query<&OnlineRound>,
    mut online: If<ResMut<Online>>,
) -> Result {
    let number = shown_rounds.get(removed.entity)?.number;
    // With two on the board, the newer one is taking over.
    if let Some(round) = &mut online.client.round
        && round.start.number == number
        && shown_rounds.count() == 1
    {
        round.give_up();
    }
    Ok(())
}

fn leave_room_for_other_game(
    new: On<Add, Attempt>,
    shown_rounds: Query<(), With<OnlineRound>>,
    mut commands: Commands,
) {
    if !shown_rounds.contains(new.entity) {
        commands.run_system_cached(leave_room);
    }
}
