//! The methods that became free functions, kept until their callers have moved over.

use super::{LevelError, LevelWarning, OptionError, RulesError};
use crate::sim::rules::{Level, Options, Rules, Setup};

impl Setup {
    pub fn with_built_in_level(options: Options) -> Result<Self, RulesError> {
        super::with_built_in_level(options)
    }

    pub fn resolve(&self) -> Result<Rules, RulesError> {
        super::resolve(self)
    }
}

impl Level {
    pub fn read(file: &str, bytes: &[u8]) -> Result<Self, LevelError> {
        super::read_level(file, bytes)
    }
}

impl Rules {
    pub fn warnings(&self) -> Vec<LevelWarning> {
        super::warnings(self)
    }
}

impl Options {
    pub fn from_pairs<N: AsRef<str>, T: AsRef<str>>(
        pairs: impl IntoIterator<Item = (N, T)>,
    ) -> Result<Self, OptionError> {
        super::parse_options(pairs)
    }
}
