//! The buttons for a finished run: Replay, from where it can be raced too, and Share.

use std::sync::Arc;

use bevy::prelude::*;

use super::events::Watch;
use crate::app::states::Menu;
use crate::app::ui::{Subject, Widget};
use crate::sim::replay::Replay;
use crate::sim::rules::Level;
use crate::words::{Phrase, phrase, tr};

/// Words that are copied with the link to a run.
#[derive(Clone)]
pub struct ShareText {
    /// What the button that copies them is called.
    pub caption: Phrase,
    pub words: Phrase,
    pub replay: Arc<Replay>,
}

impl ShareText {
    /// The link alone.
    pub fn plain(replay: &Arc<Replay>) -> Self {
        Self {
            caption: phrase!("copy-link"),
            words: Phrase::default(),
            replay: replay.clone(),
        }
    }
}

/// The run that is being passed on.
#[derive(Resource, Clone)]
pub struct SharedRun {
    pub replay: Arc<Replay>,
    /// Any such texts, as a daily challenge has, are offered in place of the plain link.
    pub texts: Vec<ShareText>,
    /// After a game on the player's own level, the link passes on that level and not the run.
    pub own_level: Option<Arc<Level>>,
}

impl SharedRun {
    pub fn plain(replay: Arc<Replay>) -> Self {
        Self {
            replay,
            texts: Vec::new(),
            own_level: None,
        }
    }
}

impl Subject for SharedRun {
    const MENU: Menu = Menu::Share;
}

pub fn replay_and_share(buttons: &mut Widget, run: SharedRun) {
    buttons
        .stacked("icon-watch", tr!("replay"))
        .triggers(Watch(run.replay.clone()));
    buttons.stacked("icon-share", tr!("share")).opens_for(run);
}

/// Copies these words, with the link to their run.
#[derive(Event, Clone)]
pub struct CopyRunLink(pub ShareText);
