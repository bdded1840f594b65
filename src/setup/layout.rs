//! The board and starts of a game, from a preset or from a level that is checked on the way.

use super::{RulesError, portals};
use crate::game::optional::wrap::WRAP;
use crate::rules::text::counted;
use crate::rules::{Board, Cell, Direction, Level, Options, Preset, Start, Tile, options, starts};

pub(super) fn open_board(preset: &Preset, options: &Options, snakes: usize) -> (Board, Vec<Start>) {
    let (width, height, head) = match options.get(&options::SIZE) {
        Some((width, height)) => (width, height, Cell::new(width / 2, height / 2)),
        _ => (preset.side, preset.side, preset.head),
    };
    let starts = match snakes {
        1 => vec![Start {
            head,
            heading: preset.heading.unwrap_or(Direction::Right),
        }],
        _ => starts::symmetric(width, height)[..snakes].to_vec(),
    };
    let tiles = vec![Tile::Floor; (width * height) as usize];
    (
        Board::new(width, height, options.is_on(&WRAP), tiles, &[head]),
        starts,
    )
}

pub(super) fn level_board(
    level: &Level,
    options: &Options,
    snakes: usize,
) -> Result<(Board, Vec<Start>), RulesError> {
    if options.get(&options::SIZE).is_some() {
        let cause = "size cannot be given with a level: its map is the whole board";
        return Err(RulesError::Impossible(cause.into()));
    }
    let refuse = |row: i32, cause: String| Err(level.error_on_row(row, cause).into());
    let Some(starts) = level.starts.get(..snakes) else {
        let has = counted(level.starts.len() as u32, "start");
        return refuse(0, format!("the map has {has}, too few for {snakes} snakes"));
    };
    let heads: Vec<Cell> = starts.iter().map(|start| start.head).collect();
    let wrap = options.is_on(&WRAP);
    let board = Board::new(level.width, level.height, wrap, level.tiles.clone(), &heads);

    portals::keep_apart(level, &board)?;
    if board.apple_cells().is_empty() {
        let cause = "the map has no apple cell: the snake can reach no loop to go round";
        return refuse(heads[0].y, cause.into());
    }
    if let Some(apple) = level
        .apples
        .iter()
        .find(|apple| !board.is_apple_cell(**apple))
    {
        let cause = format!(
            "the apple in column {} is in a dead end or a sealed room",
            apple.x + 1
        );
        return refuse(apple.y, cause);
    }
    Ok((board, starts.to_vec()))
}
