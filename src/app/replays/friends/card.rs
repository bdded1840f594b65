//! The card that a friend's link opens on.

use bevy::input_focus::AutoFocus;
use bevy::prelude::*;
use bevy::ui_widgets::Activate;

use super::keeper::Keeper;
use super::removal::remove_line;
use super::subjects::{RankedGame, ShownChallenge};
use crate::app::choices::rules_note;
use crate::app::environment::Environment;
use crate::app::replays::check::{Holds, begin_check};
use crate::app::session::{Challenge, Race, Watch};
use crate::app::states::{Menu, Phase, Screen, Transitions};
use crate::app::store::Friends;
use crate::app::ui::{Notice, Panel, WayBack};
use crate::sim::replay::Timeline;
use crate::words::summary::RulesSummary;
use crate::words::time::clock_time;
use crate::words::tr;

const WIDTH: f32 = 420.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(check_link)
        .add_systems(OnEnter(Menu::Challenge), spawn_card);
}

/// A link's card opens once its run has been played through, and has given what it claims.
fn check_link(link: On<Challenge>, mut commands: Commands) {
    let challenge = link.clone();
    let accept = move |_: On<Holds>, mut commands: Commands| {
        commands.run_system_cached_with(accept_link, challenge.clone());
    };
    begin_check(Timeline::new(link.replay.clone()), &mut commands).observe(accept);
}

fn accept_link(
    In(challenge): In<Challenge>,
    mut keeper: Keeper,
    mut way_back: ResMut<WayBack>,
    mut next: Transitions,
    mut commands: Commands,
) {
    let mut id = None;
    match keeper.keep(&challenge) {
        Ok(Some((kept_id, run))) => {
            id = Some(kept_id);
            commands.insert_resource(RankedGame(run));
        }
        Ok(None) => {}
        Err(problem) => commands.trigger(Notice::Problem(problem)),
    }
    commands.insert_resource(ShownChallenge {
        challenge,
        id,
        is_from_ranking: false,
    });
    way_back.lead_to(Menu::Title);
    next.go(Screen::Title, Phase::Paused, Menu::Challenge);
}

fn spawn_card(shown: Res<ShownChallenge>, mut commands: Commands) {
    let Challenge { replay, name } = &shown.challenge;
    let score = replay.claim.scores[0];
    let title = if name.is_empty() {
        tr!("friend-challenge-unnamed", score = score)
    } else {
        tr!("friend-challenge", name = name, score = score)
    };
    let mut menu = Panel::new(&mut commands, Menu::Challenge, title, WIDTH);
    let mut rows = menu.rows();
    rules_note(&mut rows, &RulesSummary::of(&replay.rules));
    rows.note(tr!("friend-took", time = clock_time(replay.claim.time_ms)));
    let mut buttons = rows.row();
    buttons
        .primary(tr!("race"))
        .with(AutoFocus)
        .help(tr!("friend-race-help"))
        .observe(note_race)
        .triggers(Race(replay.clone()));
    buttons
        .stacked("icon-watch", tr!("watch"))
        .triggers(Watch(replay.clone()));

    let mut footer = menu.footer();
    footer.back_button();
    if shown.is_from_ranking {
        footer
            .stacked("icon-delete", tr!("friend-remove"))
            .observe(remove_line);
    } else if shown.id.is_some() {
        footer
            .stacked("icon-trophy", tr!("ranking"))
            .help(tr!("friend-ranking-help"))
            .observe(open_ranking);
    }
}

/// The ranking takes the card's place, so that its Back leads to the title.
fn open_ranking(_: On<Activate>, mut menu: ResMut<NextState<Menu>>) {
    menu.set(Menu::Ranking);
}

/// Of several friends with the same moves, the ghost is then named after this one.
fn note_race(
    _: On<Activate>,
    shown: Res<ShownChallenge>,
    environment: Res<Environment>,
    mut friends: ResMut<Friends>,
) {
    if let Some(id) = shown.id {
        friends.mark_opened(id, environment.now_ms());
    }
}
