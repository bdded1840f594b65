//! The messages between a host and its guests. A binary WebSocket message holds one of a guest's, or
//! several of the host's.

pub mod packet;

use std::ops::RangeInclusive;

use bincode::Options;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use self::packet::Packet;

/// In every version `Hello` and `Refused` come first and begin alike, so that a mismatch can be told.
pub const PROTOCOL: u32 = 1;
/// Room for the rules with the largest level.
pub const LARGEST_MESSAGE_BYTES: usize = 96 << 10;
pub const SEATS: usize = 4;
pub const NAME_CHARS: usize = 16;
pub const ROUNDS_TO_WIN: u32 = 3;
const CODE_CHARS: RangeInclusive<usize> = 4..=32;

pub type MemberId = u32;
/// 0 is no turn, and 1 to 4 are up, down, left and right.
pub type Turn = u8;

/// An `epoch` is the time of one rollback session: a round, or the rest of it after someone is out.
/// What was sent for an earlier one is ignored.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum ToServer {
    Hello {
        protocol: u32,
        version: String,
        name: String,
        may_make_room: bool,
    },
    /// With how long the last one took to be answered.
    Ping(u16),
    Rename(String),
    /// The host does not look into them.
    SetRules(String),
    Start {
        seed: u64,
    },
    /// The turns for the sender's next steps, and its packets, each with the seat that it is for.
    Play {
        epoch: u32,
        turns: Vec<Turn>,
        packets: Vec<(u8, Packet)>,
    },
    Finished {
        winner: Option<u8>,
        checksum: u64,
    },
    /// The sender's game differs from another's, or cannot be started.
    Differs {
        epoch: u32,
    },
    StepOut,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum ToClient {
    /// The connection ends after it.
    Refused(String),
    Room(RoomView),
    Rules(String),
    /// The ping of each member, in milliseconds.
    Pong(Vec<(MemberId, u16)>),
    Round(RoundStart),
    /// Steps that everyone has taken: a turn for each seat, for each of them.
    Steps(Vec<Turn>),
    /// This seat gives up on the next step, and the others begin a new epoch from there.
    Out {
        epoch: u32,
        seat: u8,
    },
    Packet {
        epoch: u32,
        from: u8,
        packet: Packet,
    },
    /// All have come to the same end.
    Decided,
    Void(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoomView {
    pub you: MemberId,
    /// In the order in which they came. The first who is present picks the rules, and the first
    /// four get the seats.
    pub members: Vec<MemberView>,
    /// After the first round, anyone may start the next.
    pub has_played: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MemberView {
    pub id: MemberId,
    pub name: String,
    pub is_present: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RoundStart {
    pub epoch: u32,
    pub seed: u64,
    pub rules: String,
    pub seats: Vec<(MemberId, String)>,
    /// Of the match so far: its rounds, and those won by each snake.
    pub rounds: u32,
    pub wins: [u32; SEATS],
}

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    let mut bytes = Vec::new();
    append(&mut bytes, message);
    bytes
}

pub fn append(bytes: &mut Vec<u8>, message: &impl Serialize) {
    bincode::options()
        .serialize_into(bytes, message)
        .expect("messages hold only plain data")
}

/// It ends after the first `None`, which stands for what is no message.
pub fn decode_each(bytes: &[u8]) -> impl Iterator<Item = Option<ToClient>> {
    let mut rest = Some(bytes);
    std::iter::from_fn(move || {
        let mut bytes = rest.take().filter(|bytes| !bytes.is_empty())?;
        let options = bincode::options().with_limit(bytes.len() as u64);
        let message = options.deserialize_from(&mut bytes).ok();
        rest = message.is_some().then_some(bytes);
        Some(message)
    })
}

pub fn decode<M: DeserializeOwned>(bytes: &[u8]) -> Option<M> {
    bincode::options().deserialize(bytes).ok()
}

/// In upper case, and without what people put between its letters.
pub fn room_code(text: &str) -> Result<String, String> {
    let code = text.replace([' ', '-'], "").to_ascii_uppercase();
    match CODE_CHARS.contains(&code.len()) && code.bytes().all(|mark| mark.is_ascii_alphanumeric())
    {
        true => Ok(code),
        false => Err(format!(
            "a room's code is {} to {} letters and digits",
            CODE_CHARS.start(),
            CODE_CHARS.end()
        )),
    }
}
