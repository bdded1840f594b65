//! Modes that change the snake: peaceful, holes, swap-ends, mirror and darkness.

use snake::internal::game::{Ending, Glow, Obstacle, Outcome};

use crate::core::picture::{Table, resolve};

#[test]
fn a_peaceful_snake_wraps_passes_over_itself_and_waits_at_a_wall() {
    let mut table = Table::drawn("peaceful", "...... oooo>. ...... ...#..");
    table.play("..").shows("...... >.oooo ...... ...#..");
    table.play("DLU").shows("...... o....^ o....o ...#..");
    assert_eq!(table.length(), 5);
    let mut table = Table::drawn("peaceful", "..... oo>#. ..... .....");
    table.play("...").shows("..... oo>#. ..... .....");
    table.play("D").shows("..... .oo#. ..v.. .....");
}

#[test]
fn two_turns_get_a_peaceful_snake_out_of_a_dead_end() {
    let mut table = Table::drawn("peaceful", "..#.. .o>#. ..#.. .....");
    table.play("UL.").shows("..#.. <o.#. ..#.. .....");
}

#[test]
fn peaceful_is_won_by_length_alone() {
    let mut table = Table::new(
        resolve(
            "peaceful length=15 apple-every=1000000",
            Some(">*..\n....\n....\n...."),
        )
        .unwrap(),
        1,
    );
    table.play("..............");
    assert_eq!((table.length(), table.outcome()), (15, Outcome::Playing));
    assert_eq!(
        table.play(".").game.progress().decision,
        Some((Outcome::Won(0), Ending::FullBoard))
    );
}

#[test]
fn a_body_with_holes_can_be_crossed_on_even_cells_only() {
    let mut table = Table::drawn("holes", "....... ooooo>. ....... .......");
    assert_eq!(table.play("ULD").deaths(), [Some(Obstacle::Itself)]);
    let mut table = Table::drawn("holes", "....... oooooo> ....... .......");
    table.play("ULD.").shows(".....oo ....ooo .....v. .......");
}

#[test]
fn with_holes_an_apple_adds_two_cells_and_the_odd_cells_are_enough_to_win() {
    let mut table = Table::drawn("holes", "o>*... ...... ...... ......");
    assert_eq!((table.play("...").length(), table.scores()), (4, vec![1]));
    let mut table = Table::new(
        resolve(
            "holes length=15 apple-every=1000000",
            Some(".>..\n....\n....\n...."),
        )
        .unwrap(),
        1,
    );
    table.remove_apples().play("..DL..DR..DL.");
    assert_eq!(table.outcome(), Outcome::Playing);
    assert_eq!(table.play(".").outcome(), Outcome::Won(0));
}

#[test]
fn swapped_ends_head_away_from_the_neck_after_a_wait() {
    let mut table = Table::drawn("swap-ends", "....... ..oo>.. .....*. .......");
    table
        .play(".")
        .press("DL")
        .play(".")
        .shows("....... ...<oo. .....o. .......");
    table.play("..").shows("....... ...<oo. .....o. .......");
    table.play(".").shows("....... ..<ooo. ....... .......");
}

#[test]
fn a_waiting_snake_takes_one_turn_and_keeps_the_next_for_later() {
    let mut table = Table::drawn("swap-ends", "...... oo>*.. ...... ......");
    table.play(".DR").shows("...... vooo.. ...... ......");
    table.play("..").shows("...... oo.... o>.... ......");
}

fn mirrored(words: &str, map: &str) -> Table {
    let map = map.replace(' ', "\n");
    Table::new(
        resolve(
            &format!("mirror length=2 apple-every=1000000 {words}"),
            Some(&map),
        )
        .unwrap(),
        1,
    )
}

#[test]
fn a_twin_mirrors_each_move_and_a_pair_of_apples_counts_as_one() {
    let mut table = mirrored("", ".>.... .*.... ...... ......");
    table.shows("o>.... .*.... ....*. ....<o");
    table.play("D").shows("oo.... .v.... ....^. ....oo");
    assert_eq!(
        (table.scores(), table.game.progress().apples_eaten),
        (vec![1, 0], 1)
    );
    mirrored("", ".>.... .*.... ....*. ......")
        .play("D")
        .shows("oo.... .v.... ....^. ....oo");
}

#[test]
fn twins_are_solid_to_each_other_and_lose_together() {
    let mut table = mirrored("", "..... .>... ..... *.... .....");
    assert_eq!(table.play(".D").deaths(), [Some(Obstacle::HeadOn); 2]);
    assert_eq!(table.outcome(), Outcome::Lost);
    assert!(
        !table
            .rules()
            .board
            .apple_cells()
            .iter()
            .any(|cell| (cell.x, cell.y) == (2, 2))
    );
}

#[test]
fn grace_and_a_target_work_for_twins() {
    let mut table = mirrored("grace target=1", ".>*... ...... ...... ......");
    assert_eq!(table.play("U").deaths(), [None; 2]);
    assert_eq!(table.play(".").outcome(), Outcome::Won(0));
}

#[test]
fn mirror_refuses_a_level_without_its_symmetry() {
    let refusal = |map: &str| {
        resolve("mirror length=1", Some(&map.replace(' ', "\n")))
            .unwrap_err()
            .to_string()
    };
    assert!(refusal(">.... .#... ..... .....").contains("the same when it is turned half round"));
    assert!(refusal(">.1.2. ...... 1....3 ...... .3.2..").contains("turned half round"));
    assert!(refusal("..... ..... ..>.. ..... .....").contains("opposite the start"));
}

#[test]
fn the_light_shrinks_to_two_cells_and_grows_at_a_meal() {
    let mut table = Table::drawn("darkness wrap", "o>.. .... *... ....");
    let glow = |table: &mut Table| {
        table
            .game
            .world
            .query::<&Glow>()
            .single(&table.game.world)
            .unwrap()
            .0
    };
    assert_eq!([glow(&mut table), glow(table.play("."))], [45, 44]);
    assert_eq!(glow(table.play(&".".repeat(42))), 20);
    assert_eq!(glow(table.play("D.")), 40);
}
