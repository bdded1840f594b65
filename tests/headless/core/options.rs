//! Reading options, and the combinations that are refused.

use snake::internal::game::modes::wrap::WRAP;
use snake::internal::rules::{Options, Skill, Steerer};
use snake::internal::setup::{parse_options, query, vocabulary, with_built_in_level};

use super::picture::{options, resolve, rules};

const ROOM: &str = ">...
                    ....
                    ....
                    ....";

#[test]
fn a_bad_value_is_refused_with_the_options_name_and_range() {
    for (name, value, range) in [
        ("size", "0x0", "WxH with 4 to 256 cells a side"),
        ("size", "3x10", "WxH with 4 to 256 cells a side"),
        ("size", "10x257", "WxH with 4 to 256 cells a side"),
        ("size", "10", "WxH with 4 to 256 cells a side"),
        ("step-ms", "19", "a whole number from 20 to 1000"),
        ("step-ms", "1001", "a whole number from 20 to 1000"),
        ("step-ms", "83.3", "a whole number from 20 to 1000"),
        ("length", "0", "a whole number from 1 to 65535"),
        ("apples", "101", "a whole number from 1 to 100"),
        ("apple-every", "0", "a whole number from 1 to 1000000"),
        ("apple-timeout", "0", "a whole number from 1 to 1000000"),
        ("target", "", "a whole number from 1 to 1000000"),
        ("players", "33", "a whole number from 0 to 32"),
        (
            "seed",
            "18446744073709551616",
            "a whole number from 0 to 18446744073709551615",
        ),
        ("speed", "warp", "one of slow, normal, fast"),
        ("wrap", "maybe", "yes or no"),
    ] {
        let error = parse_options([(name, value)]).unwrap_err();
        assert_eq!(
            error.to_string(),
            format!("{name} must be {range}, not \"{value}\"")
        );
    }
}

#[test]
fn an_unknown_option_is_quoted_short_and_without_control_characters() {
    let name = format!("\u{1b}[2J{}", "x".repeat(500));
    let message = parse_options([(name, "1")]).unwrap_err().to_string();
    assert!(
        message.starts_with(r#"there is no option "\u{1b}[2Jxx"#) && message.len() < 80,
        "{message}"
    );
}

#[test]
fn the_ends_of_each_range_and_any_letter_case_are_accepted() {
    let rules =
        rules("SIZE=4X256 Step-Ms=20 seed=18446744073709551615 apples=100 Wrap=YES length=1023");
    assert_eq!(
        (rules.board.width, rules.board.height, rules.board.wrap),
        (4, 256, true)
    );
    assert_eq!(rules.seed(), Some(u64::MAX));
}

#[test]
fn a_combination_that_cannot_work_is_refused_with_the_reason() {
    for (words, level, message) in [
        (
            "size=4x4 length=16",
            None,
            "length must be from 1 to 15 on this board, not 16",
        ),
        (
            "players=0",
            None,
            "players and rivals must be 1 to 32 in all, not 0",
        ),
        (
            "players=0",
            Some(ROOM),
            "players and rivals must be 1 to 32 in all, not 0",
        ),
        (
            "players=3 rivals=30",
            None,
            "players and rivals must be 1 to 32 in all, not 33",
        ),
        ("rivals=1 grace", None, "grace works with one snake only"),
        (
            "size=9x9",
            Some(ROOM),
            "size cannot be given with a level: its map is the whole board",
        ),
    ] {
        assert_eq!(resolve(words, level).unwrap_err().to_string(), message);
    }
}

#[test]
fn a_flag_beats_the_header_which_beats_the_preset() {
    let level = format!("preset: arcade\nstep-ms: 200\nwrap: yes\n{ROOM}");
    let rules = resolve("", Some(&level)).unwrap();
    assert_eq!(
        (rules.step.as_millis(), rules.length, rules.board.wrap),
        (200, 5, true)
    );
    let rules = resolve("preset=sprint wrap=no", Some(&level)).unwrap();
    assert_eq!(
        (rules.step.as_millis(), rules.length, rules.board.wrap),
        (200, 1, false)
    );
    assert!(!rules.options.is_on(&WRAP));
}

#[test]
fn players_come_first_and_the_autopilot_takes_the_first_snake() {
    use Steerer::{Autopilot, Person, Rival};
    assert_eq!(rules("rivals=1").steerers, [Person, Rival(Skill::Normal)]);
    assert_eq!(
        rules("players=0 rivals=1 rival-skill=easy").steerers,
        [Rival(Skill::Easy)]
    );
    let rules = rules("players=2 rivals=1 rival-skill=hard autopilot");
    assert_eq!(rules.steerers, [Autopilot, Person, Rival(Skill::Hard)]);
    assert_eq!(Vec::from_iter(rules.people()), [1]);
}

#[test]
fn an_unknown_level_gets_the_list_of_built_in_ones() {
    let message = with_built_in_level(options("level=gardn"))
        .unwrap_err()
        .to_string();
    assert!(
        message.starts_with("there is no level \"gardn\"; built in are")
            && message.contains("garden"),
        "{message}"
    );
}

#[test]
fn options_survive_saving() {
    let chosen = options("level=garden wrap=no apples=3 size=9x8");
    let saved = serde_json::to_string(&chosen).unwrap();
    assert_eq!(serde_json::from_str::<Options>(&saved).unwrap(), chosen);
}

#[test]
fn the_rules_page_explains_every_option() {
    let page = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/rules.md"));
    for spec in vocabulary::all() {
        let is_named = |end| page.contains(&format!("| `{}{end}", spec.name));
        assert!(is_named(' ') || is_named('`'), "{} is missing", spec.name);
    }
}

#[test]
fn only_a_near_miss_in_the_query_is_remarked_on() {
    let pairs = [
        ("size", "17x15"),
        ("ref", "x"),
        ("utm_source", "x"),
        ("v", "1"),
        ("theme", "lcd"),
        ("stepMs", "50"),
        ("teme", ""),
    ];
    let (options, remarks) = query::read(pairs, &["theme"]).unwrap();
    assert_eq!(
        serde_json::to_string(&options).unwrap(),
        r#"{"size":"17x15"}"#
    );
    assert_eq!(
        remarks.iter().map(ToString::to_string).collect::<Vec<_>>(),
        [
            r#"There is no option "stepMs". Did you mean step-ms?"#,
            r#"There is no option "teme". Did you mean theme?"#
        ]
    );
    assert!(query::read([("size", "big")], &[]).is_err());
}
