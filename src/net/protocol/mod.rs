//! What the server and its clients say to each other. `docs/online.md` tells how a round works.
//!
//! One binary WebSocket message, called a frame here, holds one or more of these messages. Times are
//! milliseconds on the server's clock.

mod encoding;
mod refusals;
mod room_code;
mod room_view;

pub use encoding::{append, decode_frame, encode};
pub use refusals::{DroppedClient, Offence, OtherProtocol, Refusal, VoidCause};
pub use room_code::{BadCode, CODE_CHARS, room_code};
pub use room_view::{FormerPlace, Hosting, MemberId, MemberView, RoomView};
use serde::{Deserialize, Serialize};

/// The version of these messages, which `build.rs` works out from this folder. In every version
/// `Hello` and `OutOfDate` come first and begin alike, so that a client and a server of different
/// versions can tell.
pub const PROTOCOL: u32 = match u32::from_str_radix(env!("SNAKE_MESSAGES_FINGERPRINT"), 16) {
    Ok(number) => number,
    Err(_) => unreachable!(),
};
/// This changes with the code of the rules, the pilots and the messages.
pub const GAME_FINGERPRINT: &str = env!("SNAKE_GAME_FINGERPRINT");
/// This leaves room for the rules with the largest level.
pub const LARGEST_MESSAGE_BYTES: usize = 96 << 10;
/// How many play a match at once. In the arena, all the members do.
pub const SEATS: usize = 4;
/// A room has space for a host beside these.
pub const MOST_MEMBERS: usize = 32;
pub const ROUNDS_TO_WIN: u32 = 3;
/// The longest round. The limit bounds what the server keeps for those who come in late.
pub const MOST_STEPS: u32 = 30_000;
/// No client plays further than this past the last closed step.
pub const MOST_STEPS_AHEAD: u32 = 250;
pub const STEPS_BETWEEN_CHECKSUMS: u32 = 20;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum ToServer {
    Hello(Hello),
    /// Asks for a `Pong`, and says how many milliseconds the last one took.
    Ping(u16),
    Rename(String),
    Dress(Outfit),
    SetRules(RulesOffer),
    /// The server takes this and the next only from the room's founder.
    SetHosting(Hosting),
    Remove(MemberId),
    /// The sender is ready for the next round or, with `None`, is so no longer.
    Ready(Option<StartRequest>),
    /// The round's number lets the server ignore what was meant for an earlier round.
    Play {
        round: u32,
        input: PlayerInput,
    },
    /// The sender leaves for good. A client that only disconnects is away, and may come back.
    Goodbye,
}

/// The first message on every connection.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Hello {
    pub protocol: u32,
    /// The client's `GAME_FINGERPRINT`. A room admits only one, because others may play differently.
    pub version: String,
    pub name: String,
    /// What to be called if `name` is blank.
    pub default_name: String,
    /// A random number that only this device knows. It claims a member with the same secret who is away.
    pub secret: u64,
    /// A random number that tells this window from the device's others. With the secret, it claims
    /// its member even if the server has not noticed yet that the last connection is dead.
    pub window: u64,
    /// If there is no such room yet, it is made with these rules. Without them it is not made.
    pub rules: Option<RulesOffer>,
    /// The number of the round that this client was in when it lost its last connection.
    pub unfinished_round: Option<u32>,
    pub outfit: Outfit,
    /// Where the client stood in this room before it lost its last connection.
    pub former_place: Option<FormerPlace>,
    /// How the room is to be run, if this client turns out to be its founder.
    pub hosting: Hosting,
}

/// What a snake wears, as places in lists that only clients know.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Outfit {
    pub skin: u8,
    pub hat: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RulesOffer {
    /// The rules, as text that only clients read.
    pub text: String,
    /// How many people can play by them at once.
    pub seats: u8,
    /// Whether snakes come back after a crash, so that a round is for everyone and gives points.
    pub is_arena: bool,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct StartRequest {
    pub seed: u64,
    /// The request does not start a round for fewer people than this.
    pub fewest_players: u8,
}

/// What a client with a seat says during a round. The server knows whose seat that is, so nobody
/// can speak for another.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum PlayerInput {
    Move {
        step: u32,
        action: SeatAction,
    },
    /// The sender has played up to this step, and has sent all its moves for those steps.
    Reached(u32),
    /// The sender's snake is dead for good, so no step need wait for it.
    Died,
    /// The checksum of the sender's known game after a step.
    Checksum {
        step: u32,
        checksum: u64,
    },
    Finished(RoundEnd),
    /// The sender cannot start a game by the round's rules.
    CannotPlay,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum ToClient {
    /// The answer to a client of another protocol. It is text, which every version can show.
    OutOfDate(String),
    /// The connection ends after this message.
    Refused(Refusal),
    Welcome {
        you: MemberId,
        clock_ms: u64,
        /// Whether the room still had this member, with their wins.
        is_known: bool,
        /// Whether the moves that follow continue the client's unfinished round.
        resumes_round: bool,
    },
    Room(RoomView),
    Rules(RulesOffer),
    Pong {
        clock_ms: u64,
        /// The round trip of each player of a match, in milliseconds.
        pings: [u16; SEATS],
    },
    Round(RoundStart),
    /// A move, with the step that it is final for.
    Move(SeatMove),
    /// No more moves will come for this step or those before it.
    Closed(u32),
    /// The players have all come to this end.
    Decided(RoundEnd),
    Void(VoidCause),
    /// The round in which this member had a seat has ended while they were away.
    RoundMissed,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RoundStart {
    /// Counts all the rounds of the room, from 1.
    pub number: u32,
    pub first_step_at_ms: u64,
    pub seed: u64,
    pub rules: String,
    pub is_arena: bool,
    /// The id and name of each seat's player.
    pub seats: Vec<(MemberId, String)>,
    /// What each of them would like to wear.
    pub outfits: Vec<Outfit>,
    /// How many rounds of this match have been played.
    pub rounds: u32,
    /// How many of those each snake has won. The arena has points instead.
    pub wins: [u32; SEATS],
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct SeatMove {
    pub step: u32,
    pub seat: u8,
    pub action: SeatAction,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum SeatAction {
    Up,
    Down,
    Left,
    Right,
    GiveUp,
    /// In the arena, this takes a `GiveUp` back.
    ComeBack,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoundEnd {
    /// The index of the winning snake.
    pub winner: Option<u8>,
    /// The score of each seat.
    pub scores: Vec<u32>,
    pub checksum: u64,
}
