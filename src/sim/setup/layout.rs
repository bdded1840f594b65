//! The board and starts of a game, from a preset or from a level that is checked on the way.

use super::{RulesError, portals};
use crate::sim::game::modes::in_force;
use crate::sim::game::modes::target::TARGET;
use crate::sim::rules::text::counted;
use crate::sim::rules::{
    Board, Cell, Direction, Level, Options, Plot, Preset, Start, Tile, options, starts,
};

pub(super) fn lay_out(
    preset: &Preset,
    level: Option<&Level>,
    options: &Options,
    seats: usize,
) -> Result<(Board, Vec<Start>), RulesError> {
    let mut plot = match level {
        Some(level) => level_plot(level, options, seats)?,
        None => open_plot(preset, options, seats),
    };
    for rule in in_force(options) {
        (rule.reshape)(&mut plot).map_err(|cause| match level {
            Some(level) => level.error_on_row(0, cause.to_string()).into(),
            None => RulesError::Impossible(cause.to_string()),
        })?;
    }
    let board = Board::new(&plot);
    if let Some(level) = level {
        check_level(level, &board, &plot.starts, options.get(&TARGET).is_some())?;
    }
    Ok((board, plot.starts))
}

fn open_plot(preset: &Preset, options: &Options, seats: usize) -> Plot<'static> {
    let size = options.get(&options::SIZE);
    let (width, height) = size.unwrap_or(preset.size);
    let starts = match seats {
        1 => vec![Start {
            head: size.map_or(preset.head, |size| preset.head_on(size)),
            heading: preset.heading.unwrap_or(Direction::Right),
        }],
        _ => starts::symmetric(width, height)[..seats].to_vec(),
    };
    let tiles = vec![Tile::Floor; (width * height) as usize];
    Plot {
        level: None,
        width,
        height,
        wrap: false,
        tiles,
        starts,
        barren: None,
    }
}

fn level_plot<'a>(
    level: &'a Level,
    options: &Options,
    seats: usize,
) -> Result<Plot<'a>, RulesError> {
    if options.get(&options::SIZE).is_some() {
        let cause = "size cannot be given with a level: its map is the whole board";
        return Err(RulesError::Impossible(cause.into()));
    }
    let Some(starts) = level.starts.get(..seats) else {
        let has = counted(level.starts.len() as u32, "start");
        return Err(level
            .error_on_row(0, format!("the map has {has}, too few for {seats} snakes"))
            .into());
    };
    Ok(Plot {
        level: Some(level),
        width: level.width,
        height: level.height,
        wrap: false,
        tiles: level.tiles.clone(),
        starts: starts.to_vec(),
        barren: None,
    })
}

/// A level with a target can be a puzzle, which needs no loop and may have its apples in dead ends.
fn check_level(
    level: &Level,
    board: &Board,
    starts: &[Start],
    has_target: bool,
) -> Result<(), RulesError> {
    let refuse = |cell: Cell, cause: String| Err(level.error_on_cell(cell, cause).into());
    portals::keep_apart(level, board)?;
    let is_puzzle = has_target && !level.apples.is_empty();
    if board.apple_cells().is_empty() && !is_puzzle {
        let cause = "the map has no apple cell: the snake can reach no loop to go round";
        return refuse(level.starts[0].head, cause.into());
    }
    let reached = board.reachable_from(
        &Vec::from_iter(starts.iter().map(|start| start.head)),
        |_| true,
    );
    let is_fair =
        |apple: Cell| board.is_apple_cell(apple) || (is_puzzle && reached[board.index(apple)]);
    let place = if is_puzzle {
        "a sealed room"
    } else {
        "a dead end or a sealed room"
    };
    match level.apples.iter().find(|apple| !is_fair(**apple)) {
        Some(apple) => refuse(
            *apple,
            format!("the apple in column {} is in {place}", apple.x + 1),
        ),
        None => Ok(()),
    }
}
