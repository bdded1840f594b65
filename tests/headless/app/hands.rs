//! Presses keys, buttons and the screen with the messages that real devices send.

use bevy::input::ButtonState;
use bevy::input::gamepad::{
    GamepadConnection, GamepadConnectionEvent, RawGamepadAxisChangedEvent,
    RawGamepadButtonChangedEvent, RawGamepadEvent,
};
use bevy::input::keyboard::{Key, KeyboardInput, NativeKey};
use bevy::input::mouse::MouseButtonInput;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::{WindowEvent, WindowFocused, WindowResized};

use super::rig::Rig;

impl Rig {
    /// Sends one message, and runs no frame.
    pub fn send_key(
        &mut self,
        key_code: KeyCode,
        typed: &str,
        state: ButtonState,
        repeat: bool,
    ) -> &mut Self {
        let logical_key = if typed.is_empty() {
            Key::Unidentified(NativeKey::Unidentified)
        } else {
            Key::Character(typed.into())
        };
        let window = self.window;
        self.world().write_message(KeyboardInput {
            key_code,
            logical_key,
            state,
            text: None,
            repeat,
            window,
        });
        self
    }

    /// Taps keys of a US keyboard, all before the next frame.
    pub fn queue_keys(&mut self, keys: &[KeyCode]) -> &mut Self {
        for key in keys {
            let typed = format!("{key:?}")
                .strip_prefix("Key")
                .unwrap_or("")
                .to_lowercase();
            self.send_key(*key, &typed, ButtonState::Pressed, false);
            self.send_key(*key, &typed, ButtonState::Released, false);
        }
        self
    }

    /// Taps keys inside one frame that takes no time.
    pub fn keys(&mut self, keys: &[KeyCode]) -> &mut Self {
        self.queue_keys(keys).frame(0)
    }

    pub fn key(&mut self, key: KeyCode) -> &mut Self {
        self.keys(&[key])
    }

    pub fn focus_on(&mut self, label: &str) -> &mut Self {
        for _ in 0..1000 {
            if self.focus() == self.control(label) {
                return self;
            }
            self.key(KeyCode::Tab);
        }
        panic!("Tab does not reach {label:?} on {:?}", self.menu());
    }

    /// Works the controls with these labels, one after another, by keyboard.
    pub fn choose(&mut self, labels: &[&str]) -> &mut Self {
        for label in labels {
            self.focus_on(label).key(KeyCode::Enter);
        }
        self
    }

    /// Goes from the title to the set-up, turns the difficulty to this one, and comes back.
    pub fn set_difficulty(&mut self, name: &str) -> &mut Self {
        self.choose(&["Set-up"]).focus_on("Difficulty");
        for _ in 0..6 {
            if self.key(KeyCode::ArrowRight).focused() == format!("Difficulty: {name}") {
                return self.choose(&["Back"]);
            }
        }
        panic!("there is no difficulty {name}");
    }

    pub fn set_focus(&mut self, focused: bool) -> &mut Self {
        let window = self.window;
        self.world()
            .write_message(WindowFocused { window, focused });
        self
    }

    pub fn resize(&mut self, width: f32, height: f32) -> &mut Self {
        let window = self.window;
        self.world()
            .get_mut::<Window>(window)
            .unwrap()
            .resolution
            .set(width, height);
        self.world().write_message(WindowResized {
            window,
            width,
            height,
        });
        self.frame(0).frame(0)
    }

    pub fn finger(&mut self, phase: TouchPhase, position: Vec2) -> &mut Self {
        self.numbered_finger(1, phase, position)
    }

    /// One finger of several, which all have their own `id`. No frame is run.
    pub fn numbered_finger(&mut self, id: u64, phase: TouchPhase, position: Vec2) -> &mut Self {
        let touch = TouchInput {
            phase,
            position,
            window: self.window,
            force: None,
            id,
        };
        self.world().write_message(WindowEvent::TouchInput(touch));
        self
    }

    pub fn tap_at(&mut self, at: Vec2) -> &mut Self {
        self.finger(TouchPhase::Started, at)
            .finger(TouchPhase::Ended, at)
            .frame(0)
    }

    pub fn click_at(&mut self, position: Vec2) -> &mut Self {
        let window = self.window;
        self.world()
            .write_message(WindowEvent::CursorMoved(CursorMoved {
                window,
                position,
                delta: None,
            }));
        for state in [ButtonState::Pressed, ButtonState::Released] {
            let click = MouseButtonInput {
                button: MouseButton::Left,
                state,
                window,
            };
            self.world()
                .write_message(WindowEvent::MouseButtonInput(click));
        }
        self.frame(0)
    }

    /// Taps a control after a moment's wait, so that the tap is not half of a double tap.
    pub fn tap(&mut self, label: &str) -> &mut Self {
        let at = self.frame(400).frame(0).middle_of(label);
        self.tap_at(at)
    }

    pub fn plug_gamepad(&mut self) -> Entity {
        let pad = self.world().spawn_empty().id();
        self.connect(pad, true).frame(0);
        pad
    }

    pub fn connect(&mut self, pad: Entity, is_plugged: bool) -> &mut Self {
        let connection = if is_plugged {
            GamepadConnection::Connected {
                name: "Pad".into(),
                vendor_id: None,
                product_id: None,
            }
        } else {
            GamepadConnection::Disconnected
        };
        self.world()
            .write_message(GamepadConnectionEvent::new(pad, connection));
        self
    }

    pub fn queue_button(&mut self, pad: Entity, button: GamepadButton) -> &mut Self {
        let change =
            |value| RawGamepadEvent::Button(RawGamepadButtonChangedEvent::new(pad, button, value));
        self.world().write_message_batch([change(1.0), change(0.0)]);
        self
    }

    pub fn buttons(&mut self, pad: Entity, buttons: &[GamepadButton]) -> &mut Self {
        for button in buttons {
            self.queue_button(pad, *button);
        }
        self.frame(0)
    }

    /// Tilts the left stick, with up as positive, and runs no frame.
    pub fn tilt(&mut self, pad: Entity, x: f32, y: f32) -> &mut Self {
        let axes = [(GamepadAxis::LeftStickX, x), (GamepadAxis::LeftStickY, y)];
        let changes = axes.map(|(axis, value)| {
            RawGamepadEvent::Axis(RawGamepadAxisChangedEvent::new(pad, axis, value))
        });
        self.world().write_message_batch(changes);
        self
    }
}
