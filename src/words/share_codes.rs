//! What is wrong with a share code, and what had to change in one.

use std::fmt::{self, Display, Formatter};

use super::levels::NOT_TEXT;
use super::refusals::range;
use super::text::{counted, quoted};
use crate::sim::rules::options::SIZE;
use crate::sim::setup::share_code::{CodeChange, CodeFault, MOST_CELLS, MOST_CODES};

impl Display for CodeFault {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooLarge => write!(f, "it is too large: share codes may have 1 MiB"),
            Self::NotText => f.write_str(NOT_TEXT),
            Self::TooMany => {
                write!(
                    f,
                    "a file may have {MOST_CODES} codes, with {MOST_CELLS} cells in all"
                )
            }
            Self::WrongSize(word) => {
                write!(f, "the size must be {}, not {}", range(&SIZE), quoted(word))
            }
            Self::NotAPiece(word) => write!(
                f,
                "{} should be a letter and a cell, such as W3,0; the code may be cut off",
                quoted(word)
            ),
            Self::OffBoard {
                word,
                width,
                height,
            } => {
                write!(
                    f,
                    "{} lies outside the {width}x{height} board",
                    quoted(word)
                )
            }
            Self::NoRoomToLive => write!(f, "its walls leave a snake no room to live"),
        }
    }
}

impl Display for CodeChange {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Enlarged { width, height } => {
                write!(f, "Walls fill the board out to {width}x{height}.")
            }
            Self::StartChosen(head) => {
                write!(f, "It names no start, so the snake starts at {head}.")
            }
            Self::StartMoved { from, to } => {
                write!(f, "A snake could not live at {from}, so it starts at {to}.")
            }
            Self::MadeAPuzzle => write!(f, "The floor holds no loop, so eating its apples wins."),
            Self::ApplesLeftOut(count) => {
                let apples = counted(count as u32, "apple");
                write!(
                    f,
                    "Left out: {apples} in a wall, a dead end or under the snake."
                )
            }
            Self::BoxesLeftOut(1) => write!(f, "Left out: 1 box."),
            Self::BoxesLeftOut(count) => write!(f, "Left out: {count} boxes."),
            Self::StartsLeftOut(count) => {
                write!(f, "Left out: {}.", counted(count as u32, "extra start"))
            }
            Self::UnknownPiecesLeftOut(count) => {
                let pieces = counted(count as u32, "piece");
                write!(f, "Left out: {pieces} of an unknown kind.")
            }
        }
    }
}
