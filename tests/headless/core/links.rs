//! Replays packed into links.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use snake::internal::game::Outcome;
use snake::internal::pilot;
use snake::internal::replay::{self, FRAGMENT, Replay, ReplayError};
use snake::internal::simulation::Simulation;

use super::picture::{Table, rules};
use super::replays::short_run;

pub fn link(replay: &Replay) -> String {
    format!(
        "https://games.example/snake/{FRAGMENT}{}",
        replay.pack().unwrap()
    )
}

#[test]
fn a_link_reads_back_even_from_inside_a_message() {
    let run = short_run();
    let read = Replay::from_link(&format!("Beat this ({}). Good luck!", link(&run))).unwrap();
    assert_eq!(read.to_text().unwrap(), run.to_text().unwrap());
}

#[test]
fn a_classic_run_of_a_hundred_apples_fits_in_two_thousand_characters() {
    let mut table = Table {
        game: Simulation::new((pilot::plugin, replay::record::plugin)),
    };
    table.restart(rules("autopilot target=100"), u64::MAX);
    while table.game.progress().can_step() && table.game.progress().step < 50_000 {
        table.game.step();
    }
    assert_eq!(table.outcome(), Outcome::Won(0));
    let length = link(&table.replay()).len();
    assert!(length <= 2000, "{length}");
}

#[test]
fn a_link_cut_off_anywhere_is_refused() {
    let packed = short_run().pack().unwrap();
    for length in 0..packed.len() {
        assert!(
            matches!(
                Replay::unpack(&packed[..length]),
                Err(ReplayError::BrokenLink)
            ),
            "{length}"
        );
    }
}

#[test]
fn a_changed_character_never_gives_another_run() {
    let run = short_run();
    let packed = run.pack().unwrap();
    for (at, mark) in packed.char_indices() {
        let mut changed = packed.clone();
        changed.replace_range(at..=at, if mark == 'A' { "B" } else { "A" });
        match Replay::unpack(&changed) {
            // Some bits are only padding.
            Ok(read) => assert_eq!(read.to_text().unwrap(), run.to_text().unwrap()),
            Err(error) => assert_eq!(error.to_string(), "the link is cut off or altered"),
        }
    }
}

#[test]
fn a_link_with_no_replay_is_refused() {
    assert!(matches!(
        Replay::from_link("https://games.example/snake/?wrap"),
        Err(ReplayError::NotAReplay)
    ));
}

#[test]
fn a_link_that_is_or_unpacks_to_more_than_the_limit_is_refused() {
    let bomb = URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(&vec![b' '; Replay::MAX_BYTES + 1], 1));
    assert!(bomb.len() < Replay::MAX_BYTES / 100);
    for packed in [bomb, "A".repeat(Replay::MAX_BYTES + 1)] {
        assert!(matches!(
            Replay::unpack(&packed),
            Err(ReplayError::TooLarge)
        ));
    }
}
