//! Notes the turns that each snake takes, whoever pressed them.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::{Claim, Replay, Turn};
use crate::sim::game::{DiedOn, Move, NewGame, Obstacle, Progress, Score, Snake, Snapshots, Turns};
use crate::sim::rules::Rules;

pub fn plugin(app: &mut App) {
    // Before a rule can take a turn back: playback has to make the same mistake.
    app.init_resource::<TurnLogs>()
        .add_systems(NewGame, start_logs)
        .add_systems(FixedUpdate, note_turns.in_set(Turns::Taken));
}

/// One for each seat. A capture leaves them out, because they only grow.
#[derive(Resource, Default)]
struct TurnLogs(Vec<Vec<Turn>>);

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
        let (log, direction) = (&mut logs.0[snake.index], snake.heading);
        // An earlier moment may have been restored.
        while log.pop_if(|turn| turn.step >= step).is_some() {}
        log.extend(next.turned_from.map(|_| Turn { step, direction }));
    }
}

#[derive(SystemParam)]
pub struct Recording<'w, 's> {
    logs: Res<'w, TurnLogs>,
    rules: Res<'w, Rules>,
    deaths: Query<'w, 's, (&'static Snake, &'static DiedOn)>,
    pub game: Snapshots<'w, 's>,
}

impl Recording<'_, '_> {
    /// The game so far.
    pub fn replay(&self) -> Replay {
        let is_past = |turn: &Turn| turn.step <= self.game.progress.step;
        let logs = self.logs.0.iter();
        let mut gives_up = vec![None; logs.len()];
        for (snake, DiedOn(step)) in self.deaths {
            if snake
                .death
                .is_some_and(|crash| crash.obstacle == Obstacle::GaveUp)
            {
                gives_up[snake.index] = Some(*step);
            }
        }
        Replay {
            rules: self.rules.clone(),
            gives_up,
            turns: logs
                .map(|log| log.iter().copied().filter(is_past).collect())
                .collect(),
            seed: self.game.seed.0,
            claim: Claim::new(&self.game.take(), &self.game.progress),
        }
    }
}

impl Replay {
    /// Makes its turns those of the game that is being recorded.
    pub fn record_on(&self, commands: &mut Commands) {
        commands.insert_resource(TurnLogs(self.turns.clone()));
    }

    /// Of a game that is stepped by hand, with this plugin.
    pub fn recorded(world: &mut World) -> Self {
        let replay = world.run_system_cached(|recording: Recording| recording.replay());
        replay.expect("a game has been started")
    }
}
