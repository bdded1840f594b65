//! What can be wrong with a share code.

pub const MOST_CODES: usize = 200;
/// All the boards in one file may have this many cells together.
pub const MOST_CELLS: i32 = 1 << 18;

#[derive(Clone, Debug, PartialEq)]
pub struct CodeError {
    pub line: usize,
    pub cause: CodeFault,
}

#[derive(Clone, Debug, PartialEq)]
pub enum CodeFault {
    TooLarge,
    NotText,
    /// The file is past `MOST_CODES` or `MOST_CELLS`.
    TooMany,
    /// This word stands where the size of a board should.
    WrongSize(String),
    /// This word stands where a letter and a cell should.
    NotAPiece(String),
    OffBoard {
        word: String,
        width: i32,
        height: i32,
    },
    NoRoomToLive,
}
