//! A set of rules as a player sees it: the menus' own names, and a picture for each mode.

use std::fmt;

use super::names::{DAILY_LABEL, board_name, level_name, name_of_daily, pace_name};
use super::options::{title, title_with_amount};
use super::rules::rules_label;
use super::tr;
use crate::sim::game::modes::target::TARGET;
use crate::sim::game::modes::{OptionalRule, in_force};
use crate::sim::rules::options::{LENGTH, PRESET, SIZE, SPEED, STEP_MS};
use crate::sim::rules::{OptionValue, Options, Rules};
use crate::sim::setup::{parse_options, step_time};

/// This is shown as, for example, `Medium · Slow · Walls`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct RulesSummary {
    parts: Vec<String>,
    /// The names of the modes' drawings.
    pub pictures: Vec<&'static str>,
}

impl RulesSummary {
    pub fn of(rules: &Rules) -> Self {
        Self::from_label(&rules_label(rules))
    }

    /// Reads a saved label, such as `Casual 17x15, 180 ms, sprouting walls`. For a level of the
    /// player's own, that label is all that a table knows of its rules.
    pub fn from_label(label: &str) -> Self {
        let (place, mut options) = split_label(label);
        let board = open_board(place);
        let mut summary = Self::default();
        if let Some(board) = &board {
            options = options.overridden_by(board);
        }
        summary.parts.push(match options.get(&SIZE) {
            Some(size) => board_name(size),
            None => daily_name(place).unwrap_or_else(|| level_name(place)),
        });
        summary.parts.extend(speed_name(&options));
        if let Some(length) = options.get(&LENGTH) {
            summary.parts.push(tr!("summary-length", length = length));
        }
        for rule in in_force(&options) {
            // A level's target is part of the level, as its walls are.
            if board.is_some() || rule.option.name != TARGET.name {
                summary.parts.push(rule_name(rule, &options));
                summary.pictures.extend(rule.picture);
            }
        }
        summary
    }
}

impl fmt::Display for RulesSummary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.parts.join(" · "))
    }
}

fn daily_name(label: &str) -> Option<String> {
    name_of_daily(label.strip_prefix(DAILY_LABEL)?)
}

/// Takes options off the end of a label. What is left names the board or the level, and may have
/// commas of its own.
fn split_label(label: &str) -> (&str, Options) {
    let mut rest = label;
    let mut options = Options::default();
    while let Some((start, part)) = rest.rsplit_once(", ")
        && let Some(option) = read_part(part)
    {
        options = options.overridden_by(&option);
        rest = start;
    }
    (rest, options)
}

/// Reads a part such as `slow`, `180 ms`, `apples 3` or `speed up`.
fn read_part(part: &str) -> Option<Options> {
    let (name, value) = match part.rsplit_once(' ') {
        Some((number, "ms")) => (STEP_MS.name, number),
        Some((name, number)) if number.parse::<u32>().is_ok() => (name, number),
        None if part == "slow" || part == "fast" => (SPEED.name, part),
        _ => (part, "yes"),
    };
    parse_options([(name.replace(' ', "-").as_str(), value)]).ok()
}

/// Reads a preset and a size, such as `Casual 17x15`. Anything else is the name of a level.
fn open_board(place: &str) -> Option<Options> {
    let (preset, size) = place.split_once(' ')?;
    let preset = preset.to_lowercase();
    parse_options([(PRESET.name, preset.as_str()), (SIZE.name, size)]).ok()
}

/// A level that is played at its own speed needs no word for it.
fn speed_name(options: &Options) -> Option<String> {
    let is_level = options.get(&SIZE).is_none();
    if is_level && options.get(&STEP_MS).is_none() {
        return match options.get(&SPEED)?.as_str() {
            "slow" => Some(tr!("pace-slow")),
            "fast" => Some(tr!("pace-fast")),
            _ => None,
        };
    }
    Some(pace_name(step_time(options).as_millis() as u32))
}

fn rule_name(rule: &OptionalRule, options: &Options) -> String {
    match options.value(rule.option) {
        Some(&OptionValue::Number(count)) => title_with_amount(rule.option, count),
        _ => title(rule.option),
    }
}
