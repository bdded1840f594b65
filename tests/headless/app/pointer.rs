//! Playing with a finger or the mouse alone.

use bevy::input::touch::TouchPhase::*;
use bevy::prelude::*;
use snake::internal::rules::Direction;
use snake::internal::rules::Rules;
use snake::internal::settings::{Settings, Steering};
use snake::internal::states::Menu;
use snake::internal::states::Phase;
use snake::internal::steering::PadKey;
use snake::internal::ui::{Arrow, Track};
use snake::internal::view::Sound;
use snake::internal::words::rules::rules_label;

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
    let button = rig.pause_button().center();
    assert_eq!(rig.tap_at(button).menu(), Menu::Pause);
    assert_eq!(
        rig.tap("Resume")
            .until_result()
            .laid_out()
            .tap("Play again")
            .phase(),
        Phase::Ready
    );
}

#[test]
fn the_first_game_is_gentle_and_fits_the_screen() {
    for (width, height, label) in [
        (412.0, 915.0, "Casual 15x22, 180 ms, grace"),
        (915.0, 412.0, "Casual 17x15, 180 ms, grace"),
    ] {
        assert_eq!(
            rules_label(
                Rig::title()
                    .resize(width, height)
                    .tap("Play")
                    .get::<Rules>()
            ),
            label
        );
    }
    assert_eq!(
        rules_label(Rig::title().choose(&["Play"]).get::<Rules>()),
        "Casual 17x15, 180 ms, grace"
    );
}

#[test]
fn the_on_screen_pad_steers() {
    let mut rig = Rig::game(SMALL);
    rig.resize(412.0, 915.0)
        .key(KeyCode::Escape)
        .tap("Settings")
        .choose(&["Steering"])
        .tap("Back")
        .tap("Resume")
        .frame(400);
    let [up, left] = [Direction::Up, Direction::Left].map(|way| rig.pad_key(way));
    assert_eq!(rig.tap_at(up).tap_at(left).steps(1).head(), [4, 4]);
    // On its way from Left to Down the thumb moves down and then right; only the keys count.
    let down = rig.pad_key(Direction::Down);
    rig.finger(Started, left)
        .finger(Moved, vec2(left.x, down.y))
        .finger(Moved, down);
    assert_eq!(rig.steps(2).head(), [4, 6]);
    // Late turns are spent before the result takes the pad's place.
    rig.until("the crash", |rig| rig.phase() == Phase::Over);
    rig.tap_at(up).tap_at(left).tap_at(down).until_result();
    assert!(rig.all::<PadKey>().is_empty());
}

#[test]
fn the_mouse_works_buttons_steppers_and_sliders() {
    let mut rig = Rig::title();
    rig.click_at(rig.middle_of("Settings")).frame(400);
    let [down, up] = rig.parts::<Arrow>("Theme")[..] else {
        panic!("two arrows")
    };
    let [sound, music] = ["Sound", "Music"].map(|slider| rig.parts::<Track>(slider)[0]);
    let mut click = |at| rig.click_at(at).get::<Settings>().clone();
    assert_eq!(click(down.center()).theme, "retro");
    assert_eq!(click(up.center()).theme, "meadow");
    assert_eq!(click(sound.center()).volume, 50);
    assert_eq!(click(vec2(music.max.x, music.center().y)).music, Some(100));
}

#[test]
fn dragging_scrolls_a_long_page_and_works_nothing() {
    let mut rig = Rig::title();
    rig.resize(568.0, 320.0).tap("Set-up").frame(0);
    let before = rig.get::<Settings>().clone();
    rig.finger(Started, vec2(450.0, 170.0))
        .finger(Moved, vec2(450.0, -900.0))
        .finger(Ended, vec2(450.0, -900.0));
    assert_eq!(*rig.frame(0).frame(0).get::<Settings>(), before);
    assert_eq!(rig.tap("More").menu(), Menu::More);
}

#[test]
fn a_double_tap_or_click_only_opens_the_screen() {
    let taps: [fn(&mut Rig, Vec2) -> &mut Rig; 2] = [Rig::tap_at, Rig::click_at];
    for (tap, path) in taps.iter().flat_map(|tap| {
        [
            "Set-up",
            "Versus",
            "Levels",
            "Settings",
            "Play",
            "Main menu",
        ]
        .map(|path| (tap, path))
    }) {
        let mut rig = if path == "Main menu" {
            Rig::game(SMALL)
        } else {
            Rig::title()
        };
        let at = rig.key(KeyCode::Escape).frame(0).middle_of(path);
        let seen = |rig: &mut Rig| {
            (
                rig.menu(),
                rig.phase() == Phase::Ready,
                rig.get::<Settings>().clone(),
            )
        };
        let after_one = seen(tap(&mut rig, at));
        assert_eq!(seen(tap(rig.frame(200), at)), after_one, "{path}");
    }
}

#[test]
fn quick_taps_on_one_control_all_count() {
    let mut rig = Rig::title();
    let up = rig.tap("Settings").frame(400).parts::<Arrow>("Theme")[1].center();
    rig.finger(Started, up)
        .finger(Ended, up)
        .tap_at(up)
        .shows_just("High contrast");
}

#[test]
fn a_press_counts_only_for_the_control_that_it_began_on() {
    let mut rig = Rig::game(SMALL);
    let at = rig
        .key(KeyCode::Enter)
        .until_result()
        .laid_out()
        .middle_of("Play again");
    rig.keys(&[KeyCode::Enter; 2])
        .finger(Started, at)
        .until_result()
        .laid_out();
    assert_eq!(rig.middle_of("Play again"), at);
    assert_eq!(rig.finger(Ended, at).frame(0).menu(), Menu::Result);
    assert_eq!(rig.tap_at(at).phase(), Phase::Ready);
}

#[test]
fn a_finger_that_lands_on_a_slider_can_still_scroll() {
    let mut rig = Rig::title();
    let track = rig
        .resize(568.0, 320.0)
        .choose(&["Settings"])
        .laid_out()
        .parts::<Track>("Sound")[0];
    let at = vec2(track.min.x + 10.0, track.center().y);
    rig.finger(Started, at)
        .frame(16)
        .finger(Moved, at - vec2(0.0, 20.0))
        .frame(16);
    rig.finger(Moved, at - vec2(-30.0, 60.0))
        .finger(Ended, at - vec2(-30.0, 60.0))
        .laid_out();
    assert_eq!(rig.get::<Settings>().volume, 70);
    assert_eq!(rig.middle_of("Sound").y, at.y - 60.0);
}

#[test]
fn a_slider_takes_the_nearest_value_and_the_volume_plays_a_sample() {
    let mut rig = Rig::title();
    let track = rig.choose(&["Settings"]).laid_out().parts::<Track>("Sound")[0];
    let at = |x| vec2(x, track.center().y);
    for x in [track.min.x - 5.0, track.min.x - 50.0] {
        assert_eq!(
            rig.tap_at(track.center())
                .tap_at(at(x))
                .get::<Settings>()
                .volume,
            0
        );
    }
    rig.take::<Sound>();
    rig.finger(Started, track.center())
        .finger(Ended, at(track.max.x + 400.0))
        .frame(0);
    assert_eq!(
        (rig.get::<Settings>().volume, rig.take::<Sound>()),
        (100, vec![Sound::EAT])
    );
}

#[test]
fn a_flick_from_the_board_onto_the_pad_is_a_swipe() {
    let mut rig = Rig::game(SMALL);
    rig.world().resource_mut::<Settings>().on_screen_pad = true;
    let up = rig.resize(360.0, 640.0).pad_key(Direction::Up);
    rig.finger(Started, up - vec2(0.0, 60.0))
        .finger(Moved, up)
        .finger(Ended, up);
    assert_eq!(rig.frame(0).steps(1).head(), [5, 7]);
}

fn pointing_game(words: &str) -> Rig {
    let mut rig = Rig::game(words);
    rig.world().resource_mut::<Settings>().steering = Steering::Pointing;
    rig.laid_out();
    rig
}

#[test]
fn a_snake_that_is_pointed_at_apples_goes_round_walls_and_itself() {
    for seed in 1..=4 {
        let mut rig = pointing_game(&format!("level=leapfrog step-ms=100 seed={seed}"));
        for _ in 0..300 {
            let state = rig.state();
            if state.snakes[0].score >= 6 || !state.snakes[0].alive {
                break;
            }
            rig.tap_at(rig.square(state.apples[0]).center()).steps(1);
        }
        let snake = &rig.state().snakes[0];
        assert_eq!((snake.alive, snake.score), (true, 6), "seed {seed}");
    }
}

#[test]
fn pointing_at_a_wall_leads_up_to_it_and_then_lets_go() {
    let mut rig = Rig::level("step-ms: 100\nlength: 2\n.......\n.>...#.\n.......\n*......");
    rig.world().resource_mut::<Settings>().steering = Steering::Pointing;
    let wall = rig.laid_out().square([5, 1]).center();
    rig.tap_at(wall).until_result().shows("You hit the edge");
    assert_eq!(rig.head(), [4, 3]);
}

#[test]
fn a_held_arrow_repeats_until_it_is_let_go_or_dragged() {
    let mut rig = Rig::title();
    rig.resize(360.0, 640.0).choose(&["Versus"]).laid_out();
    let stepper = rig.control("Players");
    let arrow = rig.parts::<Arrow>("Players")[1].center();
    let mut names = vec![rig.name_of(stepper)];
    rig.finger(Started, arrow).frame(0);
    for _ in 0..7 {
        names.push(rig.frame(100).name_of(stepper));
    }
    names.dedup();
    assert_eq!(
        names,
        ["Players: 1", "Players: 2", "Players: 3", "Players: 4"]
    );
    rig.finger(Ended, arrow).frame(0).steps(7);
    assert_eq!(rig.name_of(rig.control("Players")), "Players: 4");

    rig.finger(Started, arrow).frame(0);
    rig.finger(Moved, arrow - vec2(0.0, 30.0)).steps(7);
    assert_eq!(rig.name_of(rig.control("Players")), "Players: 4");
}

#[test]
fn a_held_arrow_does_not_flash_through_the_themes() {
    let mut rig = Rig::title();
    let arrow = rig.choose(&["Settings"]).laid_out().parts::<Arrow>("Theme")[1].center();
    rig.finger(Started, arrow).steps(7).shows_just("Meadow");
    rig.finger(Ended, arrow).frame(0).shows_just("Daylight");
}
