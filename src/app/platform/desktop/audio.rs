//! Plays sounds through Bevy, which stays silent where there is no sound device.

use std::io::Cursor;

use bevy::audio::Volume;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use crate::app::settings::Settings;
use crate::app::ui::Ui;
use crate::app::view::{SAMPLE_RATE_HZ, Sound};

/// A sound's entity lives this long, which is longer than any sound plays.
const LIFETIME_SECONDS: f64 = 2.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (play_sounds, clear_old_sounds).in_set(Ui::Paint));
}

/// When a sound's entity is removed, in seconds of real time. Bevy could remove the entity as the
/// sound ends, but with no sound device a sound never does end.
#[derive(Component)]
struct EndsBy(f64);

/// Bevy plays a sound when an entity gets an `AudioPlayer`. Each sound is made at its first use.
fn play_sounds(
    mut sounds: MessageReader<Sound>,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
    mut sources: ResMut<Assets<AudioSource>>,
    mut made_sounds: Local<HashMap<Sound, Handle<AudioSource>>>,
    mut commands: Commands,
) -> Result {
    if settings.loudness() <= 0.0 {
        sounds.clear();
        return Ok(());
    }
    for &sound in sounds.read() {
        if !made_sounds.contains_key(&sound) {
            let bytes = wav_file(sound)?.into();
            made_sounds.insert(sound, sources.add(AudioSource { bytes }));
        }
        commands.spawn((
            Name::new("Sound"),
            AudioPlayer::new(made_sounds[&sound].clone()),
            PlaybackSettings::ONCE.with_volume(Volume::Linear(settings.loudness())),
            EndsBy(time.elapsed_secs_f64() + LIFETIME_SECONDS),
        ));
    }
    Ok(())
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

/// Bevy's `AudioSource` takes the bytes of a sound file, so the samples are wrapped in one.
fn wav_file(sound: Sound) -> hound::Result<Vec<u8>> {
    let spec = hound::WavSpec {
        channels: 1,
        sample_rate: SAMPLE_RATE_HZ,
        bits_per_sample: 32,
        sample_format: hound::SampleFormat::Float,
    };
    let mut file = Cursor::new(Vec::new());
    let mut writer = hound::WavWriter::new(&mut file, spec)?;
    for sample in sound.samples() {
        writer.write_sample(sample)?;
    }
    writer.finalize()?;
    Ok(file.into_inner())
}
