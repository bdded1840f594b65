//! Counts the player's stars and medals, and says when they have earned something new to wear.

use bevy::prelude::*;

use crate::app::environment::Environment;
use crate::app::play::daily::medals_won;
use crate::app::session::{Judging, Verdict, VerdictStage};
use crate::app::states::Screen;
use crate::app::store::Records;
use crate::app::view::{Item, Price, WARDROBE};
use crate::sim::setup::daily::Medal;
use crate::words::text::listed;
use crate::words::{Phrase, phrase};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<EarnedBefore>()
        .add_systems(OnEnter(Screen::Play), note_earnings)
        .add_systems(Judging, announce_news.in_set(VerdictStage::Prizes));
}

/// All that the player has earned. It is worked out from the scores, and never stored.
#[derive(Clone, Copy, Default)]
pub struct Earnings {
    pub stars: u32,
    pub medals: u32,
    pub gold_medals: u32,
}

impl Earnings {
    pub fn of(records: &Records, now_ms: u64) -> Self {
        let medals = medals_won(records, now_ms);
        let gold = medals.iter().filter(|medal| **medal == Medal::Gold);
        Self {
            stars: records.star_total(),
            medals: medals.len() as u32,
            gold_medals: gold.count() as u32,
        }
    }

    /// How many the player has of what a price asks for, and how many it asks for.
    pub(super) fn towards(self, price: Price) -> (u32, u32) {
        match price {
            Price::Stars(needed) => (self.stars, needed),
            Price::Medals(needed) => (self.medals, needed),
            Price::GoldMedals(needed) => (self.gold_medals, needed),
        }
    }

    pub(super) fn allow(self, item: &Item) -> bool {
        let Some(price) = item.price else {
            return true;
        };
        let (earned, needed) = self.towards(price);
        earned >= needed
    }
}

/// The earnings as the game on the board began.
#[derive(Resource, Default)]
struct EarnedBefore(Earnings);

fn note_earnings(
    records: Res<Records>,
    environment: Res<Environment>,
    mut before: ResMut<EarnedBefore>,
) {
    before.0 = Earnings::of(&records, environment.now_ms());
}

fn announce_news(
    mut verdict: Single<&mut Verdict>,
    before: Res<EarnedBefore>,
    records: Res<Records>,
    environment: Res<Environment>,
) {
    let now = Earnings::of(&records, environment.now_ms());
    let skins = WARDROBE.skins.iter().map(|skin| &skin.item);
    let mut prizes = Vec::new();
    for item in skins.chain(&WARDROBE.hats).chain(&WARDROBE.fruits) {
        if now.allow(item) && !before.0.allow(item) {
            prizes.push(item);
        }
    }
    if !prizes.is_empty() {
        let names = Phrase::composed(move || {
            listed(&Vec::from_iter(prizes.iter().map(|item| item.name())))
        });
        verdict.notes.push(phrase!("looks-new", names = names));
    }
}
