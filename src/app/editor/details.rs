//! The editor's More menu: a level's name, size, modes and target.

use std::ops::RangeInclusive;

use bevy::prelude::*;
use bevy::ui_widgets::Activate;

use super::link_and_file::{SendAs, SendLevel};
use super::open_level::Editor;
use crate::app::choices::{Ask, ChoiceMade, Choices, LevelChoices, SavedSetup, dial, mode_tiles};
use crate::app::controls::{Intent, Press};
use crate::app::states::{Menu, Screen};
use crate::app::ui::Subject;
use crate::app::ui::{Help, Panel, ScreenShape, Ui, ValueText};
use crate::sim::game::modes::modes;
use crate::sim::game::modes::several_apples::APPLES;
use crate::sim::game::modes::target::TARGET;
use crate::sim::rules::options::{Kind, MAX_ON_ONE_SCREEN, OptionOf, RIVALS, SIDE, SIZE};
use crate::sim::rules::text::shortened;
use crate::sim::rules::{Level, Options};
use crate::sim::setup::{Draft, vocabulary};
use crate::words::names::level_name;
use crate::words::options::{amount, help, title, unset};
use crate::words::tr;

const SETUP: SavedSetup = SavedSetup::Level;
const SHOWN_NAME_CHARS: usize = 14;

pub(super) fn plugin(app: &mut App) {
    let is_in_details = in_state(Menu::LevelDetails).or_else(in_state(Menu::LevelModes));
    let follow_draft = (offer_choices, show_name_and_modes)
        .after(Ui::Flow)
        .before(Ui::Describe)
        .run_if(in_state(Screen::Edit));
    app.add_systems(OnEnter(Menu::LevelDetails), (offer_choices, spawn_details))
        .add_systems(OnEnter(Menu::LevelModes), spawn_picker)
        .add_systems(OnEnter(Menu::Editor), stop_adjusting)
        .add_systems(Update, follow_draft)
        .add_observer(take_choice.run_if(in_state(Screen::Edit)))
        .add_observer(undo_or_redo.run_if(is_in_details));
}

/// These two rows show something of the draft, and open the menu where it is changed.
#[derive(Component)]
enum DetailsLink {
    Name,
    Modes,
}

fn choices_of(draft: &Draft) -> LevelChoices {
    LevelChoices(draft.options.clone().with(&SIZE, draft.size()))
}

/// The controls read and change `LevelChoices`, which this system keeps up with the draft.
fn offer_choices(editor: Res<Editor>, mut choices: ResMut<LevelChoices>) {
    choices.set_if_neq(choices_of(editor.draft()));
}

fn take_choice(_: On<ChoiceMade>, choices: Res<LevelChoices>, mut editor: ResMut<Editor>) {
    let before = choices_of(editor.draft());
    let changed = vocabulary::all().find(|spec| before.0.value(spec) != choices.0.value(spec));
    let Some(spec) = changed else {
        return;
    };
    let mut options = choices.0.clone();
    editor.adjust(spec.name, |sheet| {
        if let Some(size) = options.remove(&SIZE) {
            sheet.resize(size);
        }
        sheet.draft.options = options;
    });
}

fn stop_adjusting(mut editor: ResMut<Editor>) {
    editor.stop_adjusting();
}

/// These menus have no Undo button, but its keys still work.
fn undo_or_redo(press: On<Press>, mut editor: ResMut<Editor>, choices: ResMut<LevelChoices>) {
    match press.intent {
        Intent::Undo => editor.undo(),
        Intent::Redo => editor.redo(),
        _ => return,
    }
    // The next press may come in this very frame.
    offer_choices(editor.into(), choices);
}

fn spawn_details(shape: Res<ScreenShape>, mut commands: Commands) {
    let mut menu = Panel::docked(
        &mut commands,
        Menu::LevelDetails,
        tr!("editor-details"),
        &shape,
    );
    let mut rows = menu.rows();
    let mut buttons = rows.row();
    buttons
        .pictured("icon-link", tr!("copy-link"))
        .does(|commands| commands.run_system_cached_with(send, SendAs::Link));
    buttons
        .pictured("icon-save", tr!("save-file"))
        .does(|commands| commands.run_system_cached_with(send, SendAs::File));
    rows.link(tr!("name"), "")
        .with(DetailsLink::Name)
        .observe(ask_for_name);
    rows.link(tr!("modes"), "")
        .with(DetailsLink::Modes)
        .help(tr!("editor-modes-help"))
        .opens(Menu::LevelModes);

    let name_target = |apples| match apples {
        0 => unset(&TARGET),
        _ => amount(&TARGET, u64::from(apples)),
    };
    rows.stepper(title(&TARGET))
        .with(count(&TARGET, 0..=most(&TARGET), name_target));
    rows.stepper(title(&APPLES))
        .with(count(&APPLES, 1..=most(&APPLES), plainly));
    rows.stepper(tr!("editor-width")).with(side(0));
    rows.stepper(tr!("editor-height")).with(side(1));
    rows.stepper(tr!("rivals"))
        .with(count(&RIVALS, 0..=MAX_ON_ONE_SCREEN as u32 - 1, plainly));
    menu.footer().back_button();
}

fn spawn_picker(shape: Res<ScreenShape>, mut commands: Commands) {
    let mut menu = Panel::docked(&mut commands, Menu::LevelModes, tr!("modes"), &shape);
    mode_tiles(&mut menu.rows().grid(shape.tiles_across), SETUP);
    menu.footer().back_button();
}

/// `In` is an argument that whoever runs this system passes to it.
fn send(In(how): In<SendAs>, editor: Res<Editor>, mut commands: Commands) {
    let draft = editor.draft().clone();
    commands.trigger(SendLevel { draft, how });
}

fn ask_for_name(_: On<Activate>, editor: Res<Editor>, mut commands: Commands) {
    let ask = Ask {
        title: tr!("editor-ask-name"),
        text: editor.draft().name.clone(),
        most_chars: Level::NAME_CHARS,
        then: |name, commands| commands.run_system_cached_with(rename, name),
    };
    ask.open(&mut commands);
}

fn rename(In(name): In<String>, mut editor: ResMut<Editor>) {
    editor.rename(name);
}

fn show_name_and_modes(links: Query<(&DetailsLink, &mut ValueText)>, editor: Res<Editor>) {
    let draft = editor.draft();
    for (link, mut value) in links {
        let words = match link {
            DetailsLink::Name => shortened(&level_name(&draft.name), SHOWN_NAME_CHARS),
            DetailsLink::Modes => {
                let chosen = modes().filter(|mode| mode.is_in(&draft.options));
                chosen.count().to_string()
            }
        };
        value.set_if_neq(ValueText(words));
    }
}

fn plainly(number: u32) -> String {
    number.to_string()
}

fn most(option: &OptionOf<u32>) -> u32 {
    match option.kind {
        Kind::Number { max, .. } => max as u32,
        _ => 0,
    }
}

/// Binds a stepper to every number in `range`. The lowest one means that the option is left out.
fn count(
    option: &'static OptionOf<u32>,
    range: RangeInclusive<u32>,
    name: fn(u32) -> String,
) -> impl Bundle {
    let lowest = *range.start();
    let read = move |choices: &Choices| choices.level.0.get(option).unwrap_or(lowest);
    let choose = move |choices: &mut Choices, number| {
        if number == lowest {
            choices.level.0.remove(option);
        } else {
            choices.level.0.set(option, number);
        }
    };
    (dial(range, name, read, choose), Help(help(option)))
}

/// `axis` is 0 for the board's width and 1 for its height.
fn side(axis: usize) -> impl Bundle {
    let sides = |options: &Options| IVec2::from(options.get(&SIZE).unwrap_or_default());
    let read = move |choices: &Choices| sides(&choices.level.0)[axis] as u32;
    let choose = move |choices: &mut Choices, cells: u32| {
        let mut size = sides(&choices.level.0);
        size[axis] = cells as i32;
        choices.level.0.set(&SIZE, size.into());
    };
    let range = *SIDE.start() as u32..=*SIDE.end() as u32;
    let name = |cells: u32| tr!("editor-cell-count", count = cells);
    let binding = dial(range, name, read, choose);
    (binding, Help(help(&SIZE)))
}
