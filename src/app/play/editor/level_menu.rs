//! What can be done with one of the player's own levels.

use std::sync::Arc;

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

use super::review::in_words;
use super::session::Edit;
use crate::app::choices::Choices;
use crate::app::environment::{Environment, Request};
use crate::app::play::common::{Ask, Play, ShowTable};
use crate::app::states::Menu;
use crate::app::store::{OwnLevels, Records};
use crate::app::ui::{
    GoBack, Help, Notice, Open, back_button, grid, note, panel, pictured, primary, row, triggers,
};
use crate::sim::game::Outcome;
use crate::sim::replay::{Replay, level_link};
use crate::sim::rules::options::AUTOPILOT;
use crate::sim::rules::text::shortened;
use crate::sim::rules::{Level, Setup};
use crate::sim::setup::Draft;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_menu)
        .add_observer(try_level)
        .add_observer(send_level)
        .add_systems(OnEnter(Menu::MyLevel), spawn_menu);
}

/// By its id.
#[derive(Event, Clone)]
pub(super) struct ShowLevel(pub u64);

#[derive(Resource)]
struct ChosenLevel(u64);

#[derive(Event, Clone)]
pub(super) struct TryLevel(pub Draft, pub Trying);

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Trying {
    Myself,
    ByAutopilot,
    /// Only its scores are looked at.
    Scores,
}

#[derive(Event, Clone)]
pub(super) struct SendLevel(pub Draft, pub Sending);

#[derive(Clone, Copy)]
pub(super) enum Sending {
    Link,
    File,
}

fn open_menu(show: On<ShowLevel>, mut commands: Commands) {
    commands.insert_resource(ChosenLevel(show.0));
    commands.trigger(Open(Menu::MyLevel));
}

fn spawn_menu(chosen: Res<ChosenLevel>, levels: Res<OwnLevels>, mut commands: Commands) {
    let (id, Some(draft)) = (chosen.0, levels.draft(chosen.0).cloned()) else {
        return commands.trigger(GoBack);
    };
    let edit = move |_: On<Activate>, levels: Res<OwnLevels>, mut commands: Commands| {
        levels
            .draft(id)
            .inspect(|draft| commands.trigger(Edit(Some(id), (*draft).clone())));
    };
    let rename = Ask {
        title: "The level's name",
        text: draft.name.clone(),
        most_chars: Level::NAME_CHARS,
        then: |name, commands| commands.run_system_cached_with(rename, name),
    };
    let copy = move |_: On<Activate>,
                     mut levels: ResMut<OwnLevels>,
                     environment: Res<Environment>,
                     mut commands: Commands| {
        let Some(mut copy) = levels.draft(id).cloned() else {
            return;
        };
        copy.name = shortened(&format!("Copy of {}", copy.name), Level::NAME_CHARS);
        match levels.add(copy, environment.now_ms()) {
            Ok(_) => commands.trigger(GoBack),
            Err(cause) => commands.trigger(Notice::Problem(cause)),
        }
    };
    let delete = move |_: On<Activate>,
                       mut levels: ResMut<OwnLevels>,
                       environment: Res<Environment>,
                       mut commands: Commands| {
        levels.change(id, environment.now_ms(), |level| level.is_deleted = true);
        commands.trigger(GoBack);
    };
    let buttons = children![
        (
            pictured("icon-link", "Copy link"),
            Help::new("With your best win as the ghost"),
            triggers(SendLevel(draft.clone(), Sending::Link))
        ),
        (
            pictured("icon-save", "Save file"),
            triggers(SendLevel(draft.clone(), Sending::File))
        ),
        (
            pictured("icon-trophy", "Scores"),
            triggers(TryLevel(draft.clone(), Trying::Scores))
        ),
        (pictured("icon-edit", "Rename"), triggers(rename)),
        (pictured("icon-copy", "Make a copy"), observe(copy)),
        (
            pictured("icon-delete", "Delete"),
            Help::new("The last ten can be brought back"),
            observe(delete)
        ),
    ];
    let rows = children![
        note(&draft.name),
        (
            row(),
            children![
                (
                    primary("Play"),
                    triggers(TryLevel(draft.clone(), Trying::Myself))
                ),
                (pictured("icon-edit", "Edit"), observe(edit))
            ]
        ),
        (grid(2), buttons),
    ];
    commands.spawn(panel(
        Menu::MyLevel,
        "My level",
        400.0,
        rows,
        children![back_button()],
    ));
}

fn rename(
    In(name): In<String>,
    chosen: Res<ChosenLevel>,
    mut levels: ResMut<OwnLevels>,
    environment: Res<Environment>,
) {
    levels.change(chosen.0, environment.now_ms(), |level| {
        level
            .draft
            .iter_mut()
            .for_each(|draft| draft.name.clone_from(&name))
    });
}

fn checked(draft: &Draft, commands: &mut Commands) -> Option<Arc<Level>> {
    let rules = draft
        .rules()
        .inspect_err(|error| commands.trigger(Notice::News(in_words(error))))
        .ok()?;
    rules.setup.level
}

fn try_level(trial: On<TryLevel>, choices: Choices, mut commands: Commands) {
    let Some(level) = checked(&trial.0, &mut commands) else {
        return;
    };
    let mut setup = Setup {
        options: choices.for_level(&level),
        level: Some(level),
    };
    if trial.1 == Trying::ByAutopilot {
        setup.options.set(&AUTOPILOT, true);
    }
    match (trial.1, setup.resolve()) {
        (Trying::Scores, Ok(rules)) => commands.trigger(ShowTable(rules.key())),
        _ => commands.trigger(Play(setup)),
    }
}

fn send_level(
    send: On<SendLevel>,
    records: Res<Records>,
    environment: Res<Environment>,
    mut commands: Commands,
) {
    let Some(level) = checked(&send.0, &mut commands) else {
        return;
    };
    commands.write_message(match send.1 {
        Sending::Link => Request::Copy(level_link(
            &environment.page_address,
            &level,
            best_win(&level, &records),
        )),
        Sending::File => {
            let stem = level
                .name
                .replace(|mark: char| !mark.is_alphanumeric(), "-")
                .to_lowercase();
            Request::SaveFile {
                name: format!(
                    "snake-level-{}.txt",
                    String::from_iter(stem.chars().take(40))
                ),
                text: level.to_string(),
            }
        }
    });
    if matches!(send.1, Sending::Link) && environment.has_private_links() {
        let words = "This game knows no public page, so that link only opens when it is pasted into Snake. Save file works for anyone.";
        commands.trigger(Notice::News(words.into()));
    }
}

/// At any speed, and under whatever name the level had then.
fn best_win(level: &Level, records: &Records) -> Option<Replay> {
    let map = level.map_key();
    let tables = records.tables.iter().filter(|(key, _)| key.contains(&map));
    let replays = tables
        .flat_map(|(_, table)| table.best())
        .filter_map(|run| Replay::unpack(run.replay.as_ref()?).ok());
    let is_win = |replay: &Replay| {
        replay.claim.outcome == Outcome::Won(0)
            && replay.rules.level().is_some_and(|played| {
                played.options == level.options && played.map() == level.map()
            })
    };
    replays
        .filter(is_win)
        .min_by_key(|replay| replay.claim.standing())
}
