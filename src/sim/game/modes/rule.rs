//! What the rest of the game knows of an optional rule.

use bevy::prelude::*;

use crate::sim::game::RuleApp;
use crate::sim::rules::options::Spec;
use crate::sim::rules::{Options, Plot, Value};

/// Why a mode cannot be played on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ModeRefusal {
    /// `mirror` needs a map that is the same when it is turned half round.
    MapNotSymmetric,
    /// `mirror` needs an empty cell opposite the start.
    NoRoomForTwin,
}

pub struct OptionalRule {
    pub option: &'static Spec,
    pub plugin: fn(&mut RuleApp),
    /// A drawing. A rule that has one is a mode, with a tile in the picker.
    pub picture: Option<&'static str>,
    /// The values that menus offer, if the option is a number.
    pub choices: &'static [u64],
    /// The number that changes nothing.
    pub neutral: Option<u64>,
    /// Changes the board or the starts, or says why they cannot work.
    pub reshape: fn(&mut Plot) -> Result<(), ModeRefusal>,
    /// It works with one player only.
    pub is_solo: bool,
    /// The autopilot's plan for filling an open board is known to hold under it.
    pub suits_filler: bool,
    /// Its pieces can get between a head and the food.
    pub obstructs: bool,
}

impl OptionalRule {
    pub const fn new(option: &'static Spec, plugin: fn(&mut RuleApp)) -> Self {
        Self {
            option,
            plugin,
            picture: None,
            choices: &[10, 25, 50, 100],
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
