//! Each change between ready, playing, paused and over.

use bevy::prelude::KeyCode::*;
use bevy::prelude::*;
use bevy::window::WindowOccluded;
use snake::internal::states::Menu;
use snake::internal::states::Phase;

use super::rig::{Rig, SMALL, TWO_APPLES};

#[test]
fn a_game_shows_the_controls_and_waits() {
    let mut rig = Rig::game(SMALL);
    rig.steps(30).prompts("Arrow keys, WASD or HJKL");
    assert_eq!((rig.phase(), rig.state().step), (Phase::Ready, 0));
}

#[test]
fn the_first_step_follows_the_first_key_at_once_and_alone() {
    for key in [Space, Enter, ArrowRight] {
        let mut rig = Rig::game("size=10x10 step-ms=20");
        assert_eq!(rig.queue_keys(&[key]).frame(900).head(), [6, 5]);
    }
}

#[test]
fn p_escape_focus_and_hiding_all_pause() {
    let pauses: [fn(&mut Rig); 4] = [
        |rig| {
            rig.queue_keys(&[KeyP]);
        },
        |rig| {
            rig.queue_keys(&[Escape]);
        },
        |rig| {
            rig.set_focus(false);
        },
        |rig| {
            let window = rig.window;
            rig.world().write_message(WindowOccluded {
                window,
                occluded: true,
            });
        },
    ];
    for pause in pauses {
        let mut rig = Rig::game(SMALL);
        pause(rig.key(Enter));
        rig.frame(30_000).steps(5).shows("Paused");
        assert_eq!((rig.phase(), rig.head()), (Phase::Paused, [6, 5]));
    }
}

#[test]
fn turning_the_phone_or_dropping_a_wrong_file_pauses() {
    let mut rig = Rig::game(SMALL);
    assert_eq!(rig.key(Enter).resize(1000.0, 500.0).phase(), Phase::Playing);
    assert_eq!(rig.resize(500.0, 1000.0).menu(), Menu::Pause);
    assert_eq!(
        rig.key(Enter)
            .until_playing()
            .open("notes.txt", "milk")
            .menu(),
        Menu::Pause
    );
}

#[test]
fn a_window_that_opens_unfocused_has_lost_nothing() {
    let mut rig = Rig::game("autopilot");
    assert_eq!(rig.set_focus(false).steps(1).phase(), Phase::Playing);
    assert_eq!(
        rig.set_focus(true).set_focus(false).steps(1).phase(),
        Phase::Paused
    );
}

#[test]
fn a_key_in_the_frame_that_focus_changes_counts_on_the_focused_side() {
    assert_eq!(
        Rig::game(SMALL)
            .set_focus(false)
            .set_focus(true)
            .key(ArrowUp)
            .phase(),
        Phase::Playing
    );
    assert_eq!(
        Rig::game(SMALL).set_focus(false).key(ArrowUp).phase(),
        Phase::Paused
    );
}

#[test]
fn directions_pressed_in_a_pause_do_not_steer() {
    let mut rig = Rig::game(SMALL);
    rig.key(Enter)
        .key(KeyP)
        .key(ArrowUp)
        .key(KeyP)
        .shows_just("3")
        .steps(10);
    assert_eq!((rig.phase(), rig.head()), (Phase::Countdown, [6, 5]));
    assert_eq!(rig.until_playing().steps(1).head(), [7, 5]);
}

#[test]
fn a_turn_pressed_in_the_countdown_is_kept() {
    let mut rig = Rig::game(SMALL);
    assert_eq!(
        rig.key(Enter)
            .keys(&[KeyP, KeyP, ArrowUp])
            .until_playing()
            .steps(1)
            .head(),
        [6, 4]
    );
}

#[test]
fn game_over_gives_the_score_and_the_cause() {
    Rig::level(TWO_APPLES)
        .key(Enter)
        .until_result()
        .keys(&[Enter, Enter])
        .until_result()
        .shows("Game Over")
        .shows("Score 2")
        .shows("You hit the edge");
    let mut rig = Rig::game(&format!("{SMALL} length=5"));
    rig.keys(&[ArrowUp, ArrowLeft, ArrowDown])
        .until_result()
        .shows("You ran into yourself");
    Rig::level("....\n.>#.\n....\n....")
        .key(Enter)
        .until_result()
        .shows("You hit a wall");
}

#[test]
fn a_full_board_wins() {
    Rig::game("size=4x4 autopilot step-ms=20")
        .until_result()
        .shows("The board is full");
    Rig::game("size=4x4 autopilot step-ms=20 target=50")
        .until_result()
        .shows("The board is full");
    Rig::game("size=4x4 autopilot step-ms=20 target=2")
        .until_result()
        .shows("Target reached");
}

#[test]
fn no_step_runs_after_death_in_the_same_frame() {
    let mut rig = Rig::game("size=10x10 step-ms=50 seed=1");
    rig.key(Enter).frame(100).frame(50).frame(100);
    assert_eq!((rig.state().step, rig.state().outcome), (5, "lost"));
}

#[test]
fn a_restart_is_immediate_and_keeps_the_next_key() {
    for (restart, frames_later) in [(Enter, 0), (Space, 20), (KeyR, 0), (KeyR, 20)] {
        let mut rig = Rig::game(SMALL);
        rig.key(Enter).steps(4 + frames_later);
        assert_eq!(rig.state().outcome, "lost");
        assert_eq!(rig.keys(&[restart, ArrowUp]).head(), [5, 4]);
    }
}

#[test]
fn a_late_turn_or_tap_does_not_dismiss_the_result() {
    let mut rig = Rig::game(SMALL);
    rig.key(Enter)
        .steps(4)
        .key(ArrowDown)
        .tap_at(vec2(640.0, 360.0))
        .until_result();
    rig.send_key(ArrowDown, "", bevy::input::ButtonState::Pressed, true)
        .frame(0);
    assert_eq!(rig.focused(), "Play again");
    assert_eq!(rig.key(ArrowUp).menu(), Menu::Result);
}

#[test]
fn restarts_leak_no_entity() {
    let mut rig = Rig::game(&format!("{SMALL} bonus apples=3"));
    let mut play = || rig.key(Enter).until_result().key(Enter).steps(1).entities();
    let after_two = [play(), play()][1];
    assert!((0..20).all(|_| play() == after_two));
}
