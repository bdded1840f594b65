//! Looks for a tour: one round trip through every apple cell.
//!
//! A tour uses two of the ways out of each cell. So a cell with only two left takes both, one that
//! has its two loses the rest, and no way may close a loop that leaves cells out. Where that settles
//! nothing more, it guesses.

use crate::sim::rules::{Board, Cell};

const MOST_CELLS: usize = 1024;
/// A few milliseconds' worth, so that no frame waits.
const MOST_GUESSES: u32 = 4000;

/// The cells in their order. `None` if there is no tour, or none is found soon.
pub fn find_tour(board: &Board) -> Option<Vec<Cell>> {
    let cells =
        Some(board.apple_cells()).filter(|cells| (3..=MOST_CELLS).contains(&cells.len()))?;
    let map = Map::new(board, cells);
    if is_lopsided(cells, &map) {
        return None;
    }
    let mut first = Search {
        uses: vec![None; map.ways.len()],
        far_ends: (0..cells.len() as u16).collect(),
        taken: 0,
    };
    first.settle(&map, (0..cells.len() as u16).collect())?;
    let mut pending = vec![first];
    for _ in 0..MOST_GUESSES {
        let search = pending.pop()?;
        let Some(way) = search.uses.iter().position(Option::is_none) else {
            return Some(
                search
                    .walk(&map)
                    .map(|place| cells[usize::from(place)])
                    .collect(),
            );
        };
        for is_used in [false, true] {
            let (mut guess, mut touched) = (search.clone(), Vec::new());
            let holds = guess
                .decide(&map, way, is_used, &mut touched)
                .and_then(|()| guess.settle(&map, touched));
            pending.extend(holds.map(|()| guess));
        }
    }
    None
}

/// Where every step changes the colour of a chessboard, a tour needs as many cells of each.
fn is_lopsided(cells: &[Cell], map: &Map) -> bool {
    let is_dark = |cell: Cell| (cell.x + cell.y) % 2 == 1;
    let changes_colour = |ends: &[u16; 2]| {
        is_dark(cells[usize::from(ends[0])]) != is_dark(cells[usize::from(ends[1])])
    };
    map.ways.iter().all(changes_colour)
        && 2 * cells.iter().filter(|cell| is_dark(**cell)).count() != cells.len()
}

/// Cells go by their place among the apple cells.
struct Map {
    ways: Vec<[u16; 2]>,
    ways_of: Vec<Vec<usize>>,
}

impl Map {
    fn new(board: &Board, cells: &[Cell]) -> Self {
        let mut map = Self {
            ways: Vec::new(),
            ways_of: vec![Vec::new(); cells.len()],
        };
        for (here, cell) in cells.iter().enumerate() {
            let place = |exit: Cell| {
                cells
                    .binary_search_by_key(&board.index(exit), |cell| board.index(*cell))
                    .ok()
            };
            for there in board
                .exits(*cell)
                .filter_map(place)
                .filter(|there| *there > here)
            {
                let ends = [here as u16, there as u16];
                if map.way_between(ends).is_none() {
                    [here, there]
                        .into_iter()
                        .for_each(|end| map.ways_of[end].push(map.ways.len()));
                    map.ways.push(ends);
                }
            }
        }
        map
    }

    fn way_between(&self, [one, other]: [u16; 2]) -> Option<usize> {
        self.ways_of[usize::from(one)]
            .iter()
            .copied()
            .find(|way| self.ways[*way].contains(&other))
    }
}

/// Its methods give `None` at a contradiction.
#[derive(Clone)]
struct Search {
    /// For each way, whether the tour takes it.
    uses: Vec<Option<bool>>,
    /// For each cell at an end of a stretch of the tour, the other end.
    far_ends: Vec<u16>,
    taken: usize,
}

impl Search {
    fn count(&self, map: &Map, cell: u16, wanted: Option<bool>) -> usize {
        map.ways_of[usize::from(cell)]
            .iter()
            .filter(|way| self.uses[**way] == wanted)
            .count()
    }

    fn decide(
        &mut self,
        map: &Map,
        way: usize,
        is_used: bool,
        touched: &mut Vec<u16>,
    ) -> Option<()> {
        if self.uses[way].is_some() {
            return Some(());
        }
        let ends = map.ways[way];
        self.uses[way] = Some(is_used);
        touched.extend(ends);
        if !is_used {
            return Some(());
        }
        self.taken += 1;
        let (far, left) = (
            ends.map(|end| self.far_ends[usize::from(end)]),
            self.far_ends.len().checked_sub(self.taken)?,
        );
        if ends.iter().any(|end| self.count(map, *end, Some(true)) > 2)
            || (far[0] == ends[1] && left > 0)
        {
            return None;
        }
        (
            self.far_ends[usize::from(far[0])],
            self.far_ends[usize::from(far[1])],
        ) = (far[1], far[0]);
        match map.way_between(far).filter(|_| left > 1) {
            Some(shortcut) => self.decide(map, shortcut, false, touched),
            None => Some(()),
        }
    }

    fn settle(&mut self, map: &Map, mut touched: Vec<u16>) -> Option<()> {
        while let Some(cell) = touched.pop() {
            let (used, open) = (
                self.count(map, cell, Some(true)),
                self.count(map, cell, None),
            );
            if used + open < 2 {
                return None;
            }
            // One at a time, because each decision touches this cell again.
            let way = map.ways_of[usize::from(cell)]
                .iter()
                .find(|way| self.uses[**way].is_none());
            if let Some(way) = way.filter(|_| used == 2 || used + open == 2) {
                self.decide(map, *way, used < 2, &mut touched)?;
            }
        }
        Some(())
    }

    fn walk(&self, map: &Map) -> impl Iterator<Item = u16> {
        let onward = |&(before, here): &(u16, u16)| {
            let used = map.ways_of[usize::from(here)]
                .iter()
                .filter(|way| self.uses[**way] == Some(true));
            let next = used
                .flat_map(|way| map.ways[*way])
                .find(|cell| ![before, here].contains(cell))?;
            Some((here, next))
        };
        std::iter::successors(Some((0, 0)), onward)
            .map(|(_, here)| here)
            .take(self.far_ends.len())
    }
}
