//! The values given to options.

use std::collections::BTreeMap;
use std::fmt;

use super::options::{OptionOf, Spec};

/// The value of an option of any kind.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OptionValue {
    Switch(bool),
    Number(u64),
    Size(i32, i32),
    Word(String),
}

/// Writes the value as flags, level files and replays spell it.
impl fmt::Display for OptionValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Switch(true) => f.write_str("yes"),
            Self::Switch(false) => f.write_str("no"),
            Self::Number(number) => write!(f, "{number}"),
            Self::Size(width, height) => write!(f, "{width}x{height}"),
            Self::Word(word) => f.write_str(word),
        }
    }
}

/// A Rust type that an option can be read and set as.
pub trait OptionType: Sized {
    fn from_value(value: &OptionValue) -> Option<Self>;
    fn into_value(self) -> OptionValue;
}

impl OptionType for bool {
    fn from_value(value: &OptionValue) -> Option<Self> {
        match value {
            OptionValue::Switch(on) => Some(*on),
            _ => None,
        }
    }

    fn into_value(self) -> OptionValue {
        OptionValue::Switch(self)
    }
}

impl OptionType for u32 {
    fn from_value(value: &OptionValue) -> Option<Self> {
        match value {
            OptionValue::Number(number) => Self::try_from(*number).ok(),
            _ => None,
        }
    }

    fn into_value(self) -> OptionValue {
        OptionValue::Number(self.into())
    }
}

impl OptionType for u64 {
    fn from_value(value: &OptionValue) -> Option<Self> {
        match value {
            OptionValue::Number(number) => Some(*number),
            _ => None,
        }
    }

    fn into_value(self) -> OptionValue {
        OptionValue::Number(self)
    }
}

impl OptionType for (i32, i32) {
    fn from_value(value: &OptionValue) -> Option<Self> {
        match value {
            OptionValue::Size(width, height) => Some((*width, *height)),
            _ => None,
        }
    }

    fn into_value(self) -> OptionValue {
        OptionValue::Size(self.0, self.1)
    }
}

impl OptionType for String {
    fn from_value(value: &OptionValue) -> Option<Self> {
        match value {
            OptionValue::Word(word) => Some(word.clone()),
            _ => None,
        }
    }

    fn into_value(self) -> OptionValue {
        OptionValue::Word(self)
    }
}

/// The options that have been given, by name.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options(BTreeMap<&'static str, OptionValue>);

impl Options {
    pub fn get<T: OptionType>(&self, option: &OptionOf<T>) -> Option<T> {
        T::from_value(self.value(option)?)
    }

    pub fn is_on(&self, switch: &OptionOf<bool>) -> bool {
        self.get(switch) == Some(true)
    }

    pub fn set<T: OptionType>(&mut self, option: &OptionOf<T>, value: T) {
        self.set_value(option, Some(value.into_value()));
    }

    pub fn with<T: OptionType>(mut self, option: &OptionOf<T>, value: T) -> Self {
        self.set(option, value);
        self
    }

    pub fn remove<T: OptionType>(&mut self, option: &OptionOf<T>) -> Option<T> {
        T::from_value(&self.0.remove(option.name)?)
    }

    /// Reads an option whatever its type, for code that treats all options alike.
    pub fn value(&self, spec: &Spec) -> Option<&OptionValue> {
        self.0.get(spec.name)
    }

    /// Sets an option whatever its type. `None` takes the option away.
    pub fn set_value(&mut self, spec: &Spec, value: Option<OptionValue>) {
        match value {
            Some(value) => self.0.insert(spec.name, value),
            None => self.0.remove(spec.name),
        };
    }

    /// Returns these options, with any that `stronger` also gives replaced.
    pub fn overridden_by(mut self, stronger: &Self) -> Self {
        self.0.extend(stronger.0.clone());
        self
    }

    pub fn iter(&self) -> impl Iterator<Item = (&'static str, &OptionValue)> {
        self.0.iter().map(|(name, value)| (*name, value))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}
