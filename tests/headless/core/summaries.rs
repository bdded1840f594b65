//! Rules in a player's words, also for tables that an earlier release has saved.

use snake::internal::game::modes::RULES;
use snake::internal::rules::options::Kind;
use snake::internal::rules::{Level, Rules, Setup};
use snake::internal::setup::{catalogue, resolve};
use snake::internal::words::options::title;
use snake::internal::words::rules::rules_label;
use snake::internal::words::summary::RulesSummary;

use super::picture::{options, rules};

/// The first level under another name, with these options.
fn level_named(name: &str, words: &str) -> Rules {
    let mut level = Level::clone(&catalogue::all().next().unwrap().level);
    level.name = name.into();
    let setup = Setup {
        options: options(words),
        level: Some(level.into()),
    };
    resolve(&setup).unwrap()
}

fn of_its_table(rules: &Rules) -> RulesSummary {
    RulesSummary::of_table(&rules.key(), &rules_label(rules))
}

#[test]
fn a_levels_name_is_never_taken_for_its_rules() {
    for name in [
        "Pond, mines",
        "Pond, apples 3",
        "Casual 17x15",
        "Pond, slow",
        "Pond, 50 ms",
    ] {
        let summary = RulesSummary::of(&level_named(name, "wrap"));
        assert_eq!(summary.to_string(), format!("{name} · No edges"));
        assert_eq!(summary.pictures, RulesSummary::of(&rules("wrap")).pictures);
    }
}

#[test]
fn a_table_has_the_same_words_as_its_rules() {
    for words in [
        "",
        "wrap",
        "speed=slow",
        "step-ms=250 grace",
        "length=3 poison apples=3",
    ] {
        let games = [
            rules(words),
            rules(&format!("preset=casual target=5 {words}")),
            level_named("Pond", words),
            level_named("Pond, mines", words),
            level_named("Casual 17x15", words),
        ];
        for game in games {
            assert_eq!(of_its_table(&game), RulesSummary::of(&game));
        }
    }
}

#[test]
fn a_saved_label_is_shown_in_the_words_of_the_menus() {
    for (saved, shown) in [
        (
            "Casual 15x17, 180 ms, sprouting walls",
            "Medium · Slow · Walls",
        ),
        ("Classic 25x25", "25x25 · Fast"),
        (
            "Classic 10x9, slow, length 7, wrap, apples 3, target 1",
            "Small · Normal · Length 7 · No edges · 3 apples · Win at 1 apple",
        ),
        ("Garden, target 8", "Garden"),
        ("Garden, slow, target 8", "Garden · Slow"),
        ("Up, up and away, 250 ms, grace", "Up, up and away · Gentle"),
        ("Daily 2026-03-09", "Daily 2026-03-09"),
        ("", ""),
    ] {
        assert_eq!(RulesSummary::of_table("", saved).to_string(), shown);
    }
}

#[test]
fn every_rule_is_shown_by_its_own_name_and_picture() {
    for rule in RULES {
        let name = rule.option.name;
        let is_number = rule.option.kind != Kind::Switch;
        let value = if is_number { "5" } else { "yes" };
        let summary = RulesSummary::of(&rules(&format!("size=17x15 {name}={value}")));
        let words = summary.to_string().to_lowercase();
        assert!(words.starts_with("medium · fast · "), "{words}");
        assert!(
            words.contains(&title(rule.option).to_lowercase()),
            "{words}"
        );
        assert_eq!(summary.pictures, Vec::from_iter(rule.picture));
    }
}
