//! Fingers and the mouse, which tap, swipe and drag alike.

use bevy::input::mouse::MouseScrollUnit;
use bevy::input::touch::TouchPhase;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::{Device, Intent, Presses, main_direction};
use crate::rules::Direction;

const SWIPE_THRESHOLD_PX: f32 = 16.0;
const WHEEL_LINE_PX: f32 = 48.0;

/// A finger on the screen, or the mouse while its button is down.
struct Stroke {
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
                    1.0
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
        let mut press = |intent| {
            presses.push(
                if finger.is_some() {
                    Device::Touch
                } else {
                    Device::Mouse
                },
                intent,
            )
        };
        if phase == TouchPhase::Started {
            self.strokes.insert(
                finger,
                Stroke {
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
        if phase != TouchPhase::Canceled && at.distance(stroke.anchor) >= SWIPE_THRESHOLD_PX {
            let direction = main_direction(at - std::mem::replace(&mut stroke.anchor, at));
            if stroke.last_swipe.replace(direction) != Some(direction) {
                press(Intent::Swipe { at, direction });
            }
        }
        let by = at - std::mem::replace(&mut stroke.at, at);
        match (phase, stroke.last_swipe) {
            (TouchPhase::Moved, Some(_)) => press(Intent::Drag { at, by }),
            (TouchPhase::Ended, None) => press(Intent::Tap(at)),
            _ => {}
        }
        if phase != TouchPhase::Moved {
            self.strokes.remove(&finger);
        }
    }
}
