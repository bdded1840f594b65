//! The sliders for the sounds and for the music. At its left end, each is off.

use bevy::prelude::*;
use bevy::ui_widgets::{SliderValue, ValueChange};

use crate::app::settings::Settings;
use crate::app::ui::{Ui, ValueText, Widget};
use crate::app::view::Sound;
use crate::words::tr;

const FULL_VOLUME: u8 = 100;
const VOLUME_STEP: f32 = 10.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_volumes.in_set(Ui::Describe));
}

/// What a slider sets the volume of.
#[derive(Component, Clone, Copy)]
enum VolumeOf {
    Sounds,
    Music,
}

impl VolumeOf {
    /// The mute key puts both sliders at their left end.
    fn shown(self, settings: &Settings) -> u8 {
        let volume = match self {
            _ if settings.muted => 0,
            Self::Sounds => settings.volume,
            Self::Music => settings.music_volume(),
        };
        volume.min(FULL_VOLUME)
    }
}

pub(super) fn volume_rows(rows: &mut Widget) {
    for (name, subject) in [
        (tr!("settings-sound"), VolumeOf::Sounds),
        (tr!("settings-music"), VolumeOf::Music),
    ] {
        rows.slider(name, FULL_VOLUME.into(), VOLUME_STEP)
            .with(subject)
            .observe(set_volume);
    }
}

/// Rounds what a slider asks for to a whole step. The other slider stays where it is shown.
fn set_volume(
    change: On<ValueChange<f32>>,
    sliders: Query<&VolumeOf>,
    mut settings: ResMut<Settings>,
    mut commands: Commands,
) -> Result {
    let subject = *sliders.get(change.source)?;
    let volume = ((change.value / VOLUME_STEP).round() * VOLUME_STEP) as u8;
    if volume == subject.shown(&settings) {
        return Ok(());
    }
    settings.music = Some(VolumeOf::Music.shown(&settings));
    settings.volume = VolumeOf::Sounds.shown(&settings);
    settings.muted = false;
    match subject {
        VolumeOf::Sounds => {
            settings.volume = volume;
            commands.write_message(Sound::EAT);
        }
        VolumeOf::Music => settings.music = Some(volume),
    }
    let slider_value = SliderValue(volume.into());
    commands.entity(change.source).insert(slider_value);
    Ok(())
}

fn show_volumes(
    sliders: Query<(Entity, &VolumeOf, &mut ValueText)>,
    settings: Res<Settings>,
    mut commands: Commands,
) {
    for (slider, subject, mut value) in sliders {
        let volume = subject.shown(&settings);
        let words = if volume == 0 {
            tr!("off")
        } else {
            tr!("percent", number = volume)
        };
        if value.set_if_neq(ValueText(words)) {
            commands.entity(slider).insert(SliderValue(volume.into()));
        }
    }
}
