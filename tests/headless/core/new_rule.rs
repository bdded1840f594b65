//! A worked example of a new optional rule. With `toll` on, every turn costs a point.

use bevy::prelude::*;
use snake::internal::game::modes::OptionalRule;
use snake::internal::game::{Hook, Move, RuleApp, Score};
use snake::internal::pilot::suits_filler;
use snake::internal::rules::options::{OptionOf, switch};
use snake::internal::setup;
use snake::internal::simulation::Simulation;

use super::picture::{Table, resolve, rules};

// The rule. In the game this is `src/game/optional/toll.rs`, and `RULE` is listed in `mod.rs` there.

const TOLL: OptionOf<bool> = switch("toll");
static RULE: OptionalRule = OptionalRule::new(&TOLL.0, plugin);

fn plugin(rule: &mut RuleApp) {
    rule.on(Hook::Aimed, charge_for_turns);
}

fn charge_for_turns(mut snakes: Query<(&Move, &mut Score)>) {
    for (next, mut score) in &mut snakes {
        if next.turned_from.is_some() {
            score.points = score.points.saturating_sub(1);
        }
    }
}

// Its tests.

fn orchard(toll: bool) -> Table {
    let mut setup = resolve(
        "length=1 apple-every=100",
        Some(
            ">***
             ....
             ....
             ....",
        ),
    )
    .unwrap()
    .setup;
    setup.options.set(&TOLL, toll);
    let mut table = Table {
        game: Simulation::new(|app: &mut App| RULE.add_to(app)),
    };
    table.restart(setup::resolve(&setup).unwrap(), 1);
    table
}

#[test]
fn each_turn_costs_a_point_when_the_toll_is_on() {
    assert_eq!(orchard(true).play("...DL").scores(), [1]);
    assert_eq!(orchard(false).play("...DL").scores(), [3]);
}

#[test]
fn the_score_stops_at_zero() {
    assert_eq!(orchard(true).play(".DRD").scores(), [0]);
}

#[test]
fn the_filler_is_not_trusted_with_a_rule_that_it_does_not_know() {
    let mut rules = rules("wrap bonus apples=3");
    assert!(suits_filler(&rules));
    rules.options.set(&TOLL, true);
    assert!(!suits_filler(&rules));
}
