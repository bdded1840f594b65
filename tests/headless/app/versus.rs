//! Joining, rounds and matches.

use bevy::prelude::KeyCode::*;
use bevy::prelude::*;
use snake::internal::game::Phase;
use snake::internal::screens::{Attempt, Screen};

use super::rig::Rig;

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
        .shows("Player 1: WASD")
        .buttons(pad, &[GamepadButton::South])
        .steps(30);
    assert_eq!(rig.phase(), Phase::Ready);
    rig.key(ArrowUp).shows("3").until_playing().steps(1);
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
        rig.key(ArrowUp).until_result();
        assert_eq!(rig.get::<Attempt>().wins, [0, round]);
        rig.shows(if round < 3 {
            "Player 2 wins the round"
        } else {
            "Player 2 wins the match"
        });
        rig.choose(&[if round < 3 { "Next round" } else { "Rematch" }]);
    }
    assert_eq!(rig.until_playing().get::<Attempt>().wins, [0, 0]);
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
        rig.choose(&["Watch"])
            .until("the end", |rig| rig.phase() == Phase::Over)
            .state(),
        end
    );
    assert_eq!(rig.key(Escape).screen(), Screen::Result);
    assert_eq!(rig.get::<Attempt>().rounds, 1);
}

#[test]
fn the_versus_screen_keeps_two_to_four_snakes() {
    let mut rig = Rig::title();
    rig.choose(&["Versus", "Rivals", "Rivals", "Players"])
        .control("Rivals: 2");
    rig.choose(&["Arena", "Arena", "Arena", "Start"]);
    assert_eq!(rig.state().snakes.len(), 4);
    assert!(!rig.state().walls.is_empty());
}
