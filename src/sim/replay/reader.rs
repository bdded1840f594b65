//! Reads the text of a replay file.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::format::{EDITION, GIVES_UP, MAGIC, VERSION};
use super::{Claim, LineFault, RecordedTurn, Replay, ReplayError};
use crate::sim::game::Outcome;
use crate::sim::rules::options::{LEVEL, MAX_SNAKES, SEED};
use crate::sim::rules::text::{self, NotText, TextLine};
use crate::sim::rules::{Direction, Edition, Level, LevelSource, Options, Setup};
use crate::sim::setup::vocabulary::set_from_text;
use crate::sim::setup::{RulesError, read_level_lines, resolve};

/// This is well above what the options and the tallest level need. It keeps a file of junk from
/// filling memory.
const MAX_LINES: usize = 1000;
/// A file is taken for a replay if `MAGIC` stands within this many bytes.
const OPENING_BYTES: usize = 64;
/// The keys that are no options, and that a replay has at most once.
const OWN_KEYS: [&str; 7] = [
    EDITION, GIVES_UP, "outcome", "steps", "time-ms", "scores", "board",
];

impl Replay {
    /// Whether a file is meant to be a replay, sound or not.
    pub fn is_meant(bytes: &[u8]) -> bool {
        let opening = text::opening_text(bytes, OPENING_BYTES).to_ascii_lowercase();
        opening.trim_start().starts_with(MAGIC)
    }

    pub fn read(bytes: &[u8]) -> Result<Self, ReplayError> {
        if bytes.len() > Self::MAX_BYTES {
            return Err(ReplayError::TooLarge);
        }
        if !Self::is_meant(bytes) {
            return Err(ReplayError::NotAReplay);
        }
        let lines = read_lines(bytes)?;
        let Some((first, rest)) = lines.split_first() else {
            return Err(ReplayError::NotAReplay);
        };
        check_version(first)?;
        let body = match rest.split_last() {
            Some((last, body)) if is_word(last, "end") => body,
            _ => return Err(ReplayError::CutOff),
        };
        let Some(level_place) = body.iter().position(|line| is_word(line, "level")) else {
            return Fields::read(body)?.into_replay(None);
        };
        let level = read_level_lines(LevelSource::Replay, &body[level_place + 1..])
            .map_err(RulesError::from)?;
        Fields::read(&body[..level_place])?.into_replay(Some(Arc::new(level)))
    }
}

fn read_lines(bytes: &[u8]) -> Result<Vec<TextLine<'_>>, ReplayError> {
    let lines: Vec<TextLine> = text::meaningful_lines(bytes)
        .map_err(|NotText { line }| ReplayError::Line(line, LineFault::NotText))?
        .take(MAX_LINES + 1)
        .collect();
    if let Some(extra) = lines.get(MAX_LINES) {
        return Err(ReplayError::Line(extra.number, LineFault::TooManyLines));
    }
    Ok(lines)
}

fn check_version(first_line: &TextLine) -> Result<(), ReplayError> {
    let version = first_line.text.get(MAGIC.len()..).unwrap_or_default();
    match version.trim().parse() {
        Ok(1..=VERSION) => Ok(()),
        Ok(version) if version > VERSION => Err(ReplayError::Newer(version)),
        _ => Err(ReplayError::NotAReplay),
    }
}

fn is_word(line: &TextLine, word: &str) -> bool {
    line.text.eq_ignore_ascii_case(word)
}

/// The `key: value` lines of a replay, sorted by their keys. Each `TextLine` holds only the value.
#[derive(Default)]
struct Fields<'a> {
    options: Options,
    turns: Vec<TextLine<'a>>,
    /// The lines with one of `OWN_KEYS`.
    own: BTreeMap<String, TextLine<'a>>,
}

impl<'a> Fields<'a> {
    fn read(lines: &[TextLine<'a>]) -> Result<Self, ReplayError> {
        let mut fields = Self::default();
        for line in lines {
            if let Err(fault) = fields.add(*line) {
                return Err(ReplayError::Line(line.number, fault));
            }
        }
        Ok(fields)
    }

    fn add(&mut self, line: TextLine<'a>) -> Result<(), LineFault> {
        let Some((key, value)) = line.text.split_once(':') else {
            return Err(LineFault::NotKeyAndValue(line.text.to_owned()));
        };
        let key = key.trim().to_ascii_lowercase();
        let value = TextLine {
            number: line.number,
            text: value.trim(),
        };
        if key == LEVEL.name {
            return Err(LineFault::LevelByName);
        }
        let is_repeated;
        if key == "turns" {
            is_repeated = self.turns.len() == MAX_SNAKES;
            self.turns.push(value);
        } else if OWN_KEYS.contains(&key.as_str()) {
            is_repeated = self.own.contains_key(&key);
            self.own.insert(key.clone(), value);
        } else {
            is_repeated = self.options.iter().any(|(name, _)| name == key);
            set_from_text(&mut self.options, &key, value.text).map_err(LineFault::Option)?;
        }
        if is_repeated {
            return Err(LineFault::RepeatedKey(key));
        }
        Ok(())
    }

    fn into_replay(mut self, level: Option<Arc<Level>>) -> Result<Replay, ReplayError> {
        let Some(seed) = self.options.remove(&SEED) else {
            return Err(ReplayError::Missing(SEED.name));
        };
        let options = self.options.clone();
        let mut rules = resolve(&Setup { options, level })?;
        rules.edition = self.edition()?;
        let seats = rules.steerers.len();
        let claim = self.claim()?;
        Ok(Replay {
            turns: self.turns(seats, claim.steps)?,
            gives_up: self.giving_up(seats)?,
            rules,
            seed,
            claim,
        })
    }

    /// A replay that names no edition was played under the first.
    fn edition(&self) -> Result<Edition, ReplayError> {
        if !self.own.contains_key(EDITION) {
            return Ok(Edition::First);
        }
        self.result(EDITION, |text| Edition::from_number(text.parse().ok()?))
    }

    fn claim(&self) -> Result<Claim, ReplayError> {
        let steps: u64 = self.result("steps", |text| text.parse().ok())?;
        let outcome = self.result("outcome", parse_outcome)?;
        if steps > u64::from(Replay::MAX_STEPS) {
            return Err(ReplayError::TooLong);
        }
        Ok(Claim {
            outcome,
            steps: steps as u32,
            time_ms: self.result("time-ms", |text| text.parse().ok())?,
            scores: self.result("scores", parse_numbers)?,
            board: self.result("board", |text| u32::from_str_radix(text, 16).ok())?,
        })
    }

    /// Reads one line that must be there, such as a line of the claimed result.
    fn result<T>(&self, key: &'static str, parse: fn(&str) -> Option<T>) -> Result<T, ReplayError> {
        let line = self.own.get(key).ok_or(ReplayError::Missing(key))?;
        parse(line.text).ok_or_else(|| {
            let value = line.text.to_owned();
            ReplayError::Line(line.number, LineFault::WrongResult { key, value })
        })
    }

    fn turns(&self, seats: usize, last_step: u32) -> Result<Vec<Vec<RecordedTurn>>, ReplayError> {
        if let Some(extra) = self.turns.get(seats) {
            return Err(ReplayError::Line(extra.number, LineFault::ExtraTurns));
        }
        if self.turns.len() < seats {
            return Err(ReplayError::Missing("turns"));
        }
        let mut turns = Vec::new();
        for line in &self.turns {
            match parse_turns(line.text, last_step) {
                Some(of_seat) => turns.push(of_seat),
                None => return Err(ReplayError::Line(line.number, LineFault::WrongTurns)),
            }
        }
        Ok(turns)
    }

    /// The line has a word for each seat.
    fn giving_up(&self, seats: usize) -> Result<Vec<Vec<u32>>, ReplayError> {
        let Some(line) = self.own.get(GIVES_UP) else {
            return Ok(vec![Vec::new(); seats]);
        };
        let words = line.text.split_whitespace().take(seats + 1);
        let steps: Option<Vec<Vec<u32>>> = words.map(parse_giving_up).collect();
        match steps {
            Some(steps) if steps.len() == seats => Ok(steps),
            _ => Err(ReplayError::Line(line.number, LineFault::WrongGivingUp)),
        }
    }
}

/// Reads rising steps such as `40,90`, or the `0` of a snake that never gave up.
fn parse_giving_up(word: &str) -> Option<Vec<u32>> {
    let mut steps = Vec::new();
    for number in word.split(',') {
        let step = number.parse().ok()?;
        if steps.last().is_some_and(|last| *last >= step) {
            return None;
        }
        steps.push(step);
    }
    steps.retain(|step| *step > 0);
    Some(steps)
}

fn parse_outcome(text: &str) -> Option<Outcome> {
    match text.to_ascii_lowercase().as_str() {
        "playing" => Some(Outcome::Playing),
        "lost" => Some(Outcome::Lost),
        "draw" => Some(Outcome::Draw),
        other => {
            let winner = other.strip_prefix("won")?.trim().parse().ok()?;
            Some(Outcome::Won(winner))
        }
    }
}

/// Reads a number for each snake. One number too many is enough to show that a line is wrong.
fn parse_numbers(text: &str) -> Option<Vec<u32>> {
    let mut numbers = Vec::new();
    for word in text.split_whitespace().take(MAX_SNAKES + 1) {
        numbers.push(word.parse().ok()?);
    }
    Some(numbers)
}

/// Reads turns such as `3U12LD`. Each is the steps since the last one, left out if 1, and a letter.
fn parse_turns(text: &str, last_step: u32) -> Option<Vec<RecordedTurn>> {
    let mut turns = Vec::new();
    let mut step: u32 = 0;
    for token in text.split_inclusive(|mark: char| !mark.is_ascii_digit()) {
        let letter = token.chars().next_back()?;
        let direction = Direction::from_letter(letter)?;
        let digits = token.strip_suffix(letter)?;
        let gap = if digits.is_empty() {
            1
        } else {
            digits.parse().ok()?
        };
        step = step.checked_add(gap)?;
        if gap == 0 || step > last_step {
            return None;
        }
        turns.push(RecordedTurn { step, direction });
    }
    Some(turns)
}
