//! Ticks a campaign level off when it is won, and leads on to the next.
//!
//! A win counts at any pace that the menus offer, but not with other options that ease the level.

use bevy::prelude::*;

use crate::app::choices::{Choices, level_paces};
use crate::app::play::common::Verdict;
use crate::app::play::race::judge_race;
use crate::app::store::Records;
use crate::app::ui::Ui;
use crate::sim::game::Outcome;
use crate::sim::rules::{Options, Rules, Setup};
use crate::sim::setup::catalogue::{BuiltInLevel, place_in_campaign};
use crate::sim::setup::resolve;

pub(super) fn plugin(app: &mut App) {
    // A race may win the last level. Both then set the headline, and the campaign's is to stand.
    app.add_systems(Update, tick_level.after(judge_race).in_set(Ui::Flow));
}

/// `Added` matches only the first time that this system sees a verdict.
fn tick_level(
    mut verdict: Single<&mut Verdict, Added<Verdict>>,
    rules: Res<Rules>,
    choices: Choices,
    mut records: ResMut<Records>,
) {
    if verdict.outcome != Outcome::Won(0) || !rules.has_people() {
        return;
    }
    let Some((levels, place)) = rules.level().and_then(place_in_campaign) else {
        return;
    };
    let won = &levels[place];
    let was_played = |options: &Options| {
        let plain = resolve(&setup_of(won, options.clone()));
        plain.is_ok_and(|plain| plain.key() == rules.key())
    };
    let Some(played_pace) = level_paces().into_iter().find(was_played) else {
        return;
    };

    let is_new_win = records.win_level(won.id);
    let mut unwon = levels
        .iter()
        .filter(|it| !records.levels_won.contains(it.id));
    let first_unwon = unwon.next();
    let has_completed_campaign = is_new_win && first_unwon.is_none();
    match levels.get(place + 1).or(first_unwon) {
        Some(next) if !has_completed_campaign => {
            // The menu's pace can differ from level to level. Any other pace is kept as it is.
            let pace = if was_played(&choices.for_level(&won.level)) {
                choices.for_level(&next.level)
            } else {
                played_pace
            };
            verdict.next = Some(("Next level", setup_of(next, pace)));
        }
        _ => verdict.headline = Some("Campaign complete!"),
    }
}

fn setup_of(entry: &BuiltInLevel, options: Options) -> Setup {
    Setup {
        options,
        level: Some(entry.level.clone()),
    }
}
