//! What the game needs from the desktop or the browser, as plain data and messages.

use bevy::prelude::*;
use web_time::{SystemTime, UNIX_EPOCH};

pub fn plugin(app: &mut App) {
    app.add_message::<Request>();
}

#[derive(Resource, Clone, Debug, PartialEq)]
pub struct Host {
    /// What links to replays begin with.
    pub page_address: String,
    /// A page has a file picker and cannot quit; the desktop pastes links and quits.
    pub is_page: bool,
    pub has_fullscreen: bool,
    pub is_touch: bool,
    pub prefers_reduced_motion: bool,
    /// Notches and the like, in logical pixels: left, top, right, bottom.
    pub insets: [f32; 4],
    /// Holds the wall clock still, in milliseconds since 1970.
    pub frozen_clock_ms: Option<u64>,
}

impl Default for Host {
    fn default() -> Self {
        Self {
            page_address: option_env!("SNAKE_PAGE_URL")
                .unwrap_or("http://127.0.0.1:8080/")
                .into(),
            is_page: false,
            has_fullscreen: true,
            is_touch: false,
            prefers_reduced_motion: false,
            insets: [0.0; 4],
            frozen_clock_ms: None,
        }
    }
}

impl Host {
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
    /// A file picker on the page; the clipboard on the desktop.
    Open,
    ToggleFullscreen,
}

/// A file or text that the player has handed over: a level, a replay, a link or an export.
#[derive(Event, Clone)]
pub struct Opened {
    pub name: String,
    pub bytes: Vec<u8>,
}
