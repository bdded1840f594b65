//! The card that a friend's link opens on.

use bevy::input_focus::AutoFocus;
use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

use super::keeping::Keeper;
use super::ranking::{RankedGame, ShowRun};
use crate::app::choices::rules_note;
use crate::app::play::common::{Challenge, ChallengeHolds, Race, Watch, friend_name};
use crate::app::states::{Menu, Phase, Screen, Transitions};
use crate::app::store::Friends;
use crate::app::ui::{
    BackLeadsTo, GoBack, Help, Notice, Open, back_button, note, panel, primary, row, stacked,
    triggers,
};
use crate::words::summary::RulesSummary;
use crate::words::time::clock_time;

const WIDTH: f32 = 420.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(accept_link)
        .add_observer(show_kept_run)
        .add_systems(OnEnter(Menu::Challenge), spawn_card);
}

/// What the card shows.
#[derive(Resource)]
struct ShownChallenge {
    challenge: Challenge,
    /// The run's id among the friends' runs, if it is kept.
    id: Option<u32>,
    is_from_ranking: bool,
}

fn accept_link(
    holds: On<ChallengeHolds>,
    mut keeper: Keeper,
    mut next: Transitions,
    mut commands: Commands,
) {
    let mut id = None;
    match keeper.keep(&holds.0) {
        Ok(Some(run)) => {
            id = Some(run.id());
            commands.insert_resource(RankedGame(run));
        }
        Ok(None) => {}
        Err(problem) => commands.trigger(Notice::Problem(problem)),
    }
    commands.insert_resource(ShownChallenge {
        challenge: holds.0.clone(),
        id,
        is_from_ranking: false,
    });
    commands.trigger(BackLeadsTo(Menu::Title));
    next.go(Screen::Title, Phase::Paused, Menu::Challenge);
}

fn show_kept_run(show: On<ShowRun>, mut commands: Commands) {
    commands.insert_resource(ShownChallenge {
        challenge: show.challenge.clone(),
        id: Some(show.id),
        is_from_ranking: true,
    });
    commands.trigger(Open(Menu::Challenge));
}

fn spawn_card(shown: Res<ShownChallenge>, mut commands: Commands) {
    let Challenge { replay, name } = &shown.challenge;
    let title = format!(
        "{} scored {}. Beat it",
        friend_name(name),
        replay.claim.scores[0]
    );
    let mut more_buttons = Vec::new();
    if shown.is_from_ranking {
        let remove = (stacked("icon-delete", "Remove"), observe(remove_run));
        more_buttons.push(commands.spawn(remove).id());
    } else if shown.id.is_some() {
        let help = Help::new("All your runs and your friends' of this game");
        let ranking = (
            stacked("icon-trophy", "Ranking"),
            help,
            observe(open_ranking),
        );
        more_buttons.push(commands.spawn(ranking).id());
    }
    let race = (
        primary("Race"),
        AutoFocus,
        Help::new("The same apples, with their snake as a ghost"),
        triggers(Race(replay.clone())),
    );
    let watch = (
        stacked("icon-watch", "Watch"),
        triggers(Watch(replay.clone())),
    );
    let rows = children![
        rules_note(&RulesSummary::of(&replay.rules)),
        note(&format!("It took {}.", clock_time(replay.claim.time_ms))),
        (row(), children![race, watch]),
    ];
    let footer = Children::spawn((Spawn(back_button()), WithRelated::new(more_buttons)));
    commands.spawn(panel(Menu::Challenge, &title, WIDTH, rows, footer));
}

/// The ranking takes the card's place, so that its Back leads to the title.
fn open_ranking(_: On<Activate>, mut menu: ResMut<NextState<Menu>>) {
    menu.set(Menu::Ranking);
}

fn remove_run(
    _: On<Activate>,
    shown: Res<ShownChallenge>,
    mut friends: ResMut<Friends>,
    mut commands: Commands,
) {
    if let Some(id) = shown.id {
        friends.0.remove(&id);
    }
    commands.trigger(GoBack);
}
