//! What is odd about a level that can be played all the same.

use crate::sim::game::modes::target::TARGET;
use crate::sim::rules::text::counted;
use crate::sim::rules::{Cell, Direction, Rules, Start, Tile};

pub struct Warning {
    pub words: String,
    pub cell: Option<Cell>,
}

impl Rules {
    pub fn warnings(&self) -> Vec<Warning> {
        if self.level().is_none() {
            return Vec::new();
        }
        let doomed = self
            .starts
            .iter()
            .filter(|start| self.is_doomed(**start))
            .map(|start| Warning {
                words: format!(
                    "the start in row {}, column {} is doomed: no way from it leads to food",
                    start.head.y + 1,
                    start.head.x + 1
                ),
                cell: Some(start.head),
            });
        let most = self.most_apples();
        let target = self
            .options
            .get(&TARGET)
            .filter(|target| *target > most)
            .map(|target| Warning {
                words: format!(
                    "the target of {target} cannot be reached: there is room for {}",
                    counted(most, "apple")
                ),
                cell: None,
            });
        doomed.chain(target).collect()
    }

    /// Floor on which chance never puts an apple.
    pub fn is_barren(&self, cell: Cell) -> bool {
        self.board.tile(cell) == Tile::Floor && !self.board.is_apple_cell(cell)
    }

    fn is_doomed(&self, Start { head, heading }: Start) -> bool {
        let board = &self.board;
        let ways = Direction::ALL
            .into_iter()
            .filter(|way| *way != heading.opposite() || self.length == 1);
        let is_open = |cell: &Cell| *cell != head && board.tile(*cell) == Tile::Floor;
        let firsts: Vec<Cell> = ways
            .map(|way| board.landing(head, way))
            .filter(is_open)
            .collect();
        let reached = board.reachable_from(&firsts, |cell| cell != head);
        !board
            .apple_cells()
            .iter()
            .chain(self.first_apples())
            .any(|food| reached[board.index(*food)])
    }

    fn most_apples(&self) -> u32 {
        let drawn = self
            .first_apples()
            .iter()
            .filter(|apple| self.is_barren(**apple))
            .count();
        (self.board.apple_cells().len() as u32).saturating_sub(self.length) + drawn as u32
    }
}
