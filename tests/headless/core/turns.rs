//! Input: which presses wait in the queue, and when each is taken.

use snake::internal::game::Outcome;

use super::picture::Table;

#[test]
fn quick_turns_never_reverse_the_snake() {
    let mut table = Table::plain("");
    assert_eq!(table.press("UL").play(".").head(), [5, 4]);
    assert_eq!(table.play(".").head(), [4, 4]);
    assert_eq!(table.outcome(), Outcome::Playing);
}

#[test]
fn quick_turns_are_not_lost() {
    let mut table = Table::plain("");
    assert_eq!(table.press("UR").play(".").head(), [5, 4]);
    assert_eq!(table.play(".").head(), [6, 4]);
}

#[test]
fn the_queue_holds_three_turns() {
    let mut table = Table::plain("");
    assert_eq!(table.press("DRDRDRDRDR").play("...").head(), [6, 7]);
    assert_eq!(table.play("..").head(), [6, 9]);
}

#[test]
fn the_opposite_key_is_dropped() {
    let mut table = Table::plain("");
    assert_eq!(table.play("L").head(), [6, 5]);
    assert_eq!(table.outcome(), Outcome::Playing);
}

#[test]
fn pointless_presses_take_no_place_in_the_queue() {
    let mut table = Table::plain("");
    assert_eq!(table.press("RRLUUDL").play("..").head(), [4, 4]);
}

#[test]
fn a_snake_of_one_cell_may_reverse() {
    assert_eq!(Table::plain("length=1").play("L").head(), [4, 5]);
}

#[test]
fn a_queued_reversal_is_dropped_once_the_snake_has_grown() {
    Table::drawn(
        "",
        "....
         .*..
         .>..
         ....",
    )
    .press("UD")
    .play("..")
    .shows(
        ".^..
         .o..
         ....
         ....",
    );
}

#[test]
fn a_restart_forgets_old_presses_and_takes_new_ones() {
    let mut table = Table::plain("");
    let rules = table.rules().clone();
    table.press("DL").restart(rules, 1);
    assert_eq!(table.press("U").play(".").head(), [5, 4]);
}
