//! Plays one of the player's own levels.

use bevy::prelude::*;

use super::autosave::SavedDraft;
use super::open_level::EditLevel;
use super::review::describe_fault;
use crate::app::choices::Choices;
use crate::app::session::{Attempt, ChosenTable, GoHome, PlaysOwnLevel};
use crate::app::states::{Menu, Screen};
use crate::app::store::{OwnLevels, Records, StartedFrom};
use crate::app::ui::{Notice, Subject, WayBack};
use crate::sim::rules::options::AUTOPILOT;
use crate::sim::rules::{Rules, Setup};
use crate::sim::setup::{Draft, RulesError, for_one_screen, resolve};
use crate::words::text::paragraph;
use crate::words::tr;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(try_level);
}

#[derive(Event, Clone)]
pub(super) struct TryLevel {
    pub draft: Draft,
    pub how: Trial,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Trial {
    Myself,
    ByAutopilot,
    /// No game is played, but the level's table of scores is shown.
    Scores,
}

fn try_level(
    trial: On<TryLevel>,
    choices: Choices,
    records: Res<Records>,
    screen: Res<State<Screen>>,
    saved: Option<Res<SavedDraft>>,
    mut commands: Commands,
) {
    match rules_for(&trial, &choices) {
        Ok(rules) if trial.how == Trial::Scores => {
            if records.tables.contains_key(&rules.key()) {
                ChosenTable(rules.key()).open(&mut commands);
            } else {
                commands.trigger(Notice::News(tr!("scores-table-empty")));
            }
        }
        Ok(rules) => {
            let started_from = match saved.and_then(|saved| saved.id()) {
                Some(id) if *screen == Screen::Edit => StartedFrom::Editor(id),
                _ => StartedFrom::MyLevels,
            };
            commands.spawn((Attempt::new(rules), PlaysOwnLevel(started_from)));
        }
        Err(error) => {
            let fault = describe_fault(&error);
            let words = paragraph(&[tr!("editor-unplayable"), fault]);
            commands.trigger(Notice::News(words));
        }
    }
}

/// Goes to the place that a level was tried from, or to My levels if that level is gone.
pub fn return_to(
    In(place): In<StartedFrom>,
    levels: Res<OwnLevels>,
    mut way_back: ResMut<WayBack>,
    mut commands: Commands,
) {
    for (id, draft) in levels.list(false) {
        if place == StartedFrom::Editor(id) {
            commands.trigger(EditLevel {
                id: Some(id),
                draft: draft.clone(),
            });
            return;
        }
    }
    way_back.lead_to(Menu::MyLevels);
    commands.trigger(GoHome);
}

/// The level is played at the speed that the player has chosen, like any other.
fn rules_for(trial: &TryLevel, choices: &Choices) -> Result<Rules, RulesError> {
    let level = trial.draft.level()?;
    let mut options = choices.for_level(&level);
    if trial.how == Trial::ByAutopilot {
        options.set(&AUTOPILOT, true);
    }
    let level = Some(level.into());
    resolve(&Setup { options, level }).and_then(for_one_screen)
}
