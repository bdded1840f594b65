//! The key that scores are filed under, and the label that players see.

use std::collections::BTreeMap;

use super::picture::{resolve, rules};
use snake::internal::words::rules::rules_label;

const ROOM: &str = ".>..
                    ....
                    ..#.
                    ....";

fn level_key(words: &str, level: &str) -> String {
    resolve(words, Some(level)).unwrap().key()
}

/// A change to one of these strings hides players' saved scores from them.
#[test]
fn keys_are_pinned() {
    for (words, key) in [
        ("", "25x25 83333us 4@5,7:right 1pt"),
        ("preset=arcade", "40x40 100000us 5@20,20:right 10pt"),
        (
            "preset=sprint",
            "50x50 50000us 1@25,25:right 1pt apple-every=20",
        ),
        ("preset=pocket speed=fast", "16x16 70000us 1@8,8:any 1pt"),
        ("preset=marathon", "50x50 60000us 5@4,0:right 1pt"),
        (
            "grace sprouting-walls bonus speed-up target=9 apple-timeout=8 apple-every=7 apples=6 wrap",
            "25x25 83333us 4@5,7:right 1pt wrap=yes apples=6 apple-every=7 apple-timeout=8 target=9 \
             speed-up=yes bonus=yes sprouting-walls=yes grace=yes",
        ),
    ] {
        assert_eq!(rules(words).key(), key);
    }
    assert_eq!(
        level_key("", ROOM),
        "4x4 83333us 4@1,0:right 1pt map=fe11b1f4"
    );
}

#[test]
fn the_same_game_asked_for_in_other_words_has_the_same_key() {
    for (one, other) in [
        ("", "preset=classic speed=normal length=4 seed=9"),
        (
            "",
            "wrap=no bonus=no apples=1 apple-every=1 players=1 rivals=0 rival-skill=hard",
        ),
        ("step-ms=160", "step-ms=100 speed=slow"),
        (
            "preset=sprint",
            "size=50x50 step-ms=50 length=1 apple-every=20",
        ),
    ] {
        assert_eq!(rules(one).key(), rules(other).key());
    }
}

#[test]
fn a_level_counts_by_its_content() {
    let renamed = format!("name: Other\nauthor: Someone\n; a remark\nwrap: yes\n{ROOM}");
    assert_eq!(level_key("", &renamed), level_key("wrap", ROOM));
    assert_ne!(
        level_key("", ROOM),
        level_key("", &ROOM.replace("#.", ".#"))
    );
    assert_ne!(
        level_key("", ROOM),
        level_key("", &ROOM.replace("#.", "#*"))
    );
}

#[test]
fn different_games_have_different_keys() {
    let games = "seed=1 preset=arcade preset=sprint preset=pocket preset=marathon size=25x25 size=25x24 \
                 size=24x25 step-ms=83 speed=slow speed=fast length=5 wrap apples=2 apples=3 apple-every=2 \
                 apple-timeout=2 target=2 speed-up bonus sprouting-walls grace players=2 players=3";
    let mut seen = BTreeMap::new();
    for words in games.split_whitespace() {
        assert_eq!(seen.insert(rules(words).key(), words), None, "{words}");
    }
}

#[test]
fn a_label_names_what_differs_from_the_preset() {
    assert_eq!(rules_label(&rules("")), "Classic 25x25");
    assert_eq!(
        rules_label(&rules("size=17x15 speed=slow wrap apples=3")),
        "Classic 17x15, slow, wrap, apples 3"
    );
    let level = format!("name: Den\ntarget: 5\n{ROOM}");
    assert_eq!(
        rules_label(&resolve("", Some(&level)).unwrap()),
        "Den, target 5"
    );
}
