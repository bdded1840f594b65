//! Portals: a head lands beyond the twin in the same step.

use snake::internal::game::{Obstacle, SolidKind};

use super::picture::Table;

#[test]
fn a_head_lands_beyond_the_twin_and_the_body_follows() {
    Table::drawn(
        "",
        "oo>1..
         ......
         .1....
         ......",
    )
    .play(".")
    .shows(
        ".oo1..
         ......
         .1>...
         ......",
    )
    .play("..")
    .shows(
        "...1..
         ......
         .1oo>.
         ......",
    );
}

#[test]
fn an_apple_beyond_the_twin_is_eaten() {
    Table::drawn(
        "",
        "o>1..
         .....
         ..1*.
         .....",
    )
    .play(".")
    .shows(
        "oo1..
         .....
         ..1>.
         .....",
    );
}

#[test]
fn whatever_is_beyond_the_twin_can_kill() {
    for (picture, obstacle) in [
        (
            "o>1.
             ....
             .1#.
             ....",
            Obstacle::Solid(SolidKind::Wall),
        ),
        (
            "o>1.
             ....
             ...1
             ....",
            Obstacle::Edge,
        ),
    ] {
        let mut table = Table::drawn("", picture);
        assert_eq!(table.play(".").deaths(), [Some(obstacle)]);
        assert_eq!(table.head(), [1, 0]);
    }
}

#[test]
fn a_twin_on_a_wrapped_edge_leads_across_it() {
    Table::drawn(
        "wrap",
        "o>1.
         ....
         ...1
         ....",
    )
    .play(".")
    .shows(
        ".o1.
         ....
         >..1
         ....",
    );
}

#[test]
fn a_snake_can_chase_its_tail_between_a_pair() {
    Table::drawn(
        "",
        ".....
         1oo>1
         .....
         .....",
    )
    .play(".")
    .shows(
        ".....
         1>oo1
         .....
         .....",
    );
}

#[test]
fn heads_meet_through_a_portal() {
    let mut table = Table::drawn(
        "",
        "o>1..
         .....
         ..1<o
         .....",
    );
    assert_eq!(table.play(".").deaths(), [Some(Obstacle::HeadOn); 2]);
}
