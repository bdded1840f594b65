//! Steering by pointing: the snake goes to the cell that was tapped, with as few turns as it can.

use bevy::prelude::*;

use crate::app::ui::{Icon, Layout, Ui, place};
use crate::app::view::Framing;
use crate::sim::game::{Grid, InGame, Move, Snake, Step, TurnQueue, Turns};
use crate::sim::rules::{Cell, Direction};

pub(super) fn plugin(app: &mut App) {
    let follow = follow_waypoints
        .in_set(Step::Input)
        .after(Turns::Steer)
        .before(Turns::Replay);
    app.add_systems(FixedUpdate, follow)
        .add_systems(Update, show_waypoints.in_set(Ui::Describe));
}

#[derive(Component)]
#[require(InGame, Name::new("Waypoint"), Icon::new("goal", 24.0))]
pub struct Waypoint {
    pub snake: usize,
    pub cell: Cell,
}

pub fn follow_waypoints(
    waypoints: Query<(Entity, &Waypoint)>,
    mut snakes: Query<(&Snake, &Move, &mut TurnQueue)>,
    grid: Res<Grid>,
    mut commands: Commands,
) {
    for (entity, waypoint) in waypoints {
        let Some((snake, made, mut queue)) = snakes
            .iter_mut()
            .find(|(snake, ..)| snake.index == waypoint.snake)
        else {
            continue;
        };
        let head = made.to.unwrap_or(made.from);
        let lead = |cell: Cell, way: Direction| {
            let step = Cell::default().toward(way);
            (cell.x - head.x) * step.x + (cell.y - head.y) * step.y
        };
        if head == waypoint.cell || !snake.is_alive() {
            commands.entity(entity).despawn();
        } else if lead(waypoint.cell, snake.heading) <= 0 && queue.newest().is_none() {
            // Toward what lies straight behind, it turns on the side with more room.
            let middle = Cell::new(grid.board().width / 2, grid.board().height / 2);
            let (right, left) = (
                snake.heading.clockwise(),
                snake.heading.clockwise().opposite(),
            );
            let is_right = (lead(waypoint.cell, right), lead(middle, right)) > (0, 0);
            queue.press(if is_right { right } else { left }, snake);
        }
    }
}

fn show_waypoints(
    waypoints: Query<(&Waypoint, &mut Icon, &mut Node)>,
    framing: Res<Framing>,
    layout: Res<Layout>,
) {
    for (waypoint, mut icon, mut node) in waypoints {
        let square = Rect::from_center_size(
            framing.centre_of(waypoint.cell),
            Vec2::splat(framing.cell_px),
        );
        let square = layout.in_units(square);
        icon.set_if_neq(Icon::new("target", square.height()));
        place(&mut node, square);
    }
}
