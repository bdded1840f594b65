//! Starts the games that people play: first tries, retries, races and rounds.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_rand::prelude::{GlobalRng, WyRand};
use rand::Rng;

use super::clock::Countdown;
use super::navigation::{self, set_phase};
use super::{Attempt, Screen, demo, files, verdict, viewer};
use crate::game::{self, Phase};
use crate::pilot;
use crate::replay::{self, Playback, Replay};
use crate::rules::options::{AUTOPILOT, PLAYERS, RIVALS, SEED};
use crate::rules::{Rules, Setup, Value, daily};
use crate::screens::Host;
use crate::screens::overlays::notify;
use crate::store::Records;
use crate::view::Ghost;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Mode::Demo).add_systems(Startup, open);
}

/// What the window shows first.
#[derive(Resource)]
pub enum Opening {
    Title,
    Game(Box<Rules>),
    Replay(Arc<Replay>),
}

/// Whose game is on the board.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// The autopilot's, behind the menus.
    Demo,
    Play,
    Watch,
}

fn open(world: &mut World) {
    match world.remove_resource::<Opening>() {
        Some(Opening::Game(rules)) => begin(world, Attempt::new(*rules)),
        Some(Opening::Replay(replay)) => {
            title(world);
            files::check_and_watch(world, replay);
        }
        Some(Opening::Title) | None => title(world),
    }
}

/// Ends whatever is on the board. A run that is given up keeps its score.
pub(super) fn leave(world: &mut World, next: Mode) {
    verdict::record_unfinished(world);
    world.remove_resource::<Countdown>();
    world.remove_resource::<Ghost>();
    viewer::close(world);
    world.insert_resource(next);
}

pub fn title(world: &mut World) {
    demo::start(world);
    navigation::show(world, Screen::Title);
}

pub fn play(world: &mut World, setup: &Setup) {
    match setup.resolve() {
        Ok(rules) => begin(world, Attempt::new(rules)),
        Err(error) => notify(world, error),
    }
}

fn today(world: &World) -> u64 {
    world.resource::<Host>().now_ms() / daily::DAY_MS
}

pub fn play_daily(world: &mut World) {
    match daily::setup(today(world)).resolve() {
        Ok(rules) => begin(world, Attempt::new(rules).counted_for(today(world))),
        Err(error) => notify(world, error),
    }
}

/// Plays the rules and seed of a single-snake replay, with the recorded snake alongside.
pub fn race(world: &mut World, ghost: Arc<Replay>) {
    let mut setup = ghost.rules.setup.clone();
    setup.options.set(&SEED, Value::Number(ghost.seed));
    setup.options.set(&PLAYERS, Value::Number(1));
    setup.options.set(&RIVALS, Value::Number(0));
    setup.options.set(&AUTOPILOT, Value::Switch(false));
    match setup.resolve() {
        Ok(rules) => begin(
            world,
            Attempt {
                ghost: Some(ghost),
                ..Attempt::new(rules).counted_for(today(world))
            },
        ),
        Err(error) => notify(world, error),
    }
}

fn begin(world: &mut World, attempt: Attempt) {
    verdict::record_unfinished(world);
    world.insert_resource(attempt);
    restart(world);
}

/// Starts the attempt's next game.
pub fn restart(world: &mut World) {
    leave(world, Mode::Play);
    let fresh_seed = fresh_seed(world);
    let attempt = world.resource::<Attempt>();
    let rules = attempt.rules.clone();
    let seed = rules
        .seed()
        .map_or(fresh_seed, |seed| seed.wrapping_add(attempt.rounds.into()));
    let has_no_people = attempt.seats.is_empty();
    // One person gets a look at the board first; several have had theirs while joining.
    let counts_down = rules.is_versus()
        && (attempt.seats.len() != 1 || attempt.rounds > 0)
        && !attempt.is_waiting_for_players();
    let ghost = attempt.ghost.clone().or_else(|| best_of_the_day(world));
    if let Some(ghost) = ghost.map(Playback::new).and_then(Ghost::new) {
        world.insert_resource(ghost);
    }
    game::start(world, rules, seed);
    pilot::take_seats(world);
    replay::start_recording(world);
    verdict::await_result(world);
    set_phase(
        world,
        if has_no_people && !counts_down {
            Phase::Playing
        } else {
            Phase::Ready
        },
    );
    navigation::show(world, Screen::Game);
    if counts_down {
        world.init_resource::<Countdown>();
    }
}

fn best_of_the_day(world: &World) -> Option<Arc<Replay>> {
    let attempt = world.resource::<Attempt>();
    let best = world
        .resource::<Records>()
        .best(attempt.daily.and(attempt.table.as_ref())?)?;
    Replay::unpack(best.replay.as_ref()?).ok().map(Arc::new)
}

pub(super) fn fresh_seed(world: &mut World) -> u64 {
    let mut generators = world.query_filtered::<&mut WyRand, With<GlobalRng>>();
    generators
        .single_mut(world)
        .expect("the app adds an EntropyPlugin")
        .next_u64()
}
