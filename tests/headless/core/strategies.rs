//! Random rules, levels and presses for the property tests.

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use proptest::{collection, option, sample};
use snake::internal::game::modes::{OptionalRule, RULES};
use snake::internal::rules::options::Kind;
use snake::internal::rules::{Direction, Rules};

use super::picture::resolve;

/// These leave the snakes and the apples as they are, so every random game may have them.
const PLAIN_SWITCHES: [&str; 5] = ["wrap", "speed-up", "bonus", "sprouting-walls", "grace"];

/// Every rule that is either on or off: the modes, and those with no tile, such as `shrink`. The
/// arena's rules are mixed with these in `arena/mixes.rs`.
pub fn switches() -> impl Iterator<Item = &'static OptionalRule> + Clone {
    RULES
        .iter()
        .filter(|rule| rule.is_offered && rule.option.kind == Kind::Switch)
}

pub fn switch_names() -> Vec<&'static str> {
    switches().map(|rule| rule.option.name).collect()
}

/// Each two of the `switches`, once.
pub fn pairs_of_switches() -> Vec<[&'static OptionalRule; 2]> {
    let mut pairs = Vec::new();
    for (place, one) in switches().enumerate() {
        for other in switches().skip(place + 1) {
            pairs.push([one, other]);
        }
    }
    pairs
}

/// The same values on every run. A test that loops over these stops at its first failure, where
/// `proptest!` would print hundreds of smaller ones.
pub fn samples<S: Strategy>(count: u32, strategy: S) -> Vec<S::Value> {
    let mut runner = TestRunner::new(config(count));
    let mut values = Vec::new();
    for _ in 0..count {
        values.push(strategy.new_tree(&mut runner).unwrap().current());
    }
    values
}

/// The same cases on every run, and no files left behind.
pub fn config(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

/// A game as text, so that a failing case can be read.
#[derive(Clone, Debug)]
pub struct Case {
    pub words: String,
    pub map: Option<String>,
    pub seed: u64,
}

impl Case {
    pub fn rules(&self) -> Rules {
        resolve(&self.words, self.map.as_deref()).unwrap()
    }
}

/// Any game that can be played, with a number of snakes from `snakes`.
pub fn cases(snakes: impl Strategy<Value = usize>) -> impl Strategy<Value = Case> {
    cases_of(snakes, option_words(), 0)
}

/// The same with up to four modes, on boards that are large enough for their pieces.
pub fn mixed_cases(snakes: impl Strategy<Value = usize>) -> impl Strategy<Value = Case> {
    let mut modes = switch_names();
    modes.retain(|name| !PLAIN_SWITCHES.contains(name));
    let words = (option_words(), sample::subsequence(modes, 1..=4));
    cases_of(
        snakes,
        words.prop_map(|(words, modes)| format!("{words} {}", modes.join(" "))),
        4,
    )
}

fn cases_of(
    snakes: impl Strategy<Value = usize>,
    words: impl Strategy<Value = String>,
    more_cells: usize,
) -> impl Strategy<Value = Case> {
    (snakes, words, 5..11 + more_cells, 4..10 + more_cells)
        .prop_flat_map(|(snakes, words, width, height)| {
            let words = format!(
                "{words} players={snakes}{}",
                if snakes > 1 { " grace=no" } else { "" }
            );
            (
                option::weighted(0.6, maps(width, height, snakes)),
                any::<u64>(),
            )
                .prop_map(move |(map, seed)| {
                    let words = match map {
                        Some(_) => words.clone(),
                        None => format!("{words} size={width}x{height}"),
                    };
                    Case { words, map, seed }
                })
        })
        .prop_filter("the rules must work", |case| {
            resolve(&case.words, case.map.as_deref()).is_ok()
        })
}

fn option_words() -> impl Strategy<Value = String> {
    let switches = PLAIN_SWITCHES.to_vec();
    let number = |name: &'static str, max: u32| {
        option::weighted(0.4, 1..=max)
            .prop_map(move |value| value.map(|value| format!("{name}={value}")))
    };
    let numbers = [
        number("length", 9),
        number("apples", 12),
        number("apple-every", 6),
        number("apple-timeout", 20),
        number("target", 25),
    ];
    let preset = sample::select(vec!["classic", "arcade", "sprint", "pocket", "marathon"]);
    (preset, sample::subsequence(switches, 0..=5), numbers).prop_map(
        |(preset, switches, numbers)| {
            let numbers: Vec<String> = numbers.into_iter().flatten().collect();
            format!(
                "preset={preset} {} {}",
                switches.join(" "),
                numbers.join(" ")
            )
        },
    )
}

fn maps(width: usize, height: usize, snakes: usize) -> impl Strategy<Value = String> {
    let starts = collection::vec(sample::select(vec!['>', '<', '^', 'v']), snakes);
    (starts, 0..=2usize, 0..=2usize, 0..=width * height / 5)
        .prop_flat_map(move |(mut marks, portal_pairs, apples, walls)| {
            marks.extend("1122".chars().take(2 * portal_pairs));
            marks.extend("*".repeat(apples).chars().chain("#".repeat(walls).chars()));
            marks.resize(width * height, '.');
            Just(marks).prop_shuffle()
        })
        .prop_map(move |marks| {
            marks
                .chunks(width)
                .flat_map(|row| row.iter().chain(&['\n']))
                .collect()
        })
}

/// For each step and snake, now and then a random press in place of the forager's.
pub fn slips() -> impl Strategy<Value = Vec<[Option<Direction>; 4]>> {
    let slip = option::weighted(0.05, sample::select(Direction::ALL.to_vec()));
    collection::vec(proptest::array::uniform4(slip), 40..120)
}
