//! A packet of GGRS, laid open. GGRS keeps the fields of its own private, and trusts them enough to panic.

use serde::{Deserialize, Serialize};

/// An input is its length in two bytes, and a turn.
const BYTES_AN_INPUT: usize = 3;

/// It is encoded just as a `ggrs::Message` is.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Packet {
    /// Tells its session from any other.
    pub magic: u16,
    pub body: Body,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Body {
    SyncRequest(u32),
    SyncReply(u32),
    Input(Inputs),
    InputAck(i32),
    QualityReport { frames_behind: i16, sent_ms: u128 },
    QualityReply(u128),
    Checksum { checksum: u128, frame: i32 },
    KeepAlive,
}

/// All of the sender's that it does not know to have arrived.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Inputs {
    /// For each player, whether they are disconnected, and their last frame.
    pub players: Vec<(bool, i32)>,
    pub asks_to_disconnect: bool,
    pub first_frame: i32,
    pub last_frame_heard: i32,
    /// In the run-length code of the crate `bitfield-rle`.
    pub runs: Vec<u8>,
}

impl Packet {
    /// A socket loses nothing, and the next inputs say what was heard. The round trip that a reply
    /// measures is the same from both ends, so it cancels out of who is ahead.
    pub fn is_needed(&self) -> bool {
        !matches!(
            self.body,
            Body::InputAck(_) | Body::QualityReply(_) | Body::KeepAlive
        )
    }

    /// Whether it can come from a guest that has sent so many turns in this epoch.
    pub fn is_possible_after(&self, turns: usize) -> bool {
        let frames_from = |frame: i32| turns.checked_sub(frame.try_into().ok()?);
        match &self.body {
            Body::Input(inputs) => {
                // The room alone decides who is out.
                !inputs.asks_to_disconnect
                    && inputs.players.iter().all(|(is_out, _)| !is_out)
                    && frames_from(inputs.first_frame)
                        .zip(unpacked_length(&inputs.runs))
                        .is_some_and(|(frames, length)| length <= frames * BYTES_AN_INPUT)
            }
            Body::Checksum { frame, .. } => frames_from(*frame).is_some(),
            _ => self.is_needed(),
        }
    }
}

/// Each run opens with a number, seven bits to a byte. An odd one repeats a byte, and an even one
/// counts the bytes that follow. The crate's own count panics at a number that is cut off.
fn unpacked_length(mut runs: &[u8]) -> Option<usize> {
    let mut length = 0;
    while !runs.is_empty() {
        let (number, rest) = match runs {
            [low @ ..128, rest @ ..] => (usize::from(*low), rest),
            [low, high @ ..128, rest @ ..] => {
                (usize::from(low & 127) | usize::from(*high) << 7, rest)
            }
            _ => return None,
        };
        (length, runs) = match number % 2 {
            1 => (length + number / 4, rest),
            _ => (length + number / 2, rest.get(number / 2..)?),
        };
    }
    Some(length)
}
