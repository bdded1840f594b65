//! The rest of a level: its name, size, modes and target.

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

use super::level_menu::{SendLevel, Sending};
use super::session::Editor;
use crate::app::choices::{Choices, LevelChoices, SavedSetup, mode_tiles, size_rows};
use crate::app::play::common::Ask;
use crate::app::states::{Menu, Screen};
use crate::app::ui::{
    Help, Open, ScreenShape, Ui, back_button, docked_panel, grid, link, pictured, row, stepper,
    triggers,
};
use crate::sim::game::modes::{modes, several_apples, target};
use crate::sim::rules::options::{RIVALS, SIZE};
use crate::sim::rules::text::shortened;
use crate::sim::rules::{Level, Value};
use crate::words;

const SAVED: SavedSetup = SavedSetup::Level;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::LevelDetails), (offer_choices, spawn_details))
        .add_systems(OnEnter(Menu::LevelModes), spawn_picker)
        .add_systems(
            Update,
            take_choices
                .before(Ui::Flow)
                .run_if(resource_changed::<LevelChoices>.and_eager(in_state(Screen::Edit))),
        );
}

fn offer_choices(editor: Res<Editor>, mut choices: ResMut<LevelChoices>) {
    choices.0 = editor
        .draft
        .options
        .clone()
        .with(&SIZE, editor.draft.size());
}

fn take_choices(choices: Res<LevelChoices>, mut editor: ResMut<Editor>) {
    let mut options = choices.0.clone();
    if let Some(size) = options.remove(&SIZE) {
        editor.change(|draft| {
            draft.options = options;
            draft.resize(size);
        });
    }
}

fn spawn_details(editor: Res<Editor>, shape: Res<ScreenShape>, mut commands: Commands) {
    let rename = Ask {
        title: "The level's name",
        text: editor.draft.name.clone(),
        most_chars: Level::NAME_CHARS,
        then: |name, commands| {
            commands.run_system_cached_with(
                |In(name): In<String>, mut editor: ResMut<Editor>| {
                    editor.change(|draft| draft.name = name)
                },
                name,
            )
        },
    };
    let chosen = modes()
        .filter(|mode| mode.is_in(&editor.draft.options))
        .count();
    let rivals = |_: &Choices| {
        (0..4)
            .map(|count| {
                (
                    (count > 0).then_some(Value::Number(count)),
                    count.to_string(),
                )
            })
            .collect()
    };
    let send = |how| {
        observe(
            move |_: On<Activate>, editor: Res<Editor>, mut commands: Commands| {
                commands.trigger(SendLevel(editor.draft.clone(), how))
            },
        )
    };
    let rows = Children::spawn((
        Spawn((
            row(),
            children![
                (pictured("icon-link", "Copy link"), send(Sending::Link)),
                (pictured("icon-save", "Save file"), send(Sending::File))
            ],
        )),
        Spawn((
            link("Name", &shortened(&editor.draft.name, 18)),
            triggers(rename),
        )),
        Spawn((
            link("Modes", &chosen.to_string()),
            Help::new("Twists for this level"),
            triggers(Open(Menu::LevelModes)),
        )),
        Spawn((
            stepper(words::options::title(target::RULE.option)),
            SAVED.number(&target::RULE),
        )),
        Spawn((stepper("Apples"), SAVED.number(&several_apples::RULE))),
        SpawnWith(|rows: &mut ChildSpawner| size_rows(SAVED, rows)),
        Spawn((stepper("Rivals"), SAVED.binding(&RIVALS, rivals))),
    ));
    commands.spawn(docked_panel(
        Menu::LevelDetails,
        "Level",
        &shape,
        rows,
        children![back_button()],
    ));
}

fn spawn_picker(shape: Res<ScreenShape>, mut commands: Commands) {
    let rows = children![(
        grid(shape.tiles_across),
        Children::spawn(SpawnIter(mode_tiles(SAVED)))
    )];
    commands.spawn(docked_panel(
        Menu::LevelModes,
        "Modes",
        &shape,
        rows,
        children![back_button()],
    ));
}
