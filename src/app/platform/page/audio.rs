//! Passes sounds, music and buzzes on to the browser. `web/src/sound.js` is the other half.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use super::bridge;
use crate::app::platform::audience::{self, Audience};
use crate::app::platform::jukebox::{self, Music};
use crate::app::settings::Settings;
use crate::app::view::{Buzz, SAMPLE_RATE_HZ, Sound};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((audience::plugin, jukebox::plugin));
    app.add_systems(PostUpdate, (play_sounds, play_music, buzz));
}

/// Each sound's samples are made at its first use.
fn play_sounds(
    mut sounds: MessageReader<Sound>,
    audience: Res<Audience>,
    settings: Res<Settings>,
    mut made_sounds: Local<HashMap<Sound, Vec<f32>>>,
) {
    let loudness = audience.sound_loudness(&settings);
    if loudness <= 0.0 {
        sounds.clear();
        return;
    }
    for &sound in sounds.read() {
        let samples = made_sounds.entry(sound).or_insert_with(|| sound.samples());
        bridge::play_sound(samples, SAMPLE_RATE_HZ, loudness);
    }
}

fn play_music(mut changes: MessageReader<Music>) {
    for change in changes.read() {
        match change {
            Music::Start(samples) => bridge::start_music(samples, SAMPLE_RATE_HZ),
            Music::Loudness(loudness) => bridge::set_music_loudness(*loudness),
            Music::Stop => bridge::stop_music(),
        }
    }
}

fn buzz(mut buzzes: MessageReader<Buzz>) {
    if buzzes.read().count() > 0 {
        bridge::buzz();
    }
}
