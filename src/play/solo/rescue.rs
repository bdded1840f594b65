//! Saves the run when the world is dropped with no last frame, as by Cmd+Q on macOS.

use bevy::prelude::*;

use super::scoring::{Scoring, run_so_far};
use crate::game::{Ate, Progress};
use crate::host::Host;
use crate::play::common::ScoreTable;
use crate::replay::{Recording, Replay};
use crate::store::{Records, Saving, Store, save};

pub(super) fn plugin(app: &mut App) {
    let store = app.world().resource::<Store>().clone();
    app.insert_resource(Rescue { store, run: None })
        .add_systems(Last, note_meals.in_set(Saving));
}

#[derive(Resource)]
struct Rescue {
    store: Store,
    /// As it stood at its last meal, with the time of that.
    run: Option<(ScoreTable, Replay, u64)>,
}

impl Drop for Rescue {
    fn drop(&mut self) {
        if let Some((ScoreTable { key, label }, replay, date_ms)) = self.run.take() {
            let mut records = Records::default();
            records.add(key, label, run_so_far(&replay, date_ms));
            // There is no window left to tell of a failure.
            let _ = save(&*self.store.0, &mut records, &mut Vec::new());
        }
    }
}

fn note_meals(
    mut meals: MessageReader<Ate>,
    (recording, progress): (Recording, Res<Progress>),
    (scoring, host): (Res<Scoring>, Res<Host>),
    mut rescue: ResMut<Rescue>,
) {
    let has_eaten = meals.read().count() > 0 && progress.apples_eaten > 0;
    match &scoring.unfiled {
        Some(table) if has_eaten => {
            rescue.run = Some((table.clone(), recording.replay(), host.now_ms()))
        }
        _ if scoring.is_changed() => rescue.run = None,
        _ => {}
    }
}
