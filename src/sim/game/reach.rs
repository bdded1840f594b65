//! Searches that say whether cells are joined, and that look at as little of the board as they can.
//!
//! A flood fill of the whole board gives the same answers. But the largest board has 65,536 cells,
//! and some modes ask in every step, or once for each of a level's thousands of apples.

use std::cmp::Reverse;
use std::collections::VecDeque;

use crate::sim::rules::{Board, Cell, Tile};

/// A search heads for the nearest of this many cells that were last found to be in reach.
const RECENT_LANDMARKS: usize = 16;

#[derive(Clone, Copy, PartialEq)]
enum Finding {
    Unknown,
    InReach,
    /// No way to the cell has been found, by a finished search or so far by the current one.
    CutOff,
}

/// Answers whether a head can get to a cell over open floor, and remembers what each search found.
/// All the searches together look at no cell twice.
pub struct Reach<'a, F> {
    board: &'a Board,
    is_open: F,
    /// By `Board::index`.
    findings: Vec<Finding>,
    /// The heads, and then the cells that were asked about and found to be in reach.
    landmarks: Vec<Cell>,
}

impl<'a, F: Fn(Cell) -> bool> Reach<'a, F> {
    pub fn new(board: &'a Board, heads: Vec<Cell>, is_open: F) -> Self {
        let mut findings = vec![Finding::Unknown; board.area()];
        for head in &heads {
            findings[board.index(*head)] = Finding::InReach;
        }
        Self {
            board,
            is_open,
            findings,
            landmarks: heads,
        }
    }

    pub fn includes(&mut self, cell: Cell) -> bool {
        if self.board.tile(cell) != Tile::Floor {
            return false;
        }
        let index = self.board.index(cell);
        if self.findings[index] == Finding::Unknown && (self.is_open)(cell) {
            self.search_from(cell);
        }
        self.findings[index] == Finding::InReach
    }

    /// Walks from an open cell until it meets one that is in reach, or runs out of open cells.
    fn search_from(&mut self, start: Cell) {
        let board = self.board;
        let distance = |from: Cell, to: Cell| {
            let gap = board.gap(from, to);
            gap.x.abs() + gap.y.abs()
        };
        let recent = self.landmarks.iter().rev().take(RECENT_LANDMARKS);
        let nearest = recent.min_by_key(|landmark| distance(start, **landmark));
        let target = nearest.copied().unwrap_or(start);

        self.findings[board.index(start)] = Finding::CutOff;
        let mut visited = vec![start];
        let mut pending = vec![start];
        let mut has_arrived = false;
        while !has_arrived && let Some(cell) = pending.pop() {
            let first_new = pending.len();
            for next in board.exits(cell) {
                let finding = &mut self.findings[board.index(next)];
                if *finding == Finding::InReach {
                    has_arrived = true;
                } else if *finding == Finding::Unknown && (self.is_open)(next) {
                    *finding = Finding::CutOff;
                    visited.push(next);
                    pending.push(next);
                }
            }
            // The cell that is nearest to the target goes last, so that it is tried next.
            pending[first_new..].sort_by_key(|next| Reverse(distance(*next, target)));
        }
        if has_arrived {
            for cell in visited {
                self.findings[board.index(cell)] = Finding::InReach;
            }
            self.landmarks.push(start);
        }
    }
}

/// Whether up to four cells can all reach each other by `ways_out`.
///
/// A wave spreads from each cell, and waves that touch become one. The search ends when one wave is
/// left, or when a wave has nowhere to go. So it never looks much further than the smallest pocket.
pub fn are_joined<Ways: Iterator<Item = Cell>>(
    board: &Board,
    cells: impl Iterator<Item = Cell>,
    ways_out: impl Fn(Cell) -> Ways,
) -> bool {
    // By `Board::index`, the number of the wave that got there first, from 1. A 0 means none has.
    let mut first_wave = vec![0u8; board.area()];
    // By wave number: the wave that it is now part of, and how many of its cells are pending.
    let mut part_of = [0, 1, 2, 3, 4];
    let mut pending_cells = [0; 5];

    let mut pending = VecDeque::new();
    let mut waves = 0;
    for cell in cells {
        if first_wave[board.index(cell)] == 0 {
            waves += 1;
            first_wave[board.index(cell)] = waves;
            pending_cells[usize::from(waves)] = 1;
            pending.push_back(cell);
        }
    }

    while waves > 1
        && let Some(cell) = pending.pop_front()
    {
        let wave = part_of[usize::from(first_wave[board.index(cell)])];
        for next in ways_out(cell) {
            let other = part_of[usize::from(first_wave[board.index(next)])];
            if other == 0 {
                first_wave[board.index(next)] = wave as u8;
                pending_cells[wave] += 1;
                pending.push_back(next);
            } else if other != wave {
                part_of = part_of.map(|whole| if whole == other { wave } else { whole });
                pending_cells[wave] += pending_cells[other];
                waves -= 1;
            }
        }
        pending_cells[wave] -= 1;
        if pending_cells[wave] == 0 {
            break;
        }
    }
    waves <= 1
}
