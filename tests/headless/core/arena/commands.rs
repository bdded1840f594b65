//! The arena through the real program, and in a link.

use std::sync::Arc;

use serde_json::json;
use snake::internal::replay::{Playback, Replay};
use snake::internal::rules::Direction;

use crate::core::binary::{Folder, snake};
use crate::core::picture::{Table, rules};

#[test]
fn a_round_of_32_rivals_is_simulated_recorded_and_verified() {
    let folder = Folder::new();
    let words = "simulate --preset arena --players 0 --rivals 32 --seed 1 --record run.replay";
    let state = folder.run(words).state();
    assert_eq!((&state["step"], &state["width"]), (&json!(888), &json!(80)));
    assert_eq!(state["snakes"].as_array().unwrap().len(), 32);
    assert_eq!(folder.run("verify run.replay").state(), state);
}

#[test]
fn a_trace_shows_a_snake_off_the_board_and_where_it_will_be_back() {
    let moves = ".".repeat(45);
    let states = snake(&format!(
        "simulate --preset arena --rivals 0 --seed 1 --trace --moves {moves}"
    ))
    .states();
    let mut snakes = states.iter().map(|state| &state["snakes"][0]);
    let away = snakes.find(|snake| snake["alive"] == false).unwrap();
    assert_eq!(
        (&away["body"], &away["cause"]),
        (&json!([]), &json!("edge"))
    );
    let back = &states[away["returning"]["step"].as_u64().unwrap() as usize]["snakes"][0];
    assert_eq!(back["body"][0], away["returning"]["head"]);
    assert!(back.get("returning").is_none());
}

#[test]
fn a_summary_counts_every_step_of_a_snake_that_respawns() {
    let words = "simulate --preset arena --players 8 --time-limit 45 --games 3 --seed 1 --summary";
    for seat in snake(words).state()["seats"].as_array().unwrap() {
        assert_eq!(seat["steps"]["mean"], 45.0);
    }
}

#[cfg(feature = "game")]
#[test]
fn a_window_takes_no_more_people_than_can_share_a_screen() {
    snake("--preset arena --players 5").assert_refused("players must be at most 4 at one screen");
}

#[test]
fn a_round_in_which_32_people_turn_at_every_step_fits_in_a_link() {
    let mut table = Table::new(rules("preset=arena players=32"), 1);
    table.play_until(u32::MAX, |table| {
        let step = table.game.progress().step as usize;
        for seat in 0..32 {
            let choice = crc32fast::hash(&[step as u8, (step >> 8) as u8, seat as u8]) as usize % 2;
            table
                .game
                .press(seat, Direction::ALL[step % 2 * 2 + choice]);
        }
    });
    let link = table.replay().link("https://games.example/", "").unwrap();
    assert!(link.len() < 16_000, "{}", link.len());
    let replay = Replay::from_link(&link).unwrap();
    assert!(replay.turns.iter().all(|turns| turns.len() > 300));
    Playback::new(Arc::new(replay)).verify().unwrap();
}
