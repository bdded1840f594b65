//! Makes a level of a share code, and notes what had to change on the way.

use super::reader::{APPLE, BOX, HEAD, LETTERS, WALL};
use super::{CodeError, CodeFault, ShareCode};
use crate::sim::game::modes::several_apples::APPLES;
use crate::sim::game::modes::target::TARGET;
use crate::sim::rules::options::{LENGTH, PRESET, SIDE};
use crate::sim::rules::{Board, Cell, Level, LevelSource, Options, Start, Tile};
use crate::sim::setup::free_start::{USUAL_LENGTH, WallMap};
use crate::sim::setup::read_level_from;

/// The option `apples` goes no higher than this.
const MOST_APPLES_KEPT: usize = 100;

pub struct ConvertedCode {
    pub level: Level,
    pub changes: Vec<CodeChange>,
}

/// A way in which a level differs from the code that it was made of.
#[derive(Clone, Debug, PartialEq)]
pub enum CodeChange {
    /// The board was too small, and walls fill it out to this size.
    Enlarged {
        width: i32,
        height: i32,
    },
    /// The code names no start, so the snake starts here.
    StartChosen(Cell),
    /// A snake could not live where the code asks.
    StartMoved {
        from: Cell,
        to: Cell,
    },
    /// The floor holds no loop, so eating the apples wins.
    MadeAPuzzle,
    ApplesLeftOut(usize),
    BoxesLeftOut(usize),
    StartsLeftOut(usize),
    UnknownPiecesLeftOut(usize),
}

pub fn convert(code: &ShareCode, name: &str) -> Result<ConvertedCode, CodeError> {
    let mut changes = Vec::new();
    let map = wall_map(code);
    let WallMap { width, height, .. } = map;
    if width != code.width || height != code.height {
        changes.push(CodeChange::Enlarged { width, height });
    }

    let asked_head = code.cells_of(HEAD).first().copied();
    let mut apples = code.cells_of(APPLE);
    let Some(start) = map.choose_start(asked_head, &apples) else {
        return Err(CodeError {
            line: code.line,
            cause: CodeFault::NoRoomToLive,
        });
    };
    let to = start.head;
    match asked_head {
        None => changes.push(CodeChange::StartChosen(to)),
        Some(from) if from != to => changes.push(CodeChange::StartMoved { from, to }),
        Some(_) => {}
    }

    let board = map.board_from(&[start.head]);
    keep_edible(&mut apples, &board, start);
    if is_puzzle(&board) {
        changes.push(CodeChange::MadeAPuzzle);
    }
    note_left_out(code, apples.len(), &mut changes);

    let level = Level {
        name: name.replace(char::is_control, " "),
        options: options_for(&board, apples.len()),
        width,
        height,
        tiles: map.tiles,
        starts: vec![start],
        apples,
        ..Level::default()
    };
    // Reading the level back from its text gives it the line numbers that later messages need.
    let level = read_level_from(LevelSource::Editor, level.to_string().as_bytes())
        .expect("a sound level reads back from its own text");
    Ok(ConvertedCode { level, changes })
}

/// The code's walls, and more of them round a board that is too small for this game.
fn wall_map(code: &ShareCode) -> WallMap {
    let width = code.width.max(*SIDE.start());
    let height = code.height.max(*SIDE.start());
    let walls = code.cells_of(WALL);
    let mut tiles = Vec::new();
    for y in 0..height {
        for x in 0..width {
            let cell = Cell::new(x, y);
            let is_wall = !code.contains(cell) || walls.binary_search(&cell).is_ok();
            tiles.push(if is_wall { Tile::Wall } else { Tile::Floor });
        }
    }
    WallMap {
        width,
        height,
        tiles,
    }
}

/// On a board with no loop a snake cannot go on for ever, so the level needs a target.
fn is_puzzle(board: &Board) -> bool {
    board.apple_cells().is_empty()
}

fn keep_edible(apples: &mut Vec<Cell>, board: &Board, start: Start) {
    apples.retain(|apple| *apple != start.head);
    if is_puzzle(board) {
        let reached = board.reachable_from(&[start.head], |_| true);
        apples.retain(|apple| reached[board.index(*apple)]);
    } else {
        apples.retain(|apple| board.is_apple_cell(*apple));
    }
}

fn options_for(board: &Board, apples: usize) -> Options {
    let mut options = Options::default().with(&PRESET, "casual".to_owned());
    if is_puzzle(board) {
        options.set(&TARGET, apples as u32);
        return options;
    }
    if apples > 1 {
        options.set(&APPLES, apples.min(MOST_APPLES_KEPT) as u32);
    }
    if board.apple_cells().len() <= USUAL_LENGTH {
        options.set(&LENGTH, 1);
    }
    options
}

fn note_left_out(code: &ShareCode, apples_kept: usize, changes: &mut Vec<CodeChange>) {
    let apples = code.cells_of(APPLE).len();
    if apples > apples_kept {
        changes.push(CodeChange::ApplesLeftOut(apples - apples_kept));
    }
    let boxes = code.cells_of(BOX).len();
    if boxes > 0 {
        changes.push(CodeChange::BoxesLeftOut(boxes));
    }
    let heads = code.cells_of(HEAD).len();
    if heads > 1 {
        changes.push(CodeChange::StartsLeftOut(heads - 1));
    }
    let is_unknown = |(letter, _): &&(char, Cell)| !LETTERS.contains(letter);
    let unknown = code.pieces.iter().filter(is_unknown).count();
    if unknown > 0 {
        changes.push(CodeChange::UnknownPiecesLeftOut(unknown));
    }
}
