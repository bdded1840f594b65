//! The game that the autopilot plays behind the menus. It shows one mode after another, the
//! set-up that the player is choosing, or their snake from close up while they dress it.

use bevy::prelude::*;
use bevy::window::WindowFocused;
use rand::Rng;

use crate::app::choices::{Choices, Previewed};
use crate::app::session::Generator;
use crate::app::states::{Menu, Phase, Screen, Transitions, pending};
use crate::app::ui::{Layout, ScreenShape, Ui};
use crate::app::view::ReducedMotion;
use crate::sim::game::modes::modes;
use crate::sim::game::{Progress, RunKind, StartGame};
use crate::sim::rules::options::{AUTOPILOT, LENGTH, PLAYERS, RIVALS, SIZE, STEP_MS};
use crate::sim::rules::streams::index_below;
use crate::sim::rules::{OptionValue, Options, Rules, Setup};
use crate::sim::setup::{resolve, with_built_in_level};

/// The board fills its room with cells of about this size, within the two limits below.
const CELL_UNITS: f32 = 38.0;
/// The title menu takes about this much height under the board, or this much width beside it.
const MENU_UNITS: f32 = 300.0;
const FEWEST_CELLS_A_SIDE: i32 = 7;
const MOST_CELLS_A_SIDE: f32 = 30.0;
const STEP_MILLISECONDS: u32 = 170;
/// The modes that are shown in turn. In others the snake would look broken to a newcomer.
const SHOWN_MODES: [&str; 8] = [
    "bonus",
    "sprouting-walls",
    "keys",
    "boxes",
    "magnet",
    "poison",
    "wings",
    "mines",
];
/// The next mode is shown after this many apples.
const APPLES_PER_MODE: u32 = 10;
/// A game starts over when nobody has eaten for this many steps.
const HUNGRY_STEPS: u32 = 400;
/// A close-up's board has about this many cells, and sides of these lengths.
const CLOSE_UP_CELLS: f32 = 28.0;
const CLOSE_UP_SIDES: (IVec2, IVec2) = (IVec2::splat(4), IVec2::splat(8));
const CLOSE_UP_STEP_MILLISECONDS: u32 = 320;
/// A close-up starts over after this many apples, before the snake has filled the small board.
const CLOSE_UP_APPLES: u32 = 5;

pub(super) fn plugin(app: &mut App) {
    let renew = renew_demo
        .in_set(Ui::Flow)
        .ambiguous_with_all()
        .run_if(in_state(Screen::Title));
    app.init_resource::<Demo>()
        .add_systems(OnEnter(Screen::Title), start_demo)
        .add_systems(Update, (renew, pause_or_resume.in_set(Ui::Describe)));
}

#[derive(Resource, Default)]
struct Demo {
    /// The set-up that the player is looking at, or that of the close-up.
    preview: Option<Options>,
    /// The place of the mode to show next. It is `None` at first, so the first game is a plain one.
    next_mode: Option<usize>,
}

fn renew_demo(
    previews: Query<&Previewed>,
    choices: Choices,
    progress: Res<Progress>,
    menu: Res<State<Menu>>,
    layout: Res<Layout>,
    mut demo: ResMut<Demo>,
    mut commands: Commands,
) {
    let previewed = previews.single().ok();
    let mut preview = previewed.map(|Previewed(setup)| setup.read(&choices));
    let mut has_shown_enough = preview.is_none() && progress.apples_eaten >= APPLES_PER_MODE;
    if *menu == Menu::Looks {
        preview = Some(close_up_options(layout.stage.size()));
        has_shown_enough = progress.apples_eaten >= CLOSE_UP_APPLES;
    }
    let is_stuck = progress.step - progress.last_meal_step > HUNGRY_STEPS;
    let is_over = !progress.can_step() || is_stuck || has_shown_enough;
    // The board was chosen to fill the screen, which has another shape once a phone is turned.
    let is_reshaped = choices.shape.is_changed() && !choices.shape.is_added();
    if preview != demo.preview || is_over || is_reshaped {
        demo.preview = preview;
        commands.run_system_cached(start_demo);
    }
}

fn start_demo(
    mut demo: ResMut<Demo>,
    mut generator: Generator,
    layout: Res<Layout>,
    shape: Res<ScreenShape>,
    mut commands: Commands,
) -> Result {
    let rules = if let Some(rules) = demo.preview.clone().and_then(preview_rules) {
        rules
    } else {
        let menu_side = if shape.docks_below { Vec2::Y } else { Vec2::X };
        let room = layout.safe.size() - MENU_UNITS * menu_side;
        let options = showcase_options(room, demo.next_mode);
        let mode_count = SHOWN_MODES.len();
        demo.next_mode = Some(match demo.next_mode {
            Some(place) => (place + 1) % mode_count,
            None => index_below(&mut generator, mode_count),
        });
        resolve(&Setup::from(options))?
    };
    commands.trigger(StartGame {
        rules,
        seed: generator.next_u64(),
        run_kind: RunKind::Live,
    });
    Ok(())
}

/// The rules of a set-up with the computer steering every snake, or `None` if it cannot be played.
fn preview_rules(mut options: Options) -> Option<Rules> {
    let snakes = options.get(&PLAYERS).unwrap_or(1) + options.get(&RIVALS).unwrap_or(0);
    options.set(&PLAYERS, 1);
    options.set(&RIVALS, snakes.saturating_sub(1));
    options.set(&AUTOPILOT, true);
    let setup = with_built_in_level(options).ok()?;
    resolve(&setup).ok()
}

/// A game that fills this much room, with the mode at that place in `SHOWN_MODES`.
fn showcase_options(room: Vec2, mode: Option<usize>) -> Options {
    let cell_units = CELL_UNITS.max(room.max_element() / MOST_CELLS_A_SIDE);
    let cells = (room / cell_units).as_ivec2();
    let cells = cells.max(IVec2::splat(FEWEST_CELLS_A_SIDE));
    let mut options = Options::default()
        .with(&SIZE, cells.into())
        .with(&STEP_MS, STEP_MILLISECONDS)
        .with(&AUTOPILOT, true);
    let name = mode.map(|place| SHOWN_MODES[place]);
    if let Some(mode) = modes().find(|mode| Some(mode.option.name) == name) {
        options.set_value(mode.option, Some(OptionValue::Switch(true)));
    }
    options
}

/// A game with no mode, on a board of so few cells that the snake is large in this much room.
fn close_up_options(room: Vec2) -> Options {
    let (shortest, longest) = CLOSE_UP_SIDES;
    let cell_units = (room.element_product() / CLOSE_UP_CELLS).sqrt();
    let cells = (room / cell_units)
        .round()
        .as_ivec2()
        .clamp(shortest, longest);
    Options::default()
        .with(&SIZE, cells.into())
        .with(&LENGTH, 5)
        .with(&STEP_MS, CLOSE_UP_STEP_MILLISECONDS)
}

/// The demo stands still if the player asks for less motion, and while the window is in the
/// background.
fn pause_or_resume(
    screen: Res<State<Screen>>,
    phase: Res<State<Phase>>,
    mut next: Transitions,
    reduced_motion: Res<ReducedMotion>,
    mut focus_changes: MessageReader<WindowFocused>,
    mut is_in_background: Local<bool>,
) {
    if let Some(change) = focus_changes.read().last() {
        *is_in_background = !change.focused;
    }
    let wanted = if reduced_motion.0 || *is_in_background {
        Phase::Paused
    } else {
        Phase::Playing
    };
    let stays_on_title = *screen == Screen::Title && pending(&next.screen).is_none();
    if stays_on_title && *phase != wanted {
        next.phase.set(wanted);
    }
}
