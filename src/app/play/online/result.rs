//! What a room adds to the result of a round: how the room stands, and the way to the next round.

use bevy::prelude::*;

use super::connection::Online;
use super::members::tiles;
use super::status::{GetReady, STATUS_SIZE, show_status, status_line};
use crate::app::session::{GoHome, GoOnButton, PlayAgain, Verdict};
use crate::app::states::{Menu, steps_here};
use crate::app::ui::{Caption, Scroller, Ui, Widget};
use crate::net::client::Client;
use crate::words::tr;

/// The result names this many who lead by their points. The lobby lists everyone.
const LEADERS: usize = 3;

pub(super) fn plugin(app: &mut App) {
    let is_on_result = in_state(Menu::Result).and_then(not(steps_here));
    let systems = (add_to_result, name_go_on_button).chain();
    app.add_observer(go_on.run_if(not(steps_here))).add_systems(
        Update,
        systems
            .run_if(is_on_result)
            .before(show_status)
            .in_set(Ui::Describe),
    );
}

fn add_to_result(
    rows: Single<Entity, Added<Scroller>>,
    online: If<Res<Online>>,
    mut commands: Commands,
) {
    let mut rows = Widget::of(&mut commands, *rows);
    status_line(&mut rows, STATUS_SIZE);
    // After one round, the totals would only repeat its podium.
    if online.client.room.is_arena && online.client.room.rounds > 1 {
        totals(&mut rows, &online.client);
    }
}

fn totals(rows: &mut Widget, client: &Client) {
    rows.note(tr!("room-totals", round = client.room.rounds));
    let mut shown = client.room.ranking();
    let rest = shown.split_off(LEADERS.min(shown.len()));
    shown.extend(
        rest.into_iter()
            .find(|(_, member)| client.you == Some(member.id)),
    );
    tiles(rows, &shown, client, STATUS_SIZE);
}

/// Whether this member can neither play the next round nor call for it.
fn must_wait_for_seat(client: &Client) -> bool {
    let mut queue = client.room.queued();
    !client.is_maker() && queue.any(|member| client.you == Some(member.id))
}

fn waits_for_host(client: &Client) -> bool {
    client.room.hosting.only_hosts && !client.is_host()
}

/// A seat may be lost with the match, or come free while the result is shown.
fn name_go_on_button(
    mut caption: Single<&mut Caption, With<GoOnButton>>,
    verdict: Single<&Verdict>,
    online: If<Res<Online>>,
) {
    let client = &online.client;
    let words = if must_wait_for_seat(client) {
        tr!("room-wait-for-seat")
    } else if waits_for_host(client) && client.is_ready() {
        tr!("lobby-not-ready")
    } else if waits_for_host(client) {
        tr!("lobby-ready")
    } else if verdict.ends_match && !client.room.is_arena {
        tr!("versus-rematch")
    } else {
        tr!("versus-next-round")
    };
    caption.set_if_neq(Caption(words));
}

fn go_on(_: On<PlayAgain>, mut online: If<ResMut<Online>>, mut commands: Commands) {
    if must_wait_for_seat(&online.client) {
        commands.trigger(GoHome);
    } else if waits_for_host(&online.client) && online.client.is_ready() {
        online.client.stop_being_ready();
    } else {
        commands.trigger(GetReady);
    }
}
