//! The link to a room: its host's address, and its code.

use rand::{Rng, RngExt};

use crate::net::protocol::room_code;

/// Where the page is published, as the build was told.
pub const PAGE_ADDRESS: &str = match option_env!("SNAKE_PAGE_URL") {
    Some(address) => address,
    None => "http://127.0.0.1:8080/",
};
/// The server that makes rooms, if the build was told of one.
pub const ROOMS_ADDRESS: Option<&str> = option_env!("SNAKE_ROOMS_URL");

pub const ROOM_FRAGMENT: &str = "#room=";
/// None of them looks like another.
const LETTERS: &[u8] = b"ACDEFHJKMNPRTUVWXY3479";
/// 44 bits' worth.
const NEW_CODE_CHARS: usize = 10;

#[derive(Clone, Debug, PartialEq)]
pub struct RoomLink {
    /// It ends in a slash.
    pub address: String,
    pub code: String,
}

impl RoomLink {
    /// `address` may be that of a page, with a file name and a query.
    pub fn new(address: &str, code: &str) -> Result<Self, String> {
        let address = address.split(['?', '#']).next().unwrap_or_default();
        let rest = address
            .strip_prefix("http://")
            .or(address.strip_prefix("https://"));
        if rest.is_none_or(str::is_empty) {
            return Err(format!(
                "a room's link looks like http://HOST:PORT/{ROOM_FRAGMENT}CODE"
            ));
        }
        let folder = address
            .strip_suffix("index.html")
            .unwrap_or(address)
            .trim_end_matches('/');
        Ok(Self {
            address: format!("{folder}/"),
            code: room_code(code)?,
        })
    }

    /// Reads the link in a text, which may have other words around it.
    pub fn read(text: &str) -> Result<Self, String> {
        let link = text
            .split_whitespace()
            .find(|word| word.contains(ROOM_FRAGMENT));
        let (address, code) = link
            .and_then(|link| link.split_once(ROOM_FRAGMENT))
            .unwrap_or_default();
        Self::new(address, code)
    }

    /// A link to the game's own page means that page's server, which may be somewhere else.
    pub fn redirected(self, page: &str, server: Option<&str>) -> Result<Self, String> {
        let is_to_own_page = Self::new(page, &self.code).as_ref() == Ok(&self);
        match server {
            Some(server) if is_to_own_page => Self::new(server, &self.code),
            _ => Ok(self),
        }
    }

    pub fn new_code(dice: &mut impl Rng) -> String {
        (0..NEW_CODE_CHARS)
            .map(|_| char::from(LETTERS[dice.random_range(0..LETTERS.len() as u32) as usize]))
            .collect()
    }

    pub fn socket_address(&self) -> String {
        format!(
            "{}rooms/{}",
            self.address.replacen("http", "ws", 1),
            self.code
        )
    }
}
