//! Each of the arena's rules, in a game that is steered by hand.

use bevy::prelude::*;
use snake::internal::game::{Ate, Capture, Crashed, Ending, Obstacle, Outcome, Returning};
use snake::internal::replay::Replay;

use crate::core::picture::{Table, rules};
use crate::core::replays::assert_round_trip;

/// Two snakes of six on a board with one apple. The first is at [6,7] going right, and the second
/// at [21,20] going left. A wait takes 10 steps.
fn pair(words: &str) -> Table {
    let words = format!("size=28x28 players=2 length=6 step-ms=150 apple-every=1000000 {words}");
    Table::new(rules(&words), 1)
}

/// The first snake goes round in a square of eight cells, and the second goes straight on.
fn circle(table: &mut Table, laps: usize) {
    table.play(&"D.L.U.R.".repeat(laps));
}

fn drain<M: Message>(table: &mut Table) -> Vec<M> {
    let mut messages = table.game.world.resource_mut::<Messages<M>>();
    messages.drain().collect()
}

#[test]
fn a_crashed_snake_leaves_and_comes_back_where_it_was_shown_at_its_starting_length() {
    let mut table = pair("respawn wrap");
    let away = table.play("DLU").state().snakes.remove(0);
    assert_eq!((away.alive, away.cause), (false, Some("itself")));
    assert!(away.body.is_empty());
    assert_eq!(table.outcome(), Outcome::Playing);

    let promised = away.returning.unwrap();
    assert_eq!(promised.step, 13);
    assert!(!table.play(".........").state().snakes[0].alive);
    let back = table.play(".").state().snakes.remove(0);
    assert_eq!((back.alive, back.cause, back.body.len()), (true, None, 6));
    assert_eq!(
        (back.body[0], back.heading),
        (promised.head, promised.heading)
    );
    assert_round_trip(&mut table);
}

#[test]
fn turns_that_wait_at_a_crash_or_are_pressed_off_the_board_are_dropped() {
    let mut untouched = pair("respawn wrap");
    untouched.play("DLU.............");
    let mut table = pair("respawn wrap");
    table.play("DL").press("URD").play(".ULDRULDRUL...");
    assert!(table.state().snakes[0].alive);
    assert_eq!(table.state(), untouched.state());
}

#[test]
fn a_spot_that_a_snake_has_come_near_moves_and_is_shown_before_it_is_used() {
    let mut table = pair("respawn wrap");
    table.play("DLU.........");
    let [x, y] = table.state().snakes[1].body[0];
    let world = &mut table.game.world;
    let mut promise = world.query::<&mut Returning>().single_mut(world).unwrap();
    (promise.head.x, promise.head.y) = (x - 2, y - 1);

    let moved = table.play(".").state().snakes[0].returning.unwrap();
    assert_eq!(moved.step, 16);
    assert_ne!(moved.head, [x - 2, y - 1]);
    assert_eq!(table.play("...").head(), moved.head);
}

#[test]
fn every_other_cell_turns_into_fruit_which_feeds_and_is_not_replaced() {
    let mut table = pair("remains wrap players=3 apple-every=1 apples=1");
    // The second snake curls up at [20..=23, 19..=20], and the first comes down to feed.
    let fallen = table.play("... URD").state().snakes.remove(1);
    let mut fruit: Vec<_> = fallen.body.into_iter().step_by(2).collect();
    let apples = table.state().apples;
    assert_eq!((fruit.len(), apples.len()), (3, 4));
    assert!(fruit.iter().all(|cell| apples.contains(cell)));

    fruit.sort_unstable();
    let [x, y] = fruit[2];
    while table.head()[0] != x {
        table.play(".");
    }
    table.play("D");
    while table.head()[1] != y {
        table.play(".");
    }
    let meal = drain::<Ate>(&mut table).pop().unwrap();
    assert_eq!((meal.snake, meal.cell.x, meal.cell.y), (0, x, y));
    assert!(table.length() > 6 && table.state().apples.len() < 4);
}

#[test]
fn fruit_that_nobody_eats_goes_after_120_steps() {
    let mut table = pair("respawn remains wrap");
    table.remove_apples().play("DLU");
    table.game.give_up(0);
    table.play(&".".repeat(119));
    assert_eq!(table.state().apples.len(), 3);
    assert!(table.play(".").state().apples.is_empty());
}

#[test]
fn the_score_is_the_greatest_length_so_meals_after_a_crash_must_make_up_for_it_first() {
    let mut table = Table::new(rules("respawn preset=arcade size=20x20"), 1);
    assert_eq!(table.scores(), [5]);
    assert_eq!(table.eat_until(3).scores(), [8]);
    while table.state().snakes[0].alive {
        table.play(".");
    }
    let best = table.scores();
    while !table.state().snakes[0].alive {
        table.play(".");
    }
    let eaten = table.game.progress().apples_eaten;
    table.eat_until(eaten + 2);
    assert_eq!((table.length(), table.scores()), (7, best));
}

#[test]
fn a_crash_says_whose_doing_it_was() {
    let crashes = |picture: &str, moves: &str| {
        let mut table = Table::drawn("", picture);
        table.play(moves);
        let crashes = drain::<Crashed>(&mut table).into_iter();
        let mut found: Vec<_> = crashes
            .map(|crashed| (crashed.snake, crashed.crash.obstacle, crashed.by))
            .collect();
        found.sort_by_key(|(snake, ..)| *snake);
        found
    };
    assert_eq!(
        crashes("..... o>.<o ..... .....", "."),
        [
            (0, Obstacle::HeadOn, Some(1)),
            (1, Obstacle::HeadOn, Some(0))
        ]
    );
    assert_eq!(
        crashes(".o... .v... o>... .....", "."),
        [(0, Obstacle::OtherSnake, Some(1))]
    );
    assert_eq!(
        crashes("...o> ..... o>... .....", "."),
        [(0, Obstacle::Edge, None)]
    );
}

#[test]
fn at_the_time_limit_the_highest_score_wins_even_from_off_the_board() {
    let mut table = Table::new(rules("respawn size=20x20 time-limit=500"), 1);
    table.play_until(1000, |_| {});
    assert_eq!(table.state().step, 500);

    let mut table = pair("respawn wrap apple-every=1 time-limit=200");
    table.game.give_up(1);
    table.play(".");
    while table.length() == 6 {
        let turns = table.hungry_turns();
        table.step_with(&turns);
    }
    table.game.give_up(0);
    table.play_until(1000, |_| {});
    let progress = table.game.progress();
    assert_eq!(progress.step, 200);
    assert_eq!(progress.decision, Some((Outcome::Won(0), Ending::Time)));
}

#[test]
fn a_time_limit_outlasts_a_stalemate_and_equal_scores_draw() {
    let mut table = pair("wrap time-limit=1200");
    circle(table.remove_apples(), 160);
    let progress = table.game.progress();
    assert_eq!(progress.step, 1200);
    assert_eq!(progress.decision, Some((Outcome::Draw, Ending::Time)));
}

#[test]
fn a_snake_that_gives_up_stays_off_until_its_player_is_back_and_the_replay_knows() {
    let mut table = pair("respawn wrap");
    table.play("..");
    table.game.give_up(1);
    circle(&mut table, 3);
    let away = table.state().snakes.remove(1);
    assert_eq!((away.cause, away.returning), (Some("gave-up"), None));

    // Giving up again also calls off a return that is on its way.
    table.game.come_back(1);
    circle(&mut table, 1);
    assert!(table.state().snakes[1].returning.is_some());
    table.game.give_up(1);
    circle(&mut table, 2);
    assert_eq!(table.state().snakes[1].returning, None);

    table.game.come_back(1);
    circle(&mut table, 2);
    assert!(table.state().snakes[1].alive);
    let text = table.replay().to_text().unwrap();
    assert!(text.contains("gives-up: 0 3,27,35,51\n"), "{text}");
    assert_round_trip(&mut table);
    assert!(Replay::read(text.replace("3,27,35", "3,35,27").as_bytes()).is_err());
}

#[test]
fn the_checksum_sees_where_a_snake_will_come_back() {
    let mut table = pair("respawn");
    let world = &mut table.play("DLU").game.world;
    let before = Capture::of(world).checksum();
    world
        .query::<&mut Returning>()
        .single_mut(world)
        .unwrap()
        .head
        .x += 1;
    assert_ne!(Capture::of(world).checksum(), before);
}
