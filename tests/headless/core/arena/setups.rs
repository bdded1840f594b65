//! What the preset implies, where a crowd starts, and what is refused.

use std::collections::BTreeSet;

use snake::internal::rules::{Skill, Steerer};

use crate::core::picture::{Table, resolve, rules};

#[test]
fn the_preset_alone_is_one_person_and_a_dozen_rivals_of_mixed_skill() {
    let arena = rules("preset=arena");
    let count = |steerer| {
        arena
            .steerers
            .iter()
            .filter(|seat| **seat == steerer)
            .count()
    };
    let rivals = [Skill::Easy, Skill::Normal, Skill::Hard].map(Steerer::Rival);
    assert_eq!((count(Steerer::Person), rivals.map(count)), (1, [6, 4, 2]));
    assert!(arena.respawns());
    assert_eq!(arena.time_limit(), Some(888));
    assert_eq!(rules("preset=arena step-ms=200").time_limit(), Some(600));
}

#[test]
fn options_that_are_given_beat_the_preset() {
    assert_eq!(
        rules("preset=arena players=32").steerers,
        [Steerer::Person; 32]
    );
    assert_eq!(
        rules("preset=arena players=0 rivals=5 rival-skill=hard").steerers,
        [Steerer::Rival(Skill::Hard); 5]
    );
    let own = rules("preset=arena size=40x30 respawn=no time-limit=9");
    assert_eq!(
        (own.board.width, own.respawns(), own.time_limit()),
        (40, false, Some(9))
    );
}

#[test]
fn the_board_and_its_apples_grow_with_the_snakes() {
    for snakes in 1..=32 {
        let arena = rules(&format!("preset=arena players={snakes} rivals=0"));
        assert!(
            (180..=200).contains(&(arena.board.area() / snakes)),
            "{snakes}"
        );
        assert_eq!(Table::new(arena, 1).state().apples.len(), 2 * snakes);
    }
}

#[test]
fn a_crowd_starts_whole_and_can_go_straight_on_for_half_the_board() {
    let mut table = Table::plain("");
    let mut crowds = 0;
    for (width, height) in [(14, 15), (25, 25), (42, 30), (15, 80), (113, 10), (80, 80)] {
        for snakes in 5..=32 {
            let words = format!("size={width}x{height} players={snakes} apple-every=1000000");
            let Ok(rules) = resolve(&words, None) else {
                continue;
            };
            crowds += 1;
            table.restart(rules, 1);
            let start = table.remove_apples().state();
            let cells: BTreeSet<_> = start.snakes.iter().flat_map(|snake| &snake.body).collect();
            assert_eq!(cells.len(), 4 * snakes, "{words}");
            table.play(&".".repeat(width / 2));
            assert!(table.deaths().iter().all(Option::is_none), "{words}");
        }
    }
    assert_eq!(crowds, 2 + 6 + 4 * 28);
}

#[test]
fn what_cannot_work_is_refused_with_the_reason() {
    let corridors = format!(
        ">{}\n{}{}",
        ".".repeat(39),
        format!(".{}.\n", "#".repeat(38)).repeat(8),
        ".".repeat(40)
    );
    let too_many = "players and rivals must be at most";
    for (words, level, reason) in [
        (
            "rivals=10",
            None,
            format!("{too_many} 10 in all on this board, not 11"),
        ),
        (
            "rivals=4 length=10",
            None,
            format!("{too_many} 4 in all on this board, not 5"),
        ),
        (
            "respawn rivals=3 size=14x14",
            None,
            format!("{too_many} 3 in all on this board, not 4"),
        ),
        (
            "preset=arena rivals=32",
            None,
            "must be 1 to 32 in all, not 33".into(),
        ),
        (
            "preset=arena length=11",
            None,
            "length must be from 1 to 10".into(),
        ),
        (
            "preset=arena shrink",
            None,
            "shrink does not work with respawn".into(),
        ),
        (
            "preset=arena mirror",
            None,
            "mirror works with one snake only".into(),
        ),
        (
            "respawn size=8x8",
            None,
            "respawn needs a board with more open floor".into(),
        ),
        (
            "respawn",
            Some(corridors.as_str()),
            "respawn needs a board with more open floor".into(),
        ),
    ] {
        let message = resolve(words, level).unwrap_err().to_string();
        assert!(message.contains(&reason), "{words}: {message}");
    }
}

#[test]
fn the_number_that_a_refusal_names_is_the_most_that_can_play() {
    for size in ["20x20", "12x12", "9x90", "100x5", "30x40"] {
        for more in ["", "respawn", "respawn length=2"] {
            let with = |snakes| resolve(&format!("size={size} {more} players={snakes}"), None);
            let most = (1..=32).take_while(|snakes| with(*snakes).is_ok()).count();
            if let Err(refusal) = with(32) {
                let named = format!("at most {most} in all");
                assert!(
                    refusal.to_string().contains(&named),
                    "{size} {more}: {refusal}"
                );
            }
        }
    }
}
