//! The events through which menus and the ways to play meet.

use std::sync::Arc;

use bevy::prelude::*;

use crate::replay::Replay;
use crate::rules::Setup;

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
pub struct ToTitle;

/// Goes elsewhere from wherever the player is, and asks first if that gives up a match.
#[derive(Event, Clone)]
pub struct Leave(pub Destination);

#[derive(Clone)]
pub enum Destination {
    Title,
    Play(Setup),
    Watch(Arc<Replay>),
}

impl Destination {
    pub fn go(self, commands: &mut Commands) {
        match self {
            Self::Title => commands.trigger(ToTitle),
            Self::Play(setup) => commands.trigger(Play(setup)),
            Self::Watch(replay) => commands.trigger(Watch(replay)),
        }
    }
}
