//! Where leaving a game leads: to the title, or back to the editor or room that it came from.

use bevy::prelude::*;

use super::{Attempt, Destination, GoHome, Leave};
use crate::app::states::{Menu, Phase, Screen, Transitions};
use crate::app::ui::{pictured, stacked, triggers};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Home::TITLE)
        .add_observer(go_home)
        .add_systems(OnEnter(Menu::Title), reset_home)
        .add_systems(OnEnter(Menu::Levels), reset_home);
}

/// The place that the player returns to from a game.
#[derive(Resource, Clone, Copy, PartialEq)]
pub struct Home {
    pub screen: Screen,
    pub menu: Menu,
    /// What the button that leads there is called.
    pub caption: &'static str,
}

impl Home {
    pub const TITLE: Self = Self {
        screen: Screen::Title,
        menu: Menu::Title,
        caption: "Main menu",
    };

    pub fn button(self) -> impl Bundle {
        (
            pictured("icon-home", self.caption),
            triggers(Leave(Destination::Home)),
        )
    }

    /// The same button for a tight row.
    pub(super) fn small_button(self) -> impl Bundle {
        (
            stacked("icon-home", self.caption),
            triggers(Leave(Destination::Home)),
        )
    }
}

fn reset_home(mut home: ResMut<Home>) {
    *home = Home::TITLE;
}

fn go_home(
    _: On<GoHome>,
    home: Res<Home>,
    attempts: Query<Entity, With<Attempt>>,
    mut next: Transitions,
    mut commands: Commands,
) {
    for attempt in &attempts {
        commands.entity(attempt).despawn();
    }
    next.go(home.screen, Phase::Paused, home.menu);
}
