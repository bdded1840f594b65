//! English for what goes wrong on a client's side of a room.

use std::fmt::{self, Display, Formatter};

use crate::net::client::{BadLink, Loss, ROOM_FRAGMENT};
use crate::net::protocol::BadCode;

/// A member who has given no name is called this, with a number after it.
pub const DEFAULT_NAME: &str = "Player";

impl Display for BadLink {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match self {
            Self::Address => write!(
                out,
                "a room's link looks like http://HOST:PORT/{ROOM_FRAGMENT}CODE"
            ),
            Self::Code => BadCode.fmt(out),
        }
    }
}

impl Display for Loss {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::NoAnswer => "it does not answer",
            Self::Closed => "it has closed the connection",
            Self::Failed(cause) => cause,
        })
    }
}
