//! Keeps a challenge that has been checked.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::app::environment::Environment;
use crate::app::play::common::Challenge;
use crate::app::play::daily::table_key;
use crate::app::store::{FriendRun, Friends, Records};

use crate::sim::setup::daily::day_of;
use crate::words::tr;

#[derive(SystemParam)]
pub(super) struct Keeper<'w> {
    friends: ResMut<'w, Friends>,
    records: Res<'w, Records>,
    environment: Res<'w, Environment>,
}

impl Keeper<'_> {
    /// Returns the run as it is kept, or `None` for the player's own run that has come back.
    /// An error is a whole sentence for the player.
    pub fn keep(&mut self, challenge: &Challenge) -> Result<Option<FriendRun>, String> {
        let replay = &challenge.replay;
        let packed = replay
            .pack()
            .map_err(|error| tr!("friend-cannot-keep", cause = error.to_string()))?;
        let table = match day_of(&replay.rules, replay.seed, self.environment.now_ms()) {
            Some(day) => table_key(day),
            None => replay.rules.key(),
        };
        if let Some(own) = self.records.tables.get(&table)
            && own
                .runs
                .iter()
                .any(|run| run.replay.as_deref() == Some(&packed))
        {
            return Ok(None);
        }
        let run = FriendRun {
            name: challenge.name.clone(),
            table,
            seed: replay.seed.to_string(),
            score: replay.claim.scores[0],
            time_ms: replay.claim.time_ms,
            replay: packed.into(),
        };
        self.friends
            .add(run.clone())
            .map_err(|full| full.to_string())?;
        Ok(Some(run))
    }
}
