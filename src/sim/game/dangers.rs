//! Foresees what the next step could do to a snake, for code that steers one in its player's place.
//!
//! Collision knows every snake's move, and this knows only one, so the two judge bodies apart. A
//! property test, `foresight.rs`, holds them together. Replays of `poison` depend on these answers.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::{Grid, Hazards, Position, Pushable, Snake, SnakeTraits, Tier, Warp};
use crate::sim::rules::{Cell, Direction, Rules, Tile};

/// A pocket is a trap if it has fewer cells than this, and fewer than the snake has.
const ROOMY_CELLS: usize = 30;

/// How bad a move is, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Danger {
    None,
    /// The snake lives through this step, but in a pocket.
    Cramped,
    /// The result depends on what another snake or a piece does.
    Unsure,
    Death,
}

/// A system that asks for this parameter can rate a snake's moves.
#[derive(SystemParam)]
pub struct Dangers<'w, 's> {
    grid: Res<'w, Grid>,
    rules: Res<'w, Rules>,
    traits: Res<'w, SnakeTraits>,
    snakes: Query<'w, 's, &'static Snake>,
    positions: Query<'w, 's, &'static Position>,
    pub hazards: Hazards<'w, 's>,
    boxes: Query<'w, 's, (), With<Pushable>>,
    warps: Query<'w, 's, (&'static Warp, &'static Position)>,
}

impl Dangers<'_, '_> {
    /// The least dangerous of the ways that a snake can go. There is always at least one.
    pub fn safest_ways(&self, snake: &Snake) -> Vec<Direction> {
        let mut least = Danger::Death;
        let mut safest = Vec::new();
        for way in Direction::ALL {
            if way == snake.heading.opposite() && snake.body.len() > 1 {
                continue;
            }
            let danger = self.of_move(snake, way);
            if danger < least {
                least = danger;
                safest.clear();
            }
            if danger == least {
                safest.push(way);
            }
        }
        safest
    }

    /// Whether going that way is sure to kill a snake.
    pub fn is_fatal(&self, snake: &Snake, way: Direction) -> bool {
        self.in_next_step(snake, way) == Danger::Death
    }

    /// The danger of going that way, to a snake and to its twin if it has one.
    pub fn of_move(&self, snake: &Snake, way: Direction) -> Danger {
        let danger = self.in_next_step(snake, way);
        if danger != Danger::None {
            return danger;
        }
        let twin = self.twin_of(snake);
        let is_twin_cramped = twin.is_some_and(|twin| self.is_cramped(twin, way.opposite()));
        if is_twin_cramped || self.is_cramped(snake, way) {
            Danger::Cramped
        } else {
            Danger::None
        }
    }

    fn is_cramped(&self, snake: &Snake, way: Direction) -> bool {
        let aim = self.grid.board().landing(self.head(snake), way);
        let to = self.warp_exit(aim).unwrap_or(aim);
        !self.has_room(to, snake.body.len().min(ROOMY_CELLS))
    }

    /// The same, without looking for pockets.
    fn in_next_step(&self, snake: &Snake, way: Direction) -> Danger {
        let own_danger = self.to_one_snake(snake, way);
        let Some(twin) = self.twin_of(snake) else {
            return own_danger;
        };
        let board = self.grid.board();
        let aim = board.landing(self.head(snake), way);
        let twins_aim = board.landing(self.head(twin), way.opposite());
        let head = self.head(snake);
        if aim == twins_aim || aim == head || twins_aim == head {
            return Danger::Death;
        }
        own_danger.max(self.to_one_snake(twin, way.opposite()))
    }

    fn to_one_snake(&self, snake: &Snake, way: Direction) -> Danger {
        let board = self.grid.board();
        let aim = board.landing(self.head(snake), way);
        let to = self.warp_exit(aim).unwrap_or(aim);
        let is_guarded = self.hazards.guard_against(aim, way).is_some();
        if !board.contains(to) || is_guarded || self.hazards.blast_on(to).is_some() {
            return Danger::Death;
        }
        if self.hazards.solid_on(aim).is_some() {
            let item = self.grid.at(aim, Tier::Item);
            let is_box = item.is_some_and(|item| self.boxes.contains(item));
            let may_give_way = is_box && self.is_open(board.adjacent(to, way));
            return if may_give_way {
                Danger::Unsure
            } else {
                Danger::Death
            };
        }
        if self.has_staying_body(to) {
            return if self.traits.can_cross(to) {
                Danger::Unsure
            } else {
                Danger::Death
            };
        }
        if self.may_meet_opponent(snake, to) {
            Danger::Unsure
        } else {
            Danger::None
        }
    }

    fn head(&self, snake: &Snake) -> Cell {
        let position = self.positions.get(snake.head());
        position.expect("every segment has a position").0
    }

    fn living(&self) -> impl Iterator<Item = &Snake> {
        self.snakes.iter().filter(|snake| snake.is_alive())
    }

    fn twin_of(&self, snake: &Snake) -> Option<&Snake> {
        self.snakes.iter().find(|other| {
            other.index != snake.index && self.rules.seat_of(other.index) == snake.index
        })
    }

    /// Where a head that enters a cell comes out, if a warp apple lies there.
    fn warp_exit(&self, cell: Cell) -> Option<Cell> {
        let item = self.grid.at(cell, Tier::Item)?;
        let (entered, _) = self.warps.get(item).ok()?;
        let mut warps = self.warps.iter();
        let (_, exit) = warps.find(|(warp, position)| *warp == entered && position.0 != cell)?;
        Some(exit.0)
    }

    /// Whether a body is on a cell, and will not leave the cell open in this step.
    fn has_staying_body(&self, cell: Cell) -> bool {
        let Some(segment) = self.grid.at(cell, Tier::Segment) else {
            return false;
        };
        let turns_to_stone = self.hazards.hardening_on(cell).is_some();
        let is_leaving_tail = self
            .living()
            .any(|snake| snake.growing == 0 && snake.tail() == segment);
        turns_to_stone || !is_leaving_tail
    }

    /// Whether another player's head could enter a cell too, or its tail could stay there.
    fn may_meet_opponent(&self, snake: &Snake, cell: Cell) -> bool {
        let seat = self.rules.seat_of(snake.index);
        let segment = self.grid.at(cell, Tier::Segment);
        self.living().any(|other| {
            let mut exits = self.grid.board().exits(self.head(other));
            let may_be_there = segment == Some(other.tail()) || exits.any(|exit| exit == cell);
            self.rules.seat_of(other.index) != seat && may_be_there
        })
    }

    /// Whether a cell is floor with no body and nothing solid on it.
    fn is_open(&self, cell: Cell) -> bool {
        self.grid.board().tile(cell) == Tile::Floor
            && self.grid.at(cell, Tier::Segment).is_none()
            && self.hazards.solid_on(cell).is_none()
    }

    /// Whether at least `wanted` open cells are joined to `from`, which counts as one of them.
    fn has_room(&self, from: Cell, wanted: usize) -> bool {
        let mut found = vec![from];
        for place in 0..wanted {
            let Some(&cell) = found.get(place) else {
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
