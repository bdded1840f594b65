//! Notes the turns that each snake takes, whoever pressed them.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::{Claim, RecordedTurn, Replay};
use crate::sim::game::{
    Move, NewGame, Progress, Reset, Score, Snake, SnakeTraits, Snapshots, TurnQueue, Turns,
};
use crate::sim::rules::Rules;

pub fn plugin(app: &mut App) {
    // Turns are noted before a rule can take one back, so that playback makes the same mistake.
    app.init_resource::<TurnLogs>()
        .add_systems(NewGame, start_logs.in_set(Reset))
        .add_systems(FixedUpdate, note_turns.in_set(Turns::Taken));
}

/// What each seat has done. A capture leaves these out, because they only grow.
#[derive(Resource, Default)]
struct TurnLogs {
    turns: Vec<Vec<RecordedTurn>>,
    /// See `Replay::gives_up`.
    gives_up: Vec<Vec<u32>>,
}

fn start_logs(rules: Res<Rules>, mut logs: ResMut<TurnLogs>) {
    logs.turns = vec![Vec::new(); rules.steerers.len()];
    logs.gives_up = vec![Vec::new(); rules.steerers.len()];
}

fn note_turns(
    snakes: Query<(&Snake, &Move, &TurnQueue), With<Score>>,
    traits: Res<SnakeTraits>,
    progress: Res<Progress>,
    mut logs: ResMut<TurnLogs>,
) {
    let step = progress.step;
    for (snake, next, queue) in &snakes {
        let log = &mut logs.turns[snake.index];
        // If an earlier moment was restored, what was done after it never happened.
        while log.pop_if(|turn| turn.step >= step).is_some() {}
        if next.turned_from.is_some() {
            let direction = snake.heading;
            log.push(RecordedTurn { step, direction });
        }

        let log = &mut logs.gives_up[snake.index];
        while log.pop_if(|noted| *noted >= step).is_some() {}
        let had_given_up = log.len() % 2 == 1;
        if queue.gives_up != had_given_up && (snake.is_alive() || traits.respawns) {
            log.push(step);
        }
    }
}

/// What a system needs to make a replay of the game on the board. A `SystemParam` bundles several
/// parameters under one name, so a system simply takes a `Recording`.
#[derive(SystemParam)]
pub struct Recording<'w, 's> {
    logs: Res<'w, TurnLogs>,
    rules: Res<'w, Rules>,
    pub game: Snapshots<'w, 's>,
}

impl Recording<'_, '_> {
    /// Makes a replay of the game so far.
    pub fn replay(&self) -> Replay {
        Replay {
            rules: self.rules.clone(),
            seed: self.game.seed.0,
            turns: self
                .logs
                .turns
                .iter()
                .map(|log| self.past_turns(log))
                .collect(),
            gives_up: self
                .logs
                .gives_up
                .iter()
                .map(|log| self.past_steps(log))
                .collect(),
            claim: Claim::new(&self.game.take(), &self.game.progress),
        }
    }

    fn past_turns(&self, log: &[RecordedTurn]) -> Vec<RecordedTurn> {
        let is_past = |turn: &RecordedTurn| turn.step <= self.game.progress.step;
        log.iter().copied().filter(is_past).collect()
    }

    fn past_steps(&self, log: &[u32]) -> Vec<u32> {
        let is_past = |step: &u32| *step <= self.game.progress.step;
        log.iter().copied().filter(is_past).collect()
    }
}

impl Replay {
    /// Makes the recording go on from this replay's turns, for a game that is continued.
    pub fn record_on(&self, commands: &mut Commands) {
        commands.insert_resource(TurnLogs {
            turns: self.turns.clone(),
            gives_up: self.gives_up.clone(),
        });
    }

    /// Makes a replay of a game that is stepped by hand. Its world needs this file's plugin.
    pub fn recorded(world: &mut World) -> Self {
        let replay = world.run_system_cached(|recording: Recording| recording.replay());
        replay.expect("a game has been started")
    }
}
