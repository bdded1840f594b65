//! A recorded snake to race. It lives in a world of its own, so it cannot touch the game.

use bevy::prelude::*;

use super::sketch::Sketch;
use super::{Draw, Glide, Layer, Palette, centre, unit};
use crate::sim::game::{Move, Position, Progress, Score, Segment, Snake};
use crate::sim::replay::{Playback, Replay};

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

#[derive(Resource)]
pub struct Ghost {
    playback: Playback,
    snake: Entity,
}

impl Ghost {
    /// `None` unless the replay has exactly one seat.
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

    pub fn apples(&self) -> u32 {
        self.playback
            .game
            .world
            .get::<Score>(self.snake)
            .map_or(0, |score| score.apples)
    }
}

fn keep_pace(mut ghost: ResMut<Ghost>, progress: Res<Progress>) {
    while ghost.playback.game.progress().step < progress.step && ghost.playback.advance() {}
}

fn draw_ghost(
    ghost: Res<Ghost>,
    progress: Res<Progress>,
    glide: Res<Glide>,
    palette: Res<Palette>,
    mut sketch: ResMut<Sketch>,
) {
    let game = &ghost.playback.game;
    let Some((snake, made)) = game
        .world
        .entity(ghost.snake)
        .get_components::<(&Snake, &Move)>()
        .ok()
    else {
        return;
    };
    // Its run is over.
    if game.progress().step < progress.step {
        return;
    }
    let to_go = if made.to.is_some() {
        1.0 - glide.shown(&palette)
    } else {
        0.0
    };
    for (place, entity) in snake.body.iter().enumerate() {
        let Ok((position, segment)) = game
            .world
            .entity(*entity)
            .get_components::<(&Position, &Segment)>()
        else {
            continue;
        };
        let is_resting = made.grows && *entity == snake.tail();
        let at = centre(position.0) - unit(segment.entered) * if is_resting { 0.0 } else { to_go };
        sketch.draw(
            "ghost",
            Layer::Ghost
                .at(at)
                .with_scale(Vec3::splat(if place == 0 { 1.2 } else { 1.0 })),
        );
    }
}
