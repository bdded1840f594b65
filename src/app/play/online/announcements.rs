//! Tells the player, in notices, what has happened to the room and to their connection.

use bevy::prelude::*;

use super::board::OnlineRound;
use super::connection::{Heard, Online};
use super::rules_menu::describe_rules;
use super::status::{StatusLine, describe_countdown};
use crate::app::session::GoHome;
use crate::app::states::Menu;
use crate::app::ui::Notice;
use crate::net::client::{Client, News, Round};
use crate::net::protocol::SEATS;
use crate::words::names::member_name;
use crate::words::tr;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(follow_connection)
        .add_observer(announce_losses)
        .add_observer(announce_members)
        .add_observer(announce_rules)
        .add_observer(announce_start);
}

fn follow_connection(heard: On<Heard>, mut online: If<ResMut<Online>>, mut commands: Commands) {
    match &heard.0 {
        News::Lost(loss) => {
            if online.loss.is_none() && online.has_room() {
                commands.trigger(Notice::News(tr!("room-reconnecting")));
            }
            online.loss = Some(loss.clone());
        }
        News::Entered => online.loss = None,
        News::Refused(refusal) => {
            online.refusal = Some(refusal.clone());
            commands.trigger(GoHome);
        }
        _ => {}
    }
}

fn announce_losses(heard: On<Heard>, rounds: Query<(), With<OnlineRound>>, mut commands: Commands) {
    match heard.0 {
        News::ScoreLost => {
            // The last round's result would go on showing the old score.
            if !rounds.is_empty() {
                commands.trigger(GoHome);
            }
            commands.trigger(Notice::News(tr!("room-score-lost")));
        }
        News::RoundMissed => commands.trigger(Notice::News(tr!("room-round-missed"))),
        _ => {}
    }
}

/// In a class someone always comes or goes, and a notice would cover the code or the board.
fn is_too_busy_for_names(client: &Client) -> bool {
    let room = &client.room;
    let is_crowded = room.members.len() > SEATS || client.running_round().is_some();
    client.is_host() || (room.is_arena && is_crowded)
}

fn announce_members(heard: On<Heard>, online: If<Res<Online>>, mut commands: Commands) {
    if is_too_busy_for_names(&online.client) {
        return;
    }
    let (name, words) = match &heard.0 {
        News::Came(name) => (name, tr!("room-came", name = member_name(name))),
        News::Left(name) => (name, tr!("room-left", name = member_name(name))),
        News::WentAway(name) => (name, tr!("room-went-away", name = member_name(name))),
        News::CameBack(name) => (name, tr!("room-came-back", name = member_name(name))),
        _ => return,
    };
    let round = online.client.running_round();
    let is_playing = round.is_some_and(|round| {
        let mut players = round.start.seats.iter();
        players.any(|(_, player)| player == name)
    });
    // Those who wait for a seat look away all the time, and nobody who steers needs to hear of them.
    let has_come_or_left = matches!(heard.0, News::Came(_) | News::Left(_));
    if is_playing || (has_come_or_left && !round.is_some_and(Round::is_steering)) {
        commands.trigger(Notice::News(words));
    }
}

/// The lobby explains the rules, so a player on the result is taken there. Others are only told.
fn announce_rules(
    heard: On<Heard>,
    online: If<Res<Online>>,
    menu: Res<State<Menu>>,
    mut commands: Commands,
) {
    if heard.0 != News::RulesChanged || online.client.is_maker() {
        return;
    }
    match menu.get() {
        Menu::Room => {}
        Menu::Result | Menu::RoomRules => {
            commands.trigger(GoHome);
            commands.trigger(Notice::News(tr!("room-rules-changed")));
        }
        _ => {
            let rules = describe_rules(&online.client);
            let words = tr!("room-rules-changed-to", rules = rules);
            commands.trigger(Notice::News(words));
        }
    }
}

/// A player who cannot see the status line is warned once before a round takes them away.
fn announce_start(
    heard: On<Heard>,
    online: If<Res<Online>>,
    status_lines: Query<(), With<StatusLine>>,
    time: Res<Time<Real>>,
    mut was_called_for: Local<bool>,
    mut commands: Commands,
) {
    if heard.0 != News::RoomChanged {
        return;
    }
    let client = &online.client;
    let time_left = client.time_until_start(time.elapsed());
    let is_seated = client.you.is_some_and(|you| client.room.is_seated(you));
    if let Some(time_left) = time_left
        && !*was_called_for
        && is_seated
        && status_lines.is_empty()
    {
        commands.trigger(Notice::News(describe_countdown(time_left)));
    }
    *was_called_for = time_left.is_some();
}
