//! Works out the splits and options of runs that version 1 stored, from their replays. It only
//! works behind the menus, and a little in each frame.

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;
use web_time::Instant;

use crate::app::play::common::heading_of;
use crate::app::states::Screen;
use crate::app::store::Records;
use crate::app::ui::Ui;
use crate::app::view::Awake;
use crate::sim::game::{Outcome, Splits};
use crate::sim::replay::{Playback, Replay};

const WORK_A_FRAME: Duration = Duration::from_millis(5);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        work_out_splits
            .in_set(Ui::Flow)
            .run_if(in_state(Screen::Title)),
    );
}

#[derive(Default)]
struct Work {
    /// A table's key, and a run's date and replay. The last is the one in hand.
    waiting: Vec<(String, u64, Arc<str>)>,
    playback: Option<Playback>,
    /// They are written all at once, because each change of the records is a save.
    found: Vec<(String, u64, Splits, Option<String>)>,
}

fn work_out_splits(mut records: ResMut<Records>, mut awake: ResMut<Awake>, mut work: Local<Work>) {
    if records.is_changed() && work.waiting.is_empty() {
        for (key, table) in &records.tables {
            let lacking = table.runs.iter().filter(|run| run.splits.is_none());
            work.waiting.extend(
                lacking.filter_map(|run| Some((key.clone(), run.date_ms, run.replay.clone()?))),
            );
        }
    }
    let deadline = Instant::now() + WORK_A_FRAME;
    while let Some((key, date_ms, packed)) = work.waiting.last().cloned() {
        awake.stay();
        if Instant::now() > deadline {
            return;
        }
        let replay = work
            .playback
            .as_ref()
            .map(|playback| playback.replay.clone());
        let replay = replay.or_else(|| Replay::unpack(&packed).ok().map(Arc::new));
        let may_have_splits = |replay: &&Arc<Replay>| {
            replay.claim.outcome == Outcome::Won(0)
                || replay.claim.scores.first() >= Some(&Splits::FEWEST_APPLES)
        };
        if let Some(replay) = replay.as_ref().filter(may_have_splits)
            && !work
                .playback
                .get_or_insert_with(|| Playback::new(replay.clone()))
                .advance_until(deadline, |_| {})
        {
            return;
        }
        let splits = work
            .playback
            .take()
            .map_or_else(Splits::default, |playback| *playback.game.world.resource());
        work.found.push((
            key,
            date_ms,
            splits,
            replay.and_then(|replay| heading_of(&replay.rules).options),
        ));
        work.waiting.pop();
    }
    for (key, date_ms, splits, options) in work.found.drain(..) {
        if let Some(table) = records.tables.get_mut(&key) {
            table.options = table.options.take().or(options);
            table
                .runs
                .iter_mut()
                .filter(|run| run.date_ms == date_ms)
                .for_each(|run| run.splits = Some(splits));
        }
    }
}
