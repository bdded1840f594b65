//! One person in a room, as the host knows them.

use std::time::Instant;

use axum::body::Bytes;
use tokio::sync::mpsc::Sender;

use crate::net::protocol::{MemberId, MemberView, NAME_CHARS, ToClient, append};

const MOST_HELD_BYTES: usize = 1024;
/// For a step of four players.
const USUAL_BYTES: usize = 192;

pub(super) struct Member {
    pub view: MemberView,
    /// `None` once it has fallen too far behind in reading, which ends its connection.
    outbox: Option<Sender<Bytes>>,
    /// What goes out with the next message.
    held: Vec<u8>,
    pub last_heard: Instant,
    pub ping_ms: u16,
    pub wins: u32,
}

impl Member {
    pub fn new(id: MemberId, name: &str, outbox: Sender<Bytes>) -> Self {
        let view = MemberView {
            id,
            name: String::new(),
            is_present: true,
        };
        let mut member = Self {
            view,
            outbox: Some(outbox),
            held: Vec::new(),
            last_heard: Instant::now(),
            ping_ms: 0,
            wins: 0,
        };
        member.rename(name);
        member
    }

    pub fn send(&mut self, message: &ToClient) {
        append(&mut self.held, message);
        self.send_held();
    }

    /// Writing to sockets is most of a host's work, so what can wait shares a write.
    pub fn hold(&mut self, message: &ToClient) {
        append(&mut self.held, message);
        if self.held.len() > MOST_HELD_BYTES {
            self.send_held();
        }
    }

    pub fn send_held(&mut self) {
        if self.held.is_empty() {
            return;
        }
        let bytes = std::mem::replace(&mut self.held, Vec::with_capacity(USUAL_BYTES));
        self.outbox
            .take_if(|outbox| outbox.try_send(bytes.into()).is_err());
    }

    /// A name stays one short line of text, which reads in its own direction.
    pub fn rename(&mut self, name: &str) {
        let steers_text = |mark: &char| {
            mark.is_control() || matches!(mark, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
        };
        self.view.name = name
            .trim()
            .chars()
            .filter(|mark| !steers_text(mark))
            .take(NAME_CHARS)
            .collect();
        if self.view.name.is_empty() {
            self.view.name = format!("Player {}", self.view.id);
        }
    }
}
