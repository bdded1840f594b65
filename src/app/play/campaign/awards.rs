//! Gives a campaign's level its stars when it is won, and leads on to the next.

use bevy::prelude::*;

use super::eligible_games::{CampaignGame, campaign_game, is_played_with, journey_setup};
use super::par::{GamePar, star_pictures};
use crate::app::choices::Choices;
use crate::app::session::{Attempt, Judging, Verdict, VerdictStage};
use crate::app::store::{LevelStars, MOST_STARS, Records};
use crate::sim::game::Outcome;
use crate::sim::setup::catalogue::CAMPAIGN;
use crate::words::text::paragraph;
use crate::words::{Phrase, phrase, tr};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Judging, award_stars.in_set(VerdictStage::Stars));
}

fn award_stars(
    attempt: Single<(&Attempt, &GamePar, &mut Verdict)>,
    choices: Choices,
    mut records: ResMut<Records>,
) {
    let (attempt, GamePar(par), mut verdict) = attempt.into_inner();
    if verdict.outcome != Outcome::Won(0) {
        return;
    }
    let Some(CampaignGame { place, pace }) = campaign_game(&attempt.rules) else {
        return;
    };
    let won = &CAMPAIGN[place];

    let steps = verdict.replay.claim.steps;
    let count = par.stars(steps);
    if let Some(table) = &attempt.table {
        let level = won.id.into();
        records.award(&table.key, LevelStars { count, level });
    }
    let steps_for_three = par.three_stars;
    verdict.awards = star_pictures(count);
    verdict.notes.push(Phrase::composed(move || {
        describe_stars(count, steps, steps_for_three)
    }));

    let is_new_win = records.win_level(won.id);
    let first_unwon = CAMPAIGN
        .iter()
        .find(|it| !records.levels_won.contains(it.id));
    let has_completed_campaign = is_new_win && first_unwon.is_none();
    match CAMPAIGN.get(place + 1).or(first_unwon) {
        Some(next) if !has_completed_campaign => {
            // The menu's pace can differ from level to level. Any other pace is kept as it is.
            let has_menus_pace =
                is_played_with(&attempt.rules, won, &choices.for_level(&won.level));
            let next_pace = if has_menus_pace {
                choices.for_level(&next.level)
            } else {
                pace
            };
            verdict.next = Some((
                phrase!("campaign-next-level"),
                journey_setup(next, next_pace),
            ));
        }
        _ => verdict.headline = Some(phrase!("campaign-complete")),
    }
}

fn describe_stars(count: u8, steps: u32, steps_for_three: u32) -> String {
    let mut sentences = vec![tr!("stars-won", stars = count, steps = steps)];
    if count < MOST_STARS {
        sentences.push(tr!("stars-three-take", steps = steps_for_three));
    }
    paragraph(&sentences)
}
