//! When the game is heard, and when it keeps silent.

use std::collections::BTreeSet;
use std::sync::Arc;

use bevy::prelude::KeyCode::*;
use bevy::prelude::*;
use bevy::window::WindowOccluded;
use snake::internal::game::{Ate, Crashed};
use snake::internal::opening::Opening;
use snake::internal::platform::{Music, Samples, audio};
use snake::internal::settings::Settings;
use snake::internal::view::{Awake, Sound};

use super::music::recorded;
use super::rig::{Rig, SMALL, opening};
use super::storage::Memory;

fn with_speakers(opening: Opening) -> Rig {
    let speakers = |app: &mut App| {
        app.init_asset::<Samples>().add_plugins(audio::plugin);
    };
    let mut rig = Rig::with_plugins(opening, Arc::new(Memory::default()), speakers);
    rig.frame(0).frame(0);
    rig
}

impl Rig {
    /// What has been handed to the mixer: music if it `repeats`, and otherwise sounds.
    fn playing(&self, repeats: bool) -> Vec<Arc<Vec<f32>>> {
        let mut playing = Vec::new();
        for (_, player) in self.all::<AudioPlayer<Samples>>() {
            let samples = self.get::<Assets<Samples>>().get(&player.0).unwrap();
            if samples.repeats == repeats {
                playing.push(samples.levels.clone());
            }
        }
        playing
    }

    fn is_silent(&self) -> bool {
        self.all::<AudioPlayer<Samples>>().is_empty()
    }

    fn until_music(&mut self) -> &mut Self {
        self.until("music", |rig| !rig.playing(true).is_empty())
    }

    fn set_hidden(&mut self, occluded: bool) -> &mut Self {
        let window = self.window;
        self.world()
            .write_message(WindowOccluded { window, occluded });
        self.frame(0)
    }

    /// Each loudness that the music is given over the next second.
    fn loudnesses(&mut self) -> Vec<f32> {
        let mut loudnesses = Vec::new();
        for _ in 0..10 {
            for change in self.take::<Music>() {
                if let Music::Loudness(loudness) = change {
                    loudnesses.push(loudness);
                }
            }
            self.steps(1);
        }
        loudnesses
    }
}

const AUTOPILOT: &str = "size=10x10 step-ms=100 seed=1 apples=5 autopilot";

#[test]
fn nothing_sounds_before_the_first_press() {
    let mut rig = with_speakers(opening(AUTOPILOT));
    for _ in 0..150 {
        assert!(rig.steps(1).is_silent());
    }
    assert!(rig.state().snakes[0].score > 0);
    rig.key(KeyX)
        .until_music()
        .until("a meal", |rig| !rig.playing(false).is_empty());
}

#[test]
fn nothing_sounds_while_muted_or_hidden_and_the_music_comes_back() {
    let silencers: [fn(&mut Rig, bool); 2] = [
        |rig, _| _ = rig.key(KeyM),
        |rig, is_hidden| _ = rig.set_hidden(is_hidden),
    ];
    let mut rig = with_speakers(Opening::Title);
    rig.key(ArrowDown).until_music().frame(3000);
    for silence in silencers {
        silence(&mut rig, true);
        assert!(rig.key(ArrowDown).steps(5).is_silent());
        silence(&mut rig, false);
        assert_eq!(rig.until_music().playing(true).len(), 1);
    }
}

#[test]
fn the_music_does_not_follow_the_player_into_another_window() {
    let mut rig = with_speakers(Opening::Title);
    rig.key(ArrowDown).until_music();
    assert!(rig.set_focus(false).steps(5).playing(true).is_empty());
    rig.set_focus(true).until_music();
}

#[test]
fn a_tune_is_made_over_many_frames_fades_in_and_lets_a_paused_game_sleep() {
    let mut rig = with_speakers(opening(SMALL));
    assert!(rig.keys(&[Enter, KeyP]).steps(30).playing(true).is_empty());
    let fade = rig.until_music().loudnesses();
    assert!(fade.len() > 3 && fade.is_sorted(), "{fade:?}");
    assert!(!rig.get::<Awake>().is_needed());
    assert_eq!(rig.playing(true).len(), 1);
}

#[test]
fn the_tune_fades_out_and_gives_way_to_that_of_the_next_world() {
    let mut rig = with_speakers(opening("level=garden"));
    rig.key(KeyX).until_music().loudnesses();
    assert!(*rig.playing(true)[0] == recorded("garden"));

    let pond = include_str!("../../../assets/levels/lily-pond.txt");
    let fade = rig.open("lily-pond.txt", pond).loudnesses();
    assert!(fade.len() > 3 && fade.ends_with(&[0.0]), "{fade:?}");
    let tune = Arc::new(recorded("pond"));
    rig.until("the pond's tune", |rig| rig.playing(true) == [tune.clone()]);
}

#[test]
fn the_sounds_and_the_music_each_have_their_own_volume() {
    let mut rig = with_speakers(opening(SMALL));
    rig.key(Escape).choose(&["Settings"]).until_music();
    rig.loudnesses();
    rig.focus_on("Sound").keys(&[ArrowLeft; 7]).frame(3000);
    assert_eq!(rig.focused(), "Sound: Off");
    assert_eq!(rig.loudnesses(), [0.0; 0]);

    assert_eq!(rig.key(ArrowDown).focused(), "Music: 70%");
    assert_eq!(rig.keys(&[ArrowLeft; 2]).loudnesses(), [0.25]);
    assert!(rig.playing(false).is_empty());
    assert!(rig.keys(&[ArrowLeft; 5]).is_silent());
}

#[test]
fn the_mute_key_keeps_both_volumes_and_a_slider_ends_it() {
    let mut rig = Rig::title();
    rig.choose(&["Settings"]).focus_on("Music").key(ArrowRight);
    assert_eq!(rig.key(KeyM).focused(), "Music: Off");
    assert_eq!(rig.key(KeyM).focused(), "Music: 80%");
    assert_eq!(rig.key(KeyM).key(ArrowRight).focused(), "Music: 10%");
    assert_eq!(rig.key(ArrowUp).focused(), "Sound: Off");
}

#[test]
fn a_player_who_had_turned_the_sound_down_gets_music_no_louder() {
    let old: Settings = serde_json::from_str(r#"{"volume": 10}"#).unwrap();
    assert_eq!(old.music_volume(), 10);
}

#[test]
fn in_a_crowd_only_the_players_own_meals_and_crashes_are_heard() {
    let mut rig = Rig::game("size=22x22 step-ms=100 seed=1 apples=60 rivals=5 respawn");
    rig.key(Enter).until_playing();
    rig.take::<Sound>();
    rig.take::<Ate>();
    let mut cases = BTreeSet::new();
    for _ in 0..200 {
        let sounds = rig.steps(1).take::<Sound>();
        let eaters = Vec::from_iter(rig.take::<Ate>().iter().map(|meal| meal.snake));
        let crashers = Vec::from_iter(rig.take::<Crashed>().iter().map(|crash| crash.snake));
        for (name, snakes) in [("eat", eaters), ("crash", crashers)] {
            let is_heard = sounds.iter().any(|sound| sound.name == name);
            assert_eq!(is_heard, snakes.contains(&0), "{name} {snakes:?}");
            if !snakes.is_empty() {
                cases.insert((name, is_heard));
            }
        }
    }
    assert_eq!(cases.len(), 4, "{cases:?}");
}

#[test]
fn sounds_that_never_end_are_cleared() {
    let mut rig = with_speakers(Opening::Title);
    assert_eq!(rig.key(ArrowDown).playing(false).len(), 1);
    assert_eq!(rig.frame(3000).playing(false).len(), 0);
}
