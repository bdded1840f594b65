//! Interrupts the game when the player leaves its window, hides it, or turns the phone.

use bevy::prelude::*;
use bevy::window::{WindowFocused, WindowOccluded};

use super::{Device, Intent, Press, Presses};

/// What `notice_interruptions` remembers from one frame to the next.
#[derive(Default)]
pub(super) struct Attention {
    /// Whether the window has ever had the focus or a press. X11 opens every window unfocused and
    /// hidden, and that is no reason to pause a replay that has just begun.
    has_had_player: bool,
    was_upright: Option<bool>,
}

pub(super) fn notice_interruptions(
    mut focus_changes: MessageReader<WindowFocused>,
    mut occlusion_changes: MessageReader<WindowOccluded>,
    window: Single<&Window>,
    mut presses: ResMut<Presses>,
    mut attention: Local<Attention>,
) {
    if presses.0.iter().any(is_deliberate) {
        attention.has_had_player = true;
    }

    let mut has_lost_focus = false;
    let mut ends_with_focus = true;
    for change in focus_changes.read() {
        if change.focused {
            attention.has_had_player = true;
        } else if attention.has_had_player {
            has_lost_focus = true;
        }
        ends_with_focus = change.focused;
    }

    let mut was_hidden = false;
    for change in occlusion_changes.read() {
        was_hidden |= change.occluded;
    }

    let is_upright = window.height() > window.width();
    let was_turned = attention.was_upright == Some(!is_upright);
    attention.was_upright = Some(is_upright);

    if !attention.has_had_player || !(has_lost_focus || was_hidden || was_turned) {
        return;
    }
    let interruption = Press::new(Device::Keyboard, Intent::Interrupt);
    if ends_with_focus {
        // The player left and came back between two frames, and pressed this frame's keys after.
        presses.0.push_front(interruption);
    } else {
        presses.0.push_back(interruption);
    }
}

/// A mouse can cross a window that nobody is looking at.
fn is_deliberate(press: &Press) -> bool {
    !matches!(press.intent, Intent::Hover(_))
}
