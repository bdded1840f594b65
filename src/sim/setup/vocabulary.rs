//! The one vocabulary of options, for flags, the page's query, level headers, replays and saves.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::OptionError;
use crate::sim::game::modes::RULES;
use crate::sim::rules::options::{BASIC, Kind, SIDE, Spec};
use crate::sim::rules::{Options, Value};

pub fn all() -> impl Iterator<Item = &'static Spec> {
    BASIC
        .into_iter()
        .chain(RULES.iter().map(|rule| rule.option))
}

impl Options {
    /// Sets an option from its name and value as a person would write them.
    pub fn parse(&mut self, name: &str, text: &str) -> Result<&'static Spec, OptionError> {
        let spec = all()
            .find(|spec| spec.name.eq_ignore_ascii_case(name))
            .ok_or_else(|| OptionError::Unknown(name.into()))?;
        let value =
            parse_value(&spec.kind, text.trim()).ok_or_else(|| OptionError::OutOfRange {
                name: spec.name,
                range: spec.range(),
                given: text.into(),
            })?;
        self.set_value(spec, Some(value));
        Ok(spec)
    }

    pub fn from_pairs<N: AsRef<str>, T: AsRef<str>>(
        pairs: impl IntoIterator<Item = (N, T)>,
    ) -> Result<Self, OptionError> {
        let mut options = Self::default();
        for (name, text) in pairs {
            options.parse(name.as_ref(), text.as_ref())?;
        }
        Ok(options)
    }
}

fn parse_value(kind: &Kind, text: &str) -> Option<Value> {
    let lower = text.to_ascii_lowercase();
    match kind {
        Kind::Switch => match lower.as_str() {
            "" | "yes" => Some(Value::Switch(true)),
            "no" => Some(Value::Switch(false)),
            _ => None,
        },
        Kind::Number { min, max } => {
            let number = text.parse().ok()?;
            (*min..=*max)
                .contains(&number)
                .then_some(Value::Number(number))
        }
        Kind::Size => {
            let side = |text: &str| text.parse().ok().filter(|side| SIDE.contains(side));
            let (width, height) = lower.split_once('x')?;
            Some(Value::Size(side(width)?, side(height)?))
        }
        Kind::Choice(words) => words
            .contains(&lower.as_str())
            .then_some(Value::Word(lower)),
        Kind::Name => (!text.is_empty()).then(|| Value::Word(text.into())),
    }
}

impl Serialize for Options {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter().map(|(name, value)| (name, value.to_string())))
    }
}

impl<'de> Deserialize<'de> for Options {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let pairs = BTreeMap::<String, String>::deserialize(deserializer)?;
        let mut options = Self::default();
        for (name, text) in pairs {
            // What only a later release understands costs the player nothing else.
            let _ = options.parse(&name, &text);
        }
        Ok(options)
    }
}
