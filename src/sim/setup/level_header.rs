//! Reads the `key: value` lines at the top of a level file.

use super::vocabulary::set_from_text;
use super::{LevelError, LevelFault, OptionError};
use crate::sim::rules::Level;
use crate::sim::rules::level::START_ORDER;
use crate::sim::rules::options::{LEVEL, SIZE};
use crate::sim::rules::text::shortened;

/// Gives the level its name, its author or an option.
pub(super) fn read_header_line(
    level: &mut Level,
    line: usize,
    key: &str,
    value: &str,
) -> Result<(), LevelError> {
    let key = key.trim().to_ascii_lowercase();
    if let Some(first_line) = level.origin.key_lines.insert(key.clone(), line) {
        let fault = LevelFault::RepeatedKey { key, first_line };
        return Err(LevelError::on_line(level, line, fault));
    }
    let words = shortened(value.trim(), Level::NAME_CHARS).replace(char::is_control, " ");
    match key.as_str() {
        "name" | "author" if words.is_empty() => {}
        // The order is read after the map, whose starts it counts.
        START_ORDER => {}
        "name" => level.name = words,
        "author" => level.author = Some(words),
        _ => {
            if let Err(fault) = set_option(level, &key, value.trim()) {
                return Err(LevelError::on_line(level, line, fault));
            }
        }
    }
    Ok(())
}

fn set_option(level: &mut Level, key: &str, value: &str) -> Result<(), LevelFault> {
    if key == SIZE.name {
        return Err(LevelFault::SizeInHeader);
    }
    if key == LEVEL.name {
        return Err(LevelFault::LevelInHeader);
    }
    match set_from_text(&mut level.options, key, value) {
        // A flag or a query may name a switch alone, but in a header that is a slip.
        Ok(option) if value.is_empty() => Err(LevelFault::SwitchWithoutValue(option)),
        Ok(_) => Ok(()),
        Err(OptionError::Unknown(key)) => Err(LevelFault::UnknownKey(key)),
        Err(error) => Err(LevelFault::Option(error)),
    }
}
