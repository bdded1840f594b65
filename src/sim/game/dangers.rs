//! What the next step could do to a snake, for a rule that steers it.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::{
    Edible, Fuse, Grid, Guarded, Hardening, Position, Pushable, Snake, SnakeTraits, Solid, Tier,
    Warp,
};
use crate::sim::rules::{Cell, Direction, Rules, Tile};

/// A pocket of fewer cells than this, or than the snake has, is a trap.
const ROOMY_CELLS: usize = 30;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Danger {
    None,
    /// It lives through this step, in a pocket.
    Cramped,
    /// That depends on what another snake or a piece does.
    Unsure,
    Death,
}

#[derive(SystemParam)]
pub struct Dangers<'w, 's> {
    grid: Res<'w, Grid>,
    rules: Res<'w, Rules>,
    traits: Res<'w, SnakeTraits>,
    snakes: Query<'w, 's, &'static Snake>,
    positions: Query<'w, 's, &'static Position>,
    solids: Query<'w, 's, Has<Pushable>, With<Solid>>,
    foods: Query<
        'w,
        's,
        (
            &'static Edible,
            Option<&'static Guarded>,
            Option<&'static Warp>,
        ),
    >,
    warps: Query<'w, 's, (&'static Warp, &'static Position)>,
    fuses: Query<'w, 's, (&'static Fuse, &'static Position)>,
    setting: Query<'w, 's, (), With<Hardening>>,
}

impl Dangers<'_, '_> {
    /// The least dangerous of the ways that it can go; never none.
    pub fn safest_ways(&self, snake: &Snake) -> Vec<Direction> {
        let danger = |way: Direction| {
            // The other snake of a seat goes the opposite way.
            let way_of = |one: &Snake| {
                if one.index == snake.index {
                    way
                } else {
                    way.opposite()
                }
            };
            let seated = || {
                self.snakes
                    .iter()
                    .filter(|one| self.rules.seat_of(one.index) == snake.index)
            };
            let aims: Vec<Cell> = seated()
                .map(|one| self.grid.board().landing(self.head(one), way_of(one)))
                .collect();
            match aims[..] {
                [one, other] if one == other || aims.contains(&self.head(snake)) => {
                    Some(Danger::Death)
                }
                _ => seated().map(|one| self.danger(one, way_of(one))).max(),
            }
        };
        let ways = Direction::ALL
            .into_iter()
            .filter(|way| *way != snake.heading.opposite() || snake.body.len() == 1);
        let rated: Vec<_> = ways.map(|way| (danger(way), way)).collect();
        let least = rated.iter().map(|(danger, _)| *danger).min();
        rated
            .into_iter()
            .filter(|(danger, _)| Some(*danger) == least)
            .map(|(_, way)| way)
            .collect()
    }

    fn head(&self, snake: &Snake) -> Cell {
        self.positions
            .get(snake.head())
            .map_or(Cell::default(), |at| at.0)
    }

    fn danger(&self, snake: &Snake, way: Direction) -> Danger {
        let board = self.grid.board();
        let mut to = board.landing(self.head(snake), way);
        let item = self.grid.at(to, Tier::Item);
        let food = item.and_then(|item| self.foods.get(item).ok());
        if let Some((_, guarded, warp)) = food {
            if guarded.is_some_and(|guarded| guarded.0[way.opposite() as usize]) {
                return Danger::Death;
            }
            let twin = self
                .warps
                .iter()
                .find(|(other, at)| Some(*other) == warp && at.0 != to);
            to = twin.map_or(to, |(_, at)| at.0);
        }
        let is_in_blast = |(fuse, at): (&Fuse, &Position)| {
            fuse.0 == 1 && board.around(at.0).any(|cell| cell == to)
        };
        if !board.contains(to) || self.fuses.iter().any(is_in_blast) {
            return Danger::Death;
        }
        match item.and_then(|item| self.solids.get(item).ok()) {
            Some(true) if self.is_open(board.adjacent(to, way)) => return Danger::Unsure,
            Some(_) => return Danger::Death,
            None => {}
        }
        let seat = self.rules.seat_of(snake.index);
        let living = || self.snakes.iter().filter(|other| other.is_alive());
        let others = || living().filter(|other| self.rules.seat_of(other.index) != seat);
        let is_setting = self
            .grid
            .at(to, Tier::Floor)
            .is_some_and(|floor| self.setting.contains(floor));
        let is_leaving =
            |segment| !is_setting && living().any(|one| one.growing == 0 && one.tail() == segment);
        let hit = self.grid.at(to, Tier::Segment);
        if hit.is_some_and(|hit| !is_leaving(hit)) {
            return if self.traits.can_cross(to) {
                Danger::Unsure
            } else {
                Danger::Death
            };
        }
        if others().any(|other| {
            Some(other.tail()) == hit || board.exits(self.head(other)).any(|cell| cell == to)
        }) {
            Danger::Unsure
        } else if self.has_room(to, snake.body.len().min(ROOMY_CELLS)) {
            Danger::None
        } else {
            Danger::Cramped
        }
    }

    fn is_open(&self, cell: Cell) -> bool {
        self.grid.board().tile(cell) == Tile::Floor
            && self.grid.at(cell, Tier::Segment).is_none()
            && self
                .grid
                .at(cell, Tier::Item)
                .is_none_or(|item| !self.solids.contains(item))
    }

    fn has_room(&self, from: Cell, wanted: usize) -> bool {
        let mut found = vec![from];
        for next in 0..wanted {
            let Some(&cell) = found.get(next) else {
                return false;
            };
            for exit in self.grid.board().exits(cell) {
                if self.is_open(exit) && !found.contains(&exit) {
                    found.push(exit);
                }
            }
        }
        true
    }
}
