//! Fingers and the mouse, which tap, swipe and drag alike.

use bevy::input::mouse::MouseScrollUnit;
use bevy::input::touch::TouchPhase;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::press::main_direction;
use super::{Device, Intent, Presses};
use crate::sim::rules::Direction;

const SWIPE_THRESHOLD_PX: f32 = 16.0;
const WHEEL_LINE_PX: f32 = 48.0;

/// A finger on the screen, or the mouse while its button is down.
struct Stroke {
    from: Vec2,
    /// Where it was at its last swipe.
    anchor: Vec2,
    at: Vec2,
    last_swipe: Option<Direction>,
}

#[derive(Default)]
pub(super) struct Pointers {
    cursor: Vec2,
    /// By finger; the mouse is `None`.
    strokes: HashMap<Option<u64>, Stroke>,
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
                pointers.track(Some(touch.id), touch.phase, touch.position, &mut presses)
            }
            WindowEvent::CursorMoved(moved) => {
                pointers.cursor = moved.position;
                presses.push(Device::Mouse, Intent::Hover(moved.position));
                pointers.track(None, TouchPhase::Moved, moved.position, &mut presses);
            }
            WindowEvent::MouseButtonInput(click) if click.button == MouseButton::Left => {
                let phase = if click.state.is_pressed() {
                    TouchPhase::Started
                } else {
                    TouchPhase::Ended
                };
                let at = pointers.cursor;
                pointers.track(None, phase, at, &mut presses);
            }
            WindowEvent::MouseWheel(wheel) => {
                let unit = if wheel.unit == MouseScrollUnit::Line {
                    WHEEL_LINE_PX
                } else {
                    1.0 / window.scale_factor()
                };
                presses.push(Device::Mouse, Intent::Scroll(-wheel.y * unit));
            }
            // The release of a button may never arrive.
            WindowEvent::WindowFocused(focus) if !focus.focused => pointers.strokes.clear(),
            _ => {}
        }
    }
}

impl Pointers {
    fn track(&mut self, finger: Option<u64>, phase: TouchPhase, at: Vec2, presses: &mut Presses) {
        let device = finger.map_or(Device::Mouse, |_| Device::Touch);
        let mut press = |intent| presses.push(device, intent);
        if phase == TouchPhase::Started {
            self.strokes.insert(
                finger,
                Stroke {
                    from: at,
                    anchor: at,
                    at,
                    last_swipe: None,
                },
            );
            return press(Intent::Touch(at));
        }
        let Some(stroke) = self.strokes.get_mut(&finger) else {
            return;
        };
        let from = stroke.from;
        if phase != TouchPhase::Canceled && at.distance(stroke.anchor) >= SWIPE_THRESHOLD_PX {
            let direction = main_direction(at - std::mem::replace(&mut stroke.anchor, at));
            if stroke.last_swipe.replace(direction) != Some(direction) {
                press(Intent::Swipe { from, direction });
            }
        }
        let by = at - std::mem::replace(&mut stroke.at, at);
        if stroke.last_swipe.is_some() && by != Vec2::ZERO {
            press(Intent::Drag { from, at, by });
        }
        match (phase, stroke.last_swipe) {
            (TouchPhase::Ended, None) => press(Intent::Tap(from)),
            (TouchPhase::Moved, _) => {}
            _ => press(Intent::Lift(from)),
        }
        if phase != TouchPhase::Moved {
            self.strokes.remove(&finger);
        }
    }
}
