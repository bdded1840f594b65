//! Adds each game's apples to the harvest, and notices the prizes that the game has earned.

use bevy::prelude::*;
use bevy::window::{AppLifecycle, ExitSystems};

use super::earnings::Earnings;
use super::look::Look;
use crate::app::environment::Environment;
use crate::app::play::solo::Scoring;
use crate::app::session::{Entering, Judging, VerdictStage};
use crate::app::states::{Phase, Screen};
use crate::app::store::{Records, Saving};
use crate::sim::game::{Score, Seed, Snake};
use crate::sim::rules::Rules;

pub(super) fn plugin(app: &mut App) {
    // A player who comes back from the replay to its result begins no new game.
    let take_new_basket = take_new_basket
        .after(Entering::Medals)
        .run_if(not(in_state(Phase::Over)));
    // A page that is being hidden or closed gets one last frame, with a change of its lifecycle.
    let in_last_frame = hand_in_apples
        .after(ExitSystems)
        .before(Saving)
        .run_if(on_message::<AppExit>.or_eager(on_message::<AppLifecycle>));
    let at_the_end = (hand_in_apples, close_basket).chain();
    let on_leaving = (hand_in_apples, close_basket).chain();
    app.init_resource::<Basket>()
        .init_resource::<NewLooks>()
        .add_systems(OnEnter(Screen::Play), take_new_basket)
        .add_systems(Judging, at_the_end.in_set(VerdictStage::Prizes))
        // The other systems that write the records here only file runs, so any order will do.
        .add_systems(OnExit(Screen::Play), on_leaving.ambiguous_with_all())
        .add_systems(Last, in_last_frame.ambiguous_with_all());
}

#[derive(Resource, Default)]
pub(super) struct Basket {
    /// The number that the harvest knows the game by, until that game is over or has been left.
    game: Option<u64>,
    /// The earnings as the game began.
    pub before: Earnings,
}

/// The prizes that wait to be handed over, each on a result. The next one comes first.
#[derive(Resource, Default)]
pub(super) struct NewLooks {
    pub waiting: Vec<Look>,
    /// When the first of them arrives in the ceremony of this result, once it is on its way.
    pub arrives_at_seconds: Option<f32>,
}

impl NewLooks {
    /// Takes the prize off the list that has been handed over, if one has.
    pub fn take_handed_over(&mut self) -> Option<Look> {
        self.arrives_at_seconds.take()?;
        Some(self.waiting.remove(0))
    }
}

fn take_new_basket(
    rules: Res<Rules>,
    seed: Res<Seed>,
    scoring: Res<Scoring>,
    records: Res<Records>,
    environment: Res<Environment>,
    mut basket: ResMut<Basket>,
) {
    // A game keeps its number when it is continued, or when its room is entered again.
    let game = if !rules.guests.is_empty() {
        seed.0
    } else if let Some(run) = &scoring.0 {
        run.date_ms
    } else {
        seed.0 ^ environment.now_ms()
    };
    *basket = Basket {
        game: Some(game),
        before: Earnings::of(&records, &environment),
    };
}

/// This goes by the scores, and not by each meal, so nothing counts that is later taken back.
fn hand_in_apples(
    snakes: Query<(&Snake, &Score)>,
    rules: Res<Rules>,
    basket: Res<Basket>,
    environment: Res<Environment>,
    mut records: ResMut<Records>,
    mut new_looks: ResMut<NewLooks>,
) {
    let Some(game) = basket.game else {
        return;
    };
    let mut apples = 0;
    for (snake, score) in &snakes {
        if rules.people().any(|person| person == snake.index) {
            apples += score.apples;
        }
    }
    if apples > 0 {
        records.note_apples(game, apples);
    }

    let now = Earnings::of(&records, &environment);
    for look in Look::all() {
        let is_new = now.allow(look) && !basket.before.allow(look);
        if is_new && !new_looks.waiting.contains(&look) {
            new_looks.waiting.push(look);
        }
    }
}

fn close_basket(mut basket: ResMut<Basket>) {
    basket.game = None;
}
