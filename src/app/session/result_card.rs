//! The card that says how a game went. It always stands in the same place, clear of the board.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::ceremony::{ResultExtras, awards_row};
use super::events::{Destination, GoOn, KeepLevel, Leave, PlayAgain};
use super::home::home_caption;
use super::played_level::PlayedLevel;
use super::run_buttons::{CopyRunLink, ShareText, SharedRun, replay_and_share};
use super::verdict::Verdict;
use crate::app::controls::Intent;
use crate::app::settings::Command;
use crate::app::states::Menu;
use crate::app::ui::{ScreenShape, WayBack, Widget, docked_card};
use crate::words::{Phrase, tr};

const WIDTH_BELOW: f32 = 400.0;
const WIDTH_BESIDE: f32 = 320.0;
const PAUSE: Intent = Intent::Command(Command::Pause);
const RESTART: Intent = Intent::Command(Command::Restart);

/// Marks the card's main button.
#[derive(Component)]
pub struct GoOnButton;

/// What it takes to spawn the card.
#[derive(SystemParam)]
pub struct ResultCard<'w, 's> {
    verdict: Single<'w, 's, &'static Verdict>,
    way_back: Res<'w, WayBack>,
    shape: Res<'w, ScreenShape>,
    commands: Commands<'w, 's>,
}

impl ResultCard<'_, '_> {
    /// `go_on` names the main button, and `add_lines` adds the rows that say how the game went.
    pub fn spawn(&mut self, title: String, go_on: String, add_lines: impl FnOnce(&mut Widget)) {
        let verdict = *self.verdict;
        let width = if self.shape.docks_below {
            WIDTH_BELOW
        } else {
            WIDTH_BESIDE
        };
        let mut card = docked_card(&mut self.commands, Menu::Result, &self.shape, width);
        card.heading(verdict.headline.as_ref().map_or(title, Phrase::to_string));

        let mut rows = card.scroller();
        if !verdict.awards.is_empty() {
            awards_row(&mut rows, &verdict.awards);
        }
        add_lines(&mut rows);
        if !verdict.notes.is_empty() {
            let notes: Vec<String> = verdict.notes.iter().map(Phrase::to_string).collect();
            rows.note(notes.join("\n"));
        }
        rows.child(ResultExtras);
        usual_buttons(&mut card.fixed_rows(), verdict, &self.way_back, go_on);
    }
}

/// The main button, and under it the way back, Replay and Share.
fn usual_buttons(rows: &mut Widget, verdict: &Verdict, way_back: &WayBack, go_on: String) {
    let mut main_row = rows.lopsided_row();
    let main_button = main_row.primary(go_on).with(GoOnButton).triggers(GoOn);
    if verdict.next.is_some() {
        main_button.shortcuts(&[PAUSE]);
    } else {
        main_button.shortcuts(&[PAUSE, RESTART]);
    }
    second_button(&mut main_row, verdict);

    let mut buttons = rows.row();
    buttons
        .stacked("icon-home", home_caption(way_back))
        .shortcuts(&[Intent::Back])
        .triggers(Leave(Destination::Home));
    let run = SharedRun {
        replay: verdict.replay.clone(),
        texts: verdict.boasts.clone(),
        own_level: verdict.own_level(),
    };
    replay_and_share(&mut buttons, run);
}

/// A few games have one more thing that a player is likely to want.
fn second_button(main_row: &mut Widget, verdict: &Verdict) {
    if verdict.next.is_some() {
        main_row
            .stacked("icon-again", tr!("play-again"))
            .shortcuts(&[RESTART])
            .triggers(PlayAgain);
    } else if verdict.is_challenge {
        main_row
            .stacked("icon-link", tr!("race-send-back"))
            .triggers(CopyRunLink(ShareText::plain(&verdict.replay)));
    } else if let Some(PlayedLevel::Shared(level)) = &verdict.level {
        let keep = KeepLevel {
            level: level.clone(),
            then_edit: false,
        };
        main_row
            .stacked("icon-save", tr!("keep-level"))
            .triggers(keep);
    }
}
