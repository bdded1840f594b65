//! The sounds, and which events of the game call for them. The platform plays them.

use bevy::prelude::*;

use super::Draw;
use crate::app::states::Screen;
use crate::sim::game::{Ate, Crashed, Cue, Ended};
use crate::sim::rules::Rules;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Sound>()
        .add_systems(Update, sound_events.in_set(Draw::Board));
}

/// A message that asks for a sound, by its name in `assets/sounds.json`.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sound(pub &'static str);

impl Sound {
    pub const TURN: Self = Self("turn");
    pub const EAT: Self = Self("eat");
    pub const CRASH: Self = Self("crash");
    pub const WIN: Self = Self("win");
    pub const MOVE: Self = Self("move");
    pub const SELECT: Self = Self("select");
}

/// Asks for at most one sound of each kind in a frame, however many steps the frame held.
fn sound_events(
    mut meals: MessageReader<Ate>,
    mut cues: MessageReader<Cue>,
    mut crashes: MessageReader<Crashed>,
    mut endings: MessageReader<Ended>,
    rules: Res<Rules>,
    screen: Res<State<Screen>>,
    mut sounds: MessageWriter<Sound>,
) {
    let mut wanted = Vec::new();
    if let Some(meal) = meals.read().last() {
        wanted.push(Sound(meal.food.sound));
    }
    if crashes.read().count() > 0 {
        wanted.push(Sound::CRASH);
    }
    if let Some(ended) = endings.read().last()
        && ended.is_cheered(&rules)
    {
        wanted.push(Sound::WIN);
    }
    for cue in cues.read() {
        let sound = Sound(cue.sound);
        if !wanted.contains(&sound) {
            wanted.push(sound);
        }
    }
    // The game behind the menus is only a backdrop.
    if *screen != Screen::Title {
        sounds.write_batch(wanted);
    }
}
