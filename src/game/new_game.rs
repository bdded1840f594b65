//! Clears the last game away and lays out the next.

use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;

use super::{
    Apple, CaptureApp, Grid, InGame, Move, Pieces, Position, Progress, Segment, Snake, Tier, Wall,
};
use crate::rules::{Cell, Rules, Tile};

pub(super) fn plugin(app: &mut App) {
    app.capture_resource::<Progress>()
        .capture_resource::<Grid>()
        .add_observer(start_game)
        .add_systems(NewGame, (lay_terrain, lay_snakes).chain().in_set(LayOut));
}

#[derive(Event)]
pub struct StartGame {
    pub rules: Rules,
    pub seed: u64,
    pub occasion: Occasion,
}

/// What a game is run for.
#[derive(Resource, Clone, Copy, PartialEq)]
pub enum Occasion {
    /// It stops once all its people are out, because nobody wants to watch the rivals finish.
    Live,
    /// It is played out to its end, as `simulate` promises.
    Unattended,
    /// Its turns are on record, up to this step.
    Replay(u32),
}

/// Runs once as a game starts, with `Rules`, `Seed` and `Progress` already in place.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct NewGame;

/// In `NewGame`: walls, a level's apples and the snakes, before any apple is drawn.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct LayOut;

/// Last in `NewGame`, when the board is complete.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Settled;

/// Apart from the rules, so that a system's arguments show whether it could foresee apples.
#[derive(Resource, Clone, Copy)]
pub struct Seed(pub u64);

fn start_game(
    start: On<StartGame>,
    leftovers: Query<Entity, With<InGame>>,
    mut commands: Commands,
) {
    for entity in &leftovers {
        commands.entity(entity).try_despawn();
    }
    let last_step = match start.occasion {
        Occasion::Replay(steps) => Some(steps),
        _ => None,
    };
    commands.insert_resource(Progress {
        step_time: start.rules.step,
        last_step,
        ..default()
    });
    commands.insert_resource(Grid::new(start.rules.board.clone()));
    commands.insert_resource(Seed(start.seed));
    commands.insert_resource(start.occasion);
    commands.insert_resource(start.rules.clone());
    commands.run_schedule(NewGame);
}

fn lay_terrain(rules: Res<Rules>, mut pieces: Pieces, mut commands: Commands) {
    let board = &rules.board;
    for cell in board.cells().filter(|cell| board.tile(*cell) == Tile::Wall) {
        pieces.spawn(cell, Tier::Item, Wall);
    }
    for cell in rules.first_apples() {
        pieces.spawn(*cell, Tier::Item, Apple { since: 0 });
    }
    if !board.wrap {
        let rows = (-1..=board.width).flat_map(|x| [-1, board.height].map(|y| Cell::new(x, y)));
        let columns = (0..board.height).flat_map(|y| [-1, board.width].map(|x| Cell::new(x, y)));
        for cell in rows.chain(columns) {
            commands.spawn((Position(cell), Wall));
        }
    }
}

fn lay_snakes(rules: Res<Rules>, seed: Res<Seed>, mut pieces: Pieces, mut commands: Commands) {
    for (index, (heading, cells)) in rules.starting_bodies(seed.0).into_iter().enumerate() {
        let segment = Segment {
            snake: index,
            entered: heading,
            left: heading,
        };
        let body = cells
            .iter()
            .map(|cell| pieces.spawn(*cell, Tier::Segment, segment));
        let snake = Snake {
            index,
            heading,
            body: body.collect(),
            growing: rules.length - cells.len() as u32,
            death: None,
        };
        commands.spawn((
            snake,
            Move {
                from: cells[0],
                ..default()
            },
        ));
    }
}
