//! What the rest of the game knows of an optional rule.

use bevy::prelude::*;

use crate::sim::game::RuleApp;
use crate::sim::rules::options::Spec;
use crate::sim::rules::{OptionValue, Options, Plot};

/// Why a mode cannot be played on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ModeRefusal {
    /// `mirror` needs a map that is the same when it is turned half round.
    MapNotSymmetric,
    /// `mirror` needs an empty cell opposite the start.
    NoRoomForTwin,
}

/// The description of one optional rule. Start from `OptionalRule::new`, and set what differs.
pub struct OptionalRule {
    /// The option that switches the rule on.
    pub option: &'static Spec,
    /// Adds the rule's systems to their hooks.
    pub plugin: fn(&mut RuleApp),
    /// The name of a drawing. A rule that has one is a mode, with a tile in the picker.
    pub picture: Option<&'static str>,
    /// The values that menus offer, if the option is a number.
    pub choices: &'static [u64],
    /// The number that gives the plain game, such as 1 for `apples`.
    pub neutral: Option<u64>,
    /// Changes the board or the starts before the game, or says why they cannot work.
    pub reshape: fn(&mut Plot) -> Result<(), ModeRefusal>,
    /// Whether the rule works with one player only.
    pub is_solo: bool,
    /// Whether the autopilot's plan for filling an open board is known to hold under the rule.
    pub suits_filler: bool,
    /// Whether the rule is known to work with `respawn`, which needs floor that stays open.
    pub suits_respawn: bool,
    /// Whether the set-up offers the rule. The arena's rules come with the arena.
    pub is_offered: bool,
    /// Whether the rule's pieces can get between a head and the food. `fairness.rs` then watches.
    pub obstructs: bool,
    /// Whether the rule only shows on an apple that lies some way from the head. A box opens right
    /// in front of one, so its apple then springs away.
    pub needs_distant_apples: bool,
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
            suits_respawn: false,
            is_offered: true,
            obstructs: false,
            needs_distant_apples: false,
        }
    }

    /// Makes the rule a mode, with this drawing from `assets/sprites.json` on its tile.
    pub const fn pictured(self, drawing: &'static str) -> Self {
        Self {
            picture: Some(drawing),
            ..self
        }
    }

    /// Whether these options switch the rule on.
    pub fn is_in(&self, options: &Options) -> bool {
        match options.value(self.option) {
            None | Some(OptionValue::Switch(false)) => false,
            Some(OptionValue::Number(number)) => self.neutral != Some(*number),
            Some(_) => true,
        }
    }

    pub fn add_to(&'static self, app: &mut App) {
        let mut rule_app = RuleApp::new(app, |rules| self.is_in(&rules.options));
        (self.plugin)(&mut rule_app);
    }
}
