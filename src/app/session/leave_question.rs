//! Asks before a match is given up. With no match at stake, `Leave` just goes.

use bevy::prelude::*;
use bevy::ui_widgets::Activate;

use super::attempt::Attempt;
use super::events::{Destination, Leave};
use super::verdict::Verdict;
use crate::app::states::{Menu, Phase, SteppedElsewhere};
use crate::app::ui::{GoBack, Panel, Subject};
use crate::sim::game::Progress;
use crate::words::tr;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(leave_or_ask)
        .add_systems(OnEnter(Menu::Leave), spawn_question)
        .add_systems(OnEnter(Phase::Over), withdraw.run_if(in_state(Menu::Leave)));
}

/// Where the player goes if they do choose to leave.
#[derive(Resource, Clone)]
struct WantedDestination(Destination);

impl Subject for WantedDestination {
    const MENU: Menu = Menu::Leave;
}

fn leave_or_ask(
    leave: On<Leave>,
    attempts: Query<(&Attempt, Option<&Verdict>)>,
    progress: Res<Progress>,
    mut commands: Commands,
) {
    let destination = leave.0.clone();
    for (attempt, verdict) in &attempts {
        let is_online = !attempt.rules.guests.is_empty();
        let has_begun = is_online || attempt.round > 0 || progress.step > 0;
        let is_decided = verdict.is_some_and(|verdict| verdict.ends_match);
        // A round that sets a score is filed as it is left, so nothing is at stake.
        let is_open_match = attempt.rules.is_versus() && attempt.table.is_none() && !is_decided;
        let is_played_here = attempt.rules.people().next().is_some();
        // A room keeps its match for those who step out between rounds.
        let is_kept_by_room = verdict.is_some() && is_online;
        if is_open_match && has_begun && is_played_here && !is_kept_by_room {
            WantedDestination(destination).open(&mut commands);
            return;
        }
    }
    destination.go(&mut commands);
}

fn spawn_question(elsewhere: Option<Res<SteppedElsewhere>>, mut commands: Commands) {
    let warning = if elsewhere.is_some() {
        tr!("versus-leave-online")
    } else {
        tr!("versus-leave-local")
    };
    let mut menu = Panel::new(&mut commands, Menu::Leave, tr!("versus-leave-title"), 360.0);
    menu.rows().note(warning);
    let mut answers = menu.footer();
    answers.button(tr!("versus-keep-playing")).goes_back();
    answers.button(tr!("versus-leave")).observe(leave);
}

/// An online round goes on behind the question. Once it is over, its result matters more.
fn withdraw(mut commands: Commands) {
    commands.trigger(GoBack);
}

fn leave(_: On<Activate>, wanted: Res<WantedDestination>, mut commands: Commands) {
    // A replay may yet fail its check, and then the player should be back where they were.
    commands.trigger(GoBack);
    wanted.0.clone().go(&mut commands);
}
