//! Clears the last game away and lays out the next.

use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;

use super::apples::{Stock, restock};
use super::hooks::{choose_rule_systems, run_hooks};
use super::{
    Apple, Border, CaptureApp, Grid, Hook, InGame, Move, Pieces, Position, Progress, Score, Seed,
    Segment, Serving, Snake, SnakeTraits, Tier, Wall,
};
use crate::sim::rules::{Cell, Direction, Rules, Tile, ring_round};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SnakeTraits>();
    app.capture_resource::<Progress>();
    app.capture_resource::<Grid>();
    app.add_observer(start_game);
    let lay_out = (
        lay_terrain,
        lay_border,
        lay_snakes,
        run_hooks(Hook::Start..=Hook::Start),
        restock,
        run_hooks(Hook::Serve..=Hook::Finish),
    );
    app.add_systems(NewGame, lay_out.chain().after(Reset).before(Settled));
}

/// Starts a game: `commands.trigger(StartGame { .. })`.
///
/// A message waits until a system reads it, but an *event* runs its *observers* when it is
/// triggered. An observer is a system whose first parameter is `On` the event.
#[derive(Event)]
pub struct StartGame {
    pub rules: Rules,
    pub seed: u64,
    pub run_kind: RunKind,
}

/// What a game is run for, which decides when it stops.
#[derive(Resource, Clone, Copy, PartialEq)]
pub enum RunKind {
    /// People are playing, and the game stops once they are all out.
    Live,
    /// The game is played out to its end, as `simulate` promises.
    Unattended,
    /// The game's turns are on record, and it stops after this step.
    Replay(u32),
}

/// A schedule of the game's own, which runs once as a game starts. Its systems can count on
/// `Rules`, `Seed` and `Progress` being in place.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct NewGame;

/// The first system set in `NewGame`. Its systems forget what they knew of the last game.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Reset;

/// The last system set in `NewGame`. Its systems see the complete board.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Settled;

fn start_game(
    start: On<StartGame>,
    leftovers: Query<Entity, (With<InGame>, Without<Border>)>,
    mut traits: ResMut<SnakeTraits>,
    mut commands: Commands,
) {
    for entity in &leftovers {
        // Despawning an entity also despawns its children, so some of these may be gone already.
        commands.entity(entity).try_despawn();
    }
    *traits = SnakeTraits::default();

    let last_step = match start.run_kind {
        RunKind::Replay(steps) => Some(steps),
        RunKind::Live | RunKind::Unattended => None,
    };
    // Inserting a resource replaces the one that the last game left.
    commands.insert_resource(Progress {
        step_time: start.rules.step,
        last_step,
        is_unsettled: true,
        ..default()
    });
    commands.insert_resource(Grid::new(start.rules.board.clone()));
    commands.insert_resource(Stock::new(start.rules.first_apples().len()));
    commands.insert_resource(Seed(start.seed));
    commands.insert_resource(start.run_kind);
    commands.insert_resource(start.rules.clone());
    commands.queue(choose_rule_systems);
    commands.run_schedule(NewGame);
}

/// Spawns the walls and apples that a level's map shows.
fn lay_terrain(rules: Res<Rules>, mut pieces: Pieces) {
    for cell in rules.board.cells() {
        if rules.board.tile(cell) == Tile::Wall {
            pieces.spawn(cell, Tier::Item, Wall);
        }
    }
    for (number, cell) in rules.first_apples().iter().enumerate() {
        let serving = Serving(number as u32);
        pieces.spawn(*cell, Tier::Item, (Apple::placed(0), serving));
    }
}

/// Puts a ring of walls round the board. The last game's ring stays if it fits, since spawning it
/// would be most of the work of a start.
fn lay_border(
    old_ring: Query<(Entity, &Position), With<Border>>,
    rules: Res<Rules>,
    mut commands: Commands,
) {
    let board = &rules.board;
    let old_corner = old_ring.iter().map(|(_, position)| position.0).max();
    if !board.wrap && old_corner == Some(Cell::new(board.width, board.height)) {
        return;
    }
    for (wall, _) in &old_ring {
        commands.entity(wall).despawn();
    }
    if !board.wrap {
        for cell in ring_round(board.width, board.height) {
            commands.spawn((Position(cell), Border));
        }
    }
}

fn lay_snakes(rules: Res<Rules>, seed: Res<Seed>, mut pieces: Pieces, mut commands: Commands) {
    for (index, (heading, cells)) in rules.starting_bodies(seed.0).into_iter().enumerate() {
        let laid = lay_snake(index, heading, &cells, rules.length, &mut pieces);
        let mut entity = commands.spawn(laid);
        let has_own_seat = rules.seat_of(index) == index;
        if has_own_seat {
            entity.insert(Score::default());
        }
    }
}

/// Spawns a straight body on these cells, head first, and returns what the snake's own entity needs.
///
/// A tuple of components is a *bundle*, and all of them go on one entity.
pub(super) fn lay_snake(
    index: usize,
    heading: Direction,
    cells: &[Cell],
    length: u32,
    pieces: &mut Pieces,
) -> (Snake, Move) {
    let segment = Segment {
        snake: index,
        entered: heading,
        left: heading,
    };
    let mut body = Vec::new();
    for cell in cells {
        body.push(pieces.spawn(*cell, Tier::Segment, segment));
    }
    let snake = Snake {
        index,
        heading,
        body: body.into(),
        growing: length - cells.len() as u32,
        death: None,
    };
    let standing_still = Move {
        from: cells[0],
        ..default()
    };
    (snake, standing_still)
}
