//! Turns what a player asked for into the rules of one game, or says why it cannot work.

use std::sync::Arc;
use std::time::Duration;

use super::layout::lay_out;
use super::{RulesError, catalogue};
use crate::sim::game::modes::apple_every::APPLE_EVERY;
use crate::sim::game::modes::in_force;
use crate::sim::rules::options::{self, MAX_SNAKES, Spec};
use crate::sim::rules::text::quoted;
use crate::sim::rules::{Options, Preset, Rules, Setup, Skill, Steerer};

impl Setup {
    /// Replaces the `level` option, if given, by the built-in level that it names.
    pub fn with_built_in_level(mut options: Options) -> Result<Self, RulesError> {
        let level = options.remove(&options::LEVEL).map(|name| {
            catalogue::named(&name).ok_or_else(|| {
                let names: Vec<_> = catalogue::all().map(|entry| entry.id).collect();
                let (name, names) = (quoted(&name), names.join(", "));
                RulesError::Impossible(format!("there is no level {name}; built in are {names}"))
            })
        });
        Ok(Self {
            level: level.transpose()?,
            options,
        })
    }

    pub fn resolve(&self) -> Result<Rules, RulesError> {
        let header = self.level.as_ref().map(|level| level.options.clone());
        let given = header.unwrap_or_default().overridden_by(&self.options);
        let preset = Preset::named(given.get(&options::PRESET).as_deref());
        let implied = Options::default().with(&APPLE_EVERY, preset.apple_every);
        let options = implied.overridden_by(&given);

        let steerers = self.steerers(&options)?;
        let (board, starts) = lay_out(preset, self.level.as_deref(), &options, steerers.len())?;
        let length = options.get(&options::LENGTH).unwrap_or(preset.length);
        // Only a puzzle has no apple cell, and its snake may never get to its length.
        let longest = board
            .apple_cells()
            .len()
            .checked_sub(1)
            .unwrap_or(board.area());
        if length as usize > longest {
            let cause = format!("length must be from 1 to {longest} on this board, not {length}");
            return Err(self.refuse(&[&options::LENGTH], cause));
        }
        Ok(Rules {
            setup: self.clone(),
            preset,
            board: Arc::new(board),
            step: step_time(&options),
            length,
            heading_is_drawn: preset.heading.is_none() && self.level.is_none() && starts.len() == 1,
            steerers,
            guests: Vec::new(),
            starts,
            options,
        })
    }

    fn steerers(&self, options: &Options) -> Result<Vec<Steerer>, RulesError> {
        let players = options.get(&options::PLAYERS).unwrap_or(1) as usize;
        let rivals = options.get(&options::RIVALS).unwrap_or(0) as usize;
        let snakes = players + rivals;
        if !(1..=MAX_SNAKES).contains(&snakes) {
            let cause =
                format!("players and rivals must be 1 to {MAX_SNAKES} in all, not {snakes}");
            return Err(self.refuse(&[&options::RIVALS, &options::PLAYERS], cause));
        }
        if let Some(solo) = in_force(options).find(|rule| snakes > 1 && rule.is_solo) {
            let cause = format!("{} works with one snake only", solo.option.name);
            return Err(self.refuse(&[solo.option], cause));
        }
        let skill = match options.get(&options::RIVAL_SKILL).as_deref() {
            Some("easy") => Skill::Easy,
            Some("hard") => Skill::Hard,
            _ => Skill::Normal,
        };
        let mut steerers = vec![Steerer::Person; players];
        steerers.resize(snakes, Steerer::Rival(skill));
        if options.is_on(&options::AUTOPILOT) {
            steerers[0] = Steerer::Autopilot;
        }
        Ok(steerers)
    }

    /// Points into the level, unless the player gave one of the options at fault.
    fn refuse(&self, at_fault: &[&Spec], cause: String) -> RulesError {
        if let Some(level) = &self.level
            && at_fault
                .iter()
                .all(|spec| self.options.value(spec).is_none())
        {
            let line = at_fault
                .iter()
                .find_map(|spec| level.origin.key_lines.get(spec.name))
                .unwrap_or(&level.origin.row_lines[0]);
            return level.error_on_line(*line, cause).into();
        }
        RulesError::Impossible(cause)
    }
}

pub fn step_time(options: &Options) -> Duration {
    let preset = Preset::named(options.get(&options::PRESET).as_deref());
    let step = options
        .get(&options::STEP_MS)
        .map_or(preset.step, |ms| Duration::from_millis(ms.into()));
    match options.get(&options::SPEED).as_deref() {
        Some("slow") => step * 16 / 10,
        Some("fast") => step * 7 / 10,
        _ => step,
    }
}
