//! What holds after every step of every game, worked out without the game's own bookkeeping.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;
use snake::internal::game::optional::Bonus;
use snake::internal::game::{
    Apple, Grid, Occupant, Portal, Position, Score, Segment, Snake, Snapshot, Wall,
};
use snake::internal::rules::options::BONUS;
use snake::internal::rules::{Board, Cell};

use super::picture::Table;

fn cell([x, y]: &[i32; 2]) -> Cell {
    Cell::new(*x, *y)
}

pub fn bodies_are_connected_and_nothing_overlaps(board: &Board, state: &Snapshot) {
    for snake in &state.snakes {
        for pair in snake.body.windows(2) {
            assert!(
                board
                    .exits(cell(&pair[1]))
                    .any(|next| next == cell(&pair[0])),
                "a gap at {pair:?}"
            );
        }
    }
    let living = state.snakes.iter().filter(|snake| snake.alive);
    let food = state.apples.iter().chain(&state.bonus);
    assert!(food.clone().all(|at| board.is_apple_cell(cell(at))));
    let mut taken = BTreeSet::new();
    for at in living
        .flat_map(|snake| &snake.body)
        .chain(food)
        .chain(&state.walls)
    {
        assert!(taken.insert(at), "two things on {at:?}");
    }
}

pub fn length_and_score_follow_the_apples(table: &mut Table) {
    let (rules, eaten) = (table.rules().clone(), table.game.progress().apples_eaten);
    let world = &mut table.game.world;
    let mut eaten_by_all = 0;
    for (snake, score) in world.query::<(&Snake, &Score)>().iter(world) {
        assert_eq!(
            snake.body.len() as u32 + snake.growing,
            rules.length + score.apples
        );
        let most_bonuses = if rules.options.is_on(&BONUS) {
            eaten / 5
        } else {
            0
        };
        let worth = score.points / rules.preset.points_per_apple;
        assert!((score.apples..=score.apples + 10 * most_bonuses).contains(&worth));
        eaten_by_all += score.apples;
    }
    assert_eq!(eaten_by_all, eaten);
}

pub fn the_grid_equals_the_entities(world: &mut World) {
    let mut pieces = world.query::<(
        Entity,
        &Position,
        AnyOf<(&Segment, &Apple, &Bonus, &Wall, &Portal)>,
    )>();
    let grid = world.resource::<Grid>();
    let mut expected = BTreeMap::new();
    for (entity, position, kind) in pieces.iter(world) {
        let occupant = match kind {
            (Some(segment), ..) => {
                let snake = world.get::<Snake>(segment.snake).unwrap();
                assert!(snake.body.contains(&entity), "a stray segment");
                if !snake.is_alive() {
                    continue;
                }
                Occupant::Segment(entity)
            }
            (_, Some(_), ..) => Occupant::Apple(entity),
            (_, _, Some(_), ..) => Occupant::Bonus(entity),
            (.., Some(_), _) => Occupant::Wall(entity),
            _ => Occupant::Portal(entity),
        };
        assert_eq!(expected.insert(position.0, occupant), None);
    }
    for cell in grid.board().cells() {
        assert_eq!(grid.at(cell), expected.get(&cell).copied(), "at {cell}");
    }
    let is_covered = |cell| {
        matches!(
            expected.get(cell),
            Some(Occupant::Segment(_) | Occupant::Wall(_))
        )
    };
    assert_eq!(
        grid.is_full(),
        grid.board().apple_cells().iter().all(is_covered)
    );
}

pub fn new_walls_are_fair(board: &Board, before: &Snapshot, after: &Snapshot) {
    let old: BTreeSet<Cell> = before.walls.iter().map(cell).collect();
    let walls: BTreeSet<Cell> = after.walls.iter().map(cell).collect();
    if old == walls {
        return;
    }
    for snake in after.snakes.iter().filter(|snake| snake.alive) {
        let head = cell(&snake.body[0]);
        let near = flood(board, head, &old, 3);
        for wall in walls.difference(&old) {
            assert!(!near.contains(wall) && (wall.x - head.x).abs() + (wall.y - head.y).abs() > 3);
        }
        let was_reachable = flood(board, head, &old, usize::MAX);
        assert_eq!(
            flood(board, head, &walls, usize::MAX),
            &was_reachable - &walls,
            "floor is cut off"
        );
    }
    let is_open = |cell: &Cell| board.is_apple_cell(*cell) && !walls.contains(cell);
    for cell in board.cells().filter(is_open) {
        assert!(
            board.exits(cell).filter(is_open).count() >= 2,
            "a dead end at {cell}"
        );
    }
}

fn flood(board: &Board, from: Cell, walls: &BTreeSet<Cell>, steps: usize) -> BTreeSet<Cell> {
    let (mut reached, mut rim) = (BTreeSet::from([from]), vec![from]);
    for _ in 0..steps.min(board.area()) {
        let around = rim.into_iter().flat_map(|cell| board.exits(cell));
        rim = around
            .filter(|cell| !walls.contains(cell) && reached.insert(*cell))
            .collect();
    }
    reached
}
