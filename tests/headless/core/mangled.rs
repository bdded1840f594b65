//! Damaged levels, replays and links are refused in one line or play soundly; they never panic.

use std::sync::{Arc, LazyLock};

use proptest::prelude::*;
use proptest::sample::{Index, select};
use snake::internal::replay::{Playback, Replay};
use snake::internal::rules::Setup;
use snake::internal::setup::{self, RulesError, read_level};

use super::levels::{NSNAKE, TWO_ROOMS};
use super::links::link;
use super::picture::{Table, options, resolve};
use super::replays::assert_round_trip;
use super::strategies::config;

/// Where to cut, how many bytes, and what to put there.
type Edit = (Index, usize, Vec<u8>);

fn edits() -> impl Strategy<Value = Vec<Edit>> {
    let meaningful = "# . > v * 1 2 @ : ; = 0 - U é \u{feff} \n \r 99999999999999999999 \nend\n \nlevel\n \nturns:";
    let pieces: Vec<Vec<u8>> = meaningful
        .split(' ')
        .chain(["", " "])
        .map(Vec::from)
        .collect();
    let piece = prop_oneof![9 => select(pieces), 1 => any::<u8>().prop_map(|byte| vec![byte])];
    let cut = prop_oneof![4 => Just(1), 1 => 0..40usize];
    proptest::collection::vec((any::<Index>(), cut, piece), 1..4)
}

fn mangle(text: &str, edits: &[Edit]) -> Vec<u8> {
    let mut bytes = Vec::from(text);
    for (place, cut, piece) in edits {
        let at = place.index(bytes.len() + 1);
        bytes.splice(at..bytes.len().min(at + cut), piece.iter().copied());
    }
    bytes
}

fn assert_one_line(error: impl ToString) {
    let message = error.to_string();
    assert!(
        message.len() < 300 && !message.contains(char::is_control),
        "{message:?}"
    );
}

fn assert_sound_or_refused(read: Result<Replay, impl ToString>) {
    match read {
        Err(error) => assert_one_line(error),
        Ok(replay) => {
            let mut playback = Playback::new(Arc::new(replay));
            for _ in 0..20 {
                playback.advance();
            }
            assert!(playback.game.progress().step <= playback.replay.claim.steps);
        }
    }
}

static RUN: LazyLock<Replay> = LazyLock::new(|| {
    let rules = resolve("players=2 length=2 bonus", Some(TWO_ROOMS)).unwrap();
    Table::new(rules, 5).play("...D L..").replay()
});

proptest! {
    #![proptest_config(config(400))]

    #[test]
    fn levels(
        (file, text) in select(vec![("a.txt", TWO_ROOMS), ("a.nsnake", NSNAKE)]),
        words in select(vec!["", "wrap", "players=2"]),
        edits in edits(),
    ) {
        let level = read_level(file, &mangle(text, &edits)).map_err(RulesError::from);
        let setup = |level| Setup { options: options(words), level: Some(Arc::new(level)) };
        match level.and_then(|level| setup::resolve(&setup(level))) {
            Ok(rules) => assert_round_trip(Table::new(rules, 1).play("..D.")),
            Err(error) => assert_one_line(error),
        }
    }

    #[test]
    fn replays(edits in edits()) {
        assert_sound_or_refused(Replay::read(&mangle(&RUN.to_text().unwrap(), &edits)));
    }

    #[test]
    fn links(edits in edits()) {
        let text = mangle(&link(&RUN), &edits);
        assert_sound_or_refused(Replay::from_link(&String::from_utf8_lossy(&text)));
    }
}
