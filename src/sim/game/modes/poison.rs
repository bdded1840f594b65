//! `poison`: each apple comes with a poisoned one, which takes the steering away for a while.

use std::collections::BTreeSet;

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
pub const RULE: OptionalRule = OptionalRule {
    suits_respawn: true,
    needs_distant_apples: true,
    ..OptionalRule::new(&POISON.0, plugin).pictured("poison")
};
const DIZZY_STEPS: u32 = 8;

fn plugin(rule: &mut RuleApp) {
    rule.capture::<Poison>();
    rule.capture::<Dizzy>();
    rule.on(Hook::Overrule, wander);
    rule.on(Hook::Fed, sicken_and_recover);
    rule.on(Hook::PlacePieces, add_poison);
}

/// A poisoned apple.
#[derive(Component, Clone, Hash)]
#[require(Harmful, DrawnAs::new("poison"), Listed = Listing::of("poison").alone())]
#[require(Edible { worth: 0, is_apple: false, sound: "poison" })]
struct Poison;

/// A snake with this component cannot be steered for this many more steps.
#[derive(Component, Clone, Hash)]
#[require(Face("dizzy"))]
pub struct Dizzy(u32);

/// Adds a poisoned apple to each new serving that has none.
fn add_poison(
    apples: Query<(&Apple, &Serving)>,
    poisons: Query<&Serving, With<Poison>>,
    mut placer: Placer,
) {
    let mut unpoisoned = BTreeSet::new();
    for (apple, serving) in &apples {
        if apple.since == placer.progress.step {
            unpoisoned.insert(*serving);
        }
    }
    for serving in &poisons {
        unpoisoned.remove(serving);
    }
    while let Some(serving) = unpoisoned.pop_first() {
        let draws = placer.draws(Purpose::named(POISON.name), serving.0);
        if let Some(site) = placer.fair_site(draws.clone()) {
            placer.pieces.spawn(site, Tier::Item, (Poison, serving));
        } else if placer.is_out_of_fair_sites(unpoisoned.len(), draws) {
            return;
        }
    }
}

fn sicken_and_recover(
    mut snakes: Query<(Entity, &Move, &mut TurnQueue, Option<&mut Dizzy>)>,
    mut commands: Commands,
) {
    for (snake, made, mut queue, dizzy) in &mut snakes {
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

/// Replaces a dizzy snake's presses with a random one of its safest ways. A twin has no `Score`,
/// and is left to follow its snake.
fn wander(
    mut snakes: Query<(&Snake, &mut TurnQueue), (With<Dizzy>, With<Score>)>,
    positions: Query<&Position>,
    dangers: Dangers,
    seed: Res<Seed>,
    progress: Res<Progress>,
) {
    for (snake, mut queue) in &mut snakes {
        if snake.is_alive()
            && let Ok(head) = positions.get(snake.head())
        {
            let number = stream_number(progress.step, head);
            let mut draws = stream(seed.0, Purpose::named(POISON.name), number);
            let ways = dangers.safest_ways(snake);
            let way = ways[index_below(&mut draws, ways.len())];
            queue.clear();
            queue.press(way, snake);
        }
    }
}

/// Numbers the random stream for one dizzy step. It goes by the head's cell and not by the snake's
/// index, so that the order of the players never matters.
fn stream_number(step: u32, head: &Position) -> u64 {
    // The top bit keeps these streams apart from those that place the poison.
    const WANDERING: u64 = 1 << 63;
    let cell = ((head.x << 8) | head.y) as u64;
    WANDERING | (u64::from(step) << 32) | cell
}
