//! A recorded snake to race. It lives in a world of its own, so it cannot touch the game.

use bevy::prelude::*;

use super::glide::ShownGlide;
use super::sketch::Sketch;
use super::{Draw, Layer, centre, facing, unit};
use crate::sim::game::{Move, Position, Progress, Score, Segment, Snake};
use crate::sim::replay::{Playback, Replay};
use crate::sim::rules::Cell;

const HEAD_CELLS: f32 = 1.2;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            keep_pace.in_set(Draw::Style),
            draw_ghost.in_set(Draw::Board),
        )
            .run_if(resource_exists::<Ghost>),
    );
}

/// The ghost is drawn for as long as this resource exists.
#[derive(Resource)]
pub struct Ghost {
    playback: Playback,
    snake: Entity,
}

impl Ghost {
    /// This gives `None` unless the replay has exactly one seat.
    pub fn new(mut playback: Playback) -> Option<Self> {
        let world = &mut playback.game.world;
        let snake = world
            .query_filtered::<Entity, With<Score>>()
            .single(world)
            .ok()?;
        Some(Self { playback, snake })
    }

    pub fn replay(&self) -> &Replay {
        &self.playback.replay
    }

    pub fn head(&self) -> Option<Cell> {
        let last_move = self.playback.game.world.get::<Move>(self.snake)?;
        Some(last_move.head())
    }

    pub fn apples(&self) -> u32 {
        let score = self.playback.game.world.get::<Score>(self.snake);
        score.map_or(0, |score| score.apples)
    }
}

/// Plays the ghost's game up to the step that the player's game is on.
fn keep_pace(mut ghost: ResMut<Ghost>, progress: Res<Progress>) {
    while ghost.playback.game.progress().step < progress.step {
        let has_stepped = ghost.playback.advance();
        if !has_stepped {
            break;
        }
    }
}

fn draw_ghost(
    ghost: Res<Ghost>,
    progress: Res<Progress>,
    glide: ShownGlide,
    mut sketch: ResMut<Sketch>,
) -> Result {
    let game = &ghost.playback.game;
    let is_run_over = game.progress().step < progress.step;
    if is_run_over {
        return Ok(());
    }
    let snake_entity = game.world.entity(ghost.snake);
    let (snake, last_move) = snake_entity.get_components::<(&Snake, &Move)>()?;
    for &entity in &snake.body {
        let segment_entity = game.world.entity(entity);
        let (position, segment) = segment_entity.get_components::<(&Position, &Segment)>()?;
        let is_resting = last_move.grows && entity == snake.tail();
        let lag = if is_resting {
            0.0
        } else {
            glide.head_lag(last_move)
        };
        let point = centre(position.0) - unit(segment.entered) * lag;
        let transform = Layer::Ghost.at(point);
        if entity == snake.head() {
            let transform = transform
                .with_rotation(facing(snake.heading))
                .with_scale(Vec3::splat(HEAD_CELLS));
            sketch.draw("ghost-head", transform);
        } else {
            sketch.draw("ghost", transform);
        }
    }
    Ok(())
}
