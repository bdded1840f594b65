//! Reads the share codes of Google Snake's level editor, such as `10x9 W3,0 W5,1 A7,4 S2,2`.

use super::Draft;
use super::free_start::{USUAL_LENGTH, choose_start};
use crate::sim::game::modes::several_apples::APPLES;
use crate::sim::game::modes::target::TARGET;
use crate::sim::rules::level::START_MARKS;
use crate::sim::rules::options::{LENGTH, PRESET, SIDE, SIZE};
use crate::sim::rules::text::{self, NotText, counted, quoted};
use crate::sim::rules::{Cell, Level, LevelError, Options};

const MOST_CODES: usize = 200;
/// Of all the boards in one file.
const MOST_CELLS: i32 = 1 << 18;

#[derive(Default)]
struct Code {
    line: usize,
    size: (i32, i32),
    /// Each with its letter, in upper case.
    things: Vec<(char, Cell)>,
}

fn size_in(word: &str) -> Option<(u64, u64)> {
    let (width, height) = word.split_once(['x', 'X', '×'])?;
    width.parse().ok().zip(height.parse().ok())
}

/// Whether a file is meant to hold share codes, sound or not.
pub fn is_meant(bytes: &[u8]) -> bool {
    let opening = String::from_utf8_lossy(&bytes[..bytes.len().min(4096)]);
    let mut lines = opening
        .trim_start_matches('\u{feff}')
        .lines()
        .map(str::trim);
    let first = lines.find(|line| !line.is_empty() && !text::is_comment(line));
    first
        .and_then(|line| size_in(line.split_whitespace().next()?))
        .is_some()
}

/// Each level, with what had to change in it. `name` is what they are called.
pub fn read(file: &str, name: &str, bytes: &[u8]) -> Result<Vec<(Level, Vec<String>)>, LevelError> {
    let error = |line, cause: String| LevelError {
        file: file.into(),
        line,
        cause,
        cell: None,
    };
    if bytes.len() > Level::MAX_BYTES {
        return Err(error(
            1,
            "it is too large: share codes may have 1 MiB".into(),
        ));
    }
    let lines = text::meaningful_lines(bytes)
        .map_err(|NotText { line }| error(line, NotText::CAUSE.into()))?;
    let (mut codes, mut cells) = (Vec::<Code>::new(), 0);
    for (line, word) in lines
        .iter()
        .flat_map(|(line, text)| text.split_whitespace().map(|word| (*line, word)))
    {
        match (size_in(word), codes.last_mut()) {
            (None, Some(code)) => code
                .things
                .push(read_thing(word, code.size).map_err(|cause| error(line, cause))?),
            (Some((width @ 1..=256, height @ 1..=256)), _) => {
                codes.push(Code {
                    line,
                    size: (width as i32, height as i32),
                    ..Code::default()
                });
                cells += (width * height) as i32;
            }
            _ => {
                return Err(error(
                    line,
                    format!("the size must be {}, not {}", SIZE.range(), quoted(word)),
                ));
            }
        }
        if codes.len() > MOST_CODES || cells > MOST_CELLS {
            return Err(error(
                line,
                format!("a file may have {MOST_CODES} codes, with {MOST_CELLS} cells in all"),
            ));
        }
    }
    let convert = |(number, code): (u32, &Code)| {
        let name = if codes.len() > 1 {
            format!("{name} {number}")
        } else {
            name.into()
        };
        code.convert(&name).map_err(|cause| error(code.line, cause))
    };
    (1..).zip(&codes).map(convert).collect()
}

fn read_thing(word: &str, (width, height): (i32, i32)) -> Result<(char, Cell), String> {
    let parts = || {
        let letter = word.chars().next().filter(char::is_ascii_alphabetic)?;
        let (x, y) = word[1..].split_once(',')?;
        Some((
            letter.to_ascii_uppercase(),
            Cell::new(x.parse().ok()?, y.parse().ok()?),
        ))
    };
    match parts() {
        None => Err(format!(
            "{} should be a letter and a cell, such as W3,0; the code may be cut off",
            quoted(word)
        )),
        Some((_, Cell { x, y })) if !(0..width).contains(&x) || !(0..height).contains(&y) => Err(
            format!("{} lies outside the {width}x{height} board", quoted(word)),
        ),
        Some(thing) => Ok(thing),
    }
}

impl Code {
    fn cells_of(&self, letter: char) -> Vec<Cell> {
        let mut cells: Vec<Cell> = self
            .things
            .iter()
            .filter(|thing| thing.0 == letter)
            .map(|thing| thing.1)
            .collect();
        cells.sort();
        cells.dedup();
        cells
    }

    fn convert(&self, name: &str) -> Result<(Level, Vec<String>), String> {
        let size = (
            self.size.0.max(*SIDE.start()),
            self.size.1.max(*SIDE.start()),
        );
        let mut draft = Draft::blank(
            name,
            Options::default().with(&PRESET, "casual".into()),
            size,
        );
        let mut remarks = Vec::from_iter(
            (size != self.size)
                .then(|| format!("Walls fill the board out to {}x{}.", size.0, size.1)),
        );
        let outside = draft
            .marks()
            .map(|(cell, _)| cell)
            .filter(|cell| cell.x >= self.size.0 || cell.y >= self.size.1);
        for wall in outside.chain(self.cells_of('W')).collect::<Vec<_>>() {
            draft.set(wall, Draft::WALL);
        }
        let (heads, apples) = (self.cells_of('S'), self.cells_of('A'));
        let (start, board) = choose_start(&draft, heads.first().copied(), &apples)
            .ok_or("its walls leave a snake no room to live")?;
        draft.set(start.head, START_MARKS[start.heading as usize].0);
        remarks.extend(match heads.first() {
            None => Some(format!(
                "It names no start, so the snake starts at {}.",
                start.head
            )),
            Some(head) if *head != start.head => Some(format!(
                "A snake could not live at {head}, so it starts at {}.",
                start.head
            )),
            Some(_) => None,
        });

        let is_puzzle = board.apple_cells().is_empty();
        let reached = board.reachable_from(&[start.head], |_| true);
        let can_be_eaten = |apple: &&Cell| {
            **apple != start.head
                && if is_puzzle {
                    reached[board.index(**apple)]
                } else {
                    board.is_apple_cell(**apple)
                }
        };
        let kept = apples
            .iter()
            .filter(can_be_eaten)
            .map(|apple| draft.set(*apple, Draft::APPLE))
            .count() as u32;
        if is_puzzle {
            draft.options.set(&TARGET, kept);
            remarks.push("The floor holds no loop, so eating its apples wins.".into());
        } else if kept > 1 {
            draft.options.set(&APPLES, kept.min(100));
        }
        if (1..=USUAL_LENGTH).contains(&board.apple_cells().len()) {
            draft.options.set(&LENGTH, 1);
        }
        let others = self
            .things
            .iter()
            .filter(|(letter, _)| !"WASB".contains(*letter))
            .count();
        let left_out = [
            (
                apples.len() - kept as usize,
                "apple",
                " in a wall, a dead end or under the snake",
            ),
            (self.cells_of('B').len(), "box", ""),
            (heads.len().saturating_sub(1), "extra start", ""),
            (others, "piece", " of an unknown kind"),
        ];
        for (count, noun, why) in left_out.into_iter().filter(|(count, ..)| *count > 0) {
            remarks.push(format!(
                "Left out: {}{why}.",
                counted(count as u32, noun).replace("boxs", "boxes")
            ));
        }
        Ok((draft.level().map_err(|error| error.cause)?, remarks))
    }
}
