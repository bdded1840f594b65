//! Remembers this device's secret for each of its last rooms. With the secret, a player who comes
//! back by a reload or by the link is the same member again.

use serde::{Deserialize, Serialize};

use crate::app::store::Storage;
use crate::net::client::{RoomLink, fresh_random};

const DOCUMENT: &str = "rooms";
const VERSION: u32 = 1;
const MOST_ROOMS: usize = 10;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Secrets {
    version: u32,
    /// The room that was first entered last comes first.
    rooms: Vec<RoomSecret>,
}

#[derive(Serialize, Deserialize)]
struct RoomSecret {
    server: String,
    code: String,
    secret: u64,
}

/// The secret that was used for this room before, or else a new one.
pub(super) fn secret_for(link: &RoomLink, storage: &dyn Storage) -> u64 {
    let stored = storage.read(DOCUMENT).ok().flatten().unwrap_or_default();
    // A room lasts only minutes without its members, so a damaged list is not worth keeping.
    let mut secrets: Secrets = serde_json::from_slice(&stored).unwrap_or_default();
    for room in &secrets.rooms {
        if room.server == link.address && room.code == link.code {
            return room.secret;
        }
    }
    let secret = fresh_random();
    if secrets.version > VERSION {
        return secret;
    }
    let room = RoomSecret {
        server: link.address.clone(),
        code: link.code.clone(),
        secret,
    };
    secrets.version = VERSION;
    secrets.rooms.insert(0, room);
    secrets.rooms.truncate(MOST_ROOMS);
    let text = serde_json::to_string(&secrets).expect("the list has no maps");
    // Where nothing can be saved, the player can still play, and comes back as a new member.
    let _ = storage.write(DOCUMENT, &text);
    secret
}
