//! Starts the games that people play: first tries, retries, races and rounds.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_rand::prelude::{GlobalRng, WyRand};
use rand::Rng;

use super::clock::Countdown;
use super::navigation::{self, set_phase};
use super::{Screen, demo, files, verdict, viewer};
use crate::controls::Device;
use crate::game::{self, Phase};
use crate::pilot;
use crate::replay::{self, Playback, Replay};
use crate::rules::options::{AUTOPILOT, PLAYERS, RIVALS, SEED};
use crate::rules::{Rules, Setup, Value, daily};
use crate::screens::Host;
use crate::screens::overlays::notify;
use crate::screens::pages::words::date;
use crate::store::Records;
use crate::view::Ghost;

pub const DAY_MS: u64 = 86_400_000;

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

/// What is being played, through all its retries and rounds.
#[derive(Resource)]
pub struct Attempt {
    pub rules: Rules,
    /// The UTC day, in a daily challenge.
    pub daily: Option<u64>,
    /// Where its scores are filed; `None` if it sets none.
    pub table: Option<String>,
    ghost: Option<Arc<Replay>>,
    /// Rounds played, and those won by each snake.
    pub rounds: u32,
    pub wins: Vec<u32>,
    /// Each person's snake and, where there are several people, their device.
    pub seats: Vec<(usize, Option<Device>)>,
}

impl Attempt {
    fn new(rules: Rules) -> Self {
        let seats: Vec<_> = rules.people().map(|snake| (snake, None)).collect();
        let table = (!rules.is_versus() && !seats.is_empty()).then(|| rules.key());
        Self {
            daily: None,
            table,
            ghost: None,
            rounds: 0,
            wins: vec![0; rules.steerers.len()],
            seats,
            rules,
        }
    }

    /// Files its scores with that day's challenge, if it is that very game.
    fn counted_for(mut self, day: u64) -> Self {
        let identity = |rules: &Rules| (rules.key(), rules.seed());
        if daily::setup(day)
            .resolve()
            .is_ok_and(|daily| identity(&daily) == identity(&self.rules))
        {
            self.daily = Some(day);
            self.table = Some(format!("daily {}", date(day * DAY_MS)));
        }
        self
    }

    /// The snake that a device steers. A new device takes the first free seat.
    pub(super) fn seat(&mut self, device: Device) -> Option<usize> {
        if let [(snake, _)] = self.seats[..] {
            return Some(snake);
        }
        let place_of = |holder| self.seats.iter().position(|(_, seated)| *seated == holder);
        let place = place_of(Some(device)).or_else(|| place_of(None))?;
        self.seats[place].1 = Some(device);
        Some(self.seats[place].0)
    }

    pub(super) fn vacate(&mut self, device: Device) {
        for (_, seated) in &mut self.seats {
            seated.take_if(|seated| *seated == device);
        }
    }

    pub fn is_waiting_for_players(&self) -> bool {
        self.seats.len() > 1 && self.seats.iter().any(|(_, device)| device.is_none())
    }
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
    world.resource::<Host>().now_ms() / DAY_MS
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
