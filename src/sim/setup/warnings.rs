//! What is odd about a level that can be played all the same.

use crate::sim::game::modes::target::TARGET;
use crate::sim::rules::{Cell, Direction, Rules, Start, Tile};

#[derive(Clone, Debug, PartialEq)]
pub enum LevelWarning {
    /// No way from the start on this cell leads to food.
    DoomedStart(Cell),
    TargetOutOfReach {
        target: u32,
        most_apples: u32,
    },
}

impl LevelWarning {
    /// The cell of the map that the warning is about, which the editor marks.
    pub fn cell(&self) -> Option<Cell> {
        match self {
            Self::DoomedStart(head) => Some(*head),
            Self::TargetOutOfReach { .. } => None,
        }
    }
}

/// A game that has no level gets no warnings.
pub fn warnings(rules: &Rules) -> Vec<LevelWarning> {
    let mut warnings = Vec::new();
    if rules.level().is_none() {
        return warnings;
    }
    for start in &rules.starts {
        if !leads_to_food(rules, *start) {
            warnings.push(LevelWarning::DoomedStart(start.head));
        }
    }
    let most_apples = most_apples(rules);
    if let Some(target) = rules.options.get(&TARGET)
        && target > most_apples
    {
        warnings.push(LevelWarning::TargetOutOfReach {
            target,
            most_apples,
        });
    }
    warnings
}

fn leads_to_food(rules: &Rules, start: Start) -> bool {
    let board = &rules.board;
    let mut first_steps = Vec::new();
    for direction in Direction::ALL {
        let is_into_neck = direction == start.heading.opposite() && rules.length > 1;
        let next = board.landing(start.head, direction);
        if !is_into_neck && next != start.head && board.tile(next) == Tile::Floor {
            first_steps.push(next);
        }
    }
    let reached = board.reachable_from(&first_steps, |cell| cell != start.head);
    let mut food = board.apple_cells().iter().chain(rules.first_apples());
    food.any(|cell| reached[board.index(*cell)])
}

/// A snake can eat until it fills the apple cells, and also the apples that lie outside them.
fn most_apples(rules: &Rules) -> u32 {
    let apple_cells = rules.board.apple_cells().len() as u32;
    let first_apples = rules.first_apples().iter();
    let outside = first_apples
        .filter(|apple| rules.is_barren(**apple))
        .count();
    apple_cells.saturating_sub(rules.length) + outside as u32
}
