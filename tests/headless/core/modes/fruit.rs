//! Modes that change the apples: warp-apples, poison, magnet and wings.

use snake::internal::game::Face;

use crate::core::picture::{Table, resolve, rules};

#[test]
fn a_head_that_enters_a_warp_apple_lands_on_its_twin() {
    let mut table = Table::drawn("warp-apples", "o>w... ...... ...w.. ......");
    table.play(".").shows("oo.... ...... ...>.. ......");
    assert_eq!(
        table
            .play(".")
            .shows(".o.... ...... ...o>. ......")
            .scores(),
        [1]
    );
}

#[test]
fn two_heads_that_enter_one_pair_trade_places_and_both_score() {
    let mut table = Table::drawn("warp-apples", "o>w... ...... ...w<o ......");
    assert_eq!(
        table
            .play(". .")
            .shows("oo<... ...... ...>oo ......")
            .scores(),
        [1, 1]
    );
}

#[test]
fn apples_counts_pairs_and_each_has_its_own_mark() {
    let state = Table::new(rules("warp-apples apples=3"), 1).state();
    let mut marks = Vec::from_iter(state.pieces.iter().map(|piece| piece.mark.unwrap()));
    marks.sort();
    assert_eq!((state.apples.len(), marks), (6, vec![0, 0, 1, 1, 2, 2]));
}

#[test]
fn poison_goes_with_its_apple() {
    Table::drawn("poison", "o>*..... ........ ......p. ........")
        .play(".")
        .shows("oo>..... ........ ........ ........");
}

#[test]
fn poison_scores_nothing_and_presses_count_again_after_eight_steps() {
    let picture = format!("o>p........* {}", "............ ".repeat(11));
    let is_dizzy = |table: &mut Table| {
        table
            .game
            .world
            .query::<&Face>()
            .iter(&table.game.world)
            .count()
            == 1
    };
    let (mut pressed, mut idle) = (
        Table::drawn("poison", &picture),
        Table::drawn("poison", &picture),
    );
    assert!(is_dizzy(pressed.play(".UUUUUUU")));
    assert!(!is_dizzy(pressed.play("U")));
    assert_eq!(pressed.state(), idle.play(".........").state());
    assert_eq!(
        (pressed.scores(), pressed.length(), pressed.deaths()),
        (vec![0], 2, vec![None])
    );
}

#[test]
fn a_poisoned_snake_takes_the_only_way_that_is_safe() {
    let mut table = Table::drawn(
        "poison",
        "o>p#....* ##.#..... #..#..... #.##..... #........ .........",
    );
    assert_eq!(table.play("......").head(), [1, 4]);
}

#[test]
fn a_magnet_pulls_apples_in_range_and_one_that_arrives_is_eaten() {
    let mut table = Table::drawn("magnet", "o>.....* ........ ........ ........");
    table
        .play("..")
        .shows("..o>...* ........ ........ ........");
    table.play(".").shows("...o>.*. ........ ........ ........");
    table.play(".").shows("...oo>.. ........ ........ ........");
}

#[test]
fn a_pulled_apple_goes_round_a_wall_and_stays_between_two_equal_pulls() {
    Table::drawn("magnet", "o>.... ...#*. ...... ......")
        .play(".")
        .shows(".o>.*. ...#.. ...... ......");
    Table::drawn("magnet", "o>..*..<o ......... ......... .........")
        .play(". .")
        .shows(".o>.*.<o. ......... ......... .........");
}

#[test]
fn winged_apples_fly_a_cell_every_second_step_and_bounce() {
    let mut table = Table::drawn("wings wrap", "....... .*..... ....... ....... .....o>");
    assert_eq!(table.play(".").state().apples, [[1, 1]]);
    let flight =
        [".", "..", "..", "..", "..", ".."].map(|steps| table.play(steps).state().apples[0]);
    assert_eq!(flight, [[2, 2], [3, 3], [4, 2], [5, 1], [6, 0], [5, 1]]);
}

#[test]
fn a_winged_apple_slips_through_no_crack() {
    let map = "*.....\n..#...\n##....\n......\n>.....";
    let mut table = Table::new(resolve("wings wrap length=1", Some(map)).unwrap(), 1);
    assert_eq!(table.play("..").state().apples, [[1, 1]]);
    assert_eq!(table.play("..").state().apples, [[0, 0]]);
}
