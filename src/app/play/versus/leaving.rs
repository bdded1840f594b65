//! Asks before a match is given up. With no match at stake, `Leave` just goes.

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

use super::Match;
use crate::app::controls::Intent;
use crate::app::play::common::{Attempt, Destination, Leave, Verdict};
use crate::app::states::{Menu, SteppedElsewhere};
use crate::app::ui::{GoBack, Open, Shortcuts, button, note, panel, triggers};
use crate::sim::game::Progress;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(leave_or_ask)
        .add_systems(OnEnter(Menu::Leave), spawn_question);
}

#[derive(Resource)]
struct Asked(Destination);

fn leave_or_ask(
    leave: On<Leave>,
    matches: Query<(&Attempt, &Match, Has<Verdict>)>,
    progress: Res<Progress>,
    mut commands: Commands,
) {
    let is_at_stake = |(attempt, rounds, is_between_rounds): (&Attempt, &Match, bool)| {
        // A room keeps its match for those who step out between rounds.
        let is_kept = is_between_rounds && !attempt.rules.guests.is_empty();
        !is_kept
            && attempt.rules.people().next().is_some()
            && rounds.winner().is_none()
            && attempt.round + progress.step > 0
    };
    if matches.iter().any(is_at_stake) {
        commands.insert_resource(Asked(leave.0.clone()));
        commands.trigger(Open(Menu::Leave));
    } else {
        leave.0.clone().go(&mut commands);
    }
}

fn spawn_question(elsewhere: Option<Res<SteppedElsewhere>>, mut commands: Commands) {
    let leave = |_: On<Activate>, asked: Res<Asked>, mut commands: Commands| {
        // A replay may yet fail its check, and then the player is where they were.
        commands.trigger(GoBack);
        asked.0.clone().go(&mut commands);
    };
    let answers = children![
        (
            button("Keep playing"),
            Shortcuts(&[Intent::Back]),
            triggers(GoBack)
        ),
        (button("Leave"), observe(leave)),
    ];
    let rows = children![note(match elsewhere {
        Some(_) => "The round goes on meanwhile. If you leave, your snake is out of it.",
        None => "The rounds played so far will be lost.",
    })];
    commands.spawn(panel(Menu::Leave, "Leave the match?", 360.0, rows, answers));
}
