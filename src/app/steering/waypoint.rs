//! Steering by pointing: the snake goes to the cell that was tapped, with as few turns as it can.

use bevy::prelude::*;

use crate::app::ui::{Icon, Layout, Ui, place};
use crate::app::view::Framing;
use crate::sim::game::{Dangers, Grid, InGame, Move, Snake, Step, TurnQueue, Turns};
use crate::sim::rules::{Cell, Direction};

pub(super) fn plugin(app: &mut App) {
    let follow = follow_waypoints
        .in_set(Step::Input)
        .after(Turns::Steer)
        .before(Turns::Replay);
    app.add_systems(FixedUpdate, follow);
    app.add_systems(Update, show_waypoints.in_set(Ui::Describe));
}

/// The cell that a snake is on its way to. The same entity is the mark that shows that cell.
#[derive(Component)]
#[require(InGame, Name::new("Waypoint"), Icon::new("target", 24.0))]
pub struct Waypoint {
    /// The index of the snake.
    pub snake: usize,
    pub cell: Cell,
}

/// Presses the turn that takes each snake toward its waypoint, and round whatever is in the way.
pub fn follow_waypoints(
    waypoints: Query<(Entity, &Waypoint)>,
    mut snakes: Query<(&Snake, &Move, &mut TurnQueue)>,
    grid: Res<Grid>,
    dangers: Dangers,
    mut commands: Commands,
) {
    let board = grid.board();
    let middle = Cell::new(board.width / 2, board.height / 2);
    for (entity, waypoint) in &waypoints {
        let found = snakes
            .iter_mut()
            .find(|(snake, ..)| snake.index == waypoint.snake);
        let Some((snake, last_move, mut queue)) = found else {
            continue;
        };
        let head = last_move.head();
        if head == waypoint.cell || !snake.is_alive() {
            commands.entity(entity).despawn();
            continue;
        }
        if queue.newest().is_some() {
            continue;
        }

        let ways = ways_toward(waypoint.cell, head, snake.heading, middle);
        let safe_way = ways.into_iter().find(|way| !dangers.is_fatal(snake, *way));
        let way = safe_way.unwrap_or(ways[0]);
        if way != snake.heading {
            queue.press(way, snake);
        }
        // Beside a goal that cannot be entered, such as a wall, the snake is as near as it can get.
        if way != ways[0] && head.toward(ways[0]) == waypoint.cell {
            commands.entity(entity).despawn();
        }
    }
}

/// The three ways that a snake can go, from the best for reaching `goal` to the worst.
fn ways_toward(goal: Cell, head: Cell, ahead: Direction, middle: Cell) -> [Direction; 3] {
    let right = ahead.clockwise();
    let goes_right = match cells_along(right, head, goal) {
        // With the goal straight ahead or behind, the snake turns to the side that has more room.
        0 => cells_along(right, head, middle) > 0,
        cells => cells > 0,
    };
    let nearer_side = if goes_right { right } else { right.opposite() };
    if cells_along(ahead, head, goal) > 0 {
        [ahead, nearer_side, nearer_side.opposite()]
    } else {
        [nearer_side, ahead, nearer_side.opposite()]
    }
}

/// How far one cell lies beyond another in a direction. That is negative if it lies the other way.
fn cells_along(direction: Direction, from: Cell, to: Cell) -> i32 {
    match direction {
        Direction::Up => from.y - to.y,
        Direction::Down => to.y - from.y,
        Direction::Left => from.x - to.x,
        Direction::Right => to.x - from.x,
    }
}

fn show_waypoints(
    waypoints: Query<(&Waypoint, &mut Icon, &mut Node)>,
    framing: Res<Framing>,
    layout: Res<Layout>,
) {
    for (waypoint, mut icon, mut node) in waypoints {
        let middle = framing.centre_of(waypoint.cell);
        let square = layout.in_units(Rect::from_center_size(middle, Vec2::splat(framing.cell_px)));
        icon.set_if_neq(Icon::new("target", square.height()));
        place(&mut node, square);
    }
}
