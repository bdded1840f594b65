//! The pilots' own generator, so that they can vary their play without the game's streams.

/// Linear congruential, and the same sequence in every game.
#[derive(Default)]
pub struct Dice(u64);

impl Dice {
    /// Two snakes with one sequence would mirror each other for ever.
    pub fn for_snake(index: usize) -> Self {
        Self(index as u64)
    }

    pub fn below(&mut self, bound: u32) -> u32 {
        self.0 = (self.0.wrapping_mul(6_364_136_223_846_793_005)).wrapping_add(1);
        (((self.0 >> 32) * u64::from(bound)) >> 32) as u32
    }

    pub fn one_in(&mut self, odds: u32) -> bool {
        self.below(odds) == odds - 1
    }
}
