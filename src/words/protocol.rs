//! Words for the server's refusals.

use std::fmt::{self, Display, Formatter};

use super::tr;
use crate::net::protocol::{
    BadCode, CODE_CHARS, DroppedClient, MOST_MEMBERS, MOST_STEPS, Offence, OtherProtocol, PROTOCOL,
    Refusal, VoidCause,
};

const MOST_QUOTED_CHARS: usize = 300;

/// What a server says is shown as one short line, which cannot steer a terminal.
fn one_line(text: &str) -> String {
    let plain = text.replace(char::is_control, " ");
    plain.chars().take(MOST_QUOTED_CHARS).collect()
}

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
            Self::OtherRelease(release) => tr!("net-other-release", release = one_line(release)),
            Self::OpenedElsewhere => tr!("net-opened-elsewhere"),
            Self::Dropped(offence) => tr!("net-dropped", cause = offence.to_string()),
            Self::OutOfDate(text) => one_line(text),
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

/// A game of another protocol shows this text as it is sent, so it is in English too.
impl Display for OtherProtocol {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        write!(
            out,
            "this host speaks protocol {PROTOCOL}, and your Snake does not; one of the two is out of date"
        )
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
