//! Joining, rounds and matches.

use bevy::prelude::KeyCode::*;
use bevy::prelude::*;
use snake::internal::play::versus::Match;
use snake::internal::session::Attempt;
use snake::internal::states::Menu;
use snake::internal::states::Phase;
use snake::internal::view::{Sound, Speck};

use super::rig::{Rig, TWO_APPLES};

fn headings(rig: &mut Rig) -> Vec<&'static str> {
    rig.state()
        .snakes
        .iter()
        .map(|snake| snake.heading)
        .collect()
}

#[test]
fn people_join_in_turn_and_each_steers_only_their_own_snake() {
    let mut rig = Rig::game("players=3 step-ms=100 seed=1");
    let pad = rig.plug_gamepad();
    rig.click_at(vec2(100.0, 400.0))
        .key(KeyW)
        .key(KeyS)
        .prompts("Player 1: WASD")
        .buttons(pad, &[GamepadButton::South])
        .steps(30);
    assert_eq!(rig.phase(), Phase::Ready);
    rig.key(ArrowUp).shows_just("3").until_playing().steps(1);
    assert_eq!(headings(&mut rig), ["right", "left", "down"]);
    rig.keys(&[KeyS, ArrowLeft, KeyK])
        .buttons(pad, &[GamepadButton::DPadUp])
        .steps(1);
    assert_eq!(headings(&mut rig), ["down", "up", "left"]);
}

#[test]
fn a_match_goes_to_three_rounds_and_then_offers_a_rematch() {
    let mut rig = Rig::game("players=2 size=10x10 step-ms=100 seed=1");
    rig.key(Enter);
    for round in 1..=3 {
        rig.key(KeyW).until_result();
        assert_eq!(rig.one::<Match>().wins, [0, round]);
        rig.shows(if round < 3 {
            "Player 2 wins the round"
        } else {
            "Player 2 wins the match"
        });
        rig.choose(&[if round < 3 { "Next round" } else { "Rematch" }]);
    }
    assert_eq!(rig.until_playing().one::<Match>().wins, [0, 0]);
}

#[test]
fn a_round_ends_as_the_last_person_is_out() {
    let mut rig = Rig::game("rivals=3 step-ms=100 seed=1");
    rig.key(ArrowUp).until_result();
    let alive: Vec<bool> = rig.state().snakes.iter().map(|snake| snake.alive).collect();
    assert_eq!(
        (rig.state().step, alive),
        (7, vec![false, true, true, true])
    );
    let end = rig.state();
    assert_eq!(
        rig.choose(&["Replay"])
            .until("the end", |rig| rig.phase() == Phase::Over)
            .state(),
        end
    );
    assert_eq!(rig.key(Escape).menu(), Menu::Result);
    assert_eq!(rig.one::<Attempt>().round, 1);
}

#[test]
fn the_versus_screen_keeps_two_to_four_snakes() {
    let mut rig = Rig::title();
    rig.choose(&["Versus", "Rivals", "Rivals", "Players"])
        .control("Rivals: 2");
    rig.choose(&["Board", "Board", "Board", "Board", "Start"]);
    assert_eq!(rig.state().snakes.len(), 4);
    assert!(!rig.state().walls.is_empty());
}

#[test]
fn a_shared_keyboard_is_shown_and_its_sides_match_the_snakes() {
    let mut rig = Rig::game("players=2 step-ms=100 seed=1");
    rig.key(Enter)
        .steps(30)
        .prompts("Player 1: WASD\nPlayer 2: Arrow keys")
        .shows_just("Player 1 · WASD");
    let [left, right] = [0, 1].map(|snake| rig.state().snakes[snake].body[0][0]);
    assert!(left < right && rig.phase() == Phase::Ready);
    rig.keys(&[KeyW, ArrowDown]).until_playing();
    assert_eq!(headings(&mut rig), ["up", "down"]);
}

#[test]
fn a_match_is_only_given_up_after_a_question() {
    let mut rig = Rig::game("rivals=1 step-ms=100 seed=1");
    rig.key(ArrowUp)
        .until_result()
        .key(Escape)
        .shows("Leave the match?");
    assert_eq!(rig.key(Enter).menu(), Menu::Result);
    let step = rig.key(Enter).until_playing().steps(2).state().step;
    assert_eq!(rig.open("a.txt", TWO_APPLES).menu(), Menu::Leave);
    assert_eq!(rig.key(Escape).menu(), Menu::Pause);
    assert_eq!(
        (rig.state().step, &rig.one::<Match>().wins[..]),
        (step, &[0, 1][..])
    );
    rig.open("a.txt", TWO_APPLES).choose(&["Leave"]);
    assert_eq!((rig.phase(), rig.state().snakes.len()), (Phase::Ready, 1));
}

#[test]
fn restart_cannot_void_a_round() {
    let mut rig = Rig::game("rivals=1 step-ms=100 seed=1");
    let before = rig.key(ArrowUp).until_playing().steps(2).state();
    assert_eq!(rig.keys(&[KeyP, KeyR]).lacks("Restart").state(), before);
}

#[test]
fn effects_follow_who_won() {
    let is_cheered = |words: &str, keys: &[KeyCode]| {
        let mut rig = Rig::game(&format!("{words} step-ms=100 seed=1"));
        rig.keys(keys)
            .until("the end", |rig| rig.phase() == Phase::Over);
        (
            rig.take::<Sound>().contains(&Sound::WIN),
            rig.all::<Speck>().len() > 50,
        )
    };
    assert_eq!(is_cheered("rivals=1", &[ArrowUp]), (false, false));
    assert_eq!(
        is_cheered("rivals=1 wrap target=1", &[Enter]),
        (false, false)
    );
    assert_eq!(is_cheered("players=2", &[Enter, KeyW]), (true, true));
}

#[test]
fn a_round_shows_its_target_and_what_ended_it() {
    let mut rig = Rig::game("rivals=1 wrap target=1 step-ms=100 seed=1");
    rig.prompts("Eat 1 apple")
        .shows_just("0/1")
        .key(Enter)
        .until_result();
    rig.shows("Rival wins the round")
        .shows("The target of 1 apple was reached. Rival led with 1 point.");
    Rig::game("rivals=1 step-ms=100 seed=1")
        .key(ArrowUp)
        .until_result()
        .shows("You hit the edge.");
    let mut rig = Rig::level(
        "rivals: 2\nlength: 1\n.^......\n........\n.>......\n........\n.>......\n.......*",
    );
    rig.key(Enter).until_result().shows("The round is a draw");
    rig.shows("You hit the edge. Rival 1 and Rival 2 were level on 0 points.");
}

#[test]
fn a_quick_press_skips_the_result_of_a_round_but_not_of_the_match() {
    for quick_key in [Enter, KeyR] {
        let mut rig = Rig::game("players=2 size=10x10 step-ms=100 seed=1");
        rig.key(Enter);
        for _ in 0..3 {
            assert_ne!(rig.phase(), Phase::Over);
            rig.key(KeyW)
                .until("the crash", |rig| rig.phase() == Phase::Over)
                .key(quick_key);
        }
        assert_eq!(rig.phase(), Phase::Over);
        rig.until_result().shows("Player 2 wins the match");
    }
}
