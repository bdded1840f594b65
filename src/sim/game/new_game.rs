//! Clears the last game away and lays out the next.

use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;

use super::apples::{Stock, restock};
use super::hooks::{RuleSystems, run_hooks};
use super::{
    Apple, CaptureApp, Grid, Hook, InGame, Move, Pieces, Position, Progress, Score, Seed, Segment,
    Serving, Snake, SnakeTraits, Tier, Wall,
};
use crate::sim::rules::{Cell, Rules, Tile};

pub(super) fn plugin(app: &mut App) {
    let lay_out = (
        lay_terrain,
        lay_snakes,
        run_hooks(Hook::Start..=Hook::Start),
        restock,
        run_hooks(Hook::Serve..=Hook::Settle),
    );
    app.init_resource::<SnakeTraits>()
        .capture_resource::<Progress>()
        .capture_resource::<Grid>()
        .add_observer(start_game)
        .add_systems(NewGame, lay_out.chain().before(Settled));
}

#[derive(Event)]
pub struct StartGame {
    pub rules: Rules,
    pub seed: u64,
    pub run_kind: RunKind,
}

/// What a game is run for.
#[derive(Resource, Clone, Copy, PartialEq)]
pub enum RunKind {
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

/// Last in `NewGame`, when the board is complete.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Settled;

fn start_game(
    start: On<StartGame>,
    leftovers: Query<Entity, With<InGame>>,
    (mut systems, mut traits): (ResMut<RuleSystems>, ResMut<SnakeTraits>),
    mut commands: Commands,
) {
    systems.choose_for(&start.rules);
    *traits = SnakeTraits::default();
    for entity in &leftovers {
        commands.entity(entity).try_despawn();
    }
    let last_step = match start.run_kind {
        RunKind::Replay(steps) => Some(steps),
        _ => None,
    };
    commands.insert_resource(Progress {
        step_time: start.rules.step,
        last_step,
        is_unsettled: true,
        ..default()
    });
    commands.insert_resource(Grid::new(start.rules.board.clone()));
    commands.insert_resource(Stock::after(start.rules.first_apples().len()));
    commands.insert_resource(Seed(start.seed));
    commands.insert_resource(start.run_kind);
    commands.insert_resource(start.rules.clone());
    commands.run_schedule(NewGame);
}

fn lay_terrain(rules: Res<Rules>, mut pieces: Pieces, mut commands: Commands) {
    let board = &rules.board;
    for cell in board.cells().filter(|cell| board.tile(*cell) == Tile::Wall) {
        pieces.spawn(cell, Tier::Item, Wall);
    }
    for (number, cell) in (0..).zip(rules.first_apples()) {
        pieces.spawn(*cell, Tier::Item, (Apple::placed(0), Serving(number)));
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
        let still = Move {
            from: cells[0],
            ..default()
        };
        commands
            .spawn((snake, still))
            .insert_if(Score::default(), || rules.seat_of(index) == index);
    }
}
