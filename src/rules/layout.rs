//! The board and starts of a game, from a preset or from a level that is checked on the way.

use super::text::counted;
use super::{
    Board, Cell, Direction, Level, Options, Preset, RulesError, Start, Tile, Value, options, starts,
};

pub(super) fn open_board(preset: &Preset, options: &Options, snakes: usize) -> (Board, Vec<Start>) {
    let (width, height, head) = match options.get(&options::SIZE) {
        Some(&Value::Size(width, height)) => (width, height, Cell::new(width / 2, height / 2)),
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
        Board::new(width, height, options.is_on(&options::WRAP), tiles, &[head]),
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
    let wrap = options.is_on(&options::WRAP);
    let board = Board::new(level.width, level.height, wrap, level.tiles.clone(), &heads);

    let is_portal = |cell: Cell| matches!(board.tile(cell), Tile::Portal { .. });
    let touches_portal = |cell: &Cell| {
        Direction::ALL
            .iter()
            .any(|way| is_portal(board.adjacent(*cell, *way)))
    };
    if let Some(cell) = board
        .cells()
        .filter(|cell| is_portal(*cell))
        .find(touches_portal)
    {
        return refuse(
            cell.y,
            format!("the portal in column {} touches another portal", cell.x + 1),
        );
    }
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
