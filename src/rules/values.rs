//! The values given to options, each checked against the table as it is set.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::options::{self, Kind, SIDE, Spec};
use super::text::quoted;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    Switch(bool),
    Number(u64),
    Size(i32, i32),
    Word(String),
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Switch(on) => f.write_str(if *on { "yes" } else { "no" }),
            Self::Number(number) => write!(f, "{number}"),
            Self::Size(width, height) => write!(f, "{width}x{height}"),
            Self::Word(word) => f.write_str(word),
        }
    }
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum OptionError {
    #[error("there is no option {}", quoted(.0))]
    Unknown(String),
    #[error("{name} must be {range}, not {}", quoted(given))]
    OutOfRange {
        name: &'static str,
        range: String,
        given: String,
    },
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(
    try_from = "BTreeMap<String, String>",
    into = "BTreeMap<String, String>"
)]
pub struct Options(BTreeMap<&'static str, Value>);

impl Options {
    /// Sets an option from its name and value as a person would write them.
    pub fn parse(&mut self, name: &str, text: &str) -> Result<&'static Spec, OptionError> {
        let spec = options::ALL
            .into_iter()
            .find(|spec| spec.name.eq_ignore_ascii_case(name))
            .ok_or_else(|| OptionError::Unknown(name.into()))?;
        let value =
            parse_value(&spec.kind, text.trim()).ok_or_else(|| OptionError::OutOfRange {
                name: spec.name,
                range: spec.range(),
                given: text.into(),
            })?;
        self.set(spec, value);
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

    pub fn set(&mut self, spec: &Spec, value: Value) {
        self.0.insert(spec.name, value);
    }

    pub fn remove(&mut self, spec: &Spec) -> Option<Value> {
        self.0.remove(spec.name)
    }

    /// These options, with any that `stronger` also gives replaced.
    pub fn overridden_by(mut self, stronger: &Self) -> Self {
        self.0.extend(stronger.0.clone());
        self
    }

    pub fn iter(&self) -> impl Iterator<Item = (&'static str, &Value)> {
        self.0.iter().map(|(name, value)| (*name, value))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn get(&self, spec: &Spec) -> Option<&Value> {
        self.0.get(spec.name)
    }

    pub fn is_on(&self, spec: &Spec) -> bool {
        self.get(spec) == Some(&Value::Switch(true))
    }

    pub fn number(&self, spec: &Spec) -> Option<u64> {
        match self.get(spec)? {
            Value::Number(number) => Some(*number),
            _ => None,
        }
    }

    /// A number other than the seed: the table keeps all of those far below `u32::MAX`.
    pub fn count(&self, spec: &Spec) -> Option<u32> {
        self.number(spec).map(|number| number as u32)
    }

    pub fn word(&self, spec: &Spec) -> Option<&str> {
        match self.get(spec)? {
            Value::Word(word) => Some(word),
            _ => None,
        }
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

impl TryFrom<BTreeMap<String, String>> for Options {
    type Error = OptionError;

    fn try_from(pairs: BTreeMap<String, String>) -> Result<Self, OptionError> {
        Self::from_pairs(pairs)
    }
}

impl From<Options> for BTreeMap<String, String> {
    fn from(options: Options) -> Self {
        options
            .iter()
            .map(|(name, value)| (name.into(), value.to_string()))
            .collect()
    }
}
