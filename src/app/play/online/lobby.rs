//! The lobby of a room, and what stands in its place while the player cannot get in.
//!
//! Every player's lobby has the same controls, and only their words change. So the highlight stays
//! where it is, whoever comes or goes.

use bevy::input_focus::AutoFocus;
use bevy::prelude::*;

use super::connection::{Heard, Online};
use super::entry::{ask_for_code, play_here_button};
use super::host_screen::spawn_host_screen;
use super::members::{NAME_SIZE, member_list};
use super::qr_code::qr_code;
use super::room_exit::leave_button;
use super::rules_menu::{describe_rules, mode_pictures};
use super::status::{STATUS_SIZE, main_button, status_line};
use crate::app::choices::{Ask, ask_for_name};
use crate::app::environment::{Environment, Request, is_loopback};
use crate::app::session::JoinRoom;
use crate::app::settings::Settings;
use crate::app::states::Menu;
use crate::app::ui::{Caption, Layout, Panel, Pictures, Reopen, Ui, Widget, centred};
use crate::app::view::Role;
use crate::names::clean_name;
use crate::net::client::News;
use crate::net::protocol::Refusal;
use crate::words::text::{capitalised, sentence};
use crate::words::tr;

const WIDTH: f32 = 460.0;

pub(super) fn plugin(app: &mut App) {
    let has_room = |online: Option<Res<Online>>| online.is_some_and(|online| online.has_room());
    app.add_observer(swap_in_lobby.run_if(in_state(Menu::Room)))
        .add_observer(show_rules)
        .add_systems(OnEnter(Menu::Room), spawn_lobby.run_if(has_room))
        .add_systems(OnEnter(Menu::Room), spawn_trouble.run_if(not(has_room)))
        .add_systems(Update, (follow_hosting, show_trouble).in_set(Ui::Describe));
}

#[derive(Component)]
struct RulesNote;

/// Marks the lobby, and says whose it is.
#[derive(Component, Clone, Copy, PartialEq)]
enum Lobby {
    Usual,
    /// The host's screen invites the class, so a player's need not.
    InClass,
    /// This one is made to fill a window of that size.
    OfHost(Vec2),
}

impl Lobby {
    fn of(online: &Online, layout: &Layout) -> Self {
        if online.client.is_host() {
            Self::OfHost(layout.safe.size())
        } else if online.client.room.hosting.only_hosts {
            Self::InClass
        } else {
            Self::Usual
        }
    }
}

/// Marks the menu that stands in for the lobby, and holds what it says.
#[derive(Component)]
struct TroubleMenu(String);

fn swap_in_lobby(
    heard: On<Heard>,
    troubles: Query<(), With<TroubleMenu>>,
    mut menu: ResMut<NextState<Menu>>,
) {
    if heard.0 == News::Entered && !troubles.is_empty() {
        // Setting the state that is current leaves it and enters it again.
        menu.set(Menu::Room);
    }
}

fn spawn_lobby(
    online: Res<Online>,
    environment: Res<Environment>,
    settings: Res<Settings>,
    layout: Res<Layout>,
    mut images: ResMut<Assets<Image>>,
    mut commands: Commands,
) {
    let link = environment.link_to(&online.link);
    let lobby = Lobby::of(&online, &layout);
    if let Lobby::OfHost(size) = lobby {
        spawn_host_screen(&mut commands, &online, &link, size, &mut images).with(lobby);
        return;
    }
    let ask_name = Ask {
        then: |name, commands| commands.run_system_cached_with(rename, name),
        ..ask_for_name(&settings)
    };
    let title = tr!("lobby-title", code = online.link.spaced_code());
    let mut menu = Panel::new(&mut commands, Menu::Room, title, WIDTH).with(lobby);
    let mut rows = menu.rows();
    status_line(&mut rows, STATUS_SIZE);
    rows.pictured_note(
        mode_pictures(&online.client),
        describe_rules(&online.client),
    )
    .with(RulesNote);
    if lobby == Lobby::Usual {
        invitation(&mut rows, &link, &mut images);
    }
    let mut buttons = rows.row();
    buttons
        .button(tr!("name"))
        .help(tr!("lobby-name-help"))
        .opens_for(ask_name);
    buttons
        .button(tr!("rules"))
        .help(tr!("lobby-rules-help"))
        .opens(Menu::RoomRules);
    buttons
        .button(tr!("players"))
        .help(tr!("lobby-players-help"))
        .opens(Menu::RoomMembers);
    member_list(&mut rows, &online.client, NAME_SIZE);

    let mut footer = menu.footer();
    leave_button(&mut footer);
    let start = main_button(&mut footer);
    // A lone maker's first job is to pass the link on. Anyone else's is to get ready.
    if online.client.room.members.len() > 1 {
        start.with(AutoFocus);
    }
}

/// The link three times: as a QR code, as text, and as a button that copies it.
fn invitation(rows: &mut Widget, link: &str, images: &mut Assets<Image>) {
    let is_private = is_loopback(link);
    if is_private {
        rows.note(tr!("link-only-here"));
    }
    let mut whole = rows.child(Node {
        flex_shrink: 0.0,
        ..centred(FlexDirection::Row, 10.0)
    });
    if !is_private {
        qr_code(&mut whole, link, 0.0, images);
    }
    let mut beside = whole.child(Node {
        flex_direction: FlexDirection::Column,
        flex_grow: 1.0,
        flex_basis: px(0),
        min_width: px(0),
        row_gap: px(6),
        ..default()
    });
    beside.text(link, 13.0, Role::Dim);
    beside
        .pictured("icon-link", tr!("copy-link"))
        .help(tr!("lobby-link-help"))
        .requests(Request::Copy(link.into()));
}

fn rename(In(name): In<String>, mut settings: ResMut<Settings>, online: Option<ResMut<Online>>) {
    if let Some(mut online) = online {
        online.client.rename(&name);
    }
    settings.name = clean_name(&name);
}

fn follow_hosting(
    shown: Single<&Lobby>,
    online: If<Res<Online>>,
    layout: Res<Layout>,
    mut commands: Commands,
) {
    // While the connection is being mended, the room may not be known.
    if online.client.own_view().is_some() && **shown != Lobby::of(&online, &layout) {
        commands.trigger(Reopen);
    }
}

fn show_rules(
    heard: On<Heard>,
    note: Single<(&mut Caption, &Children), With<RulesNote>>,
    mut pictures: Query<&mut Pictures>,
    online: If<Res<Online>>,
) -> Result {
    if matches!(heard.0, News::RoomChanged | News::RulesChanged) {
        let (mut caption, parts) = note.into_inner();
        caption.set_if_neq(Caption(describe_rules(&online.client)));
        pictures
            .get_mut(parts[0])?
            .set_if_neq(Pictures(mode_pictures(&online.client)));
    }
    Ok(())
}

fn spawn_trouble(online: If<Res<Online>>, mut commands: Commands) {
    let words = describe_trouble(&online);
    let mut menu = Panel::new(&mut commands, Menu::Room, tr!("online"), WIDTH)
        .with(TroubleMenu(words.clone()));
    menu.rows().note(words);

    let mut footer = menu.footer();
    if online.refusal == Some(Refusal::NoSuchRoom) {
        let ask = ask_for_code(online.link.spaced_code());
        footer.button(tr!("join-change-code")).opens_for(ask);
    } else if online.refusal.is_some() {
        let mut retry = JoinRoom::new(online.link.clone());
        retry.may_make_room = online.may_make_room;
        footer.button(tr!("join-try-again")).triggers(retry);
    } else if online.loss.is_some() {
        play_here_button(&mut footer);
    }
    leave_button(&mut footer);
}

/// A retry that fails as the last one did leaves the menu alone, so that it is not read out again.
fn show_trouble(shown: Single<&TroubleMenu>, online: If<Res<Online>>, mut commands: Commands) {
    if !online.has_room() && shown.0 != describe_trouble(&online) {
        commands.trigger(Reopen);
    }
}

fn describe_trouble(online: &Online) -> String {
    match (&online.refusal, &online.loss) {
        (Some(Refusal::NoSuchRoom), _) => {
            tr!("join-no-such-room", code = online.link.spaced_code())
        }
        (Some(refusal), _) => sentence(&capitalised(&refusal.to_string())),
        (None, Some(loss)) => tr!(
            "join-unreachable",
            address = online.link.address,
            cause = loss.to_string()
        ),
        (None, None) => tr!("join-connecting"),
    }
}
