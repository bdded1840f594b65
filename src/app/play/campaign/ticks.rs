//! A level that is won as it stands, at any pace that the menus offer, is ticked and leads to the next.

use bevy::prelude::*;

use crate::app::choices::{Choices, level_paces};
use crate::app::play::common::Verdict;
use crate::app::store::Records;
use crate::sim::game::Outcome;
use crate::sim::rules::{Options, Rules, Setup};
use crate::sim::setup::catalogue::place_in_campaign;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(tick_level);
}

fn tick_level(
    _: On<Add, Verdict>,
    mut verdict: Single<&mut Verdict>,
    (rules, choices): (Res<Rules>, Choices),
    mut records: ResMut<Records>,
) {
    let is_won = verdict.outcome == Outcome::Won(0) && rules.has_people();
    let Some((levels, place)) = rules.level().and_then(place_in_campaign).filter(|_| is_won) else {
        return;
    };
    let setup = |place: usize, options: Options| Setup {
        options,
        level: Some(levels[place].level.clone()),
    };
    let was_played = |options: &Options| {
        setup(place, options.clone())
            .resolve()
            .is_ok_and(|plain| plain.key() == rules.key())
    };
    let Some(pace) = level_paces().into_iter().find(was_played) else {
        return;
    };
    let is_news = records.win_level(levels[place].id);
    let first_unwon = levels
        .iter()
        .position(|entry| !records.levels_won.contains(entry.id));
    let following = Some(place + 1).filter(|next| *next < levels.len());
    if first_unwon.is_none() && (is_news || following.is_none()) {
        verdict.headline = Some("Campaign complete!");
    } else {
        let is_from_menu = was_played(&choices.for_level(&levels[place].level));
        let pace = |next: usize| {
            if is_from_menu {
                choices.for_level(&levels[next].level)
            } else {
                pace
            }
        };
        verdict.next = following
            .or(first_unwon)
            .map(|next| ("Next level", setup(next, pace(next))));
    }
}
