//! All that a pilot may know: what a person sees on the board, and so never the seed.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::field::{Field, Food};
use crate::game::{Edible, Grid, Position, Snake, Solid};
use crate::rules::{Board, Cell};

#[derive(SystemParam)]
pub struct Sight<'w, 's> {
    grid: Res<'w, Grid>,
    snakes: Query<'w, 's, &'static Snake>,
    positions: Query<'w, 's, &'static Position>,
    foods: Query<'w, 's, (&'static Position, &'static Edible)>,
    solids: Query<'w, 's, &'static Position, With<Solid>>,
}

impl Sight<'_, '_> {
    /// Head first.
    pub fn cells_of(&self, snake: &Snake) -> impl DoubleEndedIterator<Item = Cell> {
        let segments = snake.body.iter();
        segments.filter_map(|segment| Some(self.positions.get(*segment).ok()?.0))
    }

    /// Sorted, because the order of a query differs between platforms.
    pub fn cells_with(&self, food: Food) -> Vec<Cell> {
        let is_such = |(_, edible): &(_, &Edible)| edible.is_apple == (food == Food::Apple);
        let mut cells: Vec<Cell> = self
            .foods
            .iter()
            .filter(is_such)
            .map(|(at, _)| at.0)
            .collect();
        cells.sort_unstable();
        cells
    }

    pub fn board(&self) -> &Board {
        self.grid.board()
    }

    pub fn copy_to(&self, field: &mut Field) {
        let board = self.grid.board();
        field.clear();
        for wall in self.solids.iter().filter(|at| board.contains(at.0)) {
            field.put_wall(board.index(wall.0));
        }
        for food in [Food::Apple, Food::Treat] {
            for cell in self.cells_with(food) {
                field.put_food(board.index(cell), food);
            }
        }
        for snake in self.snakes.iter().filter(|snake| snake.is_alive()) {
            let spots = self.cells_of(snake).rev().map(|cell| board.index(cell));
            field.put_snake(snake, spots);
        }
    }
}
