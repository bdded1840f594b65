//! Several people on one touch screen.

use bevy::input::touch::TouchPhase::*;
use bevy::prelude::*;
use snake::internal::settings::{Settings, Steering};
use snake::internal::states::Phase;

use super::rig::Rig;

const UP: Vec2 = vec2(0.0, -30.0);
const DOWN: Vec2 = vec2(0.0, 30.0);

/// Makes swipes that are all under way at once. Each is where it begins, and how far it goes.
fn swipe_together(rig: &mut Rig, swipes: &[(Vec2, Vec2)]) {
    for phase in [Started, Moved, Ended] {
        for (finger, (from, by)) in swipes.iter().enumerate() {
            let at = if phase == Started { *from } else { from + by };
            rig.numbered_finger(finger as u64, phase, at);
        }
    }
    rig.frame(0);
}

fn headings(rig: &mut Rig) -> Vec<&'static str> {
    let snakes = rig.state().snakes;
    snakes.iter().map(|snake| snake.heading).collect()
}

#[test]
fn two_people_join_and_steer_on_their_own_halves() {
    for (size, first, second, names) in [
        (
            vec2(640.0, 360.0),
            vec2(100.0, 200.0),
            vec2(500.0, 200.0),
            ["Left half", "Right half"],
        ),
        (
            vec2(360.0, 640.0),
            vec2(300.0, 200.0),
            vec2(50.0, 500.0),
            ["Top half", "Bottom half"],
        ),
    ] {
        let mut rig = Rig::game("players=2 step-ms=100 seed=1");
        rig.resize(size.x, size.y).laid_out().tap_at(first);
        rig.shows("their own half").lacks("Enter");
        rig.prompts(&format!("Player 1: {}", names[0]));
        swipe_together(&mut rig, &[(second, UP)]);
        assert_eq!(rig.phase(), Phase::Countdown);
        rig.shows(&format!("Player 2 · {}", names[1]));

        rig.until_playing();
        swipe_together(&mut rig, &[(first, UP), (second, DOWN)]);
        assert_eq!(headings(rig.steps(1)), ["up", "down"]);
    }
}

#[test]
fn a_half_takes_the_snake_on_its_side_whoever_joins_first() {
    let mut rig = Rig::game("players=2 step-ms=100 seed=1");
    rig.resize(640.0, 360.0)
        .laid_out()
        .tap_at(vec2(600.0, 200.0));
    rig.prompts("Player 1: steer to join")
        .shows("Player 2 · Right half");
}

#[test]
fn three_or_four_people_take_a_corner_each() {
    let corners = [
        vec2(60.0, 100.0),
        vec2(580.0, 100.0),
        vec2(60.0, 300.0),
        vec2(580.0, 300.0),
    ];
    for people in [3, 4] {
        let mut rig = Rig::game(&format!("players={people} step-ms=100 seed=1"));
        rig.resize(640.0, 360.0).laid_out();
        for corner in &corners[..people] {
            assert_eq!(rig.phase(), Phase::Ready);
            swipe_together(&mut rig, &[(*corner, UP)]);
        }
        rig.shows("Top left")
            .shows("Top right")
            .shows("Bottom left");
        assert_eq!(rig.phase(), Phase::Countdown);
    }
}

#[test]
fn the_only_finger_among_other_devices_has_the_whole_screen() {
    let mut rig = Rig::game("players=2 step-ms=100 seed=1");
    rig.resize(640.0, 360.0)
        .laid_out()
        .tap_at(vec2(100.0, 200.0));
    rig.key(KeyCode::KeyW).until_playing();
    swipe_together(&mut rig, &[(vec2(600.0, 200.0), DOWN)]);
    assert_eq!(headings(rig.steps(1)), ["down", "left"]);
}

#[test]
fn the_other_ways_of_steering_keep_to_a_half_too() {
    let join = |steering| {
        let mut rig = Rig::game("players=2 step-ms=100 seed=1");
        rig.world().resource_mut::<Settings>().steering = steering;
        rig.resize(640.0, 360.0).laid_out();
        rig.tap_at(vec2(100.0, 200.0)).tap_at(vec2(500.0, 200.0));
        rig.until_playing();
        rig
    };
    // Each taps the side of their half that is nearer to the middle of the screen.
    let mut rig = join(Steering::TwoButtons);
    rig.tap_at(vec2(300.0, 200.0)).tap_at(vec2(340.0, 200.0));
    assert_eq!(headings(rig.steps(1)), ["down", "down"]);

    let mut rig = join(Steering::Pointing);
    swipe_together(
        &mut rig,
        &[(vec2(100.0, 200.0), UP), (vec2(500.0, 200.0), DOWN)],
    );
    assert_eq!(headings(rig.steps(1)), ["up", "down"]);
}
