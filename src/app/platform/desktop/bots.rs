//! Bots in the window: each is asked as a step ends, and has until the next one to answer.

use std::time::Duration;

use bevy::prelude::*;

use crate::app::ui::{Notice, Ui};
use crate::sim::bots::BotPool;
use crate::sim::game::{
    NewGame, RunKind, Settled, Snake, Snapshot, Snapshots, Step, TurnQueue, Turns, WholeStep,
};
use crate::sim::rules::{Rules, Steerer};
use crate::words::text::capitalised;

/// Needs a `BotPool` resource.
pub fn plugin(app: &mut App) {
    let has_bots = || {
        |rules: Option<Res<Rules>>, run_kind: Option<Res<RunKind>>| {
            rules.is_some_and(|rules| rules.steerers.contains(&Steerer::Bot))
                && run_kind.is_some_and(|it| *it == RunKind::Live)
        }
    };
    app.init_resource::<OpenGame>()
        .configure_sets(
            FixedUpdate,
            WholeStep.run_if(not(has_bots()).or_else(have_started)),
        )
        .add_systems(
            NewGame,
            (begin_game, ask).chain().after(Settled).run_if(has_bots()),
        )
        .add_systems(
            FixedUpdate,
            (listen, press_turns)
                .chain()
                .in_set(Step::Input)
                .after(Turns::Steer)
                .before(Turns::Replay)
                .run_if(has_bots()),
        )
        .add_systems(
            FixedUpdate,
            ask.after(Step::GameOver)
                .in_set(WholeStep)
                .run_if(has_bots()),
        )
        .add_systems(Update, listen.in_set(Ui::Flow).run_if(has_bots()));
}

/// The last state of a game that the bots have not been told the end of.
#[derive(Resource, Default)]
struct OpenGame(Option<Snapshot>);

fn have_started(pool: Res<BotPool>, time: Res<Time<Real>>) -> bool {
    pool.have_all_answered() || time.elapsed() > BotPool::TIME_TO_START
}

fn begin_game(rules: Res<Rules>, mut pool: ResMut<BotPool>, mut open: ResMut<OpenGame>) {
    if let Some(given_up) = open.0.take() {
        pool.end_game(given_up);
    }
    pool.begin_game(&rules);
}

fn ask(game: Snapshots, mut pool: ResMut<BotPool>, mut open: ResMut<OpenGame>) {
    open.0 = game.progress.can_step().then(|| game.take());
    match &open.0 {
        Some(state) => pool.ask(state.clone()),
        None => pool.end_game(game.take()),
    }
}

fn listen(mut pool: ResMut<BotPool>, mut commands: Commands) {
    for failure in pool.listen(|_| Duration::from_millis(1)) {
        commands.trigger(Notice::News(format!(
            "{}. Its snake goes straight on.",
            capitalised(&failure)
        )));
        eprintln!("snake: {failure}");
    }
}

fn press_turns(mut pool: ResMut<BotPool>, mut snakes: Query<(&Snake, &mut TurnQueue)>) {
    for (seat, turn) in pool.take_turns() {
        for (snake, mut queue) in snakes.iter_mut().filter(|(snake, _)| snake.index == seat) {
            queue.press(turn, snake);
        }
    }
}
