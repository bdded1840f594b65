//! Counts the player's apples, stars and medals, and says which looks those have earned.

use super::look::Look;
use crate::app::environment::Environment;
use crate::app::play::daily::medals_won;
use crate::app::store::Records;
use crate::app::view::Price;
use crate::sim::setup::daily::Medal;

/// All that the player has earned. It is worked out from the scores.
#[derive(Clone, Copy, Default)]
pub(super) struct Earnings {
    pub apples: u32,
    stars: u32,
    medals: u32,
    gold_medals: u32,
}

impl Earnings {
    pub fn of(records: &Records, environment: &Environment) -> Self {
        let medals = medals_won(records, environment.now_ms());
        let gold = medals.iter().filter(|medal| **medal == Medal::Gold);
        Self {
            apples: records.harvest.apples(),
            stars: records.star_total(),
            medals: medals.len() as u32,
            gold_medals: gold.count() as u32,
        }
    }

    /// How many the player has of what a price asks for, and how many it asks for.
    pub fn towards(self, price: Price) -> (u32, u32) {
        match price {
            Price::Stars(needed) => (self.stars, needed),
            Price::Medals(needed) => (self.medals, needed),
            Price::GoldMedals(needed) => (self.gold_medals, needed),
        }
    }

    pub fn allow(self, look: Look) -> bool {
        let item = look.item();
        if let Some(price) = item.price {
            let (earned, needed) = self.towards(price);
            if earned >= needed {
                return true;
            }
        }
        self.apples >= item.apples
    }

    /// The look that apples will earn next, unless the player has them all.
    pub fn next_prize(self) -> Option<Look> {
        let locked = Look::all().filter(|look| !self.allow(*look));
        locked.min_by_key(|look| look.item().apples)
    }

    /// The count of apples at which the bar toward the next prize began.
    pub fn last_milestone(self) -> u32 {
        let milestones = Look::all().map(|look| look.item().apples);
        let passed = milestones.filter(|apples| *apples <= self.apples);
        passed.max().unwrap_or(0)
    }
}
