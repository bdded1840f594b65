//! Clears the last game away and lays out the next.

use std::ops::RangeInclusive;
use std::time::Duration;

use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;

use super::{
    Apple, Grid, InGame, Move, Occupant, Outcome, Pieces, Portal, Position, Segment, Snake, Wall,
};
use crate::rules::{Cell, Rules, Tile};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(NewGame, (lay_terrain, lay_snakes).chain().in_set(LayOut));
}

/// Runs once as a game starts, with `Game`, `Seed` and `Progress` already in place.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct NewGame;

/// In `NewGame`: everything that the rules put on the board before any apple is drawn.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct LayOut;

/// The rules of the current game.
#[derive(Resource, Deref)]
pub struct Game(pub Rules);

/// Apart from the rules, so that a system's arguments show whether it could foresee apples.
#[derive(Resource, Clone, Copy)]
pub struct Seed(pub u64);

#[derive(Resource, Debug, Default)]
pub struct Progress {
    pub step: u32,
    /// How long the next step takes.
    pub step_time: Duration,
    /// The sum of the steps so far.
    pub time: Duration,
    /// By all snakes together.
    pub apples_eaten: u32,
    pub last_meal_step: u32,
    pub outcome: Outcome,
    /// No step runs past this one: a replay ends where its recording did.
    pub last_step: Option<u32>,
}

impl Progress {
    pub fn can_step(&self) -> bool {
        self.outcome == Outcome::Playing && self.last_step.is_none_or(|last| self.step < last)
    }

    /// The apples eaten in the current step, each by its number in the whole game, from 1.
    pub fn apples_just_eaten(&self, moves: &Query<&Move>) -> RangeInclusive<u32> {
        let now = moves.iter().filter(|made| made.ate_apple()).count() as u32;
        self.apples_eaten - now + 1..=self.apples_eaten
    }
}

pub fn start(world: &mut World, rules: Rules, seed: u64) {
    let leftovers: Vec<Entity> = world
        .query_filtered::<Entity, With<InGame>>()
        .iter(world)
        .collect();
    for entity in leftovers {
        // Children go with their parents, so some are gone by their turn.
        let _ = world.try_despawn(entity);
    }
    world.insert_resource(Grid::new(rules.board.clone()));
    world.insert_resource(Progress {
        step_time: rules.step,
        ..default()
    });
    world.insert_resource(Seed(seed));
    world.insert_resource(Game(rules));
    world.run_schedule(NewGame);
}

fn lay_terrain(game: Res<Game>, mut pieces: Pieces, mut commands: Commands) {
    let board = &game.board;
    for cell in board.cells() {
        match board.tile(cell) {
            Tile::Floor => continue,
            Tile::Wall => pieces.spawn(cell, Occupant::Wall, Wall),
            Tile::Portal { number, .. } => pieces.spawn(cell, Occupant::Portal, Portal { number }),
        };
    }
    for cell in game.first_apples() {
        pieces.spawn(*cell, Occupant::Apple, Apple { since: 0 });
    }
    if !board.wrap {
        let rows = (-1..=board.width).flat_map(|x| [-1, board.height].map(|y| Cell::new(x, y)));
        let columns = (0..board.height).flat_map(|y| [-1, board.width].map(|x| Cell::new(x, y)));
        let border: Vec<_> = rows
            .chain(columns)
            .map(|cell| (Wall, Position(cell)))
            .collect();
        commands.spawn_batch(border);
    }
}

fn lay_snakes(game: Res<Game>, seed: Res<Seed>, mut pieces: Pieces, mut commands: Commands) {
    for (index, (heading, cells)) in game.starting_bodies(seed.0).into_iter().enumerate() {
        let snake = commands.spawn(Name::new("Snake")).id();
        let segment = Segment {
            snake,
            entered: heading,
            left: heading,
        };
        let body = cells
            .iter()
            .map(|cell| pieces.spawn(*cell, Occupant::Segment, segment))
            .collect();
        let growing = game.length - cells.len() as u32;
        commands.entity(snake).insert((
            Snake {
                index,
                heading,
                body,
                growing,
                death: None,
            },
            Move {
                from: cells[0],
                ..default()
            },
        ));
    }
}
