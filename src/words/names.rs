//! The speeds, boards, levels and members that have a name in the menus.

use super::direction::isolated;
use super::levels::{COPY_OF, SHARED_LEVEL, UNNAMED_LEVEL};
use super::online::DEFAULT_NAME;
use super::tr;
use super::translator::family_message;
use crate::sim::setup::catalogue;

/// The stored label of a daily challenge is this and its date.
pub const DAILY_LABEL: &str = "Daily ";

pub const SLOWEST_MS: u32 = 400;
pub const VERY_SLOW_MS: u32 = 250;
pub const SLOW_MS: u32 = 180;
pub const NORMAL_MS: u32 = 135;
const FAST_MS: u32 = 95;
const VERY_FAST_MS: u32 = 65;
/// The named speeds, as the milliseconds that a step takes.
pub const PACES: [u32; 6] = [
    SLOWEST_MS,
    VERY_SLOW_MS,
    SLOW_MS,
    NORMAL_MS,
    FAST_MS,
    VERY_FAST_MS,
];

/// The entry of `PACES` that is nearest to a step of this length.
pub fn nearest_pace(step_ms: u32) -> u32 {
    let nearest = PACES.into_iter().min_by_key(|ms| ms.abs_diff(step_ms));
    nearest.unwrap_or(PACES[0])
}

/// The name of the speed that is nearest to a step of this length.
pub fn pace_name(step_ms: u32) -> String {
    match nearest_pace(step_ms) {
        SLOWEST_MS => tr!("pace-slowest"),
        VERY_SLOW_MS => tr!("pace-very-slow"),
        SLOW_MS => tr!("pace-slow"),
        NORMAL_MS => tr!("pace-normal"),
        FAST_MS => tr!("pace-fast"),
        _ => tr!("pace-very-fast"),
    }
}

/// The name of the difficulty that is this speed with a second chance. Only the slow ones have one.
pub fn forgiving_name(step_ms: u32) -> Option<String> {
    match nearest_pace(step_ms) {
        SLOWEST_MS => Some(tr!("difficulty-very-gentle")),
        VERY_SLOW_MS => Some(tr!("gentle")),
        SLOW_MS => Some(tr!("difficulty-easy")),
        _ => None,
    }
}

/// A board that comes in three shapes, to suit the screen. Each is a width and a height.
pub struct NamedBoard {
    name: fn() -> String,
    pub wide: (i32, i32),
    /// The shape for an upright tablet.
    pub upright: (i32, i32),
    /// The shape for an upright phone.
    pub narrow: (i32, i32),
}

pub const SMALL: NamedBoard = NamedBoard {
    name: || tr!("board-small"),
    wide: (10, 9),
    upright: (9, 10),
    narrow: (9, 13),
};
pub const MEDIUM: NamedBoard = NamedBoard {
    name: || tr!("board-medium"),
    wide: (17, 15),
    upright: (15, 17),
    narrow: (15, 22),
};
const LARGE: NamedBoard = NamedBoard {
    name: || tr!("board-large"),
    wide: (24, 21),
    upright: (21, 24),
    narrow: (20, 29),
};
pub const BOARDS: [NamedBoard; 3] = [SMALL, MEDIUM, LARGE];

impl NamedBoard {
    pub fn name(&self) -> String {
        (self.name)()
    }

    pub fn comes_in(&self, size: (i32, i32)) -> bool {
        [self.wide, self.upright, self.narrow].contains(&size)
    }
}

/// A name such as "Medium", or else the size, such as "25x25".
pub fn board_name(size: (i32, i32)) -> String {
    match BOARDS.iter().find(|board| board.comes_in(size)) {
        Some(board) => board.name(),
        None => format!("{}x{}", size.0, size.1),
    }
}

/// Shows a level's name. The names that the game gives are stored in English, and translated here.
/// A name that a player gave stays as it is.
pub fn level_name(stored: &str) -> String {
    if let Some(entry) = catalogue::all().find(|entry| entry.level.name == stored)
        && let Some(name) = family_message("level-name", entry.id)
    {
        return name;
    }
    if let Some(original) = stored.strip_prefix(COPY_OF) {
        return tr!("level-copy", name = level_name(original));
    }
    if stored == SHARED_LEVEL {
        return tr!("level-shared");
    }
    if stored == UNNAMED_LEVEL {
        return tr!("level-unnamed");
    }
    if let Some(number) = number_after(SHARED_LEVEL, stored) {
        return format!("{} {number}", tr!("level-shared"));
    }
    match number_after(UNNAMED_LEVEL, stored) {
        Some(number) => tr!("level-numbered", number = number),
        None => stored.into(),
    }
}

/// The name of the daily challenge whose date is stored like `2026-03-09`.
pub fn name_of_daily(stored_date: &str) -> Option<String> {
    let (year, month_and_day) = stored_date.split_once('-')?;
    let (month, day) = month_and_day.split_once('-')?;
    let date = tr!("date", year = year, month = month, day = day);
    Some(tr!("run-daily", date = date))
}

/// Shows the name of a room's member. The server calls one who gave none "Player 2", in English.
pub fn member_name(sent: &str) -> String {
    match number_after(DEFAULT_NAME, sent) {
        Some(number) => tr!("member-numbered", number = number),
        None => isolated(sent),
    }
}

/// The digits at the end of a name such as "Level 12", if it starts with this stem.
fn number_after<'a>(stem: &str, name: &'a str) -> Option<&'a str> {
    let (start, digits) = name.rsplit_once(' ')?;
    if start != stem || digits.parse::<u32>().is_err() {
        return None;
    }
    Some(digits)
}
