//! Plays the tune of the world that is on the screen, and fades from one tune to the next.
//!
//! The desktop's mixer or the browser repeats a tune by itself, so a still game goes on sleeping.

use std::collections::BTreeMap;
use std::sync::Arc;

use bevy::prelude::*;

use super::audience::Audience;
use crate::app::settings::Settings;
use crate::app::ui::Ui;
use crate::app::view::{Awake, LANDS, Palette, TUNES, TuneLoop};

const FADE_SECONDS: f32 = 0.5;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Music>()
        .add_systems(Update, choose_music.in_set(Ui::Show));
}

/// What the desktop or the page is to do about the music.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum Music {
    /// Repeat these samples in place of any others, silently until a loudness is given.
    Start(Arc<Vec<f32>>),
    Loudness(f32),
    Stop,
}

#[derive(Default)]
struct Jukebox {
    /// The tunes that have been wanted so far, by their world's id.
    loops: BTreeMap<&'static str, TuneLoop>,
    playing: Option<&'static str>,
    /// How far the tune that is playing has faded in, from 0 to 1.
    presence: f32,
    loudness: f32,
}

fn choose_music(
    audience: Res<Audience>,
    settings: Res<Settings>,
    palette: Res<Palette>,
    mut awake: ResMut<Awake>,
    mut jukebox: Local<Jukebox>,
    mut music: MessageWriter<Music>,
) {
    let full_loudness = audience.music_loudness(&settings);
    if full_loudness <= 0.0 {
        if jukebox.playing.take().is_some() {
            music.write(Music::Stop);
        }
        jukebox.presence = 0.0;
        jukebox.loudness = 0.0;
        return;
    }

    let world = LANDS[palette.land].id.as_str();
    let fade = awake.frame_seconds / FADE_SECONDS;
    if jukebox.playing == Some(world) {
        jukebox.presence = (jukebox.presence + fade).min(1.0);
    } else {
        awake.stay();
        jukebox.presence = (jukebox.presence - fade).max(0.0);
        let is_silent = jukebox.presence <= 0.0;
        let entry = jukebox.loops.entry(world);
        let tune_loop = entry.or_insert_with(|| TuneLoop::new(&TUNES[world]));
        if let Some(samples) = tune_loop.go_on()
            && is_silent
        {
            music.write(Music::Start(samples.clone()));
            jukebox.playing = Some(world);
        }
    }

    let loudness = full_loudness * jukebox.presence;
    if loudness != jukebox.loudness {
        jukebox.loudness = loudness;
        music.write(Music::Loudness(loudness));
        awake.stay();
    }
}
