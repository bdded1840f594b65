//! Words for the server's refusals.

use std::fmt::{self, Display, Formatter};

use super::tr;
use crate::net::protocol::{
    BadCode, CODE_CHARS, DroppedClient, MOST_MEMBERS, MOST_STEPS, Offence, OtherProtocol, Refusal,
    VoidCause,
};

impl Display for BadCode {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let fewest = CODE_CHARS.start();
        let most = CODE_CHARS.end();
        out.write_str(&tr!("net-bad-code", fewest = fewest, most = most))
    }
}

impl Display for Refusal {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        out.write_str(&match self {
            Self::BadCode => BadCode.to_string(),
            Self::NoSuchRoom => tr!("net-no-such-room"),
            Self::TooManyRooms => tr!("net-too-many-rooms"),
            Self::RoomFull => tr!("net-room-full", most = MOST_MEMBERS),
            Self::RoomClosed => tr!("net-room-closed"),
            Self::Removed => tr!("net-removed"),
            Self::OtherRelease => tr!("net-other-release"),
            Self::OpenedElsewhere => tr!("net-opened-elsewhere"),
            Self::Dropped(offence) => tr!("net-dropped", cause = offence.to_string()),
            Self::OutOfDate => tr!("net-other-host"),
            Self::UnknownMessage => tr!("net-unknown-message"),
        })
    }
}

impl Display for Offence {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        out.write_str(&match self {
            Self::NoMessage => tr!("offence-no-message"),
            Self::Flood => tr!("offence-flood"),
            Self::SecondHello => tr!("offence-second-hello"),
            Self::NoSeat => tr!("offence-no-seat"),
            Self::ImpossibleStep => tr!("offence-impossible-step"),
            Self::TooSlow => tr!("offence-too-slow"),
        })
    }
}

/// This goes to the server's log, which is in English.
impl Display for DroppedClient {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        write!(out, "dropped a guest: {}", self.0)
    }
}

/// The first releases show this text as it is sent.
impl Display for OtherProtocol {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        Refusal::OutOfDate.fmt(out)
    }
}

impl Display for VoidCause {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        out.write_str(&match self {
            Self::GamesDiffer => tr!("void-games-differ"),
            Self::AllLeft => tr!("void-all-left"),
            Self::TooLong => tr!("void-too-long", steps = MOST_STEPS),
            Self::Stalled => tr!("void-stalled"),
            Self::UnplayableRules => tr!("void-unplayable-rules"),
            Self::Forgotten => tr!("void-forgotten"),
        })
    }
}
