//! Reads the text of a replay file.

use std::sync::Arc;

use super::format::{GIVES_UP, MAGIC, VERSION};
use super::{Claim, Replay, ReplayError, Turn};
use crate::sim::game::Outcome;
use crate::sim::rules::options::{LEVEL, MAX_SNAKES, SEED};
use crate::sim::rules::text::{self, NotText, quoted};
use crate::sim::rules::{Direction, Level, Options, Setup};
use crate::sim::setup::RulesError;

/// Well above what the options and the tallest level need; it keeps a file of junk from filling memory.
const MAX_LINES: usize = 1000;
const RESULT_KEYS: [&str; 5] = ["outcome", "steps", "time-ms", "scores", "board"];

type Line<'a> = (usize, &'a str);

impl Replay {
    /// Whether a file is meant to be a replay, sound or not.
    pub fn is_meant(bytes: &[u8]) -> bool {
        let opening = String::from_utf8_lossy(&bytes[..bytes.len().min(64)]);
        opening
            .trim_start_matches('\u{feff}')
            .trim_start()
            .to_ascii_lowercase()
            .starts_with(MAGIC)
    }

    pub fn read(bytes: &[u8]) -> Result<Self, ReplayError> {
        if bytes.len() > Self::MAX_BYTES {
            return Err(ReplayError::TooLarge);
        }
        if !Self::is_meant(bytes) {
            return Err(ReplayError::NotAReplay);
        }
        let lines: Vec<Line> = text::filled_lines(bytes)
            .map_err(|NotText { line }| ReplayError::Line(line, NotText::CAUSE.into()))?
            .filter(|(_, line)| !text::is_comment(line))
            .take(MAX_LINES + 1)
            .collect();
        if let Some((number, _)) = lines.get(MAX_LINES) {
            return Err(ReplayError::Line(
                *number,
                "there are too many lines".into(),
            ));
        }
        let ((_, first), lines) = lines.split_first().ok_or(ReplayError::NotAReplay)?;
        match first
            .get(MAGIC.len()..)
            .and_then(|version| version.trim().parse().ok())
        {
            Some(1..=VERSION) => {}
            Some(version) if version > VERSION => return Err(ReplayError::Newer(version)),
            _ => return Err(ReplayError::NotAReplay),
        }
        let is_word = |line: &Line, word: &str| line.1.eq_ignore_ascii_case(word);
        let (_, lines) = lines
            .split_last()
            .filter(|(last, _)| is_word(last, "end"))
            .ok_or(ReplayError::CutOff)?;
        match lines.iter().position(|line| is_word(line, "level")) {
            None => read_fields(lines, None),
            Some(at) => {
                let level =
                    Level::from_lines("its level", &lines[at + 1..]).map_err(RulesError::from)?;
                read_fields(&lines[..at], Some(Arc::new(level)))
            }
        }
    }
}

fn read_fields(lines: &[Line], level: Option<Arc<Level>>) -> Result<Replay, ReplayError> {
    let mut options = Options::default();
    let (mut turn_lines, mut gives_up_line) = (Vec::new(), None);
    let mut result: [Option<Line>; 5] = Default::default();
    for &(number, line) in lines {
        let wrong = |cause: String| ReplayError::Line(number, cause);
        let (key, value) = line
            .split_once(':')
            .ok_or_else(|| wrong(format!("{} is not \"key: value\"", quoted(line))))?;
        let (key, value) = (key.trim().to_ascii_lowercase(), value.trim());
        let is_repeated = if key == "turns" {
            turn_lines.push((number, value));
            turn_lines.len() > MAX_SNAKES
        } else if let Some(place) = RESULT_KEYS.iter().position(|known| *known == key) {
            result[place].replace((number, value)).is_some()
        } else if key == GIVES_UP {
            gives_up_line.replace((number, value)).is_some()
        } else if key == LEVEL.name {
            return Err(wrong("a replay holds its level whole, not by name".into()));
        } else {
            let is_known = options.iter().any(|(name, _)| name == key);
            options
                .parse(&key, value)
                .map_err(|error| wrong(error.to_string()))?;
            is_known
        };
        if is_repeated {
            return Err(wrong(format!("one {} line too many", quoted(&key))));
        }
    }
    let Some(seed) = options.remove(&SEED) else {
        return Err(ReplayError::Missing(SEED.name));
    };
    let rules = Setup { options, level }.resolve()?;
    let claim = read_claim(result)?;
    if let Some((number, _)) = turn_lines.get(rules.steerers.len()) {
        return Err(ReplayError::Line(
            *number,
            "there are more \"turns\" lines than snakes".into(),
        ));
    }
    if turn_lines.len() < rules.steerers.len() {
        return Err(ReplayError::Missing("turns"));
    }
    let turns = turn_lines
        .into_iter()
        .map(|line| read_turns(line, claim.steps))
        .collect::<Result<_, _>>()?;
    Ok(Replay {
        gives_up: read_giving_up(gives_up_line, rules.steerers.len())?,
        rules,
        seed,
        turns,
        claim,
    })
}

fn read_giving_up(line: Option<Line>, snakes: usize) -> Result<Vec<Option<u32>>, ReplayError> {
    let Some((number, text)) = line else {
        return Ok(vec![None; snakes]);
    };
    let read = |step: &str| step.parse().ok().map(|step| (step > 0).then_some(step));
    let steps: Option<Vec<_>> = text.split_whitespace().take(snakes + 1).map(read).collect();
    let cause = || format!("{GIVES_UP} must have a step, or 0, for each snake");
    steps
        .filter(|steps| steps.len() == snakes)
        .ok_or_else(|| ReplayError::Line(number, cause()))
}

fn read_claim(lines: [Option<Line>; 5]) -> Result<Claim, ReplayError> {
    fn field<T>(
        lines: &[Option<Line>],
        place: usize,
        parse: fn(&str) -> Option<T>,
    ) -> Result<T, ReplayError> {
        let key = RESULT_KEYS[place];
        let (number, value) = lines[place].ok_or(ReplayError::Missing(key))?;
        parse(value)
            .ok_or_else(|| ReplayError::Line(number, format!("{key} cannot be {}", quoted(value))))
    }
    let steps: u64 = field(&lines, 1, |text| text.parse().ok())?;
    Ok(Claim {
        outcome: field(&lines, 0, |text| match text.to_ascii_lowercase().as_str() {
            "playing" => Some(Outcome::Playing),
            "lost" => Some(Outcome::Lost),
            "draw" => Some(Outcome::Draw),
            other => other
                .strip_prefix("won")?
                .trim()
                .parse()
                .ok()
                .map(Outcome::Won),
        })?,
        steps: u32::try_from(steps)
            .ok()
            .filter(|steps| *steps <= Replay::MAX_STEPS)
            .ok_or(ReplayError::TooLong)?,
        time_ms: field(&lines, 2, |text| text.parse().ok())?,
        scores: field(&lines, 3, |text| {
            let scores = text.split_whitespace().take(MAX_SNAKES + 1);
            scores.map(|score| score.parse().ok()).collect()
        })?,
        board: field(&lines, 4, |text| u32::from_str_radix(text, 16).ok())?,
    })
}

/// Each turn is the steps since the last one (left out if 1), then a letter: `3U12LD`.
fn read_turns((number, text): Line, last_step: u32) -> Result<Vec<Turn>, ReplayError> {
    let mut step = 0u32;
    let read_turn = |token: &str| {
        let mut marks = token.chars();
        let direction = Direction::from_letter(marks.next_back()?)?;
        let gap = if marks.as_str().is_empty() {
            1
        } else {
            marks.as_str().parse().ok()?
        };
        step = step
            .checked_add(gap)
            .filter(|step| gap > 0 && *step <= last_step)?;
        Some(Turn { step, direction })
    };
    let tokens = text.split_inclusive(|mark: char| !mark.is_ascii_digit());
    tokens.map(read_turn).collect::<Option<_>>().ok_or_else(|| {
        ReplayError::Line(
            number,
            "turns must be like 3U12LD, and end by the last step".into(),
        )
    })
}
