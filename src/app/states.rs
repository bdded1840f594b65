//! Where the player is: the whole tree of states.
//!
//! A Bevy state is an enum with one current value. Systems can run only in one value, or once as
//! that value is entered or left. A sub-state exists only while its source has certain values.
//!
//! ```text
//! Screen           whose game is on the board
//! ├── Phase        how that game stands
//! └── Menu         what lies over it
//! ```

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::state::state::FreelyMutableState;

pub fn plugin(app: &mut App) {
    app.init_state::<Screen>();
    app.add_sub_state::<Phase>();
    app.add_sub_state::<Menu>();
}

/// Whose game is on the board.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    /// There is no game yet. This lasts only until the first frame.
    #[default]
    Starting,
    /// The autopilot plays behind the menus.
    Title,
    /// The player plays. This screen is entered anew for each game.
    Play,
    /// A replay is shown.
    Watch,
    /// A level is being drawn in the editor.
    Edit,
}

/// How the game on the board stands.
#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Title | Screen::Play | Screen::Watch | Screen::Edit)]
pub enum Phase {
    /// The game waits for the first press.
    #[default]
    Ready,
    /// The snakes are about to move. Turns that are pressed meanwhile are queued.
    Countdown,
    Playing,
    Paused,
    Over,
}

/// What lies over the board.
#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Title | Screen::Play | Screen::Watch | Screen::Edit)]
pub enum Menu {
    /// No menu is up, so presses go to the game.
    #[default]
    None,
    Title,
    Setup,
    /// Exact numbers for the set-up.
    More,
    /// The skins, hats and fruits.
    Looks,
    Versus,
    /// The modes for versus.
    Modes,
    Levels,
    Settings,
    Language,
    Keys,
    Help,
    /// The list of all score tables.
    Scores,
    Dailies,
    Table,
    Run,
    Compare,
    /// A friend's run, to race or to watch.
    Challenge,
    /// The games that friends have sent runs of.
    Friends,
    /// All the runs of one such game.
    Ranking,
    Share,
    /// Asks whether a link is to be pasted, or a file picked.
    Open,
    /// What an import will change.
    Import,
    MyLevels,
    MyLevel,
    /// The editor's tools.
    Editor,
    LevelDetails,
    LevelModes,
    Typing,
    /// Makes an online room, or joins one.
    Online,
    Room,
    RoomMembers,
    /// The question before a member is put out of a room.
    RemoveMember,
    RoomRules,
    /// The question before wins or a place in a room are given up.
    LeaveRoom,
    Pause,
    Result,
    /// The question before a match is given up.
    Leave,
    /// A long replay is being checked.
    Checking,
    Viewer,
}

impl Menu {
    /// A home is a menu that the player returns to from a game. For a home, this gives the homes
    /// from the title down to it, each with its screen. For any other menu it is empty.
    pub fn way_from_title(self) -> &'static [(Screen, Menu)] {
        const TITLE: (Screen, Menu) = (Screen::Title, Menu::Title);
        const LEVELS: (Screen, Menu) = (Screen::Title, Menu::Levels);
        const MY_LEVELS: (Screen, Menu) = (Screen::Title, Menu::MyLevels);
        match self {
            Self::Title => &[TITLE],
            Self::Levels => &[TITLE, LEVELS],
            Self::MyLevels => &[TITLE, LEVELS, MY_LEVELS],
            Self::Editor => &[TITLE, LEVELS, MY_LEVELS, (Screen::Edit, Self::Editor)],
            Self::Room => &[TITLE, (Screen::Title, Self::Room)],
            _ => &[],
        }
    }

    pub fn is_home(self) -> bool {
        !self.way_from_title().is_empty()
    }
}

/// The changes of state that have been asked for, which Bevy applies after `PreUpdate`.
///
/// A `SystemParam` bundles several parameters, so that a system can take them all as one.
#[derive(SystemParam)]
pub struct Transitions<'w> {
    pub screen: ResMut<'w, NextState<Screen>>,
    pub phase: ResMut<'w, NextState<Phase>>,
    pub menu: ResMut<'w, NextState<Menu>>,
}

impl Transitions<'_> {
    /// Asks for all three states at once.
    pub fn go(&mut self, screen: Screen, phase: Phase, menu: Menu) {
        self.screen.set(screen);
        self.phase.set(phase);
        self.menu.set(menu);
    }

    /// Whether the phase or the menu is about to change.
    pub fn is_pending(&self) -> bool {
        pending(&self.phase).is_some() || pending(&self.menu).is_some()
    }

    /// Whether all that is about to change is that the snakes begin to move.
    pub fn only_starts_play(&self) -> bool {
        pending(&self.phase) == Some(Phase::Playing) && pending(&self.menu).is_none()
    }
}

/// The three states at one moment.
#[derive(Clone, Copy)]
pub struct Place {
    pub screen: Screen,
    pub phase: Phase,
    pub menu: Menu,
}

/// Where the player is, and the means to go elsewhere.
#[derive(SystemParam)]
pub struct Whereabouts<'w> {
    screen: Res<'w, State<Screen>>,
    phase: Res<'w, State<Phase>>,
    menu: Res<'w, State<Menu>>,
    pub next: Transitions<'w>,
}

impl Whereabouts<'_> {
    /// Where the player is, once the changes that have been asked for are made.
    pub fn coming(&self) -> Place {
        Place {
            screen: pending(&self.next.screen).unwrap_or(*self.screen.get()),
            phase: pending(&self.next.phase).unwrap_or(*self.phase.get()),
            menu: pending(&self.next.menu).unwrap_or(*self.menu.get()),
        }
    }
}

/// The value that a state is about to take, if one has been asked for.
pub fn pending<S: FreelyMutableState + Copy>(next: &NextState<S>) -> Option<S> {
    match next {
        NextState::Unchanged => None,
        NextState::Pending(state) | NextState::PendingIfNeq(state) => Some(*state),
    }
}

/// While this resource exists, the board shows a copy of an online game. That game is stepped in
/// another world, and cannot be paused.
#[derive(Resource)]
pub struct SteppedElsewhere;

/// Whether this world steps the game on the board.
///
/// This is a run condition: a function that Bevy asks before it runs a system, given to `run_if`.
pub fn steps_here(elsewhere: Option<Res<SteppedElsewhere>>) -> bool {
    elsewhere.is_none()
}
