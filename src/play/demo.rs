//! The calm game that the autopilot plays behind the menus.

use bevy::prelude::*;
use bevy::window::WindowFocused;

use super::common::{Generator, ToTitle, fresh_seed};
use crate::game::{Occasion, Progress, StartGame};
use crate::rules::options::{AUTOPILOT, SIZE, STEP_MS};
use crate::rules::{Options, Setup};
use crate::states::{Menu, Phase, Screen, Transitions, pending};
use crate::ui::Ui;
use crate::view::ReducedMotion;

const CELL_PX: f32 = 44.0;
const STEP_MILLISECONDS: u32 = 170;
/// It starts over before the board gets busy.
const APPLES: u32 = 30;

pub(super) fn plugin(app: &mut App) {
    let is_spent = |progress: Res<Progress>| !progress.can_step() || progress.apples_eaten > APPLES;
    let renew = start_demo.run_if(in_state(Screen::Title).and_then(is_spent));
    app.add_observer(|_: On<ToTitle>, mut next: Transitions| {
        next.go(Screen::Title, Phase::Paused, Menu::Title)
    })
    .add_systems(OnEnter(Screen::Title), start_demo)
    .add_systems(
        Update,
        (renew.in_set(Ui::Flow), tend_demo.in_set(Ui::Describe)),
    );
}

fn start_demo(generator: Generator, windows: Query<&Window>, mut commands: Commands) -> Result {
    let window = windows.single().map_or(Vec2::ONE, Window::size);
    let cells = (window / CELL_PX.max(window.max_element() / 30.0))
        .as_ivec2()
        .max(IVec2::splat(7));
    let options = Options::default()
        .with(&SIZE, cells.into())
        .with(&STEP_MS, STEP_MILLISECONDS);
    let rules = Setup::from(options.with(&AUTOPILOT, true)).resolve()?;
    let seed = fresh_seed(generator);
    commands.trigger(StartGame {
        rules,
        seed,
        occasion: Occasion::Live,
    });
    Ok(())
}

/// It stands still where motion is reduced, and while the window is in the background.
fn tend_demo(
    (screen, phase, mut next): (Res<State<Screen>>, Res<State<Phase>>, Transitions),
    reduced: Res<ReducedMotion>,
    mut focus: MessageReader<WindowFocused>,
    mut is_unfocused: Local<bool>,
) {
    *is_unfocused = focus
        .read()
        .last()
        .map_or(*is_unfocused, |change| !change.focused);
    let wanted = if reduced.0 || *is_unfocused {
        Phase::Paused
    } else {
        Phase::Playing
    };
    if *screen == Screen::Title && pending(&next.screen).is_none() && *phase != wanted {
        next.phase.set(wanted);
    }
}
