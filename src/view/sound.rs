//! The sounds, and which events of the game call for them. The platform plays them.

use bevy::prelude::*;

use super::{Draw, Quiet};
use crate::game::{Ate, Crashed, Ended};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Sound>()
        .add_systems(Update, sound_events.in_set(Draw::Board));
}

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Turn,
    Eat,
    Bonus,
    Crash,
    Win,
    Move,
    Select,
}

impl Sound {
    /// WAV files, in the order of the variants.
    pub const FILES: [&[u8]; 7] = [
        include_bytes!("../../assets/sounds/turn.wav"),
        include_bytes!("../../assets/sounds/eat.wav"),
        include_bytes!("../../assets/sounds/bonus.wav"),
        include_bytes!("../../assets/sounds/crash.wav"),
        include_bytes!("../../assets/sounds/win.wav"),
        include_bytes!("../../assets/sounds/move.wav"),
        include_bytes!("../../assets/sounds/select.wav"),
    ];
}

/// At most one of each kind a frame, however many steps the frame held.
fn sound_events(
    mut meals: MessageReader<Ate>,
    mut crashes: MessageReader<Crashed>,
    mut endings: MessageReader<Ended>,
    quiet: Res<Quiet>,
    mut sounds: MessageWriter<Sound>,
) {
    let meal = meals.read().last().map(|meal| {
        if meal.golden {
            Sound::Bonus
        } else {
            Sound::Eat
        }
    });
    let crash = crashes.read().last().map(|_| Sound::Crash);
    let win = endings
        .read()
        .last()
        .and_then(|Ended(outcome)| outcome.winner())
        .map(|_| Sound::Win);
    if !quiet.0 {
        // A crash that hands someone the round is heard as the crash.
        sounds.write_batch(meal.into_iter().chain(crash.or(win)));
    }
}
