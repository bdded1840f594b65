//! What a rule can do to a step, each shown by a tiny rule of the test's own.

use bevy::ecs::system::RunSystemOnce;
use bevy::prelude::*;
use snake::internal::game::{
    Dangers, DrawnAs, Edible, Guarded, Hook, Move, Obstacle, Pieces, RuleApp, Snake, Solid,
    SolidKind, Tier, TurnQueue, Wall,
};
use snake::internal::pilot::open_ways;
use snake::internal::rules::{Cell, Direction};
use snake::internal::simulation::Simulation;

use super::picture::Table;

const LANE: &str = "o>#..
                    .....
                    .....
                    .....";

/// Starts the game again, with a rule that is just this system.
fn add<M>(
    table: &mut Table,
    hook: Hook,
    system: impl IntoSystem<(), (), M> + Copy + Send + Sync + 'static,
) {
    let (rules, picture) = (table.rules().clone(), table.state());
    table.game = Simulation::new(move |app: &mut App| {
        RuleApp::new(app, |_| true).on(hook, system);
    });
    table.restart(rules, 1);
    assert_eq!(table.remove_apples().state(), picture);
}

#[test]
fn a_rule_can_hold_a_move_back() {
    let mut table = Table::drawn("", LANE);
    add(&mut table, Hook::Redirect, |mut next: Single<&mut Move>| {
        next.to = None;
    });
    table.play("...").shows(LANE);
}

#[test]
fn a_rule_can_push_what_lies_ahead() {
    let push =
        |snake: Single<(&Snake, &Move)>, walls: Query<(), With<Wall>>, mut pieces: Pieces| {
            let (to, heading) = (snake.1.to.unwrap(), snake.0.heading);
            if let Some(wall) = pieces
                .grid()
                .at(to, Tier::Item)
                .filter(|item| walls.contains(*item))
            {
                pieces.put(wall, to.toward(heading), Tier::Item);
            }
        };
    let mut table = Table::drawn("", LANE);
    add(&mut table, Hook::Redirect, push);
    table.play("..").shows("..o># ..... ..... .....");
}

#[test]
fn a_rule_can_take_over_the_steering() {
    let mut table = Table::drawn("", LANE);
    add(
        &mut table,
        Hook::Overrule,
        |snake: Single<(&Snake, &mut TurnQueue)>| {
            let (snake, mut queue) = snake.into_inner();
            queue.clear();
            queue.press(Direction::Down, snake);
        },
    );
    table.play("UR").shows("..#.. .o... .v... .....");
}

#[test]
fn a_cell_can_hold_two_segments_and_is_free_once_both_have_left() {
    let mut table = Table::plain("length=6");
    add(&mut table, Hook::Reprieve, |mut next: Single<&mut Move>| {
        next.crash = None;
    });
    let on_crossing = |table: &mut Table| {
        let grid = table.game.world.resource::<snake::internal::game::Grid>();
        grid.all_at(Cell::new(4, 5), Tier::Segment).count()
    };
    assert_eq!(on_crossing(table.play("ULD")), 2);
    assert_eq!(on_crossing(table.play("..")), 1);
    assert_eq!(on_crossing(table.play(".R..")), 0);
}

#[test]
fn a_piece_of_no_known_kind_acts_by_its_properties() {
    let mut table = Table::plain("");
    let lay = |mut pieces: Pieces| {
        let pear = Edible {
            worth: 7,
            is_apple: true,
            sound: "eat",
        };
        pieces.spawn(Cell::new(6, 5), Tier::Floor, DrawnAs::new("rug"));
        pieces.spawn(Cell::new(6, 5), Tier::Item, (pear, DrawnAs::new("pear")));
        pieces.spawn(Cell::new(7, 5), Tier::Item, Solid(SolidKind::Statue));
    };
    table.game.world.run_system_cached(lay).unwrap();
    assert_eq!((table.play(".").scores(), table.length()), (vec![7], 5));
    assert_eq!(
        table.play(".").deaths(),
        [Some(Obstacle::Solid(SolidKind::Statue))]
    );
}

/// Lays a piece ahead of the snake. Returns whether it is fatal to `Dangers`, which steers for
/// poison and for online prediction, whether it is to the pilots, and how the snake then dies.
fn meet(tier: Tier, piece: impl Bundle + Clone) -> (bool, bool, Option<Obstacle>) {
    let mut table = Table::plain("");
    // Such a piece can only come from a rule.
    add(&mut table, Hook::Start, || {});
    let world = &mut table.game.world;
    let lay = move |mut pieces: Pieces| {
        pieces.spawn(Cell::new(6, 5), tier, piece.clone());
    };
    world.run_system_once(lay).unwrap();
    let rate = |snake: Single<&Snake>, dangers: Dangers| dangers.is_fatal(&snake, Direction::Right);
    let is_foreseen = world.run_system_once(rate).unwrap();
    let is_shunned = !open_ways(world, 0).contains(&Direction::Right);
    (is_foreseen, is_shunned, table.play(".").deaths()[0])
}

#[test]
fn a_piece_says_once_that_it_kills_as_an_item_or_on_the_floor() {
    let kind = SolidKind::Lock;
    let fatal = (true, true, Some(Obstacle::Solid(kind)));
    let guarding = |guarded| Guarded {
        sides: Direction::ALL.map(|side| side == guarded),
        kind,
    };
    for tier in [Tier::Item, Tier::Floor] {
        assert_eq!(meet(tier, Solid(kind)), fatal, "{tier:?}");
        assert_eq!(meet(tier, guarding(Direction::Left)), fatal, "{tier:?}");
        let harmless = (false, false, None);
        assert_eq!(meet(tier, guarding(Direction::Right)), harmless, "{tier:?}");
    }
}
