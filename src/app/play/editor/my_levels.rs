//! The list of the player's own levels.

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

use super::level_menu::ShowLevel;
use super::session::Edit;
use crate::app::controls::Intent;
use crate::app::environment::{Environment, Request};
use crate::app::play::common::{Home, KeepLevel};
use crate::app::states::Menu;
use crate::app::store::OwnLevels;
use crate::app::ui::{
    Help, Notice, Reopen, ScreenShape, Shortcuts, button, entry, list, note, panel, pictured,
    requests, row, triggers,
};
use crate::sim::rules::options::PRESET;
use crate::sim::rules::text::shortened;
use crate::sim::rules::{Cell, Options};
use crate::sim::setup::Draft;

const NEW_SIZE: (i32, i32) = (12, 10);
const LISTED_NAME_CHARS: usize = 22;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_list)
        .add_observer(keep_level)
        .add_systems(OnEnter(Menu::MyLevels), spawn_list);
}

#[derive(Event, Clone)]
pub struct OpenMyLevels;

/// With none yet, there is nothing to do there but to begin one.
fn open_list(
    _: On<OpenMyLevels>,
    levels: Res<OwnLevels>,
    mut menu: ResMut<NextState<Menu>>,
    mut commands: Commands,
) {
    match levels.0.is_empty() {
        true => commands.run_system_cached(begin_level),
        false => menu.set(Menu::MyLevels),
    }
}

fn begin_level(levels: Res<OwnLevels>, shape: Res<ScreenShape>, mut commands: Commands) {
    let size = if shape.is_tall {
        (NEW_SIZE.1, NEW_SIZE.1)
    } else {
        NEW_SIZE
    };
    let name = format!("Level {}", levels.0.len() + 1);
    let mut draft = Draft::blank(
        &name,
        Options::default().with(&PRESET, "casual".into()),
        size,
    );
    draft.set(Cell::new(3, size.1 / 2), '>');
    commands.trigger(Edit(None, draft));
}

fn keep_level(
    keep: On<KeepLevel>,
    mut levels: ResMut<OwnLevels>,
    environment: Res<Environment>,
    mut commands: Commands,
) {
    let draft = Draft::of(&keep.level);
    if keep.then_edit {
        return commands.trigger(Edit(None, draft));
    }
    let is_kept = levels.list(false).iter().any(|(_, known)| **known == draft);
    commands.trigger(
        match if is_kept {
            Ok(0)
        } else {
            levels.add(draft, environment.now_ms())
        } {
            Ok(_) => Notice::News("It is in My levels, under Editor.".into()),
            Err(cause) => Notice::Problem(cause),
        },
    );
}

fn spawn_list(levels: Res<OwnLevels>, mut home: ResMut<Home>, mut commands: Commands) {
    home.set_if_neq(Home {
        menu: Menu::MyLevels,
        caption: "My levels",
        ..Home::TITLE
    });
    let name = |draft: &Draft| shortened(&draft.name, LISTED_NAME_CHARS);
    let kept = levels.list(false).into_iter().map(|(id, draft)| {
        (
            entry(
                &name(draft),
                &format!("{}x{}", draft.size().0, draft.size().1),
            ),
            triggers(ShowLevel(id)),
        )
    });
    let deleted = levels.list(true).into_iter().map(|(id, draft)| {
        let bring_back = move |_: On<Activate>,
                               mut levels: ResMut<OwnLevels>,
                               environment: Res<Environment>,
                               mut commands: Commands| {
            levels.change(id, environment.now_ms(), |level| level.is_deleted = false);
            commands.trigger(Reopen);
        };
        (entry(&name(draft), "Bring back"), observe(bring_back))
    });
    let (kept, deleted): (Vec<_>, Vec<_>) = (kept.collect(), deleted.collect());
    let begin =
        observe(|_: On<Activate>, mut commands: Commands| commands.run_system_cached(begin_level));
    let rows = Children::spawn((
        Spawn((
            row(),
            children![(pictured("icon-edit", "New level"), begin)],
        )),
        Spawn((list(1), Children::spawn(SpawnIter(kept.into_iter())))),
        SpawnIter((!deleted.is_empty()).then(|| note("Deleted")).into_iter()),
        Spawn((list(1), Children::spawn(SpawnIter(deleted.into_iter())))),
    ));
    let back = observe(|_: On<Activate>, mut menu: ResMut<NextState<Menu>>| menu.set(Menu::Title));
    let footer = children![
        (
            pictured("icon-left", "Back"),
            Shortcuts(&[Intent::Back]),
            back
        ),
        (
            button("Open a file…"),
            Help::new("A level, or Google Snake share codes"),
            requests(Request::Open)
        ),
        (
            button("Paste"),
            Help::new("A level's link, or a Google Snake share code"),
            requests(Request::Paste)
        ),
    ];
    commands.spawn(panel(Menu::MyLevels, "My levels", 460.0, rows, footer));
}
