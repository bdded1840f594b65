//! Why the server turns a client away, or does not count a round. `words` has the English.

use serde::{Deserialize, Serialize};

/// Why a client is not in its room. Connecting again would not help.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Refusal {
    BadCode,
    NoSuchRoom,
    TooManyRooms,
    RoomFull,
    /// The founder lets no newcomers in.
    RoomClosed,
    /// The founder has put this member out.
    Removed,
    /// The room was made by a build with other rules or pilots.
    OtherRelease,
    /// Another connection has claimed this client's member, as the link does in a new tab.
    OpenedElsewhere,
    Dropped(Offence),
    /// The server speaks another protocol.
    OutOfDate,
    /// The client cannot read what the server sends.
    UnknownMessage,
}

/// What a client has done for the server to drop it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Offence {
    NoMessage,
    Flood,
    SecondHello,
    /// It played in a round in which it has no seat.
    NoSeat,
    ImpossibleStep,
    /// It did not read what it was sent.
    TooSlow,
}

/// A line of the server's log.
pub struct DroppedClient(pub Offence);

/// What the server tells a client whose hello it cannot read.
pub struct OtherProtocol;

/// Why a round does not count.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum VoidCause {
    GamesDiffer,
    AllLeft,
    TooLong,
    /// Its players are there, but none of them takes a step.
    Stalled,
    /// A client cannot start a game by the round's rules.
    UnplayableRules,
    /// The server no longer had the round when the client came back.
    Forgotten,
}
