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

/// By its name in `assets/sounds.json`.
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

/// At most one of each kind a frame, however many steps the frame held.
fn sound_events(
    mut meals: MessageReader<Ate>,
    mut cues: MessageReader<Cue>,
    mut crashes: MessageReader<Crashed>,
    mut endings: MessageReader<Ended>,
    (rules, screen): (Res<Rules>, Res<State<Screen>>),
    mut sounds: MessageWriter<Sound>,
) {
    let meal = meals.read().last().map(|meal| Sound(meal.food.sound));
    let mut cued: Vec<Sound> = Vec::new();
    for cue in cues.read().map(|cue| Sound(cue.sound)) {
        cued.extend((!cued.contains(&cue)).then_some(cue));
    }
    let crash = crashes.read().last().map(|_| Sound::CRASH);
    let win = endings
        .read()
        .last()
        .filter(|ended| ended.is_cheered(&rules));
    // The game behind the menus is only a backdrop.
    if *screen != Screen::Title {
        sounds.write_batch(
            [meal, crash, win.map(|_| Sound::WIN)]
                .into_iter()
                .flatten()
                .chain(cued),
        );
    }
}
