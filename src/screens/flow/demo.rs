//! The calm game that the autopilot plays behind the menus.

use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowFocused};

use super::navigation::set_phase;
use super::{Mode, session};
use crate::game::{self, Phase, Progress};
use crate::pilot;
use crate::rules::options::{AUTOPILOT, SIZE, STEP_MS};
use crate::rules::{Options, Setup, Value};
use crate::screens::Ui;
use crate::view::Calm;

const CELL_PX: f32 = 44.0;
const STEP_MILLISECONDS: u64 = 170;
/// It starts over before the board gets busy.
const APPLES: u32 = 30;

pub(super) fn plugin(app: &mut App) {
    // Last, so that what it decides cannot land on a game that has started since it looked.
    app.add_systems(Update, tend_demo.after(Ui::Flow).before(Ui::Arrange));
}

pub(super) fn start(world: &mut World) {
    session::leave(world, Mode::Demo);
    let window = world
        .query_filtered::<&Window, With<PrimaryWindow>>()
        .single(world)
        .map_or(Vec2::ONE, Window::size);
    let cells = (window / CELL_PX.max(window.max_element() / 30.0))
        .as_ivec2()
        .max(IVec2::splat(7));
    let mut options = Options::default();
    options.set(&SIZE, Value::Size(cells.x, cells.y));
    options.set(&STEP_MS, Value::Number(STEP_MILLISECONDS));
    options.set(&AUTOPILOT, Value::Switch(true));
    let rules = Setup {
        options,
        level: None,
    }
    .resolve()
    .expect("any open board of 7 to 30 cells a side works");
    let seed = session::fresh_seed(world);
    game::start(world, rules, seed);
    pilot::take_seats(world);
    set_phase(world, Phase::Paused);
}

/// The demo stands still where motion is reduced, and while the window is in the background.
fn tend_demo(
    mode: Res<Mode>,
    calm: Res<Calm>,
    progress: Res<Progress>,
    phase: Res<State<Phase>>,
    mut focus: MessageReader<WindowFocused>,
    mut is_unfocused: Local<bool>,
    mut commands: Commands,
) {
    if let Some(change) = focus.read().last() {
        *is_unfocused = !change.focused;
    }
    if *mode != Mode::Demo {
        return;
    }
    let wanted = if calm.0 || *is_unfocused {
        Phase::Paused
    } else {
        Phase::Playing
    };
    if !progress.can_step() || progress.apples_eaten > APPLES {
        commands.queue(start);
    } else if *phase != wanted {
        commands.queue(move |world: &mut World| set_phase(world, wanted));
    }
}
