//! What can be done with a finished run.

use std::sync::Arc;

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

use super::{Race, Share, Watch};
use crate::app::environment::{Environment, Request};
use crate::app::ui::{Notice, stacked, triggers};
use crate::sim::replay::{FRAGMENT, Replay};

/// Words that are copied with the link to a run.
#[derive(Clone)]
pub struct ShareText {
    pub caption: &'static str,
    pub words: String,
    pub replay: Arc<Replay>,
}

/// The `Children` of a row or grid. A run with `boasts` has no Race, because the best of its kind
/// is the ghost already.
pub fn replay_buttons(replay: &Arc<Replay>, boasts: &[ShareText]) -> impl Bundle + use<> {
    let can_race = boasts.is_empty() && !replay.rules.is_versus();
    let race = can_race.then(|| {
        (
            stacked("icon-ghost", "Race"),
            triggers(Race(replay.clone())),
        )
    });
    let copy_button = |share_text: ShareText| {
        (
            stacked("icon-link", share_text.caption),
            copies_link(share_text),
        )
    };
    let mut copies: Vec<_> = boasts.iter().cloned().map(copy_button).collect();
    copies.extend(
        boasts
            .is_empty()
            .then(|| copy_button(ShareText::plain(replay))),
    );
    Children::spawn((
        Spawn((
            stacked("icon-watch", "Watch"),
            triggers(Watch(replay.clone())),
        )),
        SpawnIter(race.into_iter()),
        Spawn((
            stacked("icon-share", "Share"),
            triggers(Share(replay.clone())),
        )),
        SpawnIter(copies.into_iter()),
    ))
}

impl ShareText {
    pub fn plain(replay: &Arc<Replay>) -> Self {
        Self {
            caption: "Copy link",
            words: String::new(),
            replay: replay.clone(),
        }
    }
}

pub fn copies_link(ShareText { words, replay, .. }: ShareText) -> impl Bundle {
    let copy =
        move |_: On<Activate>, environment: Res<Environment>, mut commands: Commands| match replay
            .pack()
        {
            Ok(packed) => {
                commands.write_message(Request::Copy(format!(
                    "{words}{}{FRAGMENT}{packed}",
                    environment.page_address
                )));
                // That menu says who can open such a link, and offers the file.
                if environment.has_private_links() {
                    commands.trigger(Share(replay.clone()));
                }
            }
            Err(error) => {
                commands.trigger(Notice::Problem(format!("That cannot be done: {error}.")))
            }
        };
    observe(copy)
}
