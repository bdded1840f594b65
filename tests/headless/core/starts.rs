//! Where snakes start, and what happens when a body does not fit there.

use std::collections::HashSet;

use snake::internal::rules::Cell;

use super::picture::{Table, resolve, rules};

#[test]
fn a_short_start_keeps_its_tail_until_it_has_its_length() {
    Table::drawn(
        "length=4",
        "o>....
         ......
         ......
         ......",
    )
    .play("..")
    .shows(
        "ooo>..
         ......
         ......
         ......",
    )
    .play(".")
    .shows(
        ".ooo>.
         ......
         ......
         ......",
    );
}

#[test]
fn an_apple_eaten_while_growing_adds_one_more_step() {
    Table::drawn(
        "length=3",
        ">*....
         ......
         ......
         ......",
    )
    .play("....")
    .shows(
        ".ooo>.
         ......
         ......
         ......",
    );
}

#[test]
fn walls_portals_drawn_apples_and_wrapped_edges_cut_a_body_short() {
    for (words, first_row) in [
        ("", ".#.>."),
        ("", "1..>1"),
        ("", ".*.>."),
        ("wrap", ".>..."),
    ] {
        let map = format!("{first_row}\n.....\n.....\n.....");
        let rules = resolve(&format!("length=5 {words}"), Some(&map)).unwrap();
        let expected = if first_row.starts_with('1') { 3 } else { 2 };
        assert_eq!(Table::new(rules, 1).length(), expected, "{first_row}");
    }
}

#[test]
fn a_cell_that_two_snakes_want_goes_to_neither() {
    Table::drawn(
        "length=3",
        ".<o.o>.
         .......
         .......
         .......",
    )
    .play(".")
    .shows(
        "<oo.oo>
         .......
         .......
         .......",
    );
}

#[test]
fn a_body_stops_at_another_head() {
    let mut table = Table::drawn(
        "length=4",
        "o>o>.
         .....
         .....
         .....",
    );
    assert_eq!(table.state().snakes[1].body, [[3, 0], [2, 0]]);
}

#[test]
fn starts_go_to_snakes_in_reading_order_and_spare_ones_are_floor() {
    let rules = resolve(
        "players=2 length=1",
        Some(
            "...v
             >...
             ..^.
             ....",
        ),
    )
    .unwrap();
    let heads: Vec<_> = Table::new(rules, 1)
        .state()
        .snakes
        .iter()
        .map(|snake| (snake.body[0], snake.heading))
        .collect();
    assert_eq!(heads, [([3, 0], "down"), ([0, 1], "right")]);
}

#[test]
fn open_boards_start_snakes_symmetrically_with_none_facing_another() {
    for (width, height) in (4..=12).flat_map(|width| (4..=12).map(move |height| (width, height))) {
        let bodies = rules(&format!("size={width}x{height} players=4")).starting_bodies(1);
        let half_turn = |cell: &Cell| Cell::new(width - 1 - cell.x, height - 1 - cell.y);
        for pair in bodies.chunks(2) {
            assert_eq!(pair[0].0.opposite(), pair[1].0);
            assert!(
                pair[0]
                    .1
                    .iter()
                    .map(half_turn)
                    .eq(pair[1].1.iter().copied())
            );
        }
        let columns: HashSet<_> = bodies.iter().map(|(_, body)| body[0].x).collect();
        let rows: HashSet<_> = bodies.iter().map(|(_, body)| body[0].y).collect();
        assert_eq!((columns.len(), rows.len()), (4, 4), "{width}x{height}");
    }
}

#[test]
fn nobody_dies_on_the_first_step_of_the_smallest_board() {
    let mut table = Table::new(rules("size=4x4 players=4 length=1"), 1);
    assert_eq!(table.play(".").deaths(), [None; 4]);
}
