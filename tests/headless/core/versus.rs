//! Several snakes on one board.

use snake::internal::game::Obstacle::{Edge, HeadOn, OtherSnake};
use snake::internal::game::Outcome;

use super::picture::Table;

#[test]
fn heads_that_trade_cells_both_die() {
    for picture in [
        "......
         oo><oo
         ......
         ......",
        "......
         ..><..
         ......
         ......",
    ] {
        let mut table = Table::drawn("", picture);
        assert_eq!(table.play(".").deaths(), [Some(HeadOn); 2]);
        assert_eq!(table.outcome(), Outcome::Draw);
    }
}

#[test]
fn heads_that_enter_one_cell_both_die_and_neither_eats() {
    let mut table = Table::drawn(
        "",
        ".....
         o>*<o
         .....
         .....",
    );
    table.play(".").shows(
        ".....
         ox*xo
         .....
         .....",
    );
    assert_eq!(table.scores(), [0, 0]);
    assert_eq!(table.outcome(), Outcome::Draw);
}

#[test]
fn the_last_one_alive_wins_whatever_the_score() {
    let mut table = Table::drawn(
        "",
        ".o>*.
         .....
         o>...
         .....",
    );
    assert_eq!(table.play("...").outcome(), Outcome::Won(1));
    assert_eq!(table.scores(), [1, 0]);
}

#[test]
fn another_snakes_leaving_tail_is_free_in_either_player_order() {
    Table::drawn(
        "",
        "o>o>.
         .....
         .....
         .....",
    )
    .play(".")
    .shows(
        ".o>o>
         .....
         .....
         .....",
    );
    Table::drawn(
        "",
        ".<o<o
         .....
         .....
         .....",
    )
    .play(".")
    .shows(
        "<o<o.
         .....
         .....
         .....",
    );
}

#[test]
fn the_tail_of_a_snake_that_aims_at_an_apple_stays() {
    let mut table = Table::drawn(
        "",
        "o>o>*
         .....
         .....
         .....",
    );
    table.play(".").shows(
        "oxoo>
         .....
         .....
         .....",
    );
    assert_eq!(table.deaths(), [Some(OtherSnake), None]);
}

#[test]
fn a_dying_snake_is_judged_as_if_it_had_moved() {
    let mut into_its_tail = Table::drawn(
        "",
        "o>o>
         ....
         ....
         ....",
    );
    assert_eq!(into_its_tail.play(".").deaths(), [None, Some(Edge)]);
    assert_eq!(into_its_tail.state().snakes[1].body, [[3, 0], [2, 0]]);

    let mut into_its_neck = Table::drawn(
        "",
        "..o>
         ...^
         ...o
         ....",
    );
    assert_eq!(
        into_its_neck.play(".").deaths(),
        [Some(Edge), Some(OtherSnake)]
    );
    assert_eq!(into_its_neck.outcome(), Outcome::Draw);
}

#[test]
fn a_dead_snake_blocks_nothing_in_a_game_that_goes_on() {
    let mut table = Table::drawn(
        "",
        "..oo>
         oo>..
         .....
         oo>..",
    );
    table.play(".. .U .U").shows(
        "..o^x
         ..oo.
         ...^.
         ..oo.",
    );
    assert_eq!(table.outcome(), Outcome::Playing);
}

#[test]
fn reaching_the_target_wins_and_reaching_it_together_draws() {
    let picture = "o>.*.
                   .....
                   o>*..
                   .....";
    assert_eq!(
        Table::drawn("target=1", picture).play(".").outcome(),
        Outcome::Won(1)
    );
    let picture = "o>*..
                   .....
                   o>*..
                   .....";
    assert_eq!(
        Table::drawn("target=1", picture).play(".").outcome(),
        Outcome::Draw
    );
}

#[test]
fn on_a_full_board_the_higher_score_wins() {
    let mut table = Table::drawn(
        "length=3",
        ">.*#
         ..<#
         ####
         ####",
    );
    assert_eq!(table.play("..").outcome(), Outcome::Won(0));
    assert_eq!(table.deaths(), [None, None]);
}

#[test]
fn a_thousand_steps_with_no_apple_end_the_game_by_score() {
    let mut fed = Table::drawn(
        "wrap",
        "o>...
         .....
         o>*..
         .....",
    );
    assert_eq!(fed.play(&".".repeat(1000)).outcome(), Outcome::Playing);
    assert_eq!(fed.play(".").outcome(), Outcome::Won(1));

    let mut unfed = Table::drawn(
        "wrap",
        "o>...
         .....
         o>...
         .....",
    );
    assert_eq!(unfed.play(&".".repeat(1000)).outcome(), Outcome::Draw);
}

#[test]
fn a_snake_alone_may_circle_for_longer() {
    assert_eq!(
        Table::plain("wrap").play(&".".repeat(1001)).outcome(),
        Outcome::Playing
    );
}
