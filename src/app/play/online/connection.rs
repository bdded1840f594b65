//! Being in a room: entering it, and leaving it.

use std::sync::Arc;

use bevy::prelude::*;

use crate::app::choices::{Choices, SavedSetup};
use crate::app::session::{GoHome, JoinRoom};
use crate::app::settings::Settings;
use crate::app::states::Menu;
use crate::app::store::RoomSecrets;
use crate::app::ui::{Ui, WayBack};
use crate::app::view::WARDROBE;
use crate::net::client::{
    Client, Loss, Newcomer, News, OpenSocket, RoomLink, RoomRules, open_socket,
};
use crate::net::protocol::Refusal;
use crate::sim::rules::Options;
use crate::sim::rules::options::{PRESET, RIVALS, SIZE};
use crate::sim::setup::with_built_in_level;
use crate::words::names::MEDIUM;
use crate::words::online::DEFAULT_NAME;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Sockets(Arc::new(open_socket)))
        .add_observer(join_room)
        .add_systems(OnEnter(Menu::Title), leave_room)
        .add_systems(Update, send_outfit.in_set(Ui::Arrange).ambiguous_with_all());
}

/// Opens the game's sockets. Tests put a network in memory here.
#[derive(Resource)]
pub struct Sockets(pub OpenSocket);

/// This resource exists while the player is in a room, or on the way into one.
#[derive(Resource)]
pub struct Online {
    pub link: RoomLink,
    pub client: Client,
    /// Why the connection is down, while the client tries again.
    pub(super) loss: Option<Loss>,
    /// Why the player is out of the room.
    pub(super) refusal: Option<Refusal>,
    pub(super) may_make_room: bool,
}

impl Online {
    /// Whether there is a room to show. A room stays on show while its connection is being mended.
    pub(super) fn has_room(&self) -> bool {
        self.client.you.is_some() && self.refusal.is_none()
    }
}

/// This event passes on each piece of the client's news.
#[derive(Event)]
pub(super) struct Heard(pub News);

fn join_room(
    join: On<JoinRoom>,
    online: Option<ResMut<Online>>,
    choices: Choices,
    sockets: Res<Sockets>,
    mut secrets: ResMut<RoomSecrets>,
    mut way_back: ResMut<WayBack>,
    mut commands: Commands,
) {
    way_back.lead_to(Menu::Room);
    commands.trigger(GoHome);
    if let Some(mut online) = online {
        if online.link == join.link && online.has_room() {
            return;
        }
        online.client.leave();
    }
    let mut rules = None;
    if join.may_make_room {
        rules = Some(join.rules.clone().unwrap_or_else(|| match_rules(&choices)));
    }
    let newcomer = Newcomer {
        name: choices.settings.name.clone(),
        default_name: DEFAULT_NAME.into(),
        secret: secrets.secret_for(&join.link),
        rules,
        outfit: WARDROBE.outfit(&choices.settings),
    };
    commands.insert_resource(Online {
        link: join.link.clone(),
        client: Client::new(&join.link, newcomer, sockets.0.clone()),
        loss: None,
        refusal: None,
        may_make_room: join.may_make_room,
    });
}

/// A prize can be put on between two rounds.
fn send_outfit(settings: Res<Settings>, mut online: If<ResMut<Online>>) {
    if settings.is_changed() {
        online.client.dress(WARDROBE.outfit(&settings));
    }
}

pub(super) fn arena_rules() -> RoomRules {
    RoomRules::of(&Options::default().with(&PRESET, "arena".into()).into())
}

/// A new room plays as the player last set Versus up, but with no rivals.
pub(super) fn match_rules(choices: &Choices) -> RoomRules {
    let mut options = SavedSetup::Versus.read(choices).with(&RIVALS, 0);
    // Up to four may come, with screens of any shape.
    if choices.settings.versus.is_empty() {
        options.set(&SIZE, MEDIUM.wide);
    }
    RoomRules::of(&with_built_in_level(options).unwrap_or_default())
}

/// `If` skips this system while there is no such resource.
pub(super) fn leave_room(
    mut online: If<ResMut<Online>>,
    mut way_back: ResMut<WayBack>,
    mut commands: Commands,
) {
    online.client.leave();
    commands.remove_resource::<Online>();
    if way_back.home().menu == Menu::Room {
        way_back.lead_to(Menu::Title);
    }
}
