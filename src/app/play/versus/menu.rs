//! The set-up menu for several snakes.

use bevy::prelude::*;
use bevy::ui_widgets::Activate;

use crate::app::choices::{Choices, Previewed, SavedSetup, choice, mode_tiles, surprise_tile};
use crate::app::controls::Intent;
use crate::app::session::Play;
use crate::app::settings::Command;
use crate::app::states::Menu;
use crate::app::ui::{
    FINGER_SIZE, Help, IsPointerResting, Notice, Panel, Reopen, ScreenShape, Ui, Widget,
};
use crate::net::protocol::ROUNDS_TO_WIN;
use crate::sim::game::modes::{modes, shrink};
use crate::sim::rules::OptionValue;
use crate::sim::rules::options::{
    LEVEL, MAX_ON_ONE_SCREEN, OptionOf, PLAYERS, RIVAL_SKILL, RIVALS, SIZE,
};
use crate::sim::setup::catalogue::{self, VERSUS_BOARDS};
use crate::sim::setup::with_built_in_level;
use crate::words::names::level_name;
use crate::words::text::listed;
use crate::words::{self, tr};

const SAVED: SavedSetup = SavedSetup::Versus;
/// A match needs at least this many snakes.
const FEWEST_SNAKES: u32 = 2;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Versus), spawn_menu)
        .add_systems(OnEnter(Menu::Modes), spawn_picker)
        .add_systems(
            Update,
            reopen_for_rivals.in_set(Ui::Describe).ambiguous_with_all(),
        );
}

/// Whether there were rivals when the menu was spawned. Only then does it offer their skill.
#[derive(Component)]
struct OffersSkill(bool);

fn has_rivals(choices: &Choices) -> bool {
    SAVED.read(choices).get(&RIVALS).unwrap_or(0) > 0
}

/// This waits until a finger lets go, because a new menu would end the repeating of a held arrow.
fn reopen_for_rivals(
    offers: Single<&OffersSkill>,
    choices: Choices,
    is_resting: Res<IsPointerResting>,
    mut commands: Commands,
) {
    if offers.0 != has_rivals(&choices) && !is_resting.0 {
        commands.trigger(Reopen);
    }
}

/// Spawns the rows that an online room's rules have too.
pub fn rule_rows(rows: &mut Widget, choices: &Choices) {
    let offers_skill = has_rivals(choices);
    rows.at(rows.entity).with(OffersSkill(offers_skill));
    if offers_skill {
        rows.stepper(tr!("versus-rival-skill"))
            .with(SAVED.words(&RIVAL_SKILL, "normal"));
    }
    rows.stepper(tr!("setup-board"))
        .with(choice(list_boards, choose_board))
        .help(tr!("versus-board-help"));
    rows.stepper(tr!("speed")).with(SAVED.pace());
    // This choice has a single value, because the link only shows what the picker has chosen.
    let modes = choice(
        |choices| (vec![((), chosen_modes(choices))], ()),
        |_, ()| {},
    );
    rows.link(tr!("modes"), "")
        .with(modes)
        .help(tr!("versus-modes-help"))
        .opens(Menu::Modes);
    rows.switch(words::options::title(shrink::RULE.option))
        .with(SAVED.switch(&shrink::RULE));
    // The menu is centred, so it must keep its height for the arrows to stay under the finger.
    if !offers_skill {
        rows.child(Node {
            min_height: px(FINGER_SIZE),
            ..default()
        });
    }
}

/// The names of the modes that are on, or their number if there are many.
fn chosen_modes(choices: &Choices) -> String {
    let options = SAVED.read(choices);
    let chosen: Vec<String> = modes()
        .filter(|mode| mode.is_in(&options))
        .map(|mode| words::options::title(mode.option))
        .collect();
    match chosen.len() {
        0 => tr!("versus-no-modes"),
        1 | 2 => listed(&chosen),
        count => count.to_string(),
    }
}

fn spawn_menu(choices: Choices, mut commands: Commands) {
    let mut menu = Panel::new(&mut commands, Menu::Versus, tr!("versus"), 460.0);
    let mut rows = menu.rows();
    rows.stepper(tr!("players"))
        .with(headcount(&PLAYERS, &RIVALS));
    rows.stepper(tr!("rivals"))
        .with(headcount(&RIVALS, &PLAYERS));
    rule_rows(&mut rows, &choices);

    let mut footer = menu.footer();
    footer.back_button();
    footer
        .pictured("icon-online", tr!("online"))
        .help(tr!("versus-online-help"))
        .opens(Menu::Online);
    footer
        .primary(tr!("versus-start"))
        .help(tr!("versus-start-help", count = ROUNDS_TO_WIN))
        .shortcuts(&[Intent::Command(Command::Pause)])
        .observe(start);
}

fn spawn_picker(shape: Res<ScreenShape>, mut commands: Commands) {
    let mut menu =
        Panel::docked(&mut commands, Menu::Modes, tr!("modes"), &shape).with(Previewed(SAVED));
    let mut rows = menu.rows();
    let mut tiles = rows.grid(shape.tiles_across);
    mode_tiles(&mut tiles, SAVED);
    surprise_tile(&mut tiles, SAVED);
    menu.footer().back_button();
}

/// Binds a stepper to the number of one kind of snake. Changing it adds or removes snakes of the
/// other kind, to keep two to four in all.
fn headcount(own: &'static OptionOf<u32>, other: &'static OptionOf<u32>) -> impl Bundle {
    const MOST_SNAKES: u32 = MAX_ON_ONE_SCREEN as u32;
    let list = |choices: &Choices| {
        let counts = (0..=MOST_SNAKES).map(|count| (count, count.to_string()));
        let current = SAVED.read(choices).get(own).unwrap_or(0);
        (counts.collect(), current)
    };
    let choose = |choices: &mut Choices, count: u32| {
        SAVED.edit(choices, |options| {
            let fewest_others = FEWEST_SNAKES.saturating_sub(count);
            let most_others = MOST_SNAKES - count;
            let others = options.get(other).unwrap_or(0);
            options.set(own, count);
            options.set(other, others.clamp(fewest_others, most_others));
        });
    };
    (choice(list, choose), Help(words::options::help(own)))
}

/// Where a match is played: an open board of some size, or a level.
#[derive(Clone, PartialEq)]
struct MatchBoard {
    size: Option<OptionValue>,
    level: Option<OptionValue>,
}

/// All the boards with their names, and the one that is chosen.
fn list_boards(choices: &Choices) -> (Vec<(MatchBoard, String)>, MatchBoard) {
    let mut boards = Vec::new();
    for (size, name) in SAVED.boards(choices) {
        boards.push((MatchBoard { size, level: None }, name));
    }
    for entry in VERSUS_BOARDS.iter() {
        let level = Some(OptionValue::Word(entry.id.into()));
        boards.push((
            MatchBoard { size: None, level },
            level_name(&entry.level.name),
        ));
    }

    let options = SAVED.read(choices);
    let current = MatchBoard {
        size: options.value(&SIZE).cloned(),
        level: options.value(&LEVEL).cloned(),
    };
    // A level or a size that came from elsewhere joins the list, so that the stepper can show it.
    if boards.iter().all(|(board, _)| *board != current) {
        if let Some(id) = options.get(&LEVEL) {
            let name = catalogue::named(&id).map_or(id, |level| level.name.clone());
            boards.push((current.clone(), level_name(&name)));
        } else if let Some(size) = &current.size {
            boards.push((current.clone(), size.to_string()));
        }
    }
    (boards, current)
}

fn choose_board(choices: &mut Choices, board: MatchBoard) {
    SAVED.edit(choices, |options| {
        options.set_value(&SIZE, board.size);
        options.set_value(&LEVEL, board.level);
    });
}

fn start(_: On<Activate>, choices: Choices, mut commands: Commands) {
    match with_built_in_level(SAVED.read(&choices)) {
        Ok(setup) => commands.trigger(Play(setup)),
        Err(error) => commands.trigger(Notice::Problem(error.to_string())),
    }
}
