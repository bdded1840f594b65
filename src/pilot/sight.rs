//! All that a pilot may know: what a person sees on the board.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::field::{Field, Food};
use crate::game::optional::Bonus;
use crate::game::{Apple, Grid, Position, Snake, Wall};
use crate::rules::Cell;

#[derive(SystemParam)]
pub struct Sight<'w, 's> {
    grid: Res<'w, Grid>,
    snakes: Query<'w, 's, &'static Snake>,
    positions: Query<'w, 's, &'static Position>,
    apples: Query<'w, 's, &'static Position, With<Apple>>,
    bonuses: Query<'w, 's, &'static Position, With<Bonus>>,
    walls: Query<'w, 's, &'static Position, With<Wall>>,
}

impl Sight<'_, '_> {
    /// Head first.
    pub fn cells_of(&self, snake: &Snake) -> impl DoubleEndedIterator<Item = Cell> {
        let segments = snake.body.iter();
        segments.filter_map(|segment| Some(self.positions.get(*segment).ok()?.0))
    }

    /// Sorted, because the order of a query differs between platforms.
    pub fn apples(&self) -> Vec<Cell> {
        let mut cells: Vec<Cell> = self.apples.iter().map(|at| at.0).collect();
        cells.sort_unstable();
        cells
    }

    pub fn copy_to<'f>(&self, field: &'f mut Field) -> &'f mut Field {
        let board = self.grid.board();
        field.clear();
        for wall in self.walls.iter().filter(|at| board.contains(at.0)) {
            field.put_wall(board.index(wall.0));
        }
        for apple in self.apples() {
            field.put_food(board.index(apple), Food::Apple);
        }
        // There is at most one.
        for bonus in &self.bonuses {
            field.put_food(board.index(bonus.0), Food::Bonus);
        }
        for snake in self.snakes.iter().filter(|snake| snake.is_alive()) {
            let spots = self.cells_of(snake).rev().map(|cell| board.index(cell));
            field.put_snake(snake, spots);
        }
        field
    }
}
