//! A set of rules as a player sees it: the menus' own names, and a picture for each mode.

use std::fmt;

use super::names::{DAILY_LABEL, board_name, forgiving_name, level_name, name_of_daily, pace_name};
use super::options::{title, title_with_amount};
use super::rules::level_label;
use super::tr;
use crate::sim::game::modes::grace::GRACE;
use crate::sim::game::modes::remains::REMAINS;
use crate::sim::game::modes::respawn::RESPAWN;
use crate::sim::game::modes::several_apples::APPLES;
use crate::sim::game::modes::target::TARGET;
use crate::sim::game::modes::time_limit::TIME_LIMIT;
use crate::sim::game::modes::{OptionalRule, in_force};
use crate::sim::rules::options::{LENGTH, PRESET, SIZE, SPEED, STEP_MS};
use crate::sim::rules::{OptionValue, Options, Preset, Rules};
use crate::sim::setup::{parse_options, step_time};

/// This is shown as, for example, `Medium · Easy · Walls`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct RulesSummary {
    parts: Vec<String>,
    /// The names of the modes' drawings.
    pub pictures: Vec<&'static str>,
}

impl RulesSummary {
    pub fn of(rules: &Rules) -> Self {
        let mut options = rules.options.clone();
        // A level's own speed and length are part of the level, as its walls are.
        for option in [&*STEP_MS, &*LENGTH] {
            options.set_value(option, rules.setup.options.value(option).cloned());
        }
        match rules.level() {
            Some(level) => Self::of_level(level_name(&level_label(&level.name)), &options),
            None => Self::of_board((rules.board.width, rules.board.height), &options),
        }
    }

    /// Reads a table's saved label, such as `Casual 17x15, 180 ms, sprouting walls`. For a level of
    /// the player's own, that label and the table's key are all that is known of its rules.
    pub fn of_table(key: &str, label: &str) -> Self {
        let (place, options) = split_label(label, key);
        if !is_level_key(key)
            && let Some(board) = open_board(place)
            && let Some(size) = board.get(&SIZE)
        {
            return Self::of_board(size, &options.overridden_by(&board));
        }
        let name = daily_name(place).unwrap_or_else(|| level_name(place));
        Self::of_level(name, &options)
    }

    fn of_board(size: (i32, i32), options: &Options) -> Self {
        let mut summary = Self::default();
        let mut options = options.clone();
        let preset = Preset::named(options.get(&PRESET).as_deref());
        if preset.is_arena() {
            summary.parts.push(tr!("arena"));
            // The arena's name says all this.
            for option in [&*RESPAWN, &*REMAINS, &*TIME_LIMIT, &*APPLES] {
                options.set_value(option, None);
            }
        } else {
            summary.parts.push(board_name(size));
        }
        summary.add_pace(&mut options);
        summary.add_rules(&options);
        summary
    }

    fn of_level(name: String, options: &Options) -> Self {
        let mut summary = Self::default();
        summary.parts.push(name);
        let mut options = options.clone();
        if options.get(&STEP_MS).is_some() {
            summary.add_pace(&mut options);
        } else {
            summary.parts.extend(level_pace(&options));
        }
        // A level's target is part of the level too.
        options.remove(&TARGET);
        summary.add_rules(&options);
        summary
    }

    /// Takes the second chance out of the options, if the name of a difficulty says it already.
    fn add_pace(&mut self, options: &mut Options) {
        let step_ms = step_time(options).as_millis() as u32;
        if options.is_on(&GRACE)
            && let Some(name) = forgiving_name(step_ms)
        {
            options.remove(&GRACE);
            self.parts.push(name);
        } else {
            self.parts.push(pace_name(step_ms));
        }
    }

    fn add_rules(&mut self, options: &Options) {
        if let Some(length) = options.get(&LENGTH) {
            self.parts.push(tr!("summary-length", length = length));
        }
        for rule in in_force(options) {
            self.parts.push(rule_name(rule, options));
            self.pictures.extend(rule.picture);
        }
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
fn split_label<'a>(label: &'a str, key: &str) -> (&'a str, Options) {
    let mut rest = label;
    let mut options = Options::default();
    while let Some((start, part)) = rest.rsplit_once(", ")
        && let Some(option) = read_part(part)
        && !belongs_to_name(&option, key)
    {
        options = options.overridden_by(&option);
        rest = start;
    }
    (rest, options)
}

fn is_level_key(key: &str) -> bool {
    key.contains(" map=")
}

/// A level's name may end like a rule, as "Pond, mines" does. The key lists the real rules.
fn belongs_to_name(part: &Options, key: &str) -> bool {
    let mut rules = in_force(part);
    is_level_key(key) && rules.any(|rule| !key.contains(&format!(" {}=", rule.option.name)))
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
fn level_pace(options: &Options) -> Option<String> {
    match options.get(&SPEED)?.as_str() {
        "slow" => Some(tr!("pace-slow")),
        "fast" => Some(tr!("pace-fast")),
        _ => None,
    }
}

fn rule_name(rule: &OptionalRule, options: &Options) -> String {
    match options.value(rule.option) {
        Some(&OptionValue::Number(count)) => title_with_amount(rule.option, count),
        _ => title(rule.option),
    }
}
