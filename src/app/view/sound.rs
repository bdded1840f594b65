//! The sounds, and which events of the game call for them. The platform plays them.

use std::time::Duration;

use bevy::prelude::*;

use super::{Draw, IsRecordRun};
use crate::app::states::Screen;
use crate::sim::game::{Ate, Crashed, Cue, Ended, NewGame, Progress, Reset};
use crate::sim::rules::Rules;

/// Meals that come this soon after each other climb the scale.
const QUICK_MEAL: Duration = Duration::from_secs(3);
/// The semitones of a pentatonic scale, whose notes all sound well together.
const SCALE: [u8; 6] = [0, 2, 4, 7, 9, 12];

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Sound>()
        .init_resource::<MealStreak>()
        .add_systems(NewGame, forget_streak.in_set(Reset))
        .add_systems(Update, sound_events.in_set(Draw::Board));
}

/// A message that asks for a sound.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sound {
    /// The sound's name in `assets/sounds.json`.
    pub name: &'static str,
    /// How much higher than it is written the sound is played.
    pub semitones: u8,
}

impl Sound {
    pub const TURN: Self = Self::named("turn");
    pub const EAT: Self = Self::named("eat");
    pub const CRASH: Self = Self::named("crash");
    pub const WIN: Self = Self::named("win");
    pub const BEST: Self = Self::named("best");
    pub const MOVE: Self = Self::named("move");
    pub const SELECT: Self = Self::named("select");

    pub const fn named(name: &'static str) -> Self {
        Self { name, semitones: 0 }
    }
}

/// The apples that have been eaten in quick succession.
#[derive(Resource, Default)]
struct MealStreak {
    /// The game time of the last one.
    last_at: Option<Duration>,
    place_in_scale: usize,
}

impl MealStreak {
    /// Counts an apple, and returns the semitones that its sound is raised by.
    fn count(&mut self, now: Duration) -> u8 {
        let is_quick = self
            .last_at
            .is_some_and(|last| now.abs_diff(last) <= QUICK_MEAL);
        self.place_in_scale = if is_quick {
            (self.place_in_scale + 1).min(SCALE.len() - 1)
        } else {
            0
        };
        self.last_at = Some(now);
        SCALE[self.place_in_scale]
    }
}

fn forget_streak(mut streak: ResMut<MealStreak>) {
    *streak = MealStreak::default();
}

/// Asks for at most one sound of each kind in a frame, however many steps the frame held.
fn sound_events(
    mut meals: MessageReader<Ate>,
    mut cues: MessageReader<Cue>,
    mut crashes: MessageReader<Crashed>,
    mut endings: MessageReader<Ended>,
    rules: Res<Rules>,
    progress: Res<Progress>,
    is_record: Res<IsRecordRun>,
    screen: Res<State<Screen>>,
    mut streak: ResMut<MealStreak>,
    mut sounds: MessageWriter<Sound>,
) {
    // In a crowd something always happens to someone, and only the players here are heard.
    let is_crowd = rules.respawns();
    let is_heard = |snake: usize| !is_crowd || rules.people().any(|person| person == snake);
    let mut wanted = Vec::new();
    if let Some(meal) = meals.read().filter(|meal| is_heard(meal.snake)).last() {
        let mut sound = Sound::named(meal.food.sound);
        if meal.food.is_apple {
            sound.semitones = streak.count(progress.time);
        }
        wanted.push(sound);
    }
    // A run that sets a record ends in a cheer, even if it ends in a crash.
    let heard_crashes = crashes.read().filter(|crashed| is_heard(crashed.snake));
    if heard_crashes.count() > 0 && (is_crowd || !is_record.0) {
        wanted.push(Sound::CRASH);
    }
    if let Some(ended) = endings.read().last()
        && (ended.is_cheered(&rules) || is_record.0)
    {
        wanted.push(Sound::WIN);
    }
    for cue in cues.read() {
        let sound = Sound::named(cue.sound);
        // A cue does not say whose it is.
        if !is_crowd && !wanted.contains(&sound) {
            wanted.push(sound);
        }
    }
    // The game behind the menus is only a backdrop.
    if *screen != Screen::Title {
        sounds.write_batch(wanted);
    }
}
