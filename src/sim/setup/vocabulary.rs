//! The one vocabulary of options, for flags, the page's query, level headers, replays and saves.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::OptionError;
use crate::sim::game::modes::RULES;
use crate::sim::rules::options::{BASIC, Kind, SIDE, Spec};
use crate::sim::rules::{OptionValue, Options};

/// Every option: first those that all games have, and then that of each optional rule.
pub fn all() -> impl Iterator<Item = &'static Spec> {
    let of_rules = RULES.iter().map(|rule| rule.option);
    BASIC.into_iter().chain(of_rules)
}

/// Finds an option by its name, in any letter case.
pub fn named(name: &str) -> Option<&'static Spec> {
    all().find(|option| option.name.eq_ignore_ascii_case(name))
}

/// Reads options from their names and values, as a person would write them.
pub fn parse_options<N: AsRef<str>, T: AsRef<str>>(
    pairs: impl IntoIterator<Item = (N, T)>,
) -> Result<Options, OptionError> {
    let mut options = Options::default();
    for (name, text) in pairs {
        set_from_text(&mut options, name.as_ref(), text.as_ref())?;
    }
    Ok(options)
}

/// Sets one option from its name and value, and returns the option that was set.
pub fn set_from_text(
    options: &mut Options,
    name: &str,
    text: &str,
) -> Result<&'static Spec, OptionError> {
    let Some(option) = named(name) else {
        return Err(OptionError::Unknown(name.to_owned()));
    };
    let Some(value) = parse_value(&option.kind, text.trim()) else {
        let given = text.to_owned();
        return Err(OptionError::OutOfRange { option, given });
    };
    options.set_value(option, Some(value));
    Ok(option)
}

fn parse_value(kind: &Kind, text: &str) -> Option<OptionValue> {
    let lower = text.to_ascii_lowercase();
    match kind {
        Kind::Switch => match lower.as_str() {
            "" | "yes" => Some(OptionValue::Switch(true)),
            "no" => Some(OptionValue::Switch(false)),
            _ => None,
        },
        Kind::Number { min, max } => {
            let number = text.parse().ok()?;
            let is_in_range = (*min..=*max).contains(&number);
            is_in_range.then_some(OptionValue::Number(number))
        }
        Kind::Size => {
            let (width, height) = lower.split_once('x')?;
            Some(OptionValue::Size(parse_side(width)?, parse_side(height)?))
        }
        Kind::Choice(words) if words.contains(&lower.as_str()) => Some(OptionValue::Word(lower)),
        Kind::Name if !text.is_empty() => Some(OptionValue::Word(text.to_owned())),
        Kind::Choice(_) | Kind::Name => None,
    }
}

fn parse_side(text: &str) -> Option<i32> {
    let side = text.parse().ok()?;
    SIDE.contains(&side).then_some(side)
}

/// Options are saved as a map from names to values, spelled as a person would write them.
impl Serialize for Options {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter().map(|(name, value)| (name, value.to_string())))
    }
}

/// This is here, and not beside `Options`, because reading needs to know every optional rule.
impl<'de> Deserialize<'de> for Options {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let pairs = BTreeMap::<String, String>::deserialize(deserializer)?;
        let mut options = Self::default();
        for (name, text) in pairs {
            // An option that only a later release knows is skipped, so the others still load.
            let _ = set_from_text(&mut options, &name, &text);
        }
        Ok(options)
    }
}
