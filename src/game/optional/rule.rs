//! What the rest of the game knows of an optional rule.

use bevy::prelude::*;

use crate::rules::Rules;
use crate::rules::options::{OptionOf, Spec};

pub struct OptionalRule {
    pub option: &'static Spec,
    pub plugin: fn(&mut App),
    /// For a number: what the menu calls leaving it out, and the values that it offers.
    pub choices: (&'static str, &'static [u64]),
    /// The number that changes nothing.
    pub neutral: Option<u64>,
    /// It works with one snake only.
    pub is_solo: bool,
    /// The autopilot's plan for filling an open board is known to hold under it.
    pub suits_filler: bool,
    pub legend: Option<Legend>,
}

/// A drawing, and its sentence in How to play.
pub type Legend = (&'static str, &'static str);

impl OptionalRule {
    pub const fn new(option: &'static Spec, plugin: fn(&mut App)) -> Self {
        Self {
            option,
            plugin,
            choices: ("Off", &[10, 25, 50, 100]),
            neutral: None,
            is_solo: false,
            suits_filler: false,
            legend: None,
        }
    }
}

/// A rule's turn in `Hook::PlacePieces`, by its option's name.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Placing(pub &'static str);

/// A run condition: the current game has this switch on.
pub fn switched_on(
    switch: &'static OptionOf<bool>,
) -> impl FnMut(Option<Res<Rules>>) -> bool + Clone {
    // Bevy evaluates every condition, also before there is a game.
    move |rules| rules.is_some_and(|rules| rules.options.is_on(switch))
}
