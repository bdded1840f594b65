//! The card that says how a game went. It always stands in the same place, clear of the board.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::ui_widgets::Activate;

use super::ceremony::{ResultExtras, awards_row};
use super::events::{Destination, GoOn, KeepLevel, Leave, PlayAgain};
use super::home::home_caption;
use super::played_level::{PlayedLevel, keeping_row};
use super::run_buttons::{level_link_button, replay_buttons, share_text_button, watch_button};
use super::verdict::{Reveal, Verdict};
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
    reveal: Single<'w, 's, &'static Reveal>,
    way_back: Res<'w, WayBack>,
    shape: Res<'w, ScreenShape>,
    commands: Commands<'w, 's>,
}

impl ResultCard<'_, '_> {
    /// `go_on` names the main button, and `add_lines` adds the rows that say how the game went.
    pub fn spawn(&mut self, title: String, go_on: String, add_lines: impl FnOnce(&mut Widget)) {
        let verdict = *self.verdict;
        let shows_more = self.reveal.shows_more;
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
        // These buttons come first in the menu, and so the highlight goes to them.
        if shows_more {
            replay_buttons(
                &mut rows.row(),
                &verdict.replay,
                &verdict.boasts,
                verdict.own_level(),
            );
            if let Some(PlayedLevel::Shared(level)) = &verdict.level {
                keeping_row(&mut rows, level);
            }
        }
        usual_buttons(
            &mut card.fixed_rows(),
            verdict,
            shows_more,
            &self.way_back,
            go_on,
        );
    }
}

/// The main button, and under it the way back and at most two more.
fn usual_buttons(
    rows: &mut Widget,
    verdict: &Verdict,
    shows_more: bool,
    way_back: &WayBack,
    go_on: String,
) {
    let leads_elsewhere = verdict.next.is_some();
    let main_button = rows.primary(go_on).with(GoOnButton).triggers(GoOn);
    if leads_elsewhere {
        main_button.shortcuts(&[PAUSE]);
    } else {
        main_button.shortcuts(&[PAUSE, RESTART]);
    }

    let mut buttons = rows.row();
    buttons
        .stacked("icon-home", home_caption(way_back))
        .shortcuts(&[Intent::Back])
        .triggers(Leave(Destination::Home));
    if leads_elsewhere {
        buttons
            .stacked("icon-again", tr!("play-again"))
            .shortcuts(&[RESTART])
            .triggers(PlayAgain);
    }
    if shows_more {
        return;
    }
    if !leads_elsewhere {
        likeliest_button(&mut buttons, verdict);
    }
    buttons.stacked("icon-more", tr!("more")).observe(show_more);
}

/// Of all that More offers, this is what a player most likely wants after such a game.
fn likeliest_button(buttons: &mut Widget, verdict: &Verdict) {
    if let Some(share_text) = verdict.boasts.last() {
        share_text_button(buttons, share_text);
    } else if let Some(PlayedLevel::Shared(level)) = &verdict.level {
        let keep = KeepLevel {
            level: level.clone(),
            then_edit: false,
        };
        buttons
            .stacked("icon-save", tr!("keep-level"))
            .triggers(keep);
    } else if let Some(level) = verdict.own_level() {
        level_link_button(buttons, level);
    } else {
        watch_button(buttons, &verdict.replay);
    }
}

/// Setting a state to the value that it has already spawns its menu anew.
fn show_more(_: On<Activate>, mut reveal: Single<&mut Reveal>, mut menu: ResMut<NextState<Menu>>) {
    reveal.shows_more = true;
    menu.set(Menu::Result);
}
