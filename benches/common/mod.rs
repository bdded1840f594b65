//! What the benchmarks share.

use snake::internal::rules::Rules;
use snake::internal::setup::{parse_options, resolve, with_built_in_level};

/// The rules for options such as `size=10x10 wrap`.
pub fn rules(words: &str) -> Rules {
    let pairs = words
        .split_whitespace()
        .map(|word| word.split_once('=').unwrap_or((word, "")));
    let options = parse_options(pairs).expect("the options are valid");
    with_built_in_level(options)
        .and_then(|setup| resolve(&setup))
        .expect("the rules work")
}
