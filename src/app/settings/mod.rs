//! The one value that holds a player's choices.

mod key_names;
mod keys;

use bevy::prelude::*;
pub use keys::{Binding, Command, Keys, Keystroke};
use serde::{Deserialize, Serialize};

use crate::sim::rules::Options;

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub theme: String,
    /// In percent.
    pub volume: u8,
    pub muted: bool,
    /// `None` follows the system.
    pub reduced_motion: Option<bool>,
    pub on_screen_pad: bool,
    pub steering: Steering,
    /// In percent.
    pub text_size: u8,
    /// Slow, and with `grace`, in the set-up and in levels.
    pub gentle: bool,
    /// A clock in hundredths, splits, attempts and instant restart.
    pub timer: bool,
    /// What others see online.
    pub name: String,
    pub keys: Keys,
    /// The last set-up; `None` until the player has played or changed one.
    pub setup: Option<Options>,
    pub versus: Options,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Steering {
    /// Left and right turn the snake to its own left and right.
    TwoButtons,
    /// A click or tap sends it to that cell. Keys steer as usual.
    Pointing,
    #[serde(other)]
    Directions,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: "meadow".into(),
            volume: 70,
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
        }
    }
}

impl Settings {
    /// Keeps what has been changed here since `base`, and takes all else from `other`.
    pub fn take_unchanged_from(&mut self, other: Self, base: &Self) {
        macro_rules! merge {
            ($($field:ident),*) => {
                *self = Self {
                    $($field: if self.$field == base.$field { other.$field } else { self.$field.to_owned() }),*
                }
            };
        }
        merge!(
            theme,
            volume,
            muted,
            reduced_motion,
            on_screen_pad,
            steering,
            text_size,
            gentle,
            timer,
            name,
            keys,
            setup,
            versus
        );
    }

    /// The factor for a sound's amplitude, squared so that the slider feels even.
    pub fn loudness(&self) -> f32 {
        if self.muted {
            0.0
        } else {
            (f32::from(self.volume.min(100)) / 100.0).powi(2)
        }
    }
}
