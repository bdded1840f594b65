//! Plays sounds through Bevy, which stays silent where there is no sound device.

use std::io::Cursor;

use bevy::audio::Volume;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use crate::app::settings::Settings;
use crate::app::ui::Ui;
use crate::app::view::{SAMPLE_RATE_HZ, Sound};

/// Longer than any sound.
const LIFETIME_SECONDS: f64 = 2.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (play_sounds, clear_old_sounds).in_set(Ui::Paint));
}

/// In seconds of real time. With no device, or one that was lost, a sound never ends by itself.
#[derive(Component)]
struct EndsBy(f64);

fn play_sounds(
    mut sounds: MessageReader<Sound>,
    (settings, time): (Res<Settings>, Res<Time<Real>>),
    mut sources: ResMut<Assets<AudioSource>>,
    mut bank: Local<HashMap<Sound, Handle<AudioSource>>>,
    mut commands: Commands,
) -> Result {
    for &sound in sounds.read().filter(|_| settings.loudness() > 0.0) {
        if !bank.contains_key(&sound) {
            let bytes = wav(sound)?.into();
            bank.insert(sound, sources.add(AudioSource { bytes }));
        }
        commands.spawn((
            Name::new("Sound"),
            AudioPlayer::new(bank[&sound].clone()),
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
    for (sound, _) in sounds
        .iter()
        .filter(|(_, end)| end.0 < time.elapsed_secs_f64())
    {
        commands.entity(sound).despawn();
    }
}

fn wav(sound: Sound) -> hound::Result<Vec<u8>> {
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
