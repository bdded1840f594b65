//! Finds where a snake can start and live, on a map that does not say.

use std::cmp::Reverse;

use super::Draft;
use crate::sim::rules::{Board, Cell, Direction, Plot, Start, Tile};

pub(super) const USUAL_LENGTH: usize = 4;

/// The asked cell if a snake can live there, and else one in the largest room; with its board.
pub(super) fn choose_start(
    draft: &Draft,
    asked: Option<Cell>,
    apples: &[Cell],
) -> Option<(Start, Board)> {
    let (width, height) = draft.size();
    let tiles: Vec<Tile> = draft
        .marks()
        .map(|(_, mark)| {
            if mark == Draft::WALL {
                Tile::Wall
            } else {
                Tile::Floor
            }
        })
        .collect();
    let board_from = |heads: &[Cell]| {
        let starts = heads
            .iter()
            .map(|head| Start {
                head: *head,
                heading: Direction::Right,
            })
            .collect();
        Board::new(&Plot {
            level: None,
            width,
            height,
            wrap: false,
            tiles: tiles.clone(),
            starts,
            barren: None,
        })
    };
    let floor: Vec<Cell> = draft
        .marks()
        .filter(|(_, mark)| *mark != Draft::WALL)
        .map(|(cell, _)| cell)
        .collect();
    let whole = board_from(&floor);
    let is_floor = |cell: &Cell| whole.tile(*cell) == Tile::Floor;
    let run = |head: Cell, way: Direction| {
        std::iter::successors(Some(head.toward(way)), move |cell| Some(cell.toward(way)))
            .take(8)
            .take_while(is_floor)
    };
    // The longest way ahead that stays on loops, and then room for the body behind.
    let merit = |head: Cell, heading: Direction| {
        let ahead = run(head, heading)
            .take_while(|cell| whole.is_apple_cell(*cell) || whole.apple_cells().is_empty())
            .count();
        (
            ahead.min(3),
            run(head, heading.opposite()).count().min(USUAL_LENGTH - 1),
            ahead,
        )
    };
    let live_at = |head: Cell| {
        let board = board_from(&[head]);
        let food = if board.apple_cells().is_empty() {
            apples
        } else {
            board.apple_cells()
        };
        let leads_to_food = |heading: &Direction| {
            let next = Some(head.toward(*heading)).filter(is_floor);
            let reached = board.reachable_from(next.as_slice(), |cell| cell != head);
            food.iter().any(|cell| reached[board.index(*cell)])
        };
        let heading = Direction::ALL
            .into_iter()
            .filter(leads_to_food)
            .max_by_key(|heading| merit(head, *heading))?;
        Some((Start { head, heading }, board))
    };
    let best = || {
        let room = largest_room(
            &whole,
            if whole.apple_cells().is_empty() {
                &floor
            } else {
                whole.apple_cells()
            },
        );
        let rate = |head: &Cell| {
            let merit = Direction::ALL
                .map(|way| merit(*head, way))
                .into_iter()
                .max();
            (
                !apples.contains(head),
                merit,
                Reverse(head.y.abs_diff(height / 2)),
                Reverse(head.x),
            )
        };
        room.into_iter().max_by_key(rate)
    };
    asked
        .filter(is_floor)
        .and_then(live_at)
        .or_else(|| live_at(best()?))
}

/// The largest part of `cells` that hangs together.
fn largest_room(board: &Board, cells: &[Cell]) -> Vec<Cell> {
    let mut is_left = vec![false; board.area()];
    cells
        .iter()
        .for_each(|cell| is_left[board.index(*cell)] = true);
    let room_around = |first: &Cell| {
        let (mut room, mut pending) = (Vec::new(), vec![*first]);
        while let Some(cell) = pending.pop() {
            if std::mem::take(&mut is_left[board.index(cell)]) {
                room.push(cell);
                pending.extend(board.exits(cell));
            }
        }
        room
    };
    cells
        .iter()
        .map(room_around)
        .max_by_key(Vec::len)
        .unwrap_or_default()
}
