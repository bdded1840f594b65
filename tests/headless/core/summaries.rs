//! Rules in a player's words, also for tables that an earlier release has saved.

use snake::internal::game::modes::RULES;
use snake::internal::words::options::title;
use snake::internal::words::summary::RulesSummary;

use super::picture::rules;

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
        (
            "Up, up and away, 250 ms, grace",
            "Up, up and away · Very slow · Second chance",
        ),
        ("Daily 2026-03-09", "Daily 2026-03-09"),
        ("", ""),
    ] {
        assert_eq!(RulesSummary::from_label(saved).to_string(), shown);
    }
}

#[test]
fn every_rule_is_shown_by_its_own_name_and_picture() {
    for rule in RULES {
        let name = rule.option.name;
        let is_number = ["apples", "apple-every", "apple-timeout", "target"].contains(&name);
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
