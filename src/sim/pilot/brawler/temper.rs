//! How brawlers of each skill behave. `cargo bench --bench pilots -- arena` shows what comes of it.

use crate::sim::rules::Skill;

/// All but `room_seen` are percentages.
#[derive(Clone, Copy)]
pub struct Temper {
    /// The moods in which it roams, and of the others, those in which it hunts.
    pub roams: u32,
    pub hunts: u32,
    /// The steps in which it keeps off cells that another head could enter.
    pub wariness: u32,
    /// How often it fails to turn from a snake that has just cut in front of it.
    pub late_turns: u32,
    /// How often it fails to turn from anything else.
    pub blunders: u32,
    /// It notices a pocket of fewer cells than this, and drives into a larger one.
    pub room_seen: usize,
}

impl Temper {
    pub fn of(skill: Skill) -> Self {
        match skill {
            Skill::Easy => Self {
                roams: 80,
                hunts: 10,
                wariness: 40,
                late_turns: 70,
                blunders: 20,
                room_seen: 2,
            },
            Skill::Normal => Self {
                roams: 45,
                hunts: 35,
                wariness: 75,
                late_turns: 45,
                blunders: 8,
                room_seen: 10,
            },
            Skill::Hard => Self {
                roams: 15,
                hunts: 45,
                wariness: 95,
                late_turns: 30,
                blunders: 3,
                room_seen: 30,
            },
        }
    }
}
