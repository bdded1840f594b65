//! What is wrong with a share code, and what had to change in one.

use std::fmt::{self, Display, Formatter};

use super::text::quoted;
use super::tr;
use crate::sim::rules::options::SIDE;
use crate::sim::setup::share_code::{CodeChange, CodeFault, MOST_CELLS, MOST_CODES};

impl Display for CodeFault {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::TooLarge => tr!("code-too-large"),
            Self::NotText => tr!("fault-not-text"),
            Self::TooMany => tr!("code-too-many", codes = MOST_CODES, cells = MOST_CELLS),
            Self::WrongSize(word) => {
                tr!(
                    "code-wrong-size",
                    min = SIDE.start(),
                    max = SIDE.end(),
                    given = quoted(word)
                )
            }
            Self::NotAPiece(word) => tr!("code-not-a-piece", given = quoted(word)),
            Self::OffBoard {
                word,
                width,
                height,
            } => tr!(
                "code-off-board",
                given = quoted(word),
                size = format!("{width}x{height}")
            ),
            Self::NoRoomToLive => tr!("code-no-room"),
        })
    }
}

impl Display for CodeChange {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            Self::Enlarged { width, height } => {
                tr!("code-enlarged", size = format!("{width}x{height}"))
            }
            Self::StartChosen(head) => tr!("code-start-chosen", cell = head.to_string()),
            Self::StartMoved { from, to } => {
                tr!(
                    "code-start-moved",
                    from = from.to_string(),
                    to = to.to_string()
                )
            }
            Self::MadeAPuzzle => tr!("code-made-a-puzzle"),
            Self::ApplesLeftOut(count) => tr!("code-apples-left-out", count = count),
            Self::BoxesLeftOut(count) => tr!("code-boxes-left-out", count = count),
            Self::StartsLeftOut(count) => tr!("code-starts-left-out", count = count),
            Self::UnknownPiecesLeftOut(count) => tr!("code-pieces-left-out", count = count),
        })
    }
}
