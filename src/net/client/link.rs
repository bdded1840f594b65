//! The link to a room: its server's address, and its code.

use rand::{Rng, RngExt};

use crate::net::protocol::{BadCode, room_code};
use crate::sim::rules::pasted::PastedText;

/// Where the page is published, as the build was told.
pub const PAGE_ADDRESS: &str = match option_env!("SNAKE_PAGE_URL") {
    Some(address) if !address.is_empty() => address,
    _ => "http://127.0.0.1:8080/",
};
/// The server that makes rooms, if the build was told of one. A workflow passes a variable that is
/// not set as an empty one.
pub const ROOMS_ADDRESS: Option<&str> = match option_env!("SNAKE_ROOMS_URL") {
    Some(address) if !address.is_empty() => Some(address),
    _ => None,
};

pub const ROOM_FRAGMENT: &str = "#room=";
/// The characters of the codes that the game makes. None of them looks like another.
const CODE_LETTERS: &[u8] = b"ACDEFHJKMNPRTUVWXY3479";
/// This many give a code 44 random bits.
const MADE_CODE_CHARS: usize = 10;
/// In a link, a code that the game has made has a hyphen after this many characters. That is too
/// few for a code, so whatever is left of a link that is cut off shows that it should be longer.
const CHARS_BEFORE_HYPHEN: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct RoomLink {
    /// The server's address, which ends in a slash.
    pub address: String,
    pub code: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BadLink {
    Address,
    Code,
    CutOff,
}

/// `address` may be that of a page, with a file name and a query.
pub(super) fn server_address(address: &str) -> Result<String, BadLink> {
    let address = address.split(['?', '#']).next().unwrap_or_default();
    match address.split_once("://") {
        Some(("http" | "https", rest)) if !rest.is_empty() => {}
        _ => return Err(BadLink::Address),
    }
    let folder = address.strip_suffix("index.html").unwrap_or(address);
    Ok(format!("{}/", folder.trim_end_matches('/')))
}

/// What is the same in all the addresses of one page. A browser writes a host in small letters, and
/// a site may lead from `http` to `https`.
fn place_of(address: &str) -> Option<String> {
    let address = server_address(address).ok()?;
    let (_, rest) = address.split_once("://")?;
    let (host, path) = rest.split_once('/')?;
    Some(format!("{}/{path}", host.to_ascii_lowercase()))
}

impl RoomLink {
    pub fn new(address: &str, code: &str) -> Result<Self, BadLink> {
        Ok(Self {
            address: server_address(address)?,
            code: room_code(code).map_err(|BadCode| BadLink::Code)?,
        })
    }

    /// A link to a new room on that server.
    pub fn with_new_code(address: &str, dice: &mut impl Rng) -> Result<Self, BadLink> {
        let mut code = String::new();
        for _ in 0..MADE_CODE_CHARS {
            let place = dice.random_range(0..CODE_LETTERS.len() as u32);
            code.push(CODE_LETTERS[place as usize].into());
        }
        Self::new(address, &code)
    }

    /// Reads the link in a text, which may have other words around it.
    pub fn read(text: &str) -> Result<Self, BadLink> {
        let text = PastedText::new(text);
        let link = text.find(ROOM_FRAGMENT).ok_or(BadLink::Address)?;
        let code = code_among(&link.words());
        if is_cut_off(&code) {
            return Err(BadLink::CutOff);
        }
        Self::new(&link.address(), &code)
    }

    /// A link to the game's own page means that page's server, which may be somewhere else.
    pub fn redirected(self, page: &str, server: Option<&str>) -> Result<Self, BadLink> {
        let is_to_own_page = place_of(page) == place_of(&self.address);
        match server {
            Some(server) if is_to_own_page => Self::new(server, &self.code),
            _ => Ok(self),
        }
    }

    /// The code for people to read. One that the game made is split in two; a chosen word is not.
    pub fn spaced_code(&self) -> String {
        if !is_made_code(&self.code) {
            return self.code.clone();
        }
        let (first, second) = self.code.split_at(MADE_CODE_CHARS / 2);
        format!("{first} {second}")
    }

    /// The end of the room's link, from its `#` on.
    pub fn fragment(&self) -> String {
        let mut code = self.code.clone();
        if is_made_code(&code) {
            code.insert(CHARS_BEFORE_HYPHEN, '-');
        }
        format!("{ROOM_FRAGMENT}{code}")
    }

    pub fn socket_address(&self) -> String {
        let server = self.address.replacen("http", "ws", 1);
        format!("{server}rooms/{}", self.code)
    }
}

/// A code has no checksum to tell where it ends. It is one word, unless the first few together are
/// a code that the game has made.
fn code_among(words: &[String]) -> String {
    let mut joined = String::new();
    for word in words {
        joined.push_str(word);
        if is_made_code(&joined) && joined == joined.to_ascii_uppercase() {
            return joined;
        }
    }
    words.first().cloned().unwrap_or_default()
}

fn is_cut_off(code: &str) -> bool {
    let Some((start, rest)) = code.split_once('-') else {
        return false;
    };
    let mut letters = start.bytes().chain(rest.bytes());
    start.len() == CHARS_BEFORE_HYPHEN
        && start.len() + rest.len() < MADE_CODE_CHARS
        && letters.all(|letter| CODE_LETTERS.contains(&letter))
}

/// Whether the text is a code such as the game makes, however it is spaced.
pub fn is_made_code(text: &str) -> bool {
    let Ok(code) = room_code(text.trim()) else {
        return false;
    };
    code.len() == MADE_CODE_CHARS && code.bytes().all(|letter| CODE_LETTERS.contains(&letter))
}
