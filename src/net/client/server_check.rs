//! Finds out whether a server answers, without entering a room.

use std::time::Duration;

use super::connection::TIME_TO_ANSWER_HELLO;
use super::link::{BadLink, RoomLink, server_address};
use super::socket::{OpenSocket, Socket};
use crate::net::protocol::{Hello, PROTOCOL, ToServer, encode};

/// No room can have this code, so a server answers it with a refusal.
const NO_CODE: &str = "-";

pub struct ServerCheck {
    socket: Box<dyn Socket>,
    answer_due: Duration,
}

impl ServerCheck {
    /// Checks the server at `address`. A plain request would not do: a page may not read the
    /// answer of another site, and a proxy may pass requests on but not WebSockets.
    pub fn start(address: &str, open_socket: &OpenSocket, now: Duration) -> Result<Self, BadLink> {
        let nowhere = RoomLink {
            address: server_address(address)?,
            code: NO_CODE.into(),
        };
        let mut socket = open_socket(&nowhere.socket_address());
        socket.send(encode(&ToServer::Hello(Hello {
            protocol: PROTOCOL,
            ..Hello::default()
        })));
        Ok(Self {
            socket,
            answer_due: now + TIME_TO_ANSWER_HELLO,
        })
    }

    /// Whether the server has answered, or `None` while it still may.
    pub fn result(&mut self, now: Duration) -> Option<bool> {
        match self.socket.receive() {
            Some(arrival) => Some(arrival.is_ok()),
            None if now > self.answer_due => Some(false),
            None => None,
        }
    }
}
