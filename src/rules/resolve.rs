//! Turns what a player asked for into the rules of one game, or says why it cannot work.

use std::sync::Arc;
use std::time::Duration;

use super::layout::{level_board, open_board};
use super::options::{self, MAX_SNAKES, Spec};
use super::text::quoted;
use super::{
    Board, Cell, Level, LevelError, OptionError, Options, Preset, Start, Value, catalogue,
};

/// What a player asked for.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Setup {
    pub options: Options,
    pub level: Option<Arc<Level>>,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum RulesError {
    #[error(transparent)]
    Option(#[from] OptionError),
    #[error(transparent)]
    Level(#[from] LevelError),
    #[error("{0}")]
    Impossible(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skill {
    Easy,
    Normal,
    Hard,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Steerer {
    Person,
    Autopilot,
    Rival(Skill),
}

/// A set-up that is known to work.
#[derive(Clone, Debug)]
pub struct Rules {
    pub setup: Setup,
    /// The set-up's options over the level's over the preset's; optional rules read theirs here.
    pub options: Options,
    pub preset: &'static Preset,
    pub board: Arc<Board>,
    pub step: Duration,
    pub length: u32,
    /// One for each snake.
    pub steerers: Vec<Steerer>,
    pub(super) starts: Vec<Start>,
    pub(super) heading_is_drawn: bool,
}

impl Setup {
    /// Replaces the `level` option, if given, by the built-in level that it names.
    pub fn with_built_in_level(mut options: Options) -> Result<Self, RulesError> {
        let level = options.remove(&options::LEVEL).map(|name| {
            let name = name.to_string();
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
        let preset = Preset::named(given.word(&options::PRESET));
        let mut implied = Options::default();
        implied.set(&options::APPLES, Value::Number(1));
        implied.set(
            &options::APPLE_EVERY,
            Value::Number(preset.apple_every.into()),
        );
        let options = implied.overridden_by(&given);

        let steerers = self.steerers(&options)?;
        let (board, starts) = match &self.level {
            Some(level) => level_board(level, &options, steerers.len())?,
            None => open_board(preset, &options, steerers.len()),
        };
        let length = options.count(&options::LENGTH).unwrap_or(preset.length);
        let longest = board.apple_cells().len() - 1;
        if length as usize > longest {
            let cause = format!("length must be from 1 to {longest} on this board, not {length}");
            return Err(self.refuse(&[&options::LENGTH], cause));
        }
        Ok(Rules {
            setup: self.clone(),
            preset,
            board: Arc::new(board),
            step: step_time(preset, &options),
            length,
            heading_is_drawn: preset.heading.is_none() && self.level.is_none() && starts.len() == 1,
            steerers,
            starts,
            options,
        })
    }

    fn steerers(&self, options: &Options) -> Result<Vec<Steerer>, RulesError> {
        let players = options.count(&options::PLAYERS).unwrap_or(1) as usize;
        let rivals = options.count(&options::RIVALS).unwrap_or(0) as usize;
        let snakes = players + rivals;
        if !(1..=MAX_SNAKES).contains(&snakes) {
            let cause =
                format!("players and rivals must be 1 to {MAX_SNAKES} in all, not {snakes}");
            return Err(self.refuse(&[&options::RIVALS, &options::PLAYERS], cause));
        }
        if snakes > 1 && options.is_on(&options::GRACE) {
            return Err(self.refuse(&[&options::GRACE], "grace works with one snake only".into()));
        }
        let skill = match options.word(&options::RIVAL_SKILL) {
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
            && at_fault.iter().all(|spec| self.options.get(spec).is_none())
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

fn step_time(preset: &Preset, options: &Options) -> Duration {
    let step = options
        .number(&options::STEP_MS)
        .map_or(preset.step, Duration::from_millis);
    match options.word(&options::SPEED) {
        Some("slow") => step * 16 / 10,
        Some("fast") => step * 7 / 10,
        _ => step,
    }
}

impl Rules {
    /// The seed that was asked for, if any.
    pub fn seed(&self) -> Option<u64> {
        self.options.number(&options::SEED)
    }

    pub fn level(&self) -> Option<&Level> {
        self.setup.level.as_deref()
    }

    /// The apples that a level places before the first step.
    pub fn first_apples(&self) -> &[Cell] {
        self.level().map_or(&[], |level| &level.apples)
    }

    pub fn is_versus(&self) -> bool {
        self.steerers.len() > 1
    }

    /// The indices of the snakes that people steer.
    pub fn people(&self) -> impl Iterator<Item = usize> {
        (0..self.steerers.len()).filter(|index| self.steerers[*index] == Steerer::Person)
    }
}
