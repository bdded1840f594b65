//! The events through which menus and the ways to play meet.

use std::sync::Arc;

use bevy::prelude::*;

use crate::sim::replay::Replay;
use crate::sim::rules::{Level, Setup};

/// Begins a new attempt, or says why that set-up cannot work.
#[derive(Event, Clone)]
pub struct Play(pub Setup);

/// A retry, the next round, or a rematch.
#[derive(Event, Clone)]
pub struct PlayAgain;

/// From a result: what was earned next, or else the same again.
#[derive(Event, Clone)]
pub struct GoOn;

/// The player has asked for it, looked away or lost the controls.
#[derive(Event, Clone)]
pub struct Pause;

#[derive(Event, Clone)]
pub struct Watch(pub Arc<Replay>);

#[derive(Event, Clone)]
pub struct Race(pub Arc<Replay>);

#[derive(Event, Clone)]
pub struct GoHome;

/// Makes an online room, if a host is known.
#[derive(Event, Clone)]
pub struct OpenRoom;

/// Opens the ways to pass a run on.
#[derive(Event, Clone)]
pub struct Share(pub Arc<Replay>);

/// Opens the history that is filed under this key.
#[derive(Event, Clone)]
pub struct ShowTable(pub String);

/// Puts a copy among the player's own levels.
#[derive(Event, Clone)]
pub struct KeepLevel {
    pub level: Arc<Level>,
    pub then_edit: bool,
}

/// Goes elsewhere from wherever the player is, and asks first if that gives up a match.
#[derive(Event, Clone)]
pub struct Leave(pub Destination);

#[derive(Clone)]
pub enum Destination {
    Home,
    Race(Arc<Replay>),
    Play(Setup),
    Watch(Arc<Replay>),
}

impl Destination {
    pub fn go(self, commands: &mut Commands) {
        match self {
            Self::Home => commands.trigger(GoHome),
            Self::Race(replay) => commands.trigger(Race(replay)),
            Self::Play(setup) => commands.trigger(Play(setup)),
            Self::Watch(replay) => commands.trigger(Watch(replay)),
        }
    }
}
