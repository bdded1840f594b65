//! Turns what a player asked for into the rules of one game, or says why it cannot work.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::options::{self, MAX_SNAKES, Spec};
use super::text::{counted, quoted};
use super::{
    Board, Cell, Direction, Level, LevelError, OptionError, Options, Preset, Start, Tile, Value,
    catalogue, starts,
};

/// What a player asked for.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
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
            return Err(self.refuse(&options::LENGTH, cause));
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
            return Err(self.refuse(&options::RIVALS, cause));
        }
        if snakes > 1 && options.is_on(&options::GRACE) {
            return Err(self.refuse(&options::GRACE, "grace works with one snake only".into()));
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

    /// Points at the level's header where the option at fault came from there.
    fn refuse(&self, spec: &Spec, cause: String) -> RulesError {
        if let Some(level) = &self.level
            && self.options.get(spec).is_none()
        {
            let line = level
                .origin
                .key_lines
                .get(spec.name)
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

fn open_board(preset: &Preset, options: &Options, snakes: usize) -> (Board, Vec<Start>) {
    let (width, height, head) = match options.get(&options::SIZE) {
        Some(&Value::Size(width, height)) => (width, height, Cell::new(width / 2, height / 2)),
        _ => (preset.side, preset.side, preset.head),
    };
    let starts = match snakes {
        1 => vec![Start {
            head,
            heading: preset.heading.unwrap_or(Direction::Right),
        }],
        _ => starts::symmetric(width, height)[..snakes].to_vec(),
    };
    let tiles = vec![Tile::Floor; (width * height) as usize];
    (
        Board::new(width, height, options.is_on(&options::WRAP), tiles, &[head]),
        starts,
    )
}

fn level_board(
    level: &Level,
    options: &Options,
    snakes: usize,
) -> Result<(Board, Vec<Start>), RulesError> {
    if options.get(&options::SIZE).is_some() {
        let cause = "size cannot be given with a level: its map is the whole board";
        return Err(RulesError::Impossible(cause.into()));
    }
    let refuse = |row: i32, cause: String| Err(level.error_on_row(row, cause).into());
    let Some(starts) = level.starts.get(..snakes) else {
        let has = counted(level.starts.len() as u32, "start");
        return refuse(0, format!("the map has {has}, too few for {snakes} snakes"));
    };
    let heads: Vec<Cell> = starts.iter().map(|start| start.head).collect();
    let wrap = options.is_on(&options::WRAP);
    let board = Board::new(level.width, level.height, wrap, level.tiles.clone(), &heads);

    let is_portal = |cell: Cell| matches!(board.tile(cell), Tile::Portal { .. });
    let touches_portal = |cell: &Cell| {
        Direction::ALL
            .iter()
            .any(|way| is_portal(board.adjacent(*cell, *way)))
    };
    if let Some(cell) = board
        .cells()
        .filter(|cell| is_portal(*cell))
        .find(touches_portal)
    {
        return refuse(
            cell.y,
            format!("the portal in column {} touches another portal", cell.x + 1),
        );
    }
    if board.apple_cells().is_empty() {
        let cause = "the map has no apple cell: the snake can reach no loop to go round";
        return refuse(heads[0].y, cause.into());
    }
    if let Some(apple) = level
        .apples
        .iter()
        .find(|apple| !board.is_apple_cell(**apple))
    {
        let cause = format!(
            "the apple in column {} is in a dead end or a sealed room",
            apple.x + 1
        );
        return refuse(apple.y, cause);
    }
    Ok((board, starts.to_vec()))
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
