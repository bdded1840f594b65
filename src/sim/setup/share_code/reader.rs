//! Reads share codes from text. A code is a size, and then a letter and a cell for each piece.
//!
//! People paste whole chat messages, so a code may have other words and punctuation round it.

use super::{CodeError, CodeFault, MOST_CELLS, MOST_CODES};
use crate::sim::rules::options::SIDE;
use crate::sim::rules::text::{self, NotText};
use crate::sim::rules::{Cell, Level};

/// A file is taken for share codes if one begins within this many bytes.
const OPENING_BYTES: usize = 4096;
/// These part two words even where there is no space, as in `code:10x9`.
const WORD_BREAKS: &str = ":`\"()[]<>“”";

// These are the letters of a code's pieces.
pub(super) const WALL: char = 'W';
pub(super) const APPLE: char = 'A';
pub(super) const HEAD: char = 'S';
pub(super) const BOX: char = 'B';
pub(super) const LETTERS: [char; 4] = [WALL, APPLE, HEAD, BOX];

/// One code, as it was written.
pub struct ShareCode {
    /// The line on which it begins.
    pub line: usize,
    pub width: i32,
    pub height: i32,
    /// The cell of each piece, with its letter in upper case.
    pub pieces: Vec<(char, Cell)>,
}

/// One word of the text.
#[derive(Clone, Copy)]
struct Word<'a> {
    line: usize,
    /// The word as it was written, which messages quote.
    written: &'a str,
    /// The word without the punctuation at its ends.
    bare: &'a str,
}

impl Word<'_> {
    fn is_size(self) -> bool {
        parse_size(self.bare).is_some()
    }

    fn is_piece(self) -> bool {
        parse_piece(self.bare).is_some()
    }

    /// Whether the word starts like a piece, and so must not be taken for prose even if it is
    /// mistyped or cut off.
    fn resembles_piece(self) -> bool {
        let mut marks = self.bare.chars();
        let has_letter = marks.next().is_some_and(is_piece_letter);
        let has_number = marks.next().is_some_and(|mark| mark.is_ascii_digit());
        self.is_piece() || (has_letter && has_number)
    }

    fn error(self, cause: CodeFault) -> CodeError {
        CodeError {
            line: self.line,
            cause,
        }
    }

    fn not_a_piece(self) -> CodeError {
        self.error(CodeFault::NotAPiece(self.written.to_owned()))
    }
}

fn is_piece_letter(mark: char) -> bool {
    LETTERS.contains(&mark.to_ascii_uppercase())
}

fn words_of(bytes: &[u8]) -> Result<Vec<Word<'_>>, NotText> {
    let mut words = Vec::new();
    for line in text::meaningful_lines(bytes)? {
        let is_gap = |mark: char| mark.is_whitespace() || WORD_BREAKS.contains(mark);
        for written in line.text.split(is_gap) {
            let bare = written.trim_matches(|mark: char| !mark.is_alphanumeric());
            if !bare.is_empty() {
                words.push(Word {
                    line: line.number,
                    written,
                    bare,
                });
            }
        }
    }
    Ok(words)
}

/// Whether a file is meant to hold share codes, sound or not.
pub fn is_meant(bytes: &[u8]) -> bool {
    // Without its zeros UTF-16 looks like a code, so its author is told about the encoding.
    let opening = text::opening_text(bytes, OPENING_BYTES).replace('\0', "");
    let Ok(words) = words_of(opening.as_bytes()) else {
        return false;
    };
    let opens_with_size = words.first().is_some_and(|word| word.is_size());
    opens_with_size
        || words
            .windows(2)
            .any(|pair| pair[0].is_size() && pair[1].is_piece())
}

/// Reads the codes of a file for which `is_meant` holds. There is always at least one.
pub fn read(bytes: &[u8]) -> Result<Vec<ShareCode>, CodeError> {
    if bytes.len() > Level::MAX_BYTES {
        let cause = CodeFault::TooLarge;
        return Err(CodeError { line: 1, cause });
    }
    let words = words_of(bytes).map_err(|NotText { line }| CodeError {
        line,
        cause: CodeFault::NotText,
    })?;
    let first_prose = words
        .iter()
        .find(|word| !word.is_size() && !word.resembles_piece());

    let mut codes = Vec::new();
    let mut cells = 0;
    // Each run starts at a size, and goes on up to the next one.
    for run in words.chunk_by(|_, next| !next.is_size()) {
        let size = run[0];
        let rest = &run[1..];
        // Among other words, a size with no piece after it is only talk, as in "my 10x9 maze".
        let is_talk = first_prose.is_some() && !rest.iter().any(|word| word.is_piece());
        if !size.is_size() || is_talk {
            continue;
        }
        let code = read_code(size, rest)?;
        cells += code.width * code.height;
        codes.push(code);
        if codes.len() > MOST_CODES || cells > MOST_CELLS {
            return Err(size.error(CodeFault::TooMany));
        }
    }
    if codes.is_empty() {
        let no_code = CodeError {
            line: 1,
            cause: CodeFault::WrongSize(String::new()),
        };
        return Err(first_prose.map_or(no_code, |word| word.not_a_piece()));
    }
    Ok(codes)
}

/// Reads the pieces that follow a size, up to the first word of prose.
fn read_code(size: Word, rest: &[Word]) -> Result<ShareCode, CodeError> {
    let mut code = ShareCode::new(size.bare, size.line).map_err(|cause| size.error(cause))?;
    let piece_count = rest
        .iter()
        .take_while(|word| word.resembles_piece())
        .count();
    let (pieces, prose) = rest.split_at(piece_count);
    for word in pieces {
        code.add_piece(*word)?;
    }
    // A code with a hole in it, or one that ends in a lone letter, has been damaged on its way.
    let has_more_pieces = prose.iter().any(|word| word.is_piece());
    let is_cut_off =
        matches!(prose, [last] if last.bare.len() == 1 && last.bare.starts_with(LETTERS));
    if has_more_pieces || is_cut_off {
        return Err(prose[0].not_a_piece());
    }
    Ok(code)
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

    fn add_piece(&mut self, word: Word) -> Result<(), CodeError> {
        let Some((letter, cell)) = parse_piece(word.bare) else {
            return Err(word.not_a_piece());
        };
        if !self.contains(cell) {
            return Err(word.error(CodeFault::OffBoard {
                word: word.bare.to_owned(),
                width: self.width,
                height: self.height,
            }));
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
