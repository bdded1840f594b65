//! Which screen is up, and the way back from it.

use bevy::prelude::*;
use bevy::state::state::StateTransition;

use crate::game::Phase;
use crate::screens::widgets::{self, Menu};

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>()
        .init_state::<Phase>()
        .init_resource::<Trail>();
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    /// No menu: presses go to the game.
    #[default]
    Game,
    Title,
    Setup,
    Versus,
    Levels,
    Pause,
    Result,
    Settings,
    Keys,
    Help,
    Scores,
    Run,
    Viewer,
}

/// The screens that led here, each with the control that had the focus.
#[derive(Resource, Default)]
struct Trail(Vec<(Screen, usize)>);

pub fn screen(world: &World) -> Screen {
    *world.resource::<State<Screen>>().get()
}

pub fn phase(world: &World) -> Phase {
    *world.resource::<State<Phase>>().get()
}

// Both take effect at once rather than in the next frame, because the next press of this frame
// must already find the new state.

pub fn set_phase(world: &mut World, phase: Phase) {
    world.resource_mut::<NextState<Phase>>().set(phase);
    world.run_schedule(StateTransition);
}

fn set_screen(world: &mut World, screen: Screen, focus: Option<usize>) {
    world.resource_mut::<NextState<Screen>>().set(screen);
    world.run_schedule(StateTransition);
    widgets::open_page(world, focus);
}

/// Shows a screen with no way back from it.
pub fn show(world: &mut World, screen: Screen) {
    world.resource_mut::<Trail>().0.clear();
    set_screen(world, screen, None);
}

/// Shows a screen from which `back` returns to this one.
pub fn enter(world: &mut World, next: Screen) {
    let here = (screen(world), world.resource::<Menu>().focus);
    world.resource_mut::<Trail>().0.push(here);
    set_screen(world, next, None);
}

pub fn back(world: &mut World) {
    if let Some((screen, focus)) = world.resource_mut::<Trail>().0.pop() {
        set_screen(world, screen, Some(focus));
    }
}
