//! How the arena's rivals play: a sample of `cargo bench --bench pilots -- arena`.

#[path = "../../../../benches/common/brawls.rs"]
mod brawls;

use snake::internal::pilot::Adviser;

use crate::core::picture::{Table, rules};

#[test]
fn better_rivals_score_more_crash_less_and_knock_more_out_but_all_make_mistakes() {
    let tallies = brawls::play(&rules("preset=arena players=0 rivals=13"), 6);
    let [easy, normal, hard] = tallies.map(|tally| {
        [tally.points, tally.crashes, tally.knock_outs].map(|total| 10 * total / tally.seats)
    });
    for (worse, better) in [(easy, normal), (normal, hard)] {
        assert!(4 * better[0] > 5 * worse[0], "scores of {tallies:?}");
        assert!(
            (10..worse[1]).contains(&better[1]),
            "crashes of {tallies:?}"
        );
        assert!(better[2] > worse[2], "knock-outs of {tallies:?}");
    }
    assert_eq!(tallies[0].wins, 0);
}

#[test]
fn rivals_eat_most_of_the_remains() {
    let apples_eaten = |words: &str| {
        let arena = rules(&format!(
            "preset=arena players=0 apples=1 length=10 {words}"
        ));
        let mut table = Table::piloted(arena, 1);
        let mut fruit_left = 0;
        let mut before = table.state();
        table.play_until(400, |table| {
            let after = table.state();
            fruit_left += after.apples.len().saturating_sub(before.apples.len()) as u32;
            before = after;
        });
        (table.game.progress().apples_eaten, fruit_left)
    };
    let (without, _) = apples_eaten("remains=no");
    let (eaten, fruit_left) = apples_eaten("");
    assert!(
        fruit_left > 100 && 3 * (eaten - without) > 2 * fruit_left,
        "{without} {eaten} {fruit_left}"
    );
}

#[test]
fn an_adviser_steers_a_persons_snake_through_a_round() {
    let mut table = Table::piloted(rules("preset=arena"), 1);
    let mut adviser = Adviser::new(0);
    table.play_until(u32::MAX, |table| {
        if let Some(turn) = adviser.advise(&mut table.game.world) {
            table.game.press(0, turn);
        }
    });
    assert!(table.scores()[0] >= 15, "{:?}", table.scores());
}
