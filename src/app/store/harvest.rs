//! The apples that the player has eaten, which earn prizes.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// The apples of each game, by a number that names the game.
///
/// One sum could not tell whether a continued run, another window or an import brings apples that
/// it has counted already.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Harvest(BTreeMap<u64, u32>);

impl Harvest {
    /// No prize takes more apples than this. Counting stops here, which keeps the list short.
    pub const ENOUGH: u32 = 5000;

    pub(super) fn of_game(game: u64, apples: u32) -> Self {
        Self([(game, apples)].into())
    }

    pub fn apples(&self) -> u32 {
        let mut sum: u32 = 0;
        for apples in self.0.values() {
            sum = sum.saturating_add(*apples);
        }
        sum.min(Self::ENOUGH)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Takes in another's games. Of a game that both know, the larger count stays.
    pub(super) fn merge(&mut self, other: &Self) {
        for (&game, &apples) in &other.0 {
            let known = self.0.entry(game).or_default();
            *known = apples.max(*known);
        }
        self.drop_spare_games();
    }

    pub(super) fn drop_spare_games(&mut self) {
        let mut missing = Self::ENOUGH;
        self.0.retain(|_, apples| {
            let counts = missing > 0 && *apples > 0;
            missing = missing.saturating_sub(*apples);
            counts
        });
    }
}
