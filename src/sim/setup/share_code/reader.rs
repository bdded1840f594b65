//! Reads share codes from text. A code is a size, and then a letter and a cell for each piece.

use super::{CodeError, CodeFault, MOST_CELLS, MOST_CODES};
use crate::sim::rules::options::SIDE;
use crate::sim::rules::text::{self, NotText};
use crate::sim::rules::{Cell, Level};

/// A file is taken for share codes if one begins within this many bytes.
const OPENING_BYTES: usize = 4096;

/// One code, as it was written.
pub struct ShareCode {
    /// The line on which it begins.
    pub line: usize,
    pub width: i32,
    pub height: i32,
    /// The cell of each piece, with its letter in upper case.
    pub pieces: Vec<(char, Cell)>,
}

/// Whether a file is meant to hold share codes, sound or not.
pub fn is_meant(bytes: &[u8]) -> bool {
    let opening = text::opening_text(bytes, OPENING_BYTES);
    let lines = opening.lines().map(str::trim);
    let mut words = lines
        .filter(|line| !text::is_comment(line))
        .flat_map(str::split_whitespace);
    words.next().and_then(parse_size).is_some()
}

pub fn read(bytes: &[u8]) -> Result<Vec<ShareCode>, CodeError> {
    if bytes.len() > Level::MAX_BYTES {
        let cause = CodeFault::TooLarge;
        return Err(CodeError { line: 1, cause });
    }
    let lines = text::meaningful_lines(bytes).map_err(|NotText { line }| CodeError {
        line,
        cause: CodeFault::NotText,
    })?;
    let mut codes = Vec::new();
    for line in lines {
        for word in line.text.split_whitespace() {
            if let Err(cause) = read_word(&mut codes, word, line.number) {
                let line = line.number;
                return Err(CodeError { line, cause });
            }
        }
    }
    Ok(codes)
}

/// A size begins a new code, and any other word adds a piece to the last one.
fn read_word(codes: &mut Vec<ShareCode>, word: &str, line: usize) -> Result<(), CodeFault> {
    if let Some(code) = codes.last_mut()
        && parse_size(word).is_none()
    {
        return code.add_piece(word);
    }
    codes.push(ShareCode::new(word, line)?);
    let cells: i32 = codes.iter().map(|code| code.width * code.height).sum();
    if codes.len() > MOST_CODES || cells > MOST_CELLS {
        return Err(CodeFault::TooMany);
    }
    Ok(())
}

impl ShareCode {
    /// A board that is too small for this game is accepted, because walls can fill it out.
    fn new(size: &str, line: usize) -> Result<Self, CodeFault> {
        let sides = 1..=*SIDE.end() as u64;
        match parse_size(size) {
            Some((width, height)) if sides.contains(&width) && sides.contains(&height) => {
                Ok(Self {
                    line,
                    width: width as i32,
                    height: height as i32,
                    pieces: Vec::new(),
                })
            }
            _ => Err(CodeFault::WrongSize(size.to_owned())),
        }
    }

    fn add_piece(&mut self, word: &str) -> Result<(), CodeFault> {
        let Some((letter, cell)) = parse_piece(word) else {
            return Err(CodeFault::NotAPiece(word.to_owned()));
        };
        if !self.contains(cell) {
            return Err(CodeFault::OffBoard {
                word: word.to_owned(),
                width: self.width,
                height: self.height,
            });
        }
        self.pieces.push((letter, cell));
        Ok(())
    }

    pub(super) fn contains(&self, cell: Cell) -> bool {
        (0..self.width).contains(&cell.x) && (0..self.height).contains(&cell.y)
    }

    /// The cells that have this letter, sorted, and each only once.
    pub(super) fn cells_of(&self, wanted: char) -> Vec<Cell> {
        let mut cells = Vec::new();
        for &(letter, cell) in &self.pieces {
            if letter == wanted {
                cells.push(cell);
            }
        }
        cells.sort();
        cells.dedup();
        cells
    }
}

/// Reads a word such as `10x9`.
fn parse_size(word: &str) -> Option<(u64, u64)> {
    let (width, height) = word.split_once(['x', 'X', '×'])?;
    Some((width.parse().ok()?, height.parse().ok()?))
}

/// Reads a word such as `W3,0`.
fn parse_piece(word: &str) -> Option<(char, Cell)> {
    let letter = word.chars().next()?;
    if !letter.is_ascii_alphabetic() {
        return None;
    }
    let (x, y) = word[1..].split_once(',')?;
    let cell = Cell::new(x.parse().ok()?, y.parse().ok()?);
    Some((letter.to_ascii_uppercase(), cell))
}
