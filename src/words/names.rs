//! The boards and speeds that have a name in the menus.

pub const SLOWEST_MS: u32 = 400;
pub const VERY_SLOW_MS: u32 = 250;
pub const SLOW_MS: u32 = 180;
pub const NORMAL_MS: u32 = 135;
/// The named speeds, each with the milliseconds that a step takes.
pub const PACES: [(u32, &str); 6] = [
    (SLOWEST_MS, "Slowest"),
    (VERY_SLOW_MS, "Very slow"),
    (SLOW_MS, "Slow"),
    (NORMAL_MS, "Normal"),
    (95, "Fast"),
    (65, "Very fast"),
];

/// The entry of `PACES` that is nearest to a step of this length.
pub fn nearest_pace(step_ms: u32) -> (u32, &'static str) {
    let nearest = PACES.into_iter().min_by_key(|(ms, _)| ms.abs_diff(step_ms));
    nearest.unwrap_or(PACES[0])
}

/// A board that comes in three shapes, to suit the screen. Each is a width and a height.
pub struct NamedBoard {
    pub name: &'static str,
    pub wide: (i32, i32),
    /// The shape for an upright tablet.
    pub upright: (i32, i32),
    /// The shape for an upright phone.
    pub narrow: (i32, i32),
}

pub const SMALL: NamedBoard = NamedBoard {
    name: "Small",
    wide: (10, 9),
    upright: (9, 10),
    narrow: (9, 13),
};
pub const MEDIUM: NamedBoard = NamedBoard {
    name: "Medium",
    wide: (17, 15),
    upright: (15, 17),
    narrow: (15, 22),
};
const LARGE: NamedBoard = NamedBoard {
    name: "Large",
    wide: (24, 21),
    upright: (21, 24),
    narrow: (20, 29),
};
pub const BOARDS: [NamedBoard; 3] = [SMALL, MEDIUM, LARGE];

impl NamedBoard {
    pub fn comes_in(&self, size: (i32, i32)) -> bool {
        [self.wide, self.upright, self.narrow].contains(&size)
    }
}

/// A name such as "Medium", or else the size, such as "25x25".
pub fn board_name(size: (i32, i32)) -> String {
    match BOARDS.iter().find(|board| board.comes_in(size)) {
        Some(board) => board.name.into(),
        None => format!("{}x{}", size.0, size.1),
    }
}
