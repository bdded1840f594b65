//! What can be done with a finished run.

use std::sync::Arc;

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

use super::{Race, Watch};
use crate::host::{Host, Request};
use crate::replay::{FRAGMENT, Replay, ReplayError};
use crate::ui::words::date;
use crate::ui::{Notice, pictured, triggers};

/// The `Children` of a row or grid. A run with a `boast` has no Race, because the best of its kind
/// is the ghost already.
pub fn replay_buttons(replay: &Arc<Replay>, boast: Option<String>) -> impl Bundle + use<> {
    let can_race = boast.is_none() && !replay.rules.is_versus();
    let race = can_race.then(|| {
        (
            pictured("icon-ghost", "Race"),
            triggers(Race(replay.clone())),
        )
    });
    let copy_caption = if boast.is_some() {
        "Copy result"
    } else {
        "Copy link"
    };
    let (saved, copied, boast) = (replay.clone(), replay.clone(), boast.unwrap_or_default());
    let save = move |_: On<Activate>, host: Res<Host>, commands: Commands| {
        let name = format!(
            "snake-{}-score-{}.replay",
            date(host.now_ms()),
            saved.claim.scores[0]
        );
        request(
            commands,
            saved.to_text().map(|text| Request::SaveFile { name, text }),
        );
    };
    let copy = move |_: On<Activate>, host: Res<Host>, commands: Commands| {
        let link =
            |packed| Request::Copy(format!("{boast}{}{FRAGMENT}{packed}", host.page_address));
        request(commands, copied.pack().map(link));
    };
    Children::spawn((
        Spawn((
            pictured("icon-watch", "Watch"),
            triggers(Watch(replay.clone())),
        )),
        SpawnIter(race.into_iter()),
        Spawn((pictured("icon-save", "Save"), observe(save))),
        Spawn((pictured("icon-link", copy_caption), observe(copy))),
    ))
}

fn request(mut commands: Commands, request: Result<Request, ReplayError>) {
    match request {
        Ok(request) => _ = commands.write_message(request),
        Err(error) => commands.trigger(Notice::Problem(format!("That cannot be done: {error}."))),
    }
}
