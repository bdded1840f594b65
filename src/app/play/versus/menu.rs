//! The set-up menu for several snakes.

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

use crate::app::choices::{Choices, Previewed, SavedSetup, choice, mode_tiles, surprise_tile};
use crate::app::controls::Intent;
use crate::app::play::common::{OpenRoom, Play};
use crate::app::settings::Command;
use crate::app::states::Menu;
use crate::app::ui::{
    Help, Notice, Open, ScreenShape, Shortcuts, back_button, docked_panel, grid, link, panel,
    pictured, primary, stepper, triggers,
};
use crate::net::protocol::ROUNDS_TO_WIN;
use crate::sim::game::modes::modes;
use crate::sim::rules::options::{LEVEL, MAX_SNAKES, OptionOf, PLAYERS, RIVAL_SKILL, RIVALS, SIZE};
use crate::sim::rules::{Setup, Value};
use crate::sim::setup::catalogue::ARENAS;
use crate::words;

const SAVED: SavedSetup = SavedSetup::Versus;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Versus), spawn_menu)
        .add_systems(OnEnter(Menu::Modes), spawn_picker);
}

/// Those that an online room has too.
pub fn rule_rows(rows: &mut ChildSpawner) {
    rows.spawn((stepper("Rival skill"), SAVED.words(&RIVAL_SKILL, "normal")));
    rows.spawn((stepper("Arena"), arena()));
    rows.spawn((stepper("Speed"), SAVED.pace()));
    let modes = choice(
        |choices| (vec![((), chosen_modes(choices))], ()),
        |_, ()| {},
    );
    rows.spawn((
        link("Modes", ""),
        modes,
        Help::new("Twists for the match"),
        triggers(Open(Menu::Modes)),
    ));
}

fn chosen_modes(choices: &Choices) -> String {
    let options = SAVED.read(choices);
    let chosen: Vec<&str> = modes()
        .filter(|rule| rule.is_in(&options))
        .map(|rule| words::options::title(rule.option))
        .collect();
    match chosen.len() {
        0 => "None".into(),
        1 | 2 => chosen.join(", "),
        count => count.to_string(),
    }
}

fn spawn_menu(mut commands: Commands) {
    let rows = Children::spawn((
        Spawn((stepper("Players"), headcount(&PLAYERS, &RIVALS))),
        Spawn((stepper("Rivals"), headcount(&RIVALS, &PLAYERS))),
        SpawnWith(rule_rows),
    ));
    let online = (
        pictured("icon-online", "Online"),
        Help::new("Play with friends elsewhere, by a link"),
        triggers(OpenRoom),
    );
    let help = Help(format!(
        "The first to win {ROUNDS_TO_WIN} rounds takes the match"
    ));
    let start = (
        primary("Start"),
        help,
        Shortcuts(&[Intent::Command(Command::Pause)]),
        observe(start),
    );
    commands.spawn(panel(
        Menu::Versus,
        "Versus",
        460.0,
        rows,
        children![back_button(), online, start],
    ));
}

fn spawn_picker(shape: Res<ScreenShape>, mut commands: Commands) {
    let tiles = Children::spawn((SpawnIter(mode_tiles(SAVED)), Spawn(surprise_tile(SAVED))));
    let rows = children![(grid(shape.tiles_across), tiles)];
    commands.spawn((
        Previewed(SAVED),
        docked_panel(Menu::Modes, "Modes", &shape, rows, children![back_button()]),
    ));
}

/// Changing one kind of snake adds or removes the other kind, to keep two to four in all.
fn headcount(own: &'static OptionOf<u32>, other: &'static OptionOf<u32>) -> impl Bundle {
    const MOST: u32 = MAX_SNAKES as u32;
    let list = |choices: &Choices| {
        let counts = (0..=MOST).map(|count| (count, count.to_string()));
        (counts.collect(), SAVED.read(choices).get(own).unwrap_or(0))
    };
    let choose = |choices: &mut Choices, count: u32| {
        SAVED.edit(choices, |options| {
            let others = options
                .get(other)
                .unwrap_or(0)
                .clamp(2u32.saturating_sub(count), MOST - count);
            options.set(own, count);
            options.set(other, others);
        });
    };
    (choice(list, choose), Help::new(words::options::help(own)))
}

/// Each arena is a size or a level.
fn arena() -> impl Bundle {
    let list = |choices: &Choices| {
        let open = SAVED
            .boards(choices)
            .into_iter()
            .map(|(size, name)| ([size, None], name));
        let built = ARENAS.iter().map(|entry| {
            (
                [None, Some(Value::Word(entry.id.into()))],
                entry.level.name.clone(),
            )
        });
        let mut arenas: Vec<_> = open.chain(built).collect();
        let current = [&*SIZE, &*LEVEL].map(|spec| SAVED.read(choices).value(spec).cloned());
        if let [Some(size), None] = &current
            && arenas.iter().all(|(arena, _)| *arena != current)
        {
            arenas.push((current.clone(), size.to_string()));
        }
        (arenas, current)
    };
    let choose = |choices: &mut Choices, [size, level]: [Option<Value>; 2]| {
        SAVED.edit(choices, |options| {
            options.set_value(&SIZE, size);
            options.set_value(&LEVEL, level);
        });
    };
    (
        choice(list, choose),
        Help::new("Every snake gets an equally good start"),
    )
}

fn start(_: On<Activate>, choices: Choices, mut commands: Commands) {
    match Setup::with_built_in_level(SAVED.for_play(&choices)) {
        Ok(setup) => commands.trigger(Play(setup)),
        Err(error) => commands.trigger(Notice::Problem(error.to_string())),
    }
}
