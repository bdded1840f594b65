//! The end of a game that was played: its score is filed, and its result made ready to show.

use std::sync::Arc;

use bevy::prelude::*;

use super::navigation::{self, screen};
use super::{Attempt, Mode, Screen, session};
use crate::game::{Crash, Game, Outcome, Phase, Progress, Score, Snake, Step};
use crate::replay::Replay;
use crate::rules::options::{SEED, TARGET};
use crate::rules::{Level, Setup, Steerer, catalogue};
use crate::screens::{Host, Ui};
use crate::store::{Records, Run, Saving};
use crate::view::Awake;

/// The crash gets the board to itself for this long, and late turns are spent before a menu is up.
const REVEAL_SECONDS: f32 = 0.7;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        OnEnter(Phase::Over),
        judge.run_if(resource_exists::<Unjudged>),
    );
    app.add_systems(
        FixedUpdate,
        call_off_without_people
            .after(Step::GameOver)
            .run_if(resource_exists::<Unjudged>),
    );
    app.add_systems(
        Update,
        reveal
            .in_set(Ui::Flow)
            .run_if(resource_exists::<Verdict>.and_then(in_state(Screen::Game))),
    );
    app.add_systems(
        Last,
        record_unfinished
            .after(bevy::window::ExitSystems)
            .before(Saving)
            .run_if(on_message::<AppExit>),
    );
}

/// The game on the board is being played, and its score has not been filed.
#[derive(Resource)]
struct Unjudged;

#[derive(Resource)]
pub struct Verdict {
    pub replay: Arc<Replay>,
    /// Unlike the replay's, this is decided also for a round that was called off.
    pub outcome: Outcome,
    /// Of the first snake.
    pub death: Option<Crash>,
    pub is_new_best: bool,
    pub next_level: Option<Arc<Level>>,
    pub ends_campaign: bool,
    seconds_shown: f32,
}

pub(super) fn await_result(world: &mut World) {
    world.remove_resource::<Verdict>();
    world.insert_resource(Unjudged);
}

/// Nobody wants to watch the rivals finish.
fn call_off_without_people(
    snakes: Query<&Snake>,
    game: Res<Game>,
    mut progress: ResMut<Progress>,
    mut phase: ResMut<NextState<Phase>>,
) {
    let mut people = snakes
        .iter()
        .filter(|snake| game.steerers[snake.index] == Steerer::Person)
        .peekable();
    if progress.can_step() && people.peek().is_some() && people.all(|snake| !snake.is_alive()) {
        progress.last_step = Some(progress.step);
        phase.set(Phase::Over);
    }
}

fn judge(world: &mut World) {
    world.remove_resource::<Unjudged>();
    let replay = Arc::new(Replay::recorded(world));
    let mut snakes = world.query::<(&Snake, &Score)>();
    let outcome = match replay.claim.outcome {
        Outcome::Playing => Outcome::by_score(snakes.iter(world)),
        decided => decided,
    };
    let death = snakes
        .iter(world)
        .find(|(snake, _)| snake.index == 0)
        .and_then(|(snake, _)| snake.death);
    let is_new_best = file_run(world, &replay) == Some(0) && replay.claim.scores[0] > 0;

    let rules = &replay.rules;
    let mut attempt = world.resource_mut::<Attempt>();
    if rules.is_versus() {
        attempt.count_round(outcome.winner());
    }
    let is_earned = attempt.table.is_some()
        && outcome == Outcome::Won(0)
        && rules.setup.options.get(&TARGET).is_none();
    let place = rules
        .level()
        .and_then(catalogue::place_in_campaign)
        .filter(|_| is_earned);
    if let Some(place) = place {
        world
            .resource_mut::<Records>()
            .levels_won
            .insert(catalogue::CAMPAIGN[place].id.into());
    }
    let next_level = place
        .and_then(|place| catalogue::CAMPAIGN.get(place + 1))
        .map(|entry| entry.level.clone());
    let ends_campaign = place.is_some() && next_level.is_none();
    world.insert_resource(Verdict {
        replay,
        outcome,
        death,
        is_new_best,
        next_level,
        ends_campaign,
        seconds_shown: 0.0,
    });
}

pub(super) fn record_unfinished(world: &mut World) {
    if world.remove_resource::<Unjudged>().is_some()
        && world.resource::<Progress>().apples_eaten > 0
    {
        let replay = Replay::recorded(world);
        file_run(world, &replay);
    }
}

/// Returns the run's place in its table, if it has one.
fn file_run(world: &mut World, replay: &Replay) -> Option<usize> {
    let attempt = world.resource::<Attempt>();
    let (key, label) = (attempt.table.clone()?, attempt.label());
    let run = Run {
        score: replay.claim.scores[0],
        time_ms: replay.claim.time_ms,
        date_ms: world.resource::<Host>().now_ms(),
        replay: replay.pack().ok().map(Arc::from),
    };
    world.resource_mut::<Records>().add(key, label, run)
}

fn reveal(world: &mut World) {
    if *world.resource::<Mode>() != Mode::Play || screen(world) != Screen::Game {
        return;
    }
    let mut awake = world.resource_mut::<Awake>();
    awake.stay();
    let frame_seconds = awake.frame_seconds;
    let mut verdict = world.resource_mut::<Verdict>();
    verdict.seconds_shown += frame_seconds;
    if verdict.seconds_shown >= REVEAL_SECONDS {
        navigation::show(world, Screen::Result);
    }
}

/// The next level if one was earned; else the same again.
pub fn go_on(world: &mut World) {
    match world.resource::<Verdict>().next_level.clone() {
        Some(level) => {
            let mut options = world.resource::<Attempt>().rules.setup.options.clone();
            // A seed belongs to the level that it was given or raced for.
            options.remove(&SEED);
            session::play(
                world,
                &Setup {
                    options,
                    level: Some(level),
                },
            );
        }
        None => play_again(world),
    }
}

/// A retry, the next round, or a rematch.
pub fn play_again(world: &mut World) {
    let mut attempt = world.resource_mut::<Attempt>();
    if attempt.match_winner().is_some() {
        attempt.rounds = 0;
        attempt.wins.fill(0);
    }
    session::restart(world);
}
