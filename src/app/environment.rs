//! What the game needs from the desktop or the browser, as plain data and messages.

use bevy::prelude::*;
use web_time::{SystemTime, UNIX_EPOCH};

use crate::net::client::{PAGE_ADDRESS, ROOM_FRAGMENT, ROOMS_ADDRESS, RoomLink};

pub fn plugin(app: &mut App) {
    app.add_message::<Request>()
        .add_message::<StoredElsewhere>();
}

#[derive(Resource, Clone, Debug)]
pub struct Environment {
    /// What links to replays begin with.
    pub page_address: String,
    /// Where online rooms are made, if anywhere.
    pub rooms_address: Option<String>,
    /// The page has been loaded again, by the player or after the browser discarded it.
    pub is_reload: bool,
    /// How many minutes the player's clocks are ahead of UTC at a moment.
    pub utc_offset: fn(u64) -> i32,
    /// A page cannot quit.
    pub is_page: bool,
    pub has_fullscreen: bool,
    pub is_touch: bool,
    pub prefers_reduced_motion: bool,
    /// Notches and the like, in logical pixels: left, top, right, bottom.
    pub insets: [f32; 4],
    /// Holds the wall clock still, in milliseconds since 1970.
    pub frozen_clock_ms: Option<u64>,
}

impl Default for Environment {
    fn default() -> Self {
        Self {
            page_address: PAGE_ADDRESS.into(),
            rooms_address: ROOMS_ADDRESS.map(String::from),
            is_reload: false,
            utc_offset: |_| 0,
            is_page: false,
            has_fullscreen: true,
            is_touch: false,
            prefers_reduced_motion: false,
            insets: [0.0; 4],
            frozen_clock_ms: None,
        }
    }
}

impl Environment {
    /// A moment as the player's clocks and calendar have it.
    pub fn local(&self, ms: u64) -> u64 {
        ms.saturating_add_signed(60_000 * i64::from((self.utc_offset)(ms)))
    }

    /// The room that a link leads to. One that names this game's own page means that page's host of
    /// rooms, and a page never contacts another.
    pub fn room_link(&self, text: &str) -> Result<RoomLink, String> {
        let link = RoomLink::read(text)?;
        let page = if self.is_page {
            link.address.clone()
        } else {
            self.page_address.clone()
        };
        link.redirected(&page, self.rooms_address.as_deref())
    }

    /// What a friend opens to come into that room.
    pub fn link_to(&self, room: &RoomLink) -> String {
        let by_page = format!("{}{ROOM_FRAGMENT}{}", self.page_address, room.code);
        match !self.has_private_links() && self.room_link(&by_page).as_ref() == Ok(room) {
            true => by_page,
            false => format!("{}{ROOM_FRAGMENT}{}", room.address, room.code),
        }
    }

    /// Whether the links that a desktop game copies lead nowhere but to this computer.
    pub fn has_private_links(&self) -> bool {
        let loopback = ["http://127.", "http://localhost", "http://[::1]"];
        !self.is_page
            && loopback
                .iter()
                .any(|start| self.page_address.starts_with(start))
    }

    pub fn now_ms(&self) -> u64 {
        let since_1970 = || {
            SystemTime::now()
                .duration_since(UNIX_EPOCH)
                .unwrap_or_default()
        };
        self.frozen_clock_ms
            .unwrap_or_else(|| since_1970().as_millis() as u64)
    }
}

/// The platform does these, and tells the player how it went.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum Request {
    Copy(String),
    SaveFile {
        name: String,
        text: String,
    },
    /// A picture, for the share sheet where there is one, and else to be saved.
    Share {
        name: String,
        bytes: Vec<u8>,
    },
    /// A file picker.
    Open,
    Paste,
    /// The page's own text box, which brings up a phone's keyboard. It holds this text at first.
    AskText {
        title: String,
        text: String,
    },
    ToggleFullscreen,
}

/// A file or text that the player has handed over: a level, a replay, a link or an export.
#[derive(Event, Clone)]
pub struct Opened {
    pub name: String,
    pub bytes: Vec<u8>,
}

/// The answer to `Request::AskText`.
#[derive(Event)]
pub struct TextGiven(pub String);

/// Another tab has saved something.
#[derive(Message)]
pub struct StoredElsewhere;
