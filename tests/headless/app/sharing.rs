//! Pictures, clips and links of a run.

use std::io::Cursor;

use bevy::prelude::KeyCode::*;
use snake::internal::environment::{Environment, Request};
use snake::internal::lettering::can_draw;
use snake::internal::states::Menu;
use snake::internal::view::{Palette, Role};
use snake::internal::words::Language;

use super::rig::{Rig, TWO_APPLES};

fn made(rig: &mut Rig, button: &str) -> (String, Vec<u8>) {
    rig.focus_on(button).queue_keys(&[Enter]);
    for _ in 0..5000 {
        if let Some(Request::Share { name, bytes }) = rig.one_frame(Default::default()).take().pop()
        {
            return (name, bytes);
        }
    }
    panic!("{}", rig.notices());
}

#[test]
fn a_picture_shows_the_last_board() {
    let mut rig = Rig::level(TWO_APPLES);
    let (name, bytes) = made(rig.key(Enter).until_result().choose(&["Share"]), "Picture");
    let mut reader = png::Decoder::new(Cursor::new(bytes)).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let width = reader.next_frame(&mut pixels).unwrap().width as usize;
    // Cells are 80 px, from 36 px in.
    let colour_at = |[x, y]: [i32; 2], down: usize| {
        pixels.as_chunks::<4>().0[(36 + 80 * y as usize + down) * width + 76 + 80 * x as usize]
    };
    let colour = |rig: &Rig, role| {
        bevy::color::ColorToPacked::to_u8_array(rig.get::<Palette>().variant(role, 0))
    };
    let state = rig.state();
    assert_eq!(name, "snake-2026-03-09-score-2.png");
    assert_eq!(colour_at(state.apples[0], 50), colour(&rig, Role::Apple));
    assert_eq!(
        colour_at(state.snakes[0].body[1], 40).map(|channel| channel / 64),
        colour(&rig, Role::Mark).map(|channel| channel / 64)
    );
    assert!(
        pixels.as_chunks::<4>().0[(72 + 400) * width..].contains(&colour(&rig, Role::Text)),
        "the score is written under it"
    );
}

#[test]
fn a_picture_borrows_the_letters_that_the_font_lacks_from_the_system() {
    let picture = |name: &str| {
        let mut rig = Rig::level(&format!("name: {name}\n{TWO_APPLES}"));
        rig.key(Enter).until_result().choose(&["Share"]);
        made(&mut rig, "Picture").1
    };
    // Letters that were left out, or drawn as boxes, would make each pair the same.
    for (one, other) in [("Сад", "Лес"), ("迷路", "森林")] {
        let has_font = can_draw(Language::english(), one);
        assert_eq!(picture(one) != picture(other), has_font, "{one}");
    }
}

#[test]
fn a_clip_has_the_last_seconds_at_their_pace_in_under_2_mb() {
    let mut rig = Rig::game("autopilot size=12x12 step-ms=250 target=12 wings seed=1");
    let steps = rig.until_result().state().step;
    let (name, bytes) = made(rig.choose(&["Share"]), "Clip");
    let mut decoder = gif::Decoder::new(&bytes[..]).unwrap();
    let delays = Vec::from_iter(std::iter::from_fn(|| {
        Some(decoder.read_next_frame().unwrap()?.delay)
    }));
    assert!(name.ends_with(".gif") && bytes.len() < 2_000_000 && steps > 24);
    assert_eq!(delays, [vec![25; 24], vec![150]].concat());
}

/// The pixels that are on show after each frame of a GIF, and how long that frame lasts.
fn frames_of(gif: &[u8]) -> Vec<(Vec<[u8; 4]>, u16)> {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(gif).unwrap();
    let mut shown = vec![[0; 4]; usize::from(decoder.width()) * usize::from(decoder.height())];
    let mut frames = Vec::new();
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        for (below, above) in shown.iter_mut().zip(frame.buffer.as_chunks::<4>().0) {
            if above[3] > 0 {
                *below = *above;
            }
        }
        frames.push((shown.clone(), frame.delay));
    }
    frames
}

#[test]
fn a_piece_that_appears_late_in_a_clip_has_its_own_colour() {
    let mut rig = Rig::level(
        "bonus: yes\nlength: 1\nseed: 1\n>*****......\n............\n............\n............\n............",
    );
    let (_, bytes) = made(rig.key(Enter).until_result().choose(&["Share"]), "Clip");
    let gold = rig.get::<Palette>().variant(Role::Gold, 0);
    let gold = bevy::color::ColorToPacked::to_u8_array(gold);
    let mut gold_pixels = Vec::new();
    for (pixels, _) in frames_of(&bytes) {
        gold_pixels.push(pixels.iter().filter(|pixel| **pixel == gold).count());
    }
    assert_eq!(gold_pixels[0], 0);
    assert!(gold_pixels[5] > 200, "{gold_pixels:?}");
}

#[test]
fn a_clip_keeps_true_time_at_any_speed_and_takes_its_notice_down() {
    for (speed, step_ms) in [("step-ms=65", 65), ("step-ms=20 speed=fast", 14)] {
        let mut rig = Rig::game(&format!("size=60x4 seed=1 {speed}"));
        let steps = rig.key(Enter).until_result().state().step;
        let (_, bytes) = made(rig.choose(&["Share"]), "Clip");
        let mut delays: Vec<u16> = frames_of(&bytes).iter().map(|frame| frame.1).collect();
        delays.pop();
        let shown_ms = 10 * u32::from(delays.iter().sum::<u16>());
        assert!(
            shown_ms.abs_diff(steps * step_ms) < 20,
            "{speed}: {shown_ms} ms"
        );
        assert!(
            delays.iter().all(|delay| *delay >= 2),
            "{speed}: {delays:?}"
        );
        assert_eq!(rig.notices(), "");
    }
}

#[test]
fn a_link_that_leads_only_to_this_computer_says_so_and_offers_the_file() {
    let mut rig = Rig::level(TWO_APPLES);
    rig.world().resource_mut::<Environment>().page_address = "http://127.0.0.1:8080/".into();
    rig.key(Enter)
        .until_result()
        .choose(&["Share", "Copy link", "Cancel"])
        .shows("only on this computer")
        .control("Save replay");
    assert_eq!(
        Rig::level(TWO_APPLES)
            .key(Enter)
            .until_result()
            .choose(&["Share", "Copy link", "Cancel"])
            .lacks("only on this computer")
            .choose(&["Back"])
            .menu(),
        Menu::Result
    );
}

#[test]
fn a_page_on_loopback_says_what_to_do_about_a_copied_link() {
    let mut rig = Rig::level(TWO_APPLES);
    let mut environment = rig.world().resource_mut::<Environment>();
    environment.is_page = true;
    environment.page_address = "http://localhost:8080/".into();
    rig.key(Enter)
        .until_result()
        .choose(&["Share", "Copy link"]);
    assert!(rig.notices().contains("start the server with --lan"));
}

#[test]
fn a_link_that_is_too_long_for_chats_is_copied_and_the_file_is_offered_too() {
    let mut rig = Rig::level(TWO_APPLES);
    let address = format!("https://games.example/{}/", "a".repeat(1900));
    rig.world().resource_mut::<Environment>().page_address = address;
    rig.key(Enter)
        .until_result()
        .choose(&["Share", "Copy link"]);
    assert!(matches!(rig.take::<Request>()[..], [Request::Copy(_)]));
    assert!(rig.notices().contains("some chats refuse it"));
    rig.choose(&["Cancel"]).control("Save replay");
}

#[test]
fn a_friends_run_says_what_it_is_and_can_be_passed_on() {
    let mut rig = Rig::title();
    rig.open("run", include_str!("../../fixtures/replays/keys.replay"));
    rig.shows(
        "13x11 · Normal · Win at 12 apples · Keys · Final score 12 in 0:25.51 · Played by the autopilot",
    );
    let saved = rig.choose(&["Share", "Save replay"]).take::<Request>();
    assert!(matches!(saved[..], [Request::SaveFile { .. }]), "{saved:?}");
    let copied = rig.choose(&["Copy link"]).take::<Request>();
    assert!(matches!(copied[..], [Request::Copy(_)]), "{copied:?}");
    assert_eq!(rig.key(Escape).menu(), Menu::Viewer);
}
