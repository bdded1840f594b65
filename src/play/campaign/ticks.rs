//! A level that is won as it stands, at any of the three speeds, is ticked and leads to the next.

use bevy::prelude::*;

use crate::game::Outcome;
use crate::play::common::Verdict;
use crate::rules::options::SPEED;
use crate::rules::{Options, Rules, Setup};
use crate::setup::catalogue::{CAMPAIGN, place_in_campaign};
use crate::store::Records;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(tick_level);
}

fn tick_level(
    _: On<Add, Verdict>,
    mut verdict: Single<&mut Verdict>,
    rules: Res<Rules>,
    mut records: ResMut<Records>,
) {
    let mut options = Options::default();
    options.set_value(&SPEED, rules.setup.options.value(&SPEED).cloned());
    let setup = |place: usize| Setup {
        options: options.clone(),
        level: Some(CAMPAIGN[place].level.clone()),
    };
    let is_as_it_stands = |place: &usize| {
        setup(*place)
            .resolve()
            .is_ok_and(|plain| plain.key() == rules.key())
    };
    let Some(place) = rules
        .level()
        .and_then(place_in_campaign)
        .filter(is_as_it_stands)
    else {
        return;
    };
    if verdict.outcome != Outcome::Won(0) || !rules.has_people() {
        return;
    }
    let is_news = records.levels_won.insert(CAMPAIGN[place].id.into());
    let first_unwon = CAMPAIGN
        .iter()
        .position(|entry| !records.levels_won.contains(entry.id));
    let following = Some(place + 1).filter(|next| *next < CAMPAIGN.len());
    if first_unwon.is_none() && (is_news || following.is_none()) {
        verdict.headline = Some("Campaign complete!");
    } else {
        verdict.next = following.or(first_unwon).map(setup);
    }
}
