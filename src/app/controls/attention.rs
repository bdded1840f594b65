//! Notices when the player looks away, or turns the phone.

use bevy::prelude::*;
use bevy::window::{WindowFocused, WindowOccluded};

use super::{Device, Intent, Press, Presses};

pub(super) fn notice_interruptions(
    mut focus: MessageReader<WindowFocused>,
    mut occlusion: MessageReader<WindowOccluded>,
    window: Single<&Window>,
    mut presses: ResMut<Presses>,
    (mut had_attention, mut was_upright): (Local<bool>, Local<Option<bool>>),
) {
    // X11 opens every window unfocused and hidden, which is no reason to pause a replay that has just begun.
    *had_attention |= presses
        .0
        .iter()
        .any(|press| !matches!(press.intent, Intent::Hover(_)));
    let is_upright = window.height() > window.width();
    let has_turned = was_upright.replace(is_upright) == Some(!is_upright);
    let is_hidden = occlusion.read().filter(|change| change.occluded).count() > 0;
    let (mut is_interrupted, mut is_back) = (false, true);
    for change in focus.read() {
        is_interrupted |= *had_attention && !change.focused;
        *had_attention |= change.focused;
        is_back = change.focused;
    }
    if is_interrupted || (*had_attention && (has_turned || is_hidden)) {
        // A player who went and came back between two frames pressed this frame's keys afterwards.
        let place = if is_back { 0 } else { presses.0.len() };
        presses
            .0
            .insert(place, Press::new(Device::Keyboard, Intent::Interrupt));
    }
}
