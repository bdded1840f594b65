//! Keeps the player told of how the room stands, and says that they are ready.

use std::time::Duration;

use bevy::prelude::*;
use bevy::ui_widgets::Activate;
use rand::Rng;

use super::board::ShowRound;
use super::connection::Online;
use super::rules_menu::describe_rules;
use crate::app::session::Generator;
use crate::app::settings::Settings;
use crate::app::states::Menu;
use crate::app::ui::{Caption, Notice, Shows, Ui, Widget, centred};
use crate::app::view::Role;
use crate::net::client::Client;
use crate::words::names::member_name;
use crate::words::text::paragraph;
use crate::words::tr;

pub(super) fn plugin(app: &mut App) {
    let systems = (name_main_button, show_status).chain();
    app.add_observer(get_ready)
        .add_systems(Update, systems.in_set(Ui::Describe));
}

pub(super) const STATUS_SIZE: f32 = 15.0;

/// The player wants the next round or, if one is being played, to see it.
#[derive(Event)]
pub(super) struct GetReady;

#[derive(Component)]
pub(super) struct StatusLine;

#[derive(Component)]
struct MainButton;

/// Adds the line as the first of these rows.
pub(super) fn status_line(rows: &mut Widget, text_size: f32) {
    let node = Node {
        flex_shrink: 0.0,
        ..centred(FlexDirection::Row, 0.0)
    };
    let mut line = rows.child((StatusLine, Caption::default(), node));
    line.text("", text_size, Role::Text).with(Shows::Caption);
    let line = line.entity;
    rows.move_child(line, 0);
}

/// The lobby's button that leads to a round.
pub(super) fn main_button<'a>(footer: &'a mut Widget) -> Widget<'a> {
    footer
        .primary(tr!("lobby-start"))
        .with(MainButton)
        .observe(press_main_button)
}

fn name_main_button(mut caption: Single<&mut Caption, With<MainButton>>, online: If<Res<Online>>) {
    let client = &online.client;
    let is_called_for = client.room.starts_at_ms.is_some();
    let words = match client.running_round() {
        Some(round) if round.start.is_arena && round.seat.is_some() => tr!("play"),
        Some(_) => tr!("watch"),
        None if client.is_ready() && client.is_host() => tr!("cancel"),
        None if client.is_ready() => tr!("lobby-not-ready"),
        None if client.may_start() && !is_called_for => tr!("lobby-start"),
        None => tr!("lobby-ready"),
    };
    caption.set_if_neq(Caption(words));
}

fn press_main_button(_: On<Activate>, mut online: If<ResMut<Online>>, mut commands: Commands) {
    if online.client.is_ready() {
        online.client.stop_being_ready();
    } else {
        commands.trigger(GetReady);
    }
}

pub(super) fn show_status(
    mut caption: Single<&mut Caption, With<StatusLine>>,
    online: If<Res<Online>>,
    settings: Res<Settings>,
    menu: Res<State<Menu>>,
    time: Res<Time<Real>>,
) {
    let client = &online.client;
    if !client.is_connected() {
        caption.set_if_neq(Caption(tr!("room-reconnecting")));
        return;
    }
    let mut sentences = vec![describe_next_round(client, time.elapsed())];
    let mut queue = client.room.queued();
    if let Some(place) = queue.position(|member| client.you == Some(member.id)) {
        sentences.push(tr!("room-your-place", place = place + 1));
    }
    if *menu == Menu::Room {
        sentences.extend(lobby_hint(client, &settings));
    }
    caption.set_if_neq(Caption(paragraph(&sentences)));
}

fn lobby_hint(client: &Client, settings: &Settings) -> Option<String> {
    let room = &client.room;
    if room.hosting.is_closed {
        Some(tr!("room-is-closed"))
    } else if client.is_maker() && !room.is_arena && room.queued().next().is_some() {
        Some(tr!("room-try-arena"))
    } else if room.is_arena && !client.is_host() && settings.name.is_empty() {
        Some(tr!("room-give-name"))
    } else {
        None
    }
}

fn describe_next_round(client: &Client, now: Duration) -> String {
    let room = &client.room;
    if client.running_round().is_some() {
        return tr!("room-round-running", round = room.rounds + 1);
    }
    if let Some(time_left) = client.time_until_start(now) {
        return describe_countdown(time_left);
    }
    if room.hosting.only_hosts && !client.is_host() {
        return tr!("room-host-starts");
    }
    if room.present().count() < 2 {
        return tr!("room-alone");
    }
    match room.maker() {
        _ if room.is_started_by_players() => tr!("room-starts-when-ready"),
        Some(maker) if !client.is_maker() => {
            tr!("room-maker-starts", name = member_name(&maker.name))
        }
        _ => tr!("room-you-start"),
    }
}

pub(super) fn describe_countdown(time_left: Duration) -> String {
    let seconds = time_left.as_secs_f32().ceil() as u32;
    tr!("room-countdown", count = seconds)
}

fn get_ready(
    _: On<GetReady>,
    mut online: If<ResMut<Online>>,
    mut dice: Generator,
    mut commands: Commands,
) {
    let client = &mut online.client;
    if !client.is_connected() {
        return commands.trigger(Notice::News(tr!("room-reconnecting")));
    }
    if client.running_round().is_some() {
        return commands.trigger(ShowRound);
    }
    match fewest_players(client) {
        Ok(fewest) => client.get_ready(dice.next_u64(), fewest),
        Err(problem) => commands.trigger(Notice::Problem(problem)),
    }
}

/// How many people a round needs, or why none can start with those who are here.
fn fewest_players(client: &Client) -> Result<usize, String> {
    let Some(room_rules) = &client.rules else {
        return Err(describe_rules(client));
    };
    let people = client.room.seated().count();
    if people == 0 {
        return Err(tr!("room-alone"));
    }
    let rules = room_rules.rules_for(people);
    let rules = rules.map_err(|error| tr!("room-cannot-start", cause = error.to_string()))?;
    if !rules.is_versus() {
        return Err(tr!("room-needs-company"));
    }
    let has_rivals = room_rules.rules_for(1).is_ok_and(|rules| rules.is_versus());
    Ok(if has_rivals { 1 } else { 2 })
}
