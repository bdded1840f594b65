//! Moves the camera along with a snake, and a little ahead of it.

use bevy::prelude::*;

use super::camera::{Followed, Stage, Viewpoint};
use super::{Awake, Draw, Glide, ReducedMotion, unit};
use crate::sim::game::{Move, Progress, Returning, Snake};
use crate::sim::rules::{Cell, Direction, Rules};

/// The camera aims this share of the view's shorter side ahead of the head.
const LOOK_AHEAD_SHARE: f32 = 0.19;
/// In `1 / RATE` seconds the aim swings two thirds of the way to a new heading, and the camera
/// covers two thirds of the way to its aim. Easing both keeps a turn from jolting the picture.
const SWING_RATE: f32 = 2.2;
const PAN_RATE: f32 = 6.0;
/// The camera stops this share of the view short of the board's edge. That still keeps a head in
/// a corner clear of the ranking and the map.
const EDGE_SHARE: f32 = 0.2;
/// After a crash, the camera sets off for the snake's next start this long before its return.
const HEAD_START_SECONDS: f32 = 1.05;
/// The camera has arrived once it is this near to its aim.
const ARRIVED_CELLS: f32 = 0.02;

pub(super) fn plugin(app: &mut App) {
    let follow = follow_snake.after(Draw::Style).before(Draw::Frame);
    app.add_systems(Update, follow);
}

fn follow_snake(
    snakes: Query<(&Snake, &Move, Option<&Returning>)>,
    followed: Res<Followed>,
    stage: Res<Stage>,
    rules: Res<Rules>,
    progress: Res<Progress>,
    glide: Res<Glide>,
    reduced_motion: Res<ReducedMotion>,
    mut viewpoint: ResMut<Viewpoint>,
    mut awake: ResMut<Awake>,
    mut ahead: Local<Vec2>,
) {
    let mut snakes = snakes.iter();
    let found = snakes.find(|(snake, ..)| Some(snake.index) == followed.snake);
    let Some((snake, last_move, returning)) = found else {
        return;
    };
    let (head, heading) = match returning {
        Some(returning) if seconds_until(returning, &progress) < HEAD_START_SECONDS => {
            (middle_of(returning.head), returning.heading)
        }
        _ => (gliding_head(snake, last_move, &glide), snake.heading),
    };

    let view_cells = stage.area.size() / followed.cell_px;
    let mut wanted_ahead = on_board(heading) * LOOK_AHEAD_SHARE * view_cells.min_element();
    if reduced_motion.0 {
        wanted_ahead = Vec2::ZERO;
    }
    // Before the first step there is nowhere to come from.
    let share_covered = |rate: f32| match progress.step {
        0 => 1.0,
        _ => 1.0 - (-rate * awake.frame_seconds).exp(),
    };
    *ahead = ahead.lerp(wanted_ahead, share_covered(SWING_RATE));

    let cells = vec2(rules.board.width as f32, rules.board.height as f32);
    let margin = (view_cells * EDGE_SHARE).min(cells / 2.0);
    let aim = (head + *ahead).clamp(margin, cells - margin);
    if viewpoint.0.distance(aim) > ARRIVED_CELLS {
        viewpoint.0 = viewpoint.0.lerp(aim, share_covered(PAN_RATE));
        awake.stay();
    }
}

fn seconds_until(returning: &Returning, progress: &Progress) -> f32 {
    let steps = returning.step.saturating_sub(progress.step);
    steps as f32 * progress.step_time.as_secs_f32()
}

/// The camera glides in every theme, since a whole picture that jumped would be hard to watch.
fn gliding_head(snake: &Snake, last_move: &Move, glide: &Glide) -> Vec2 {
    match last_move.to {
        Some(to) => middle_of(to) - on_board(snake.heading) * (1.0 - glide.0),
        None => middle_of(last_move.from),
    }
}

fn middle_of(cell: Cell) -> Vec2 {
    vec2(cell.x as f32, cell.y as f32) + 0.5
}

/// On the board, unlike in Bevy's world, y runs downward.
fn on_board(direction: Direction) -> Vec2 {
    unit(direction) * vec2(1.0, -1.0)
}
