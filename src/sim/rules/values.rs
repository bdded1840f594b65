//! The values given to options.

use std::collections::BTreeMap;
use std::fmt;

use super::options::{OptionOf, Spec};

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

/// A type that an option can have.
pub trait Typed: Sized {
    fn from_value(value: &Value) -> Option<Self>;
    fn into_value(self) -> Value;
}

macro_rules! typed {
    ($($type:ty: $pattern:pat => $read:expr, $own:pat => $write:expr;)*) => {$(
        impl Typed for $type {
            fn from_value(value: &Value) -> Option<Self> {
                if let $pattern = value { Some($read) } else { None }
            }

            fn into_value(self) -> Value {
                let $own = self;
                $write
            }
        }
    )*};
}

typed! {
    bool: Value::Switch(on) => *on, on => Value::Switch(on);
    u32: Value::Number(count) => *count as u32, count => Value::Number(count.into());
    u64: Value::Number(number) => *number, number => Value::Number(number);
    (i32, i32): Value::Size(x, y) => (*x, *y), (x, y) => Value::Size(x, y);
    String: Value::Word(word) => word.clone(), word => Value::Word(word);
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options(BTreeMap<&'static str, Value>);

impl Options {
    pub fn get<T: Typed>(&self, option: &OptionOf<T>) -> Option<T> {
        T::from_value(self.value(option)?)
    }

    pub fn is_on(&self, switch: &OptionOf<bool>) -> bool {
        self.get(switch) == Some(true)
    }

    pub fn set<T: Typed>(&mut self, option: &OptionOf<T>, value: T) {
        self.set_value(option, Some(value.into_value()));
    }

    pub fn with<T: Typed>(mut self, option: &OptionOf<T>, value: T) -> Self {
        self.set(option, value);
        self
    }

    pub fn remove<T: Typed>(&mut self, option: &OptionOf<T>) -> Option<T> {
        T::from_value(&self.0.remove(option.name)?)
    }

    /// For code that treats all options alike.
    pub fn value(&self, spec: &Spec) -> Option<&Value> {
        self.0.get(spec.name)
    }

    pub fn set_value(&mut self, spec: &Spec, value: Option<Value>) {
        match value {
            Some(value) => self.0.insert(spec.name, value),
            None => self.0.remove(spec.name),
        };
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
}
