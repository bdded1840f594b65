//! What the rest of the game knows of an optional rule.

use bevy::prelude::*;

use crate::game::RuleApp;
use crate::rules::options::Spec;
use crate::rules::{Options, Plot, Value};

pub struct OptionalRule {
    pub option: &'static Spec,
    /// What menus call it.
    pub title: &'static str,
    pub plugin: fn(&mut RuleApp),
    /// A drawing. A rule that has one is a mode, with a tile in the picker.
    pub picture: Option<&'static str>,
    /// For a number: what the menu calls leaving it out, and the values that it offers.
    pub choices: (&'static str, &'static [u64]),
    /// How the menu words such a value, with `#` in its place.
    pub wording: &'static str,
    /// The number that changes nothing.
    pub neutral: Option<u64>,
    /// Changes the board or the starts, or says why they cannot work.
    pub reshape: fn(&mut Plot) -> Result<(), &'static str>,
    /// It works with one player only.
    pub is_solo: bool,
    /// The autopilot's plan for filling an open board is known to hold under it.
    pub suits_filler: bool,
    /// Its pieces can get between a head and the food.
    pub obstructs: bool,
}

impl OptionalRule {
    pub const fn new(option: &'static Spec, title: &'static str, plugin: fn(&mut RuleApp)) -> Self {
        Self {
            option,
            title,
            plugin,
            picture: None,
            choices: ("Off", &[10, 25, 50, 100]),
            wording: "#",
            neutral: None,
            reshape: |_| Ok(()),
            is_solo: false,
            suits_filler: false,
            obstructs: false,
        }
    }

    pub const fn pictured(self, drawing: &'static str) -> Self {
        let picture = Some(drawing);
        Self { picture, ..self }
    }

    pub fn is_in(&self, options: &Options) -> bool {
        match options.value(self.option) {
            None | Some(Value::Switch(false)) => false,
            Some(Value::Number(number)) => self.neutral != Some(*number),
            Some(_) => true,
        }
    }

    pub fn add_to(&'static self, app: &mut App) {
        (self.plugin)(&mut RuleApp::new(app, |rules| self.is_in(&rules.options)));
    }
}
