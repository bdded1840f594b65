//! Where the player is: the whole tree of states.
//!
//! ```text
//! Screen           whose game is on the board
//! ├── Phase        how that game stands
//! └── Menu         what lies over it
//! ```

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.init_state::<Screen>()
        .add_sub_state::<Phase>()
        .add_sub_state::<Menu>();
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    /// Only until the first frame, when there is no game yet.
    #[default]
    Starting,
    /// The autopilot's, behind the menus.
    Title,
    /// It is entered anew for each game.
    Play,
    /// A replay.
    Watch,
    /// No game, but a level that is being drawn.
    Edit,
}

#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Title | Screen::Play | Screen::Watch | Screen::Edit)]
pub enum Phase {
    /// Waiting for the first press.
    #[default]
    Ready,
    /// Turns pressed meanwhile are queued.
    Countdown,
    Playing,
    Paused,
    Over,
}

#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Title | Screen::Play | Screen::Watch | Screen::Edit)]
pub enum Menu {
    /// Presses go to the game.
    #[default]
    None,
    Title,
    Setup,
    /// Exact numbers for the set-up.
    More,
    Versus,
    /// The picker for versus.
    Modes,
    Levels,
    Settings,
    Keys,
    Help,
    /// The list of all tables.
    Scores,
    Dailies,
    Table,
    Run,
    Compare,
    Share,
    /// Says what an import will change.
    Import,
    MyLevels,
    MyLevel,
    /// The editor's tools.
    Editor,
    LevelDetails,
    LevelModes,
    Typing,
    Room,
    RoomRules,
    Pause,
    Result,
    /// Asks before a match is given up.
    Leave,
    /// A long replay is being checked.
    Checking,
    Viewer,
}

/// The changes that have been asked for. Bevy applies them after `PreUpdate`.
#[derive(SystemParam)]
pub struct Transitions<'w> {
    pub screen: ResMut<'w, NextState<Screen>>,
    pub phase: ResMut<'w, NextState<Phase>>,
    pub menu: ResMut<'w, NextState<Menu>>,
}

impl Transitions<'_> {
    pub fn go(&mut self, screen: Screen, phase: Phase, menu: Menu) {
        self.screen.set(screen);
        self.phase.set(phase);
        self.menu.set(menu);
    }

    pub fn is_pending(&self) -> bool {
        pending(&self.phase).is_some() || pending(&self.menu).is_some()
    }

    /// Whether all that is about to change is that the snakes begin to move.
    pub fn only_starts_play(&self) -> bool {
        pending(&self.phase) == Some(Phase::Playing) && pending(&self.menu).is_none()
    }
}

pub fn pending<S: bevy::state::state::FreelyMutableState + Copy>(next: &NextState<S>) -> Option<S> {
    match next {
        NextState::Unchanged => None,
        NextState::Pending(state) | NextState::PendingIfNeq(state) => Some(*state),
    }
}

/// While this exists, the game on the board is a copy of one that is stepped in another world, and
/// that cannot be paused.
#[derive(Resource)]
pub struct SteppedElsewhere;

/// A run condition.
pub fn steps_here(elsewhere: Option<Res<SteppedElsewhere>>) -> bool {
    elsewhere.is_none()
}
