//! The game that the autopilot plays behind the menus: one mode after another, or a set-up's preview.

use bevy::prelude::*;
use bevy::window::WindowFocused;
use rand::Rng;

use super::common::Generator;
use crate::app::choices::{Choices, Previewed};
use crate::app::states::{Phase, Screen, Transitions, pending};
use crate::app::ui::Ui;
use crate::app::view::ReducedMotion;
use crate::sim::game::modes::modes;
use crate::sim::game::{Progress, RunKind, StartGame};
use crate::sim::rules::options::{AUTOPILOT, PLAYERS, RIVALS, SIZE, STEP_MS};
use crate::sim::rules::streams::index_below;
use crate::sim::rules::{Options, Setup, Value};

const CELL_PX: f32 = 44.0;
const STEP_MILLISECONDS: u32 = 170;
/// It starts over after this many apples, or as many steps without one.
const APPLES: u32 = 10;
const HUNGRY_STEPS: u32 = 400;

pub(super) fn plugin(app: &mut App) {
    let renew = renew_demo.in_set(Ui::Flow).run_if(in_state(Screen::Title));
    app.init_resource::<Demo>()
        .add_systems(OnEnter(Screen::Title), start_demo)
        .add_systems(Update, (renew, tend_demo.in_set(Ui::Describe)));
}

#[derive(Resource, Default)]
struct Demo {
    /// The set-up that is being looked at.
    preview: Option<Options>,
    /// The place of the mode that was shown last. The very first game is a plain one.
    mode: Option<usize>,
}

fn renew_demo(
    previews: Query<&Previewed>,
    (choices, progress, mut demo): (Choices, Res<Progress>, ResMut<Demo>),
    mut commands: Commands,
) {
    let preview = previews.single().ok().map(|menu| menu.0.for_play(&choices));
    let is_over = !progress.can_step() || progress.step - progress.last_meal_step > HUNGRY_STEPS;
    if preview != demo.preview || is_over || (preview.is_none() && progress.apples_eaten >= APPLES)
    {
        demo.preview = preview;
        commands.run_system_cached(start_demo);
    }
}

fn start_demo(
    mut demo: ResMut<Demo>,
    mut generator: Generator,
    windows: Query<&Window>,
    mut commands: Commands,
) -> Result {
    let previewed = demo.preview.clone().and_then(|mut options| {
        let snakes = options.get(&PLAYERS).unwrap_or(1) + options.get(&RIVALS).unwrap_or(0);
        options = options
            .with(&PLAYERS, 1)
            .with(&RIVALS, snakes.saturating_sub(1))
            .with(&AUTOPILOT, true);
        Setup::with_built_in_level(options).ok()?.resolve().ok()
    });
    let rules = match previewed {
        Some(rules) => rules,
        None => {
            let window = windows.single().map_or(Vec2::ONE, Window::size);
            let cells = (window / CELL_PX.max(window.max_element() / 30.0))
                .as_ivec2()
                .max(IVec2::splat(7));
            let mut options = Options::default()
                .with(&SIZE, cells.into())
                .with(&STEP_MS, STEP_MILLISECONDS);
            if let Some(mode) = demo.mode.and_then(|place| modes().nth(place)) {
                options.set_value(mode.option, Some(Value::Switch(true)));
            }
            let count = modes().count();
            demo.mode = Some(demo.mode.map_or_else(
                || index_below(&mut generator, count),
                |place| (place + 1) % count,
            ));
            Setup::from(options.with(&AUTOPILOT, true)).resolve()?
        }
    };
    commands.trigger(StartGame {
        rules,
        seed: generator.next_u64(),
        run_kind: RunKind::Live,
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
