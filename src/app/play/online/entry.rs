//! The way into a room: whether a server answers at all, and the menu to make a room or join one.

use bevy::prelude::*;
use bevy::ui_widgets::Activate;

use super::connection::{Online, Sockets, arena_rules, leave_room};
use crate::app::choices::{Ask, Choices, SavedSetup};
use crate::app::environment::Environment;
use crate::app::session::{Destination, Generator, JoinRoom, Leave};
use crate::app::states::Menu;
use crate::app::ui::{Notice, Open, Panel, Reopen, Scroller, Subject, Ui, Widget};
use crate::app::view::Awake;
use crate::net::client::{BadLink, ROOM_FRAGMENT, RoomLink, ServerCheck};
use crate::net::protocol::Hosting;
use crate::sim::rules::options::{MAX_ON_ONE_SCREEN, PLAYERS, RIVALS};
use crate::sim::rules::pasted::has_link;
use crate::words::text::{capitalised, sentence};
use crate::words::tr;

const LONGEST_LINK_CHARS: usize = 300;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Server>()
        .add_observer(join_by_text)
        .add_systems(OnEnter(Menu::Versus), start_check)
        .add_systems(OnEnter(Menu::Online), spawn_menu)
        .add_systems(Update, finish_check.in_set(Ui::Flow))
        .add_systems(
            Update,
            warn_in_versus
                .in_set(Ui::Describe)
                .run_if(in_state(Menu::Versus)),
        );
}

/// What is known of the server that makes rooms.
#[derive(Resource, Default)]
struct Server {
    check: Option<ServerCheck>,
    /// It is not set, or it did not answer when it was last checked.
    is_missing: bool,
}

/// Marks the line in the Versus menu that says that there is no server.
#[derive(Component)]
struct NoServerNote;

/// Joins the room whose code or link the player has typed or pasted.
#[derive(Event)]
pub struct JoinByText(pub String);

fn start_check(
    mut server: ResMut<Server>,
    environment: Res<Environment>,
    sockets: Res<Sockets>,
    time: Res<Time<Real>>,
) {
    server.check = None;
    if let Some(address) = &environment.rooms_address {
        server.check = ServerCheck::start(address, &sockets.0, time.elapsed()).ok();
    }
    server.is_missing |= server.check.is_none();
}

fn finish_check(
    mut server: ResMut<Server>,
    online: Option<Res<Online>>,
    menu: Res<State<Menu>>,
    time: Res<Time<Real>>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    if online.is_some() {
        // A page has one socket at a time, and now the room has it.
        server.check = None;
    }
    let Some(check) = &mut server.check else {
        return;
    };
    awake.stay();
    let Some(has_answered) = check.result(time.elapsed()) else {
        return;
    };
    server.check = None;
    let is_news = server.is_missing == has_answered;
    server.is_missing = !has_answered;
    if is_news && *menu == Menu::Online {
        commands.trigger(Reopen);
    }
}

fn warn_in_versus(
    server: Res<Server>,
    rows: Single<Entity, With<Scroller>>,
    shown: Option<Single<Entity, With<NoServerNote>>>,
    mut commands: Commands,
) {
    match shown {
        None if server.is_missing => {
            let mut rows = Widget::of(&mut commands, *rows);
            let warning = rows.note(tr!("join-unavailable")).with(NoServerNote).entity;
            rows.move_child(warning, 0);
        }
        Some(warning) if !server.is_missing => commands.entity(*warning).despawn(),
        _ => {}
    }
}

fn spawn_menu(server: Res<Server>, environment: Res<Environment>, mut commands: Commands) {
    let is_missing = server.is_missing;
    // A link names its own server, which only the desktop game may contact.
    let can_join = !is_missing || !environment.is_page;
    let words = if is_missing {
        tr!("join-no-server")
    } else {
        tr!("join-intro")
    };
    let mut menu = Panel::new(&mut commands, Menu::Online, tr!("online"), 440.0);
    let mut rows = menu.rows();
    rows.note(words);
    let mut buttons = rows.row();
    if is_missing {
        play_here_button(&mut buttons);
    } else {
        buttons
            .pictured("icon-online", tr!("join-make"))
            .help(tr!("join-make-help"))
            .does(|commands| commands.run_system_cached_with(make_room, false));
    }
    if can_join {
        buttons
            .pictured("icon-link", tr!("join-room"))
            .help(tr!("join-room-help"))
            .opens_for(ask_for_code(String::new()));
    }
    if !is_missing {
        rows.pictured("icon-watch", tr!("join-host"))
            .help(tr!("join-host-help"))
            .does(|commands| commands.run_system_cached_with(make_room, true));
    }
    menu.footer().back_button();
}

/// What works when no server does.
pub(super) fn play_here_button(buttons: &mut Widget) {
    buttons
        .button(tr!("join-play-here"))
        .help(tr!("join-play-here-help"))
        .observe(play_here);
}

fn play_here(
    _: On<Activate>,
    mut choices: Choices,
    mut menu: ResMut<NextState<Menu>>,
    mut commands: Commands,
) {
    choices.room.0 = None;
    SavedSetup::Versus.edit(&mut choices, |options| {
        let players = options.get(&PLAYERS).unwrap_or(0).max(2);
        let rivals = options.get(&RIVALS).unwrap_or(0);
        options.set(&PLAYERS, players);
        options.set(
            &RIVALS,
            rivals.min((MAX_ON_ONE_SCREEN as u32).saturating_sub(players)),
        );
    });
    commands.run_system_cached(leave_room);
    // Versus is opened from the title, so that its Back leads there.
    menu.set(Menu::Title);
    commands.trigger(Open(Menu::Versus));
}

fn make_room(
    In(is_for_class): In<bool>,
    environment: Res<Environment>,
    mut dice: Generator,
    mut commands: Commands,
) {
    let Some(address) = &environment.rooms_address else {
        return;
    };
    let Ok(link) = RoomLink::with_new_code(address, &mut **dice) else {
        return;
    };
    let mut join = JoinRoom::new(link);
    join.rules = is_for_class.then(arena_rules);
    commands.trigger(join);
    if is_for_class {
        commands.run_system_cached(only_host);
    }
}

fn only_host(mut online: If<ResMut<Online>>) {
    online.client.set_hosting(Hosting {
        only_hosts: true,
        is_closed: false,
    });
}

pub(super) fn ask_for_code(text: String) -> Ask {
    Ask {
        title: tr!("join-ask-code"),
        text,
        most_chars: LONGEST_LINK_CHARS,
        then: |text, commands| commands.trigger(JoinByText(text)),
    }
}

fn join_by_text(
    join: On<JoinByText>,
    environment: Res<Environment>,
    online: Option<Res<Online>>,
    menu: Res<State<Menu>>,
    mut commands: Commands,
) {
    let text = join.0.trim();
    let server = match &online {
        Some(online) => Some(&online.link.address),
        None => environment.rooms_address.as_ref(),
    };
    let is_link = has_link(text, ROOM_FRAGMENT);
    let link = match server {
        Some(server) if !is_link => RoomLink::new(server, text),
        _ => environment.room_link(text),
    };
    let problem = match link {
        Ok(link) => {
            let mut join = JoinRoom::new(link);
            // A code that is mistyped must not make a room that nobody else will ever find.
            join.may_make_room = is_link;
            commands.trigger(Leave(Destination::Room(Box::new(join))));
            return;
        }
        Err(BadLink::Address) if !is_link => tr!("join-needs-link"),
        Err(error) => sentence(&capitalised(&error.to_string())),
    };
    commands.trigger(Notice::Problem(problem));
    if *menu == Menu::Typing {
        ask_for_code(text.into()).open(&mut commands);
    }
}
