//! Reads a level's `start-order` line, which says whose each start is.

use super::LevelFault;
use crate::sim::rules::Level;
use crate::sim::rules::options::MAX_ON_ONE_SCREEN;

/// `numbers` counts the map's starts in reading order, from 1. The starts that it names go to the
/// first snakes, and the others follow as they were.
pub(super) fn put_starts_in_order(level: &mut Level, numbers: &str) -> Result<(), LevelFault> {
    let fault = LevelFault::StartOrder {
        starts: level.starts.len(),
    };
    let mut first = Vec::new();
    for word in numbers
        .split([' ', '\t', ','])
        .filter(|word| !word.is_empty())
    {
        let place = word
            .parse()
            .ok()
            .and_then(|number: usize| number.checked_sub(1));
        match place.and_then(|place| level.starts.get(place)) {
            Some(start) if !first.contains(start) && first.len() < MAX_ON_ONE_SCREEN => {
                first.push(*start);
            }
            _ => return Err(fault),
        }
    }
    if first.is_empty() {
        return Err(fault);
    }
    level.starts.retain(|start| !first.contains(start));
    first.append(&mut level.starts);
    level.starts = first;
    Ok(())
}
