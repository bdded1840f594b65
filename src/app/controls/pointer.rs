//! Reads fingers and the mouse, which tap, swipe and drag alike.

use bevy::input::mouse::{MouseScrollUnit, MouseWheel};
use bevy::input::touch::TouchPhase;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::press::main_direction;
use super::{Device, Intent, Presses};
use crate::sim::rules::Direction;

/// A pointer that moves less than this taps, and one that moves further swipes.
const SWIPE_THRESHOLD_PX: f32 = 16.0;
/// How far one notch of a mouse wheel scrolls.
const WHEEL_LINE_PX: f32 = 48.0;

/// The mouse, or one finger of several.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum PointerKey {
    Mouse,
    Finger(u64),
}

impl PointerKey {
    fn device(self) -> Device {
        match self {
            Self::Mouse => Device::Mouse,
            Self::Finger(_) => Device::Touch,
        }
    }
}

/// A finger while it is on the screen, or the mouse while its button is down.
struct Gesture {
    device: Device,
    began_at: Vec2,
    /// Where the pointer was last seen.
    at: Vec2,
    /// Where the next swipe is measured from, so that one finger can chain turns without lifting.
    swipe_origin: Vec2,
    last_swipe: Option<Direction>,
}

/// What `read_pointers` remembers from one frame to the next.
#[derive(Default)]
pub(super) struct Pointers {
    /// Bevy's message for a click does not say where the click was.
    cursor: Vec2,
    gestures: HashMap<PointerKey, Gesture>,
}

/// Reads `WindowEvent`, the one stream in which a click keeps its place among the moves around it.
pub(super) fn read_pointers(
    mut events: MessageReader<WindowEvent>,
    window: Single<&Window>,
    mut pointers: Local<Pointers>,
    mut presses: ResMut<Presses>,
) {
    for event in events.read() {
        match event {
            WindowEvent::TouchInput(touch) => {
                let finger = PointerKey::Finger(touch.id);
                pointers.track(finger, touch.phase, touch.position, &mut presses);
            }
            WindowEvent::CursorMoved(moved) => {
                let at = moved.position;
                pointers.cursor = at;
                presses.push(Device::Mouse, Intent::Hover(at));
                pointers.track(PointerKey::Mouse, TouchPhase::Moved, at, &mut presses);
            }
            WindowEvent::MouseButtonInput(click) if click.button == MouseButton::Left => {
                let phase = if click.state.is_pressed() {
                    TouchPhase::Started
                } else {
                    TouchPhase::Ended
                };
                let at = pointers.cursor;
                pointers.track(PointerKey::Mouse, phase, at, &mut presses);
            }
            WindowEvent::MouseWheel(wheel) => {
                presses.push(Device::Mouse, Intent::Scroll(scrolled_px(wheel, &window)));
            }
            // Once the focus is lost, the release of a button may never arrive.
            WindowEvent::WindowFocused(focus) if !focus.focused => pointers.gestures.clear(),
            _ => {}
        }
    }
}

/// How far down a turn of the wheel scrolls, in logical pixels.
fn scrolled_px(wheel: &MouseWheel, window: &Window) -> f32 {
    match wheel.unit {
        MouseScrollUnit::Line => -wheel.y * WHEEL_LINE_PX,
        MouseScrollUnit::Pixel => -wheel.y / window.scale_factor(),
    }
}

impl Pointers {
    /// Begins, continues or ends a pointer's gesture, and adds the presses that follow from that.
    fn track(&mut self, pointer: PointerKey, phase: TouchPhase, at: Vec2, presses: &mut Presses) {
        if phase == TouchPhase::Started {
            self.gestures
                .insert(pointer, Gesture::new(pointer.device(), at));
            presses.push(pointer.device(), Intent::Touch(at));
            return;
        }
        let Some(gesture) = self.gestures.get_mut(&pointer) else {
            return;
        };
        if phase != TouchPhase::Canceled {
            gesture.swipe_to(at, presses);
        }
        gesture.drag_to(at, presses);
        if phase != TouchPhase::Moved {
            gesture.end(phase, presses);
            self.gestures.remove(&pointer);
        }
    }
}

impl Gesture {
    fn new(device: Device, at: Vec2) -> Self {
        Self {
            device,
            began_at: at,
            at,
            swipe_origin: at,
            last_swipe: None,
        }
    }

    /// Reports a swipe if the pointer has gone far enough, and in a new direction.
    fn swipe_to(&mut self, at: Vec2, presses: &mut Presses) {
        let travelled = at - self.swipe_origin;
        if travelled.length() < SWIPE_THRESHOLD_PX {
            return;
        }
        self.swipe_origin = at;
        let direction = main_direction(travelled);
        if self.last_swipe != Some(direction) {
            self.last_swipe = Some(direction);
            let from = self.began_at;
            presses.push(self.device, Intent::Swipe { from, direction });
        }
    }

    /// Reports a movement, which is a drag only once the gesture can no longer be a tap.
    fn drag_to(&mut self, at: Vec2, presses: &mut Presses) {
        let by = at - self.at;
        self.at = at;
        if by == Vec2::ZERO {
            return;
        }
        let from = self.began_at;
        if self.last_swipe.is_some() {
            presses.push(self.device, Intent::Drag { from, at, by });
        } else {
            presses.push(self.device, Intent::Nudge { from, at });
        }
    }

    fn end(&self, phase: TouchPhase, presses: &mut Presses) {
        if phase == TouchPhase::Ended && self.last_swipe.is_none() {
            presses.push(self.device, Intent::Tap(self.began_at));
        } else {
            presses.push(self.device, Intent::Lift(self.began_at));
        }
    }
}
