//! The board and starts of a game, from a preset or from a level that is checked on the way.

use super::{Impossibility, LevelError, LevelFault, RulesError, portals};
use crate::sim::game::modes::in_force;
use crate::sim::game::modes::target::TARGET;
use crate::sim::rules::options::SIZE;
use crate::sim::rules::{
    Board, Cell, Direction, Level, Options, Plot, Preset, Start, Tile, starts,
};

pub(super) fn lay_out(
    preset: &Preset,
    level: Option<&Level>,
    options: &Options,
    seats: usize,
    length: u32,
) -> Result<(Board, Vec<Start>), RulesError> {
    let mut plot = match level {
        Some(level) => level_plot(level, options, seats)?,
        None => open_plot(preset, options, seats, length),
    };
    for rule in in_force(options) {
        if let Err(refusal) = (rule.reshape)(&mut plot) {
            let cause = Impossibility::Mode(refusal);
            return Err(match level {
                Some(level) => LevelError::on_map(level, LevelFault::Impossible(cause)).into(),
                None => RulesError::Impossible(cause),
            });
        }
    }
    let board = Board::new(&plot);
    if let Some(level) = level {
        portals::check_apart(level, &board)?;
        let is_puzzle = options.get(&TARGET).is_some() && !level.apples.is_empty();
        if is_puzzle {
            check_apples_in_reach(level, &board, &plot.starts)?;
        } else {
            check_apples_on_loops(level, &board)?;
        }
    }
    Ok((board, plot.starts))
}

/// A plot that is all floor. If it is too small, it has fewer starts than there are seats.
fn open_plot(preset: &Preset, options: &Options, seats: usize, length: u32) -> Plot<'static> {
    let size = options.get(&SIZE);
    let (width, height) = size.unwrap_or(preset.size);
    let starts = if seats == 1 {
        vec![Start {
            head: size.map_or(preset.head, |size| preset.head_on(size)),
            heading: preset.heading.unwrap_or(Direction::Right),
        }]
    } else {
        starts::spread((width, height), length, seats)
    };
    Plot {
        level: None,
        width,
        height,
        wrap: false,
        tiles: vec![Tile::Floor; (width * height) as usize],
        starts,
        barren: None,
    }
}

fn level_plot<'a>(
    level: &'a Level,
    options: &Options,
    seats: usize,
) -> Result<Plot<'a>, RulesError> {
    if options.get(&SIZE).is_some() {
        return Err(RulesError::Impossible(Impossibility::SizeWithLevel));
    }
    let Some(starts) = level.starts.get(..seats) else {
        let fault = LevelFault::TooFewStarts {
            starts: level.starts.len(),
            snakes: seats,
        };
        return Err(LevelError::on_map(level, fault).into());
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

/// An ordinary level goes on until the snake dies, so the snake must be able to go round for ever.
fn check_apples_on_loops(level: &Level, board: &Board) -> Result<(), LevelError> {
    if board.apple_cells().is_empty() {
        let head = level.starts[0].head;
        return Err(LevelError::on_cell(level, head, LevelFault::NoLoop));
    }
    for &apple in &level.apples {
        if !board.is_apple_cell(apple) {
            let column = apple.x + 1;
            return Err(LevelError::on_cell(
                level,
                apple,
                LevelFault::AppleOffLoops { column },
            ));
        }
    }
    Ok(())
}

/// A puzzle ends at its target, so it needs no loop and may have its apples in dead ends.
fn check_apples_in_reach(level: &Level, board: &Board, starts: &[Start]) -> Result<(), LevelError> {
    let heads: Vec<Cell> = starts.iter().map(|start| start.head).collect();
    let reached = board.reachable_from(&heads, |_| true);
    for &apple in &level.apples {
        if !reached[board.index(apple)] {
            let column = apple.x + 1;
            return Err(LevelError::on_cell(
                level,
                apple,
                LevelFault::AppleSealedOff { column },
            ));
        }
    }
    Ok(())
}
