//! Which games count for a campaign.
//!
//! A game counts at any pace that the menus offer, but not with other options that ease the level.

use crate::app::choices::level_paces;
use crate::sim::rules::options::SEED;
use crate::sim::rules::{Options, Rules, Setup};
use crate::sim::setup::catalogue::{BuiltInLevel, CAMPAIGN, place_in_campaign};
use crate::sim::setup::resolve;

/// Every game on the journey has this seed. A route can then be learnt, and everyone has one par.
const JOURNEY_SEED: u64 = 2;

/// A game of a campaign's level.
pub struct CampaignGame {
    /// The level's index in `CAMPAIGN`.
    pub place: usize,
    /// The options that set the game's pace.
    pub pace: Options,
}

pub fn campaign_game(rules: &Rules) -> Option<CampaignGame> {
    if !rules.has_people() {
        return None;
    }
    let place = place_in_campaign(rules.level()?)?;
    let mut paces = level_paces().into_iter();
    let pace = paces.find(|pace| is_played_with(rules, &CAMPAIGN[place], pace))?;
    Some(CampaignGame { place, pace })
}

pub(super) fn is_played_with(rules: &Rules, entry: &BuiltInLevel, pace: &Options) -> bool {
    let plain = resolve(&setup_of(entry, pace.clone()));
    plain.is_ok_and(|plain| plain.key() == rules.key())
}

/// The game that the map starts for a level, and that Next level leads to.
pub(super) fn journey_setup(entry: &BuiltInLevel, pace: Options) -> Setup {
    setup_of(entry, pace.with(&SEED, JOURNEY_SEED))
}

fn setup_of(entry: &BuiltInLevel, options: Options) -> Setup {
    Setup {
        options,
        level: Some(entry.level.clone()),
    }
}
