//! Playing with a finger or the mouse alone.

use bevy::input::touch::TouchPhase::*;
use bevy::prelude::*;
use snake::internal::game::{Game, Phase};
use snake::internal::rules::Direction;
use snake::internal::screens::{Screen, Target};
use snake::internal::settings::Settings;

use super::rig::{Rig, SMALL};

#[test]
fn one_finger_chains_turns_as_it_passes_the_threshold() {
    let mut rig = Rig::game(SMALL);
    rig.finger(Started, vec2(20.0, 400.0))
        .finger(Moved, vec2(20.0, 392.0))
        .frame(0);
    assert_eq!(rig.phase(), Phase::Ready);
    assert_eq!(rig.finger(Moved, vec2(21.0, 380.0)).frame(0).head(), [5, 4]);
    rig.finger(Moved, vec2(21.0, 300.0))
        .finger(Moved, vec2(45.0, 298.0))
        .finger(Moved, vec2(46.0, 330.0));
    assert_eq!(rig.steps(1).head(), [6, 4]);
    assert_eq!(rig.steps(1).head(), [6, 5]);
}

#[test]
fn a_tap_starts_straight_ahead_and_the_pause_button_pauses() {
    let mut rig = Rig::game(SMALL);
    assert_eq!(rig.tap_at(vec2(100.0, 400.0)).head(), [6, 5]);
    let button = rig.middle_of(Target::Pause);
    assert_eq!(rig.tap_at(button).screen(), Screen::Pause);
    assert_eq!(
        rig.tap("Resume").until_result().tap("Play again").phase(),
        Phase::Ready
    );
}

#[test]
fn a_touch_players_first_game_is_gentle_and_fits_the_screen() {
    for (width, height, label) in [
        (412.0, 915.0, "Classic 15x17, slow, grace"),
        (915.0, 412.0, "Classic 17x15, slow, grace"),
    ] {
        assert_eq!(
            Rig::title()
                .resize(width, height)
                .tap("Play")
                .get::<Game>()
                .label(),
            label
        );
    }
    assert_eq!(
        Rig::title().choose(&["Play"]).get::<Game>().label(),
        "Classic 25x25"
    );
}

#[test]
fn the_on_screen_pad_steers() {
    let mut rig = Rig::game(SMALL);
    rig.resize(412.0, 915.0)
        .key(KeyCode::Escape)
        .tap("Settings")
        .tap("On-screen pad")
        .tap("Back")
        .tap("Resume");
    let [up, left] = [Direction::Up, Direction::Left].map(|way| rig.middle_of(Target::Pad(way)));
    assert_eq!(rig.tap_at(up).tap_at(left).steps(1).head(), [4, 4]);
    // On its way from Left to Down the thumb moves down and then right; only the keys count.
    let down = rig.middle_of(Target::Pad(Direction::Down));
    rig.finger(Started, left)
        .finger(Moved, vec2(left.x, down.y))
        .finger(Moved, down);
    assert_eq!(rig.steps(2).head(), [4, 6]);
    rig.until_result()
        .key(KeyCode::KeyR)
        .key(KeyCode::ArrowUp)
        .until_result()
        .frame(0);
    assert_eq!(
        rig.tap_at(up).tap_at(left).tap_at(down).screen(),
        Screen::Result
    );
}

#[test]
fn the_mouse_works_buttons_steppers_and_sliders() {
    let mut rig = Rig::title();
    let mut click = |label, part: fn(usize) -> Target| {
        let at = rig.middle_of(part(rig.control(label)));
        rig.click_at(at).get::<Settings>().clone()
    };
    click("Settings", Target::Control);
    assert_eq!(
        click("Theme", |index| Target::Arrow(index, -1)).theme,
        "retro"
    );
    assert_eq!(
        click("Theme", |index| Target::Arrow(index, 1)).theme,
        "meadow"
    );
    assert_eq!(click("Volume", Target::Track).volume, 50);
    assert!(click("Sound", Target::Control).muted);
}

#[test]
fn dragging_scrolls_a_long_page_and_works_nothing() {
    let mut rig = Rig::title();
    rig.resize(915.0, 412.0).tap("Set-up").frame(0);
    let before = rig.get::<Settings>().clone();
    rig.finger(Started, vec2(450.0, 250.0))
        .finger(Moved, vec2(450.0, -900.0))
        .finger(Ended, vec2(450.0, -900.0));
    assert_eq!(*rig.frame(0).frame(0).get::<Settings>(), before);
    // The gentle first game has it on.
    assert_eq!(rig.tap("Grace").focused(), "Grace: off");
}
