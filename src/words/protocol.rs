//! English for the server's refusals. A build of the server alone has only these words.

use std::fmt::{self, Display, Formatter};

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
        write!(
            out,
            "a room's code is {fewest} to {most} letters and digits"
        )
    }
}

impl Display for Refusal {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match self {
            Self::BadCode => BadCode.fmt(out),
            Self::NoSuchRoom => write!(out, "there is no room with that code"),
            Self::TooManyRooms => write!(out, "this host has no space for another room"),
            Self::RoomFull => write!(out, "this room is full: it holds {MOST_MEMBERS}"),
            Self::OtherRelease(release) => write!(
                out,
                "this room plays Snake {}, and yours is another release",
                one_line(release)
            ),
            Self::OpenedElsewhere => write!(out, "you have opened this room in another window"),
            Self::Dropped(offence) => {
                write!(out, "the host has dropped this game, because {offence}")
            }
            Self::OutOfDate(text) => out.write_str(&one_line(text)),
            Self::UnknownMessage => write!(
                out,
                "the host says something that this release does not know"
            ),
        }
    }
}

impl Display for Offence {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::NoMessage => "it sent something that is no message",
            Self::Flood => "it sent too much, too fast",
            Self::SecondHello => "it said hello twice",
            Self::NoSeat => "it played without a seat",
            Self::ImpossibleStep => "it sent turns that cannot be",
            Self::TooSlow => "it did not keep up",
        })
    }
}

impl Display for DroppedClient {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        write!(out, "dropped a guest: {}", self.0)
    }
}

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
        match self {
            Self::GamesDiffer => write!(
                out,
                "the players' games have come to differ; they may have different releases of Snake"
            ),
            Self::AllLeft => write!(out, "all its players have left"),
            Self::TooLong => write!(out, "it has lasted {MOST_STEPS} steps"),
            Self::Stalled => write!(out, "its players could not reach each other"),
            Self::UnplayableRules => write!(out, "its rules cannot be played"),
            Self::Forgotten => write!(out, "it ended while the connection was lost"),
        }
    }
}
