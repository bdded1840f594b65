//! A simple player for tests that need apples eaten. It shares no code with the game's pilots.

use std::collections::VecDeque;

use bevy::prelude::World;
use snake::internal::game::{Grid, Position, Snake, Solid, Tier};
use snake::internal::rules::{Cell, Direction};

use super::picture::Table;

impl Table {
    /// Each living snake's next turn on a shortest way to food, or else to any free cell.
    pub fn hungry_turns(&mut self) -> Vec<Option<Direction>> {
        let mut turns = vec![None; self.rules().steerers.len()];
        let world = &mut self.game.world;
        let heads: Vec<(usize, Cell)> = world
            .query::<&Snake>()
            .iter(world)
            .filter(|snake| snake.is_alive())
            .map(|snake| (snake.index, world.get::<Position>(snake.head()).unwrap().0))
            .collect();
        let grid = world.resource::<Grid>();
        for (index, head) in &heads {
            // Giving way to earlier players keeps versus games going, and lets heads come close.
            let earlier = heads.iter().filter(|(other, _)| other < index);
            let contested: Vec<Cell> = earlier
                .flat_map(|(_, head)| grid.board().exits(*head))
                .collect();
            if let Some(turn) = turns.get_mut(*index) {
                *turn = way_to_food(world, *head, &contested);
            }
        }
        turns
    }

    pub fn step_with(&mut self, turns: &[Option<Direction>]) {
        for (snake, turn) in turns.iter().enumerate() {
            if let Some(turn) = turn {
                self.game.press(snake, *turn);
            }
        }
        self.game.step();
    }

    /// Plays until the snakes have eaten this many apples between them.
    #[track_caller]
    pub fn eat_until(&mut self, apples: u32) -> &mut Self {
        while self.game.progress().apples_eaten < apples {
            let progress = self.game.progress();
            assert!(
                progress.can_step() && progress.step < 10_000,
                "the forager failed: {progress:?}"
            );
            let turns = self.hungry_turns();
            self.step_with(&turns);
        }
        self
    }
}

fn way_to_food(world: &World, head: Cell, avoided: &[Cell]) -> Option<Direction> {
    let grid = world.resource::<Grid>();
    let board = grid.board();
    let is_open = |cell| {
        board.is_apple_cell(cell)
            && !avoided.contains(&cell)
            && grid.at(cell, Tier::Segment).is_none()
            && grid
                .at(cell, Tier::Item)
                .is_none_or(|item| !world.entity(item).contains::<Solid>())
    };
    let mut pending: VecDeque<_> = Direction::ALL
        .map(|first| (board.landing(head, first), first))
        .into();
    let mut seen = vec![false; board.area()];
    let mut toward_farthest = None;
    while let Some((cell, first)) = pending.pop_front() {
        if !is_open(cell) || std::mem::replace(&mut seen[board.index(cell)], true) {
            continue;
        }
        if !grid.is_free(cell) {
            return Some(first);
        }
        toward_farthest = Some(first);
        pending.extend(board.exits(cell).map(|next| (next, first)));
    }
    toward_farthest
}
