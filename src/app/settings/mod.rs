//! The one value that holds a player's choices.

mod gentle_switch;
mod key_names;
mod keys;

use std::collections::BTreeSet;

use bevy::prelude::*;
pub use keys::{Binding, Command, Keys, Keystroke};
use serde::{Deserialize, Serialize};

use crate::sim::rules::Options;

/// Everything that the player can choose. The store saves this resource whenever it changes.
///
/// `serde(default)` fills in the settings that an older release did not have.
#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// The tag of the player's language. An empty one follows the system or the browser.
    #[serde(skip_serializing_if = "is_default")]
    pub language: String,
    pub theme: String,
    /// The volume of the sounds, in percent.
    pub volume: u8,
    /// The volume of the music. Until it is chosen it is that of the sounds, so that a player who
    /// had turned those down is not startled.
    #[serde(skip_serializing_if = "is_default")]
    pub music: Option<u8>,
    /// The mute key silences both, and keeps their volumes.
    pub muted: bool,
    /// Whether to leave out motion that is only for show. `None` follows the system.
    pub reduced_motion: Option<bool>,
    pub on_screen_pad: bool,
    pub steering: Steering,
    /// The size of text and controls, in percent.
    pub text_size: u8,
    /// Only formats 2 and 3 have this switch, and `fold_in_gentle` takes it away.
    #[serde(skip_serializing_if = "is_default")]
    pub gentle: bool,
    /// A speedrun shows a clock in hundredths, splits and attempts, and allows an instant restart.
    pub timer: bool,
    /// The name that others see online, and on the player's links.
    pub name: String,
    pub keys: Keys,
    /// The last solo set-up. It is `None` until the player has played or changed one.
    pub setup: Option<Options>,
    /// The last versus set-up.
    pub versus: Options,
    /// The options of the modes that the player has been shown.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub modes_met: BTreeSet<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub looks: Looks,
    /// Whether the player has been asked for a name to put on their links, which happens only once.
    #[serde(skip_serializing_if = "is_default")]
    pub was_asked_for_name: bool,
}

/// The ids of what the player's snake wears and eats. An empty id means the first of its list.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Looks {
    pub skin: String,
    pub hat: String,
    pub fruit: String,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// How presses steer the snake.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Steering {
    /// Left and right turn the snake to its own left and right.
    TwoButtons,
    /// A click or tap sends the snake to that cell. Keys steer as usual.
    Pointing,
    /// Each press names a direction. A way of steering from a later release is read as this one.
    #[serde(other)]
    Directions,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: String::new(),
            theme: "meadow".into(),
            volume: 70,
            music: None,
            muted: false,
            reduced_motion: None,
            on_screen_pad: false,
            steering: Steering::Directions,
            text_size: 100,
            gentle: false,
            timer: false,
            name: String::new(),
            keys: Keys::default(),
            setup: None,
            versus: Options::default(),
            modes_met: BTreeSet::new(),
            looks: Looks::default(),
            was_asked_for_name: false,
        }
    }
}

impl Settings {
    /// Keeps what has been changed here since `base`, and takes all else from `other`.
    pub fn take_unchanged_from(&mut self, other: Self, base: &Self) {
        // Naming every field makes the compiler point here when a setting is added.
        *self = Self {
            language: merged(&self.language, other.language, &base.language),
            theme: merged(&self.theme, other.theme, &base.theme),
            volume: merged(&self.volume, other.volume, &base.volume),
            music: merged(&self.music, other.music, &base.music),
            muted: merged(&self.muted, other.muted, &base.muted),
            reduced_motion: merged(
                &self.reduced_motion,
                other.reduced_motion,
                &base.reduced_motion,
            ),
            on_screen_pad: merged(
                &self.on_screen_pad,
                other.on_screen_pad,
                &base.on_screen_pad,
            ),
            steering: merged(&self.steering, other.steering, &base.steering),
            text_size: merged(&self.text_size, other.text_size, &base.text_size),
            gentle: merged(&self.gentle, other.gentle, &base.gentle),
            timer: merged(&self.timer, other.timer, &base.timer),
            name: merged(&self.name, other.name, &base.name),
            keys: merged(&self.keys, other.keys, &base.keys),
            setup: merged(&self.setup, other.setup, &base.setup),
            versus: merged(&self.versus, other.versus, &base.versus),
            modes_met: merged_set(&self.modes_met, other.modes_met, &base.modes_met),
            looks: Looks {
                skin: merged(&self.looks.skin, other.looks.skin, &base.looks.skin),
                hat: merged(&self.looks.hat, other.looks.hat, &base.looks.hat),
                fruit: merged(&self.looks.fruit, other.looks.fruit, &base.looks.fruit),
            },
            was_asked_for_name: merged(
                &self.was_asked_for_name,
                other.was_asked_for_name,
                &base.was_asked_for_name,
            ),
        };
    }

    pub fn music_volume(&self) -> u8 {
        self.music.unwrap_or(self.volume)
    }

    /// The factor for an amplitude at this volume, squared so that the slider feels even.
    pub fn loudness(&self, volume: u8) -> f32 {
        if self.muted {
            return 0.0;
        }
        let fraction = f32::from(volume.min(100)) / 100.0;
        fraction.powi(2)
    }
}

/// The `own` value of a setting if it has been changed since `base`, and otherwise the `other`.
fn merged<T: Clone + PartialEq>(own: &T, other: T, base: &T) -> T {
    if own == base { other } else { own.clone() }
}

/// The `other` set, with what `own` has gained since `base`.
fn merged_set(
    own: &BTreeSet<String>,
    mut other: BTreeSet<String>,
    base: &BTreeSet<String>,
) -> BTreeSet<String> {
    other.extend(own.difference(base).cloned());
    other
}
