//! Presses recorded turns at the steps on which they were taken.

use std::sync::Arc;

use bevy::prelude::*;
use web_time::Instant;

use super::{Claim, Mismatch, Replay};
use crate::sim::game::{
    NewGame, Progress, Reset, RunKind, Score, Snake, Snapshot, StartGame, TurnQueue, Turns,
};
use crate::sim::simulation::Simulation;

pub fn plugin(app: &mut App) {
    let press = press_recorded_turns.run_if(resource_exists::<Script>);
    app.add_systems(NewGame, forget_script.in_set(Reset))
        .add_systems(FixedUpdate, press.in_set(Turns::Replay));
}

/// The replay that steers the game. There is no such resource in a game that is really played.
#[derive(Resource)]
struct Script(Arc<Replay>);

fn forget_script(mut commands: Commands) {
    commands.remove_resource::<Script>();
}

impl Replay {
    /// Puts the recorded game on the board.
    pub fn start(self: &Arc<Self>, commands: &mut Commands) {
        commands.trigger(StartGame {
            rules: self.rules.clone(),
            seed: self.seed,
            run_kind: RunKind::Replay(self.claim.steps),
        });
        // Commands run in order, so this comes after the new game has forgotten the last script.
        commands.insert_resource(Script(self.clone()));
    }
}

fn press_recorded_turns(
    snakes: Query<(&Snake, &mut TurnQueue), With<Score>>,
    script: Res<Script>,
    progress: Res<Progress>,
) {
    let next_step = progress.step + 1;
    for (snake, mut queue) in snakes {
        let changes_of_mind = &script.0.gives_up[snake.index];
        queue.gives_up = changes_of_mind.partition_point(|step| *step <= next_step) % 2 == 1;
        let turns = &script.0.turns[snake.index];
        if let Ok(due) = turns.binary_search_by_key(&next_step, |turn| turn.step) {
            queue.press(turns[due].direction, snake);
        }
    }
}

/// A replay running in a world of its own.
pub struct Playback {
    pub replay: Arc<Replay>,
    pub game: Simulation,
}

impl Playback {
    pub fn new(replay: Arc<Replay>) -> Self {
        let mut game = Simulation::new(plugin);
        replay.start(&mut game.world.commands());
        game.world.flush();
        Self { replay, game }
    }

    /// Runs one step if any is left, and says whether it did.
    pub fn advance(&mut self) -> bool {
        let can_step = self.game.progress().can_step();
        if can_step {
            self.game.step();
        }
        can_step
    }

    /// Plays on until the deadline, and calls `look` after each step. Returns whether the replay
    /// has come to its end.
    pub fn advance_until(&mut self, deadline: Instant, mut look: impl FnMut(&Progress)) -> bool {
        while self.advance() {
            look(self.game.progress());
            if Instant::now() > deadline {
                return false;
            }
        }
        true
    }

    /// Plays whatever is left, and compares the result with the claim.
    pub fn verify(&mut self) -> Result<(), Mismatch> {
        while self.advance() {}
        let found = Claim::new(&Snapshot::of(&mut self.game.world), self.game.progress());
        self.replay.claim.check(found)
    }
}
