//! `poison`: each apple comes with a poisoned one, which takes the steering away for a while.

use bevy::prelude::*;

use super::OptionalRule;
use crate::sim::game::dangers::Dangers;
use crate::sim::game::{
    Apple, CaptureApp, DrawnAs, Edible, Face, Harmful, Hook, Listed, Listing, Move, Placer,
    Position, Progress, RuleApp, Score, Seed, Serving, Snake, Tier, TurnQueue,
};
use crate::sim::rules::options::{OptionOf, switch};
use crate::sim::rules::streams::{Purpose, index_below, stream};

pub const POISON: OptionOf<bool> = switch("poison");
pub const RULE: OptionalRule = OptionalRule::new(&POISON.0, plugin).pictured("poison");
const DIZZY_STEPS: u32 = 8;

fn plugin(rule: &mut RuleApp) {
    rule.capture::<Poison>().capture::<Dizzy>();
    rule.on(Hook::Overrule, wander)
        .on(Hook::Fed, run_its_course)
        .on(Hook::PlacePieces, add_poison);
}

#[derive(Component, Clone, Hash)]
#[require(Harmful, DrawnAs::new("poison"), Listed = Listing::of("poison").alone())]
#[require(Edible { worth: 0, is_apple: false, sound: "poison" })]
struct Poison;

/// For this many more steps.
#[derive(Component, Clone, Hash)]
#[require(Face("dizzy"))]
struct Dizzy(u32);

fn add_poison(
    apples: Query<(&Apple, &Serving)>,
    poisons: Query<&Serving, With<Poison>>,
    mut placer: Placer,
) {
    let step = placer.progress.step;
    let new = apples.iter().filter(|(apple, serving)| {
        apple.since == step && poisons.iter().all(|other| other != *serving)
    });
    let mut servings: Vec<Serving> = new.map(|(_, serving)| *serving).collect();
    servings.sort_unstable();
    servings.dedup();
    for serving in servings {
        let draws = placer.draws(Purpose::named(POISON.name), serving.0);
        if let Some(site) = placer.fair_site(draws, |_| true) {
            placer.pieces.spawn(site, Tier::Item, (Poison, serving));
        }
    }
}

fn run_its_course(
    snakes: Query<(Entity, &Move, &mut TurnQueue, Option<&mut Dizzy>)>,
    mut commands: Commands,
) {
    for (snake, made, mut queue, dizzy) in snakes {
        if made.ate_harmful {
            queue.clear();
            commands.entity(snake).insert(Dizzy(DIZZY_STEPS));
        } else if let Some(mut dizzy) = dizzy {
            dizzy.0 -= 1;
            if dizzy.0 == 0 {
                commands.entity(snake).remove::<(Dizzy, Face)>();
            }
        }
    }
}

fn wander(
    snakes: Query<(&Snake, &mut TurnQueue), (With<Dizzy>, With<Score>)>,
    (positions, dangers): (Query<&Position>, Dangers),
    (seed, progress): (Res<Seed>, Res<Progress>),
) {
    for (snake, mut queue) in snakes.into_iter().filter(|(snake, _)| snake.is_alive()) {
        // By the cell rather than the snake, so that the order of the players never matters.
        let head = positions.get(snake.head()).map_or(0, |at| at.x << 8 | at.y);
        let number = u64::from(progress.step) << 32 | 1 << 63 | head as u64;
        let ways = dangers.safest_ways(snake);
        let mut draws = stream(seed.0, Purpose::named(POISON.name), number);
        queue.clear();
        queue.press(ways[index_below(&mut draws, ways.len())], snake);
    }
}
