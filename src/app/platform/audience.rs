//! Knows whether anybody is there to hear the game.

use bevy::prelude::*;
use bevy::window::{WindowFocused, WindowOccluded};

use crate::app::controls::{Intent, Press, ReadDevices};
use crate::app::settings::Settings;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Audience>()
        .add_observer(notice_press)
        .add_systems(PreUpdate, follow_window.before(ReadDevices));
}

#[derive(Resource, Default)]
pub(super) struct Audience {
    has_pressed: bool,
    is_hidden: bool,
    is_in_other_window: bool,
}

impl Audience {
    /// Nothing sounds before the first press, or while the game cannot be seen.
    fn is_there(&self) -> bool {
        self.has_pressed && !self.is_hidden
    }

    pub fn sound_loudness(&self, settings: &Settings) -> f32 {
        if self.is_there() {
            settings.loudness(settings.volume)
        } else {
            0.0
        }
    }

    /// Music never ends by itself, and so must not follow the player into another window.
    pub fn music_loudness(&self, settings: &Settings) -> f32 {
        if self.is_there() && !self.is_in_other_window {
            settings.loudness(settings.music_volume())
        } else {
            0.0
        }
    }
}

fn notice_press(press: On<Press>, mut audience: ResMut<Audience>) {
    // A mouse can cross a window, or scroll over it, without the player having turned to it.
    let is_deliberate = !matches!(
        press.intent,
        Intent::Hover(_) | Intent::Scroll(_) | Intent::Interrupt | Intent::StepOut
    );
    if is_deliberate {
        audience.has_pressed = true;
        // A tap on a page does not always give the focus back to its canvas.
        audience.is_in_other_window = false;
    }
}

fn follow_window(
    mut focus_changes: MessageReader<WindowFocused>,
    mut occlusion_changes: MessageReader<WindowOccluded>,
    mut audience: ResMut<Audience>,
) {
    if let Some(change) = focus_changes.read().last() {
        audience.is_in_other_window = !change.focused;
    }
    if let Some(change) = occlusion_changes.read().last() {
        audience.is_hidden = change.occluded;
    }
}
