//! Counts three, two, one before the snakes move, and ticks off the last seconds of a time limit.

use bevy::prelude::*;

use super::start_card::{Prompt, prompt_card};
use crate::app::states::{Phase, Screen, pending};
use crate::app::ui::{Caption, Shows, Ui};
use crate::app::view::{Awake, Role, Sound};
use crate::sim::game::Progress;
use crate::sim::rules::Rules;

/// The countdown starts from this number.
const BEATS: u32 = 3;
const BEAT_SECONDS: f32 = 0.45;
const TICKING_SECONDS: u64 = 5;

pub(super) fn plugin(app: &mut App) {
    let count = count_down
        .in_set(Ui::Flow)
        .run_if(in_state(Phase::Countdown));
    let tick = tick_last_seconds
        .in_set(Ui::Flow)
        .run_if(in_state(Screen::Play));
    app.add_systems(OnEnter(Phase::Countdown), spawn_countdown)
        .add_systems(Update, (count, tick));
}

fn spawn_countdown(mut commands: Commands) {
    let mut card = prompt_card(&mut commands, Phase::Countdown);
    card.text("", 44.0, Role::Text).with(Shows::Caption);
}

fn count_down(
    prompt: Single<(Ref<Prompt>, &mut Caption)>,
    mut awake: ResMut<Awake>,
    mut next_phase: ResMut<NextState<Phase>>,
    mut sounds: MessageWriter<Sound>,
    mut seconds_counted: Local<f32>,
) {
    let (prompt, mut caption) = prompt.into_inner();
    if prompt.is_added() {
        *seconds_counted = 0.0;
    } else {
        *seconds_counted += awake.frame_seconds;
    }
    awake.stay();

    let beats_past = (*seconds_counted / BEAT_SECONDS) as u32;
    if beats_past >= BEATS {
        // A pause in this very frame comes first.
        if pending(&next_phase).is_none() {
            next_phase.set(Phase::Playing);
        }
        return;
    }
    let number = BEATS - beats_past;
    let is_new_beat = caption.set_if_neq(Caption(number.to_string()));
    if is_new_beat && beats_past > 0 {
        sounds.write(Sound::MOVE);
    }
}

/// The time until a game's last step. It is rounded up, so that 0 means that the game is over.
pub(super) fn seconds_left(rules: &Rules, progress: &Progress) -> Option<u64> {
    let left = progress.step_time * rules.time_limit()?.saturating_sub(progress.step);
    Some((left.as_millis() as u64).div_ceil(1000))
}

fn tick_last_seconds(
    rules: Res<Rules>,
    progress: Res<Progress>,
    mut sounds: MessageWriter<Sound>,
    mut last_left: Local<Option<u64>>,
) {
    let left = seconds_left(&rules, &progress);
    if left < *last_left && left.is_some_and(|left| (1..=TICKING_SECONDS).contains(&left)) {
        sounds.write(Sound::SELECT);
    }
    *last_left = left;
}
