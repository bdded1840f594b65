//! All that a pilot may know: the properties of what is on the board, and so never the seed.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::field::{Field, Food};
use crate::sim::game::{
    Edible, Fuse, Grid, Guarded, Hardening, Harmful, Position, Pushable, Score, Snake, Solid, Tier,
    Warp,
};
use crate::sim::rules::{Cell, Direction, Tile};

type IsShunned = Or<(With<Solid>, With<Hardening>, With<Harmful>)>;

#[derive(SystemParam)]
pub struct Sight<'w, 's> {
    grid: Res<'w, Grid>,
    snakes: Query<'w, 's, &'static Snake, With<Score>>,
    positions: Query<'w, 's, &'static Position>,
    foods: Query<'w, 's, (&'static Position, &'static Edible), Without<Harmful>>,
    obstacles: Query<'w, 's, &'static Position, (IsShunned, Without<Pushable>)>,
    specials: Query<
        'w,
        's,
        (
            &'static Position,
            AnyOf<(
                &'static Warp,
                &'static Guarded,
                &'static Pushable,
                &'static Fuse,
            )>,
        ),
    >,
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

    pub fn copy_to(&self, field: &mut Field) {
        let board = self.grid.board();
        field.clear();
        for food in [Food::Apple, Food::Treat] {
            for cell in self.cells_with(food) {
                field.put_food(board.index(cell), food);
            }
        }
        for snake in self.snakes.iter().filter(|snake| snake.is_alive()) {
            let spots = self.cells_of(snake).rev().map(|cell| board.index(cell));
            field.put_snake(snake, spots);
        }
        self.copy_specials(field);
        for obstacle in self.obstacles.iter().filter(|at| board.contains(at.0)) {
            field.put_wall(board.index(obstacle.0));
        }
    }

    /// A piece to push is food that can only be entered in a helpful direction.
    fn copy_specials(&self, field: &mut Field) {
        let board = self.grid.board();
        let mut specials: Vec<_> = self.specials.iter().collect();
        specials.sort_unstable_by_key(|(at, _)| at.0);
        for &(at, (warp, guarded, pushable, fuse)) in &specials {
            let twin = specials
                .iter()
                .find(|(other, parts)| *other != at && warp.is_some() && parts.0 == warp);
            if pushable.is_some() {
                field.put_food(board.index(at.0), Food::Pushed);
            }
            for way in Direction::ALL {
                let (from, beyond) = (
                    board.landing(at.0, way.opposite()),
                    board.adjacent(at.0, way),
                );
                let is_clear = [Tier::Item, Tier::Segment]
                    .iter()
                    .all(|tier| self.grid.at(beyond, *tier).is_none());
                let can_push = pushable.map(|pushable| pushable.0[way as usize] && is_clear);
                let is_fatal = can_push == Some(false)
                    || guarded.is_some_and(|guarded| guarded.0[way.opposite() as usize]);
                if board.tile(from) == Tile::Floor && (is_fatal || twin.is_some()) {
                    let to = twin
                        .filter(|_| !is_fatal)
                        .map(|(twin, _)| board.index(twin.0));
                    field.divert(board.index(from), way, to);
                }
                if can_push == Some(true) {
                    field.reserve(board.index(beyond));
                }
            }
            if let Some(Fuse(steps)) = fuse {
                board
                    .around(at.0)
                    .for_each(|cell| field.put_blast(board.index(cell), *steps));
            }
        }
    }
}
