//! What the benchmarks share.

use snake::internal::rules::{Options, Rules, Setup};

/// The rules for options such as `size=10x10 wrap`.
pub fn rules(words: &str) -> Rules {
    let pairs = words
        .split_whitespace()
        .map(|word| word.split_once('=').unwrap_or((word, "")));
    let options = Options::from_pairs(pairs).expect("the options are valid");
    Setup::with_built_in_level(options)
        .and_then(|setup| setup.resolve())
        .expect("the rules work")
}
