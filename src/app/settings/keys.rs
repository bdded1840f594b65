//! Key bindings. Steering goes by a key's place, and commands by the letter that it types.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::key_names::usual_name;
use crate::sim::rules::Direction;

/// Keys that work the menus, and so cannot be given away.
const RESERVED: [&str; 5] = ["Enter", "NumpadEnter", "Space", "Escape", "Tab"];

#[derive(Clone, Debug, PartialEq)]
pub struct Keystroke {
    /// The key's place, by its W3C code such as `KeyW`.
    pub code: String,
    /// What it types, in lower case.
    pub letter: Option<char>,
}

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
        ["pause", "restart", "mute", "fullscreen"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Binding {
    /// In versus each set of four keys can belong to another player.
    Steer {
        set: usize,
        direction: Direction,
    },
    Command(Command),
}

impl Binding {
    pub fn describe(self) -> String {
        match self {
            Self::Steer { set, direction } => format!("{} in set {}", direction.name(), set + 1),
            Self::Command(command) => command.name().into(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Keys {
    /// Each set in the order up, down, left, right.
    steering: [[String; 4]; Self::SETS],
    /// In the order of `Command::ALL`.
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

    pub fn codes(&self) -> impl Iterator<Item = &String> {
        self.steering.iter().flatten().chain(self.printed.keys())
    }

    /// What a keystroke does. Steering comes first, for layouts that put a command's letter there.
    pub fn binding(&self, stroke: &Keystroke) -> Option<Binding> {
        self.bindings_of(stroke).next()
    }

    fn bindings_of(&self, stroke: &Keystroke) -> impl Iterator<Item = Binding> {
        let steering = (0..Self::SETS)
            .flat_map(|set| Direction::ALL.map(|direction| Binding::Steer { set, direction }));
        steering
            .chain(Command::ALL.map(Binding::Command))
            .filter(|binding| match *binding {
                Binding::Steer { set, direction } => {
                    self.steering[set][direction as usize] == stroke.code
                }
                Binding::Command(command) => Some(self.commands[command as usize]) == stroke.letter,
            })
    }

    /// Gives `binding` to a key, or explains why it cannot have it.
    pub fn rebind(&mut self, binding: Binding, stroke: &Keystroke) -> Result<(), String> {
        let mut named = self.clone();
        named.note_print(stroke);
        let key = named.name_of(&stroke.code);
        if RESERVED.contains(&stroke.code.as_str()) {
            return Err(format!("{key} works the menus. Choose another key."));
        }
        if let Some(taken) = self.bindings_of(stroke).find(|other| *other != binding) {
            let taken = taken.describe();
            return Err(format!(
                "{key} is already used for {taken}. Change that first, or choose another key."
            ));
        }
        match (binding, stroke.letter) {
            (Binding::Steer { set, direction }, _) => {
                self.steering[set][direction as usize].clone_from(&stroke.code);
                self.printed = named.printed;
            }
            (Binding::Command(command), Some(letter)) => self.commands[command as usize] = letter,
            (Binding::Command(_), None) => {
                return Err(format!(
                    "{key} types nothing. Choose a letter, digit or sign."
                ));
            }
        }
        Ok(())
    }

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
        let keys = &self.steering[set];
        if keys.iter().all(|code| code.starts_with("Arrow")) {
            return "Arrow keys".into();
        }
        if keys.iter().all(|code| code.starts_with("Numpad")) {
            return "Number pad".into();
        }
        let names = [0, 2, 1, 3].map(|place| self.name_of(&keys[place]));
        match names.concat() {
            vim if vim == "KHJL" => "HJKL".into(),
            letters if letters.chars().all(char::is_alphabetic) && letters.chars().count() == 4 => {
                letters
            }
            _ => names.join(" / "),
        }
    }

    /// Notes the letter on a steering key, and says whether that was news.
    pub fn learn_letter(&mut self, stroke: &Keystroke) -> bool {
        // Shift changes what any other key types.
        stroke.code.starts_with("Key") && self.note_print(stroke)
    }

    fn note_print(&mut self, stroke: &Keystroke) -> bool {
        let is_news = |letter: &char| {
            !self
                .name_of(&stroke.code)
                .eq_ignore_ascii_case(&letter.to_string())
        };
        let news = stroke
            .letter
            .filter(is_news)
            .filter(|_| !stroke.code.starts_with("Numpad"));
        self.printed
            .extend(news.map(|letter| (stroke.code.clone(), letter)));
        news.is_some()
    }

    fn name_of(&self, code: &str) -> String {
        match self.printed.get(code) {
            Some(letter) => letter.to_uppercase().collect(),
            None => usual_name(code),
        }
    }
}
