//! Being in a room. Until a player asks for one, there is no connection.

use bevy::prelude::*;

use crate::app::choices::{Choices, SavedSetup};
use crate::app::play::common::{Destination, Home, Leave};
use crate::app::settings::Settings;
use crate::app::states::{Menu, Screen};
use crate::app::ui::{Reopen, Ui};
use crate::net::client::RoomLink;
use crate::net::client::{Client, News, RoomRules};
use crate::net::protocol::ToServer;
use crate::sim::rules::Setup;
use crate::sim::rules::options::RIVALS;

const RETRY_SECONDS: f64 = 4.0;
/// After so many failures in a row, it waits for the player to try again.
const MOST_RETRIES: u32 = 5;
pub(super) const ROOM: Home = Home {
    screen: Screen::Title,
    menu: Menu::Room,
    caption: "Room",
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(join)
        .add_observer(keep_room.run_if(resource_exists::<Online>))
        .add_systems(OnEnter(Menu::Title), |mut commands: Commands| {
            commands.remove_resource::<Online>()
        })
        .add_systems(
            Update,
            reconnect.in_set(Ui::Flow).run_if(resource_exists::<Online>),
        );
}

#[derive(Event)]
pub struct JoinRoom {
    pub link: RoomLink,
    /// A link makes its room if it has to; a code that is typed does not.
    pub may_make_room: bool,
    /// The rules for a room that this player makes, in place of the saved ones.
    pub terms: Option<RoomRules>,
}

impl JoinRoom {
    pub fn new(link: RoomLink) -> Self {
        Self {
            link,
            may_make_room: true,
            terms: None,
        }
    }
}

#[derive(Event)]
pub(super) struct Heard(pub News);

#[derive(Resource)]
pub(super) struct Online {
    pub link: RoomLink,
    pub guest: Option<Client>,
    /// Why there is no guest.
    pub trouble: Option<News>,
    /// What this player offers as the room's maker.
    pub terms: RoomRules,
    may_make_room: bool,
    /// In seconds of real time.
    retry_at: Option<f64>,
    failures: u32,
}

impl Online {
    pub fn try_again(&mut self) {
        (self.retry_at, self.failures, self.trouble) = (Some(0.0), 0, None);
    }

    pub fn offer(&mut self, terms: RoomRules) {
        if let Some(guest) = &mut self.guest {
            guest.send(&ToServer::SetRules(terms.to_text()));
        }
        self.terms = terms;
    }
}

/// The saved set-up for versus, with this many rivals.
pub(super) fn saved_terms(choices: &Choices, rivals: u32) -> RoomRules {
    let setup =
        Setup::with_built_in_level(SavedSetup::Versus.for_play(choices).with(&RIVALS, rivals));
    RoomRules::of(&setup.unwrap_or_default())
}

fn join(join: On<JoinRoom>, choices: Choices, mut home: ResMut<Home>, mut commands: Commands) {
    commands.insert_resource(Online {
        link: join.link.clone(),
        guest: None,
        trouble: None,
        terms: join
            .terms
            .clone()
            .unwrap_or_else(|| saved_terms(&choices, 0)),
        may_make_room: join.may_make_room,
        retry_at: Some(0.0),
        failures: 0,
    });
    *home = ROOM;
    commands.trigger(Leave(Destination::Home));
}

fn reconnect(mut online: ResMut<Online>, settings: Res<Settings>, time: Res<Time<Real>>) {
    if online
        .retry_at
        .take_if(|at| *at <= time.elapsed_secs_f64())
        .is_some()
    {
        online.guest = Some(Client::join(
            &online.link,
            &settings.name,
            online.may_make_room,
        ));
    }
}

fn keep_room(
    heard: On<Heard>,
    online: ResMut<Online>,
    (time, menu): (Res<Time<Real>>, Res<State<Menu>>),
    mut commands: Commands,
) {
    let online = online.into_inner();
    let Some(guest) = &online.guest else { return };
    // A retry that fails as the last did is not read out again.
    let is_new = online.trouble.as_ref() != Some(&heard.0);
    match &heard.0 {
        News::Room if guest.room.is_some() => {
            // If its host restarts, the room is made again, with the rules that it had.
            (online.trouble, online.failures, online.may_make_room) = (None, 0, true);
            match guest.terms.clone() {
                Some(terms) => online.terms = terms,
                None if guest.is_maker() => online.offer(online.terms.clone()),
                None => {}
            }
        }
        News::Refused(cause) => {
            (online.guest, online.trouble) = (None, Some(News::Refused(cause.clone())))
        }
        News::Lost(cause) => {
            (online.guest, online.trouble) = (None, Some(News::Lost(cause.clone())));
            online.failures += 1;
            let wait = if online.failures == 1 {
                0.5
            } else {
                RETRY_SECONDS
            };
            online.retry_at =
                (online.failures <= MOST_RETRIES).then(|| time.elapsed_secs_f64() + wait);
        }
        _ => return,
    }
    if is_new && *menu == Menu::Room {
        commands.trigger(Reopen);
    }
}
