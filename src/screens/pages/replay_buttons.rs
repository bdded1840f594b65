//! What can be done with a finished run.

use std::sync::Arc;

use bevy::prelude::*;

use super::words::{clock_time, date_of_day};
use crate::replay::Replay;
use crate::rules::text::counted;
use crate::screens::flow::{files, session, viewer};
use crate::screens::widgets::Control;

pub(super) fn of_run(replay: &Arc<Replay>) -> Vec<Control> {
    let mut buttons = vec![button("Watch", replay, viewer::watch)];
    if !replay.rules.is_versus() {
        buttons.push(button("Race", replay, session::race));
    }
    buttons.extend([save(replay), copy("Copy link", replay, String::new())]);
    buttons
}

/// There is no Race, because the best of the day is the ghost already.
pub(super) fn of_daily(replay: &Arc<Replay>, day: u64) -> Vec<Control> {
    let result = format!(
        "Snake daily {}: {} in {}\n",
        date_of_day(day),
        counted(replay.claim.scores[0], "point"),
        clock_time(replay.claim.time_ms)
    );
    vec![
        button("Watch", replay, viewer::watch),
        save(replay),
        copy("Copy result", replay, result),
    ]
}

fn save(replay: &Arc<Replay>) -> Control {
    button("Save", replay, |world, replay| {
        files::save_replay(world, &replay)
    })
}

fn copy(label: &str, replay: &Arc<Replay>, preface: String) -> Control {
    button(label, replay, move |world, replay| {
        files::copy_link(world, &replay, &preface)
    })
}

fn button(
    label: &str,
    replay: &Arc<Replay>,
    action: impl Fn(&mut World, Arc<Replay>) + Send + Sync + 'static,
) -> Control {
    let replay = replay.clone();
    Control::button(label, move |world| action(world, replay.clone()))
}
