//! The player's name: asking for it, and writing it into a link and reading it back.

use bevy::prelude::*;
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::Ask;
use crate::app::settings::Settings;
use crate::net::protocol::NAME_CHARS;
use crate::words::tr;

/// What follows the packed replay in a link, before the name of whoever played it.
const BY: &str = "&by=";

pub fn ask_for_name(settings: &Settings) -> Ask {
    Ask {
        title: tr!("ask-name"),
        text: settings.name.clone(),
        most_chars: NAME_CHARS,
        then: |name, commands| commands.run_system_cached_with(set_name, name),
    }
}

pub(super) fn set_name(In(name): In<String>, mut settings: ResMut<Settings>) {
    settings.name = name;
}

/// The end of a link, which is empty for a player with no name.
pub(super) fn signature(name: &str) -> String {
    if name.is_empty() {
        return String::new();
    }
    format!("{BY}{}", utf8_percent_encode(name, NON_ALPHANUMERIC))
}

/// Reads the name from the text that follows a packed replay. With no signature it is empty.
pub fn signed_name(after_replay: &str) -> String {
    let Some(rest) = after_replay.strip_prefix(BY) else {
        return String::new();
    };
    let is_in_name = |mark: char| mark.is_alphanumeric() || "%-_".contains(mark);
    let end = rest.find(|mark| !is_in_name(mark)).unwrap_or(rest.len());
    let decoded = percent_decode_str(&rest[..end]).decode_utf8_lossy();
    let letters = decoded.trim().chars().filter(|letter| !letter.is_control());
    letters.take(NAME_CHARS).collect()
}

/// What a friend is called, whether they gave a name or not.
pub fn friend_name(name: &str) -> String {
    if name.is_empty() {
        return tr!("who-friend");
    }
    name.to_owned()
}
