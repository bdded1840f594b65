//! Plays sounds through Bevy, which stays silent where there is no sound device.

use bevy::audio::Volume;
use bevy::prelude::*;

use crate::settings::Settings;
use crate::ui::Ui;
use crate::view::Sound;

pub(super) fn plugin(app: &mut App) {
    let mut sources = app.world_mut().resource_mut::<Assets<AudioSource>>();
    let files = Sound::FILES.iter().map(|(_, wav)| AudioSource {
        bytes: (*wav).into(),
    });
    let bank = SoundBank(files.map(|source| sources.add(source)).collect());
    app.insert_resource(bank)
        .add_systems(Update, play_sounds.after(Ui::Show));
}

#[derive(Resource)]
struct SoundBank(Vec<Handle<AudioSource>>);

fn play_sounds(
    mut sounds: MessageReader<Sound>,
    unplayed: Query<Entity, (With<AudioPlayer>, Without<AudioSink>)>,
    bank: Res<SoundBank>,
    settings: Res<Settings>,
    mut commands: Commands,
) {
    // With no device they never start, so they would never end either.
    unplayed
        .iter()
        .for_each(|player| commands.entity(player).despawn());
    let playback = PlaybackSettings::DESPAWN.with_volume(Volume::Linear(settings.loudness()));
    for index in sounds
        .read()
        .filter_map(|sound| sound.index())
        .filter(|_| settings.loudness() > 0.0)
    {
        commands.spawn((
            Name::new("Sound"),
            AudioPlayer::new(bank.0[index].clone()),
            playback,
        ));
    }
}
