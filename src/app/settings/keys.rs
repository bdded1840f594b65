//! Key bindings. Steering goes by a key's place, and commands by the letter that it types.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::key_names::usual_name;
use crate::sim::rules::Direction;
use crate::words::tr;

/// Keys that work the menus, and so cannot be given away.
const RESERVED: [&str; 5] = ["Enter", "NumpadEnter", "Space", "Escape", "Tab"];

/// One press of a key.
#[derive(Clone, Debug, PartialEq)]
pub struct Keystroke {
    /// The key's place, by its W3C code such as `KeyW`.
    pub code: String,
    /// What the key types, in lower case.
    pub letter: Option<char>,
}

/// Something other than steering that has a key of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Pause,
    Restart,
    Mute,
    Fullscreen,
}

impl Command {
    pub const ALL: [Self; 4] = [Self::Pause, Self::Restart, Self::Mute, Self::Fullscreen];

    pub fn name(self) -> &'static str {
        match self {
            Self::Pause => "pause",
            Self::Restart => "restart",
            Self::Mute => "mute",
            Self::Fullscreen => "fullscreen",
        }
    }
}

/// What a key does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Binding {
    /// In versus each set of four keys can belong to another player.
    Steer {
        set: usize,
        direction: Direction,
    },
    Command(Command),
}

/// Says that the key with this name has a job already.
fn already_used(key: &str, used_for: Binding) -> String {
    match used_for {
        Binding::Steer { set, direction } => {
            let set = set + 1;
            match direction {
                Direction::Up => tr!("key-taken-up", key = key, set = set),
                Direction::Down => tr!("key-taken-down", key = key, set = set),
                Direction::Left => tr!("key-taken-left", key = key, set = set),
                Direction::Right => tr!("key-taken-right", key = key, set = set),
            }
        }
        Binding::Command(Command::Pause) => tr!("key-taken-pause", key = key),
        Binding::Command(Command::Restart) => tr!("key-taken-restart", key = key),
        Binding::Command(Command::Mute) => tr!("key-taken-mute", key = key),
        Binding::Command(Command::Fullscreen) => tr!("key-taken-fullscreen", key = key),
    }
}

/// Which key does what.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Keys {
    /// The key codes of each set, in the order up, down, left, right.
    steering: [[String; 4]; Self::SETS],
    /// The letter of each command, in the order of `Command::ALL`.
    commands: [char; 4],
    /// What steering keys have been seen to type, where a US keyboard would type something else.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    printed: BTreeMap<String, char>,
}

impl Default for Keys {
    fn default() -> Self {
        let steering = [
            ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"],
            ["KeyW", "KeyS", "KeyA", "KeyD"],
            ["KeyK", "KeyJ", "KeyH", "KeyL"],
            ["Numpad8", "Numpad5", "Numpad4", "Numpad6"],
        ];
        Self {
            steering: steering.map(|set| set.map(String::from)),
            commands: ['p', 'r', 'm', 'f'],
            printed: BTreeMap::new(),
        }
    }
}

impl Keys {
    pub const SETS: usize = 4;

    /// Every key code that is stored here.
    pub fn codes(&self) -> impl Iterator<Item = &String> {
        self.steering.iter().flatten().chain(self.printed.keys())
    }

    /// What a keystroke does. Steering comes first, for layouts that put a command's letter there.
    pub fn binding(&self, stroke: &Keystroke) -> Option<Binding> {
        self.bindings_of(stroke).first().copied()
    }

    fn bindings_of(&self, stroke: &Keystroke) -> Vec<Binding> {
        let mut found = Vec::new();
        for (set, codes) in self.steering.iter().enumerate() {
            for direction in Direction::ALL {
                if codes[direction as usize] == stroke.code {
                    found.push(Binding::Steer { set, direction });
                }
            }
        }
        for command in Command::ALL {
            if stroke.letter == Some(self.commands[command as usize]) {
                found.push(Binding::Command(command));
            }
        }
        found
    }

    /// Gives `binding` to a key, or explains why that key cannot have it.
    pub fn rebind(&mut self, binding: Binding, stroke: &Keystroke) -> Result<(), String> {
        // A refusal names the key by what is printed on it, but must change nothing.
        let mut changed = self.clone();
        changed.note_printed_letter(stroke);
        let key = changed.name_of(&stroke.code);
        if RESERVED.contains(&stroke.code.as_str()) {
            return Err(tr!("key-reserved", key = key));
        }
        for used_for in self.bindings_of(stroke) {
            if used_for != binding {
                return Err(already_used(&key, used_for));
            }
        }
        match binding {
            Binding::Steer { set, direction } => {
                changed.steering[set][direction as usize].clone_from(&stroke.code);
                *self = changed;
            }
            Binding::Command(command) => {
                let Some(letter) = stroke.letter else {
                    return Err(tr!("key-types-nothing", key = key));
                };
                self.commands[command as usize] = letter;
            }
        }
        Ok(())
    }

    /// The name of the key that does this.
    pub fn label(&self, binding: Binding) -> String {
        match binding {
            Binding::Steer { set, direction } => {
                self.name_of(&self.steering[set][direction as usize])
            }
            Binding::Command(command) => self.commands[command as usize].to_uppercase().collect(),
        }
    }

    /// A set of steering keys as people call it, such as `WASD`.
    pub fn set_label(&self, set: usize) -> String {
        let codes = &self.steering[set];
        if codes.iter().all(|code| code.starts_with("Arrow")) {
            return tr!("key-set-arrows");
        }
        if codes.iter().all(|code| code.starts_with("Numpad")) {
            return tr!("key-set-number-pad");
        }
        let [up, down, left, right] = codes;
        let names = [up, left, down, right].map(|code| self.name_of(code));
        let letters = names.concat();
        if letters == "KHJL" {
            // Vim's keys are known by their order on the keyboard.
            return "HJKL".into();
        }
        let is_one_letter_each =
            letters.chars().all(char::is_alphabetic) && letters.chars().count() == names.len();
        if is_one_letter_each {
            letters
        } else {
            names.join(" / ")
        }
    }

    /// Notes the letter on a steering key, and says whether that was news.
    pub fn learn_letter(&mut self, stroke: &Keystroke) -> bool {
        // Shift changes what any key but a letter types.
        if !stroke.code.starts_with("Key") {
            return false;
        }
        self.note_printed_letter(stroke)
    }

    /// Returns whether the key types something other than its name so far.
    fn note_printed_letter(&mut self, stroke: &Keystroke) -> bool {
        let Some(letter) = stroke.letter else {
            return false;
        };
        let name = self.name_of(&stroke.code);
        if name.eq_ignore_ascii_case(&letter.to_string()) || stroke.code.starts_with("Numpad") {
            return false;
        }
        self.printed.insert(stroke.code.clone(), letter);
        true
    }

    fn name_of(&self, code: &str) -> String {
        match self.printed.get(code) {
            Some(letter) => letter.to_uppercase().collect(),
            None => usual_name(code),
        }
    }
}
