//! Lets bots steer in the window. Each is asked as a step ends, and has until the next one to
//! answer.

use std::time::Duration;

use bevy::prelude::*;

use crate::app::ui::{Notice, Ui};
use crate::sim::bots::BotPool;
use crate::sim::game::{
    NewGame, RunKind, Settled, Snake, Snapshot, Snapshots, Step, TurnQueue, Turns, WholeStep,
};
use crate::sim::rules::{Rules, Steerer};
use crate::words::{self, tr};

/// A frame waits for the bots this long at most.
const WAIT_PER_FRAME: Duration = Duration::from_millis(1);

/// The app must have a `BotPool` resource.
pub fn plugin(app: &mut App) {
    app.init_resource::<UnendedGame>();
    app.configure_sets(
        FixedUpdate,
        WholeStep.run_if(not(game_has_bots).or_else(bots_have_started)),
    );
    app.add_systems(
        NewGame,
        (begin_game, send_state)
            .chain()
            .after(Settled)
            .run_if(game_has_bots),
    );
    app.add_systems(
        FixedUpdate,
        (listen, press_turns)
            .chain()
            .in_set(Step::Input)
            .after(Turns::Steer)
            .before(Turns::Replay)
            .run_if(game_has_bots),
    );
    app.add_systems(
        FixedUpdate,
        send_state
            .after(Step::GameOver)
            .in_set(WholeStep)
            .run_if(game_has_bots),
    );
    app.add_systems(Update, listen.in_set(Ui::Flow).run_if(game_has_bots));
}

/// The latest state of a game whose end the bots have not been told of.
#[derive(Resource, Default)]
struct UnendedGame(Option<Snapshot>);

/// The parameters are optional because neither resource exists before the first game.
fn game_has_bots(rules: Option<Res<Rules>>, run_kind: Option<Res<RunKind>>) -> bool {
    let is_live = run_kind.is_some_and(|run_kind| *run_kind == RunKind::Live);
    is_live && rules.is_some_and(|rules| rules.steerers.contains(&Steerer::Bot))
}

fn bots_have_started(pool: Res<BotPool>, time: Res<Time<Real>>) -> bool {
    pool.have_all_answered() || time.elapsed() > BotPool::TIME_TO_START
}

fn begin_game(rules: Res<Rules>, mut pool: ResMut<BotPool>, mut unended: ResMut<UnendedGame>) {
    // The player may have left the last game, or restarted it, before its end.
    if let Some(state) = unended.0.take() {
        pool.end_game(state);
    }
    pool.begin_game(&rules);
}

/// Asks the bots for their next moves, or tells them that the game is over.
fn send_state(game: Snapshots, mut pool: ResMut<BotPool>, mut unended: ResMut<UnendedGame>) {
    let state = game.take();
    if game.progress.can_step() {
        unended.0 = Some(state.clone());
        pool.ask(state);
    } else {
        unended.0 = None;
        pool.end_game(state);
    }
}

fn listen(mut pool: ResMut<BotPool>, mut commands: Commands) {
    for error in pool.listen(WAIT_PER_FRAME, Duration::ZERO) {
        let cause = words::bots::error(&error);
        eprintln!("snake: {cause}");
        let notice = tr!("bot-failed", cause = cause);
        commands.trigger(Notice::News(notice));
    }
}

fn press_turns(
    mut pool: ResMut<BotPool>,
    mut snakes: Query<(&Snake, &mut TurnQueue)>,
    mut commands: Commands,
) {
    let answers = pool.take_turns();
    for bot in &answers.newly_late {
        let warning = words::bots::late(bot);
        eprintln!("snake: warning: {warning}");
        commands.trigger(Notice::News(tr!("bot-late")));
    }
    for (seat, turn) in answers.turns {
        for (snake, mut queue) in &mut snakes {
            if snake.index == seat {
                queue.press(turn, snake);
            }
        }
    }
}
