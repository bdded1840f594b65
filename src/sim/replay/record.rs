//! Notes the turns that each snake takes, whoever pressed them.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::{Claim, RecordedTurn, Replay};
use crate::sim::game::{DiedOn, Move, NewGame, Obstacle, Progress, Score, Snake, Snapshots, Turns};
use crate::sim::rules::Rules;

pub fn plugin(app: &mut App) {
    // Turns are noted before a rule can take one back, so that playback makes the same mistake.
    app.init_resource::<TurnLogs>()
        .add_systems(NewGame, start_logs)
        .add_systems(FixedUpdate, note_turns.in_set(Turns::Taken));
}

/// The turns of each seat. A capture leaves them out, because they only grow.
#[derive(Resource, Default)]
struct TurnLogs(Vec<Vec<RecordedTurn>>);

fn start_logs(rules: Res<Rules>, mut logs: ResMut<TurnLogs>) {
    logs.0 = vec![Vec::new(); rules.steerers.len()];
}

fn note_turns(
    snakes: Query<(&Snake, &Move), With<Score>>,
    progress: Res<Progress>,
    mut logs: ResMut<TurnLogs>,
) {
    let step = progress.step;
    for (snake, next) in &snakes {
        let log = &mut logs.0[snake.index];
        // If an earlier moment was restored, the turns after it never happened.
        while log.last().is_some_and(|turn| turn.step >= step) {
            log.pop();
        }
        if next.turned_from.is_some() {
            let direction = snake.heading;
            log.push(RecordedTurn { step, direction });
        }
    }
}

/// What a system needs to make a replay of the game on the board. A `SystemParam` bundles several
/// parameters under one name, so a system simply takes a `Recording`.
#[derive(SystemParam)]
pub struct Recording<'w, 's> {
    logs: Res<'w, TurnLogs>,
    rules: Res<'w, Rules>,
    deaths: Query<'w, 's, (&'static Snake, &'static DiedOn)>,
    pub game: Snapshots<'w, 's>,
}

impl Recording<'_, '_> {
    /// Makes a replay of the game so far.
    pub fn replay(&self) -> Replay {
        Replay {
            rules: self.rules.clone(),
            seed: self.game.seed.0,
            turns: self.logs.0.iter().map(|log| self.past_turns(log)).collect(),
            gives_up: self.giving_up_steps(),
            claim: Claim::new(&self.game.take(), &self.game.progress),
        }
    }

    fn past_turns(&self, log: &[RecordedTurn]) -> Vec<RecordedTurn> {
        let is_past = |turn: &RecordedTurn| turn.step <= self.game.progress.step;
        log.iter().copied().filter(is_past).collect()
    }

    fn giving_up_steps(&self) -> Vec<Option<u32>> {
        let mut steps = vec![None; self.logs.0.len()];
        for (snake, DiedOn(step)) in self.deaths {
            if let Some(crash) = snake.death
                && crash.obstacle == Obstacle::GaveUp
            {
                steps[snake.index] = Some(*step);
            }
        }
        steps
    }
}

impl Replay {
    /// Makes the recording go on from this replay's turns, for a game that is continued.
    pub fn record_on(&self, commands: &mut Commands) {
        commands.insert_resource(TurnLogs(self.turns.clone()));
    }

    /// Makes a replay of a game that is stepped by hand. Its world needs this file's plugin.
    pub fn recorded(world: &mut World) -> Self {
        let replay = world.run_system_cached(|recording: Recording| recording.replay());
        replay.expect("a game has been started")
    }
}
