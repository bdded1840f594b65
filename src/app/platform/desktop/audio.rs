//! Plays sounds and music through Bevy, which stays silent where there is no sound device.

use bevy::audio::Volume;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use super::samples::Samples;
use crate::app::platform::audience::{self, Audience};
use crate::app::platform::jukebox::{self, Music};
use crate::app::settings::Settings;
use crate::app::ui::Ui;
use crate::app::view::Sound;

/// A sound's entity lives this long, which is longer than any sound plays.
const LIFETIME_SECONDS: f64 = 2.0;

pub fn plugin(app: &mut App) {
    let systems = (play_sounds, clear_old_sounds, play_music);
    app.add_plugins((audience::plugin, jukebox::plugin))
        .add_systems(Update, systems.in_set(Ui::Paint));
}

/// When a sound's entity is removed, in seconds of real time. Bevy could remove the entity as the
/// sound ends, but with no sound device a sound never does end.
#[derive(Component)]
struct EndsBy(f64);

#[derive(Component)]
struct PlaysMusic;

/// Bevy plays a sound when an entity gets an `AudioPlayer`. Each sound is made at its first use.
fn play_sounds(
    mut sounds: MessageReader<Sound>,
    audience: Res<Audience>,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
    mut sources: ResMut<Assets<Samples>>,
    mut made_sounds: Local<HashMap<Sound, Handle<Samples>>>,
    mut commands: Commands,
) {
    let loudness = audience.sound_loudness(&settings);
    if loudness <= 0.0 {
        sounds.clear();
        return;
    }
    for &sound in sounds.read() {
        let source = made_sounds.entry(sound).or_insert_with(|| {
            sources.add(Samples {
                levels: sound.samples().into(),
                repeats: false,
            })
        });
        commands.spawn((
            Name::new("Sound"),
            AudioPlayer(source.clone()),
            PlaybackSettings::ONCE.with_volume(Volume::Linear(loudness)),
            EndsBy(time.elapsed_secs_f64() + LIFETIME_SECONDS),
        ));
    }
}

fn clear_old_sounds(
    sounds: Query<(Entity, &EndsBy)>,
    time: Res<Time<Real>>,
    mut commands: Commands,
) {
    for (sound, ends_by) in &sounds {
        if ends_by.0 < time.elapsed_secs_f64() {
            commands.entity(sound).despawn();
        }
    }
}

/// Bevy adds an `AudioSink` to an entity that has begun to play, and stops once that is despawned.
fn play_music(
    mut changes: MessageReader<Music>,
    players: Query<Entity, With<PlaysMusic>>,
    mut sinks: Query<&mut AudioSink, With<PlaysMusic>>,
    mut sources: ResMut<Assets<Samples>>,
    mut commands: Commands,
) {
    for change in changes.read() {
        if let Music::Loudness(loudness) = change {
            for mut sink in &mut sinks {
                sink.set_volume(Volume::Linear(*loudness));
            }
            continue;
        }
        for player in &players {
            commands.entity(player).despawn();
        }
        if let Music::Start(levels) = change {
            let source = sources.add(Samples {
                levels: levels.clone(),
                repeats: true,
            });
            commands.spawn((
                Name::new("Music"),
                PlaysMusic,
                AudioPlayer(source),
                PlaybackSettings::ONCE.with_volume(Volume::SILENT),
            ));
        }
    }
}
