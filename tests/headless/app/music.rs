//! The sounds and the tunes themselves: their level, their clipping and the seam of each loop.

use std::collections::BTreeSet;
use std::f32::consts::TAU;

use snake::internal::view::{LANDS, RECIPES, SAMPLE_RATE_HZ, Sound, TUNES, TuneLoop};

const SECOND: usize = SAMPLE_RATE_HZ as usize;

pub fn recorded(world: &str) -> Vec<f32> {
    let mut tune_loop = TuneLoop::new(&TUNES[world]);
    loop {
        if let Some(samples) = tune_loop.go_on() {
            return samples.to_vec();
        }
    }
}

fn peak(samples: &[f32]) -> f32 {
    let heights = samples.iter().map(|sample| sample.abs());
    heights.fold(0.0, f32::max)
}

/// The mean power, in decibels from full scale.
fn level_db(samples: &[f32]) -> f32 {
    let power: f32 = samples.iter().map(|sample| sample * sample).sum();
    10.0 * (power / samples.len() as f32).log10()
}

/// How each sample differs from the one before. That leaves high sounds, and a click most of all.
fn slopes(samples: &[f32]) -> Vec<f32> {
    samples.windows(2).map(|pair| pair[1] - pair[0]).collect()
}

fn strength_of(hz: f32, samples: &[f32]) -> f32 {
    let (mut in_phase, mut out_of_phase) = (0.0, 0.0_f32);
    for (number, sample) in samples.iter().enumerate() {
        let angle = TAU * hz * number as f32 / SECOND as f32;
        in_phase += sample * angle.cos();
        out_of_phase += sample * angle.sin();
    }
    2.0 * out_of_phase.hypot(in_phase) / samples.len() as f32
}

#[test]
fn every_sound_is_heard_is_brief_and_does_not_clip() {
    for name in RECIPES.keys() {
        let samples = Sound::named(name).samples();
        let peak = peak(&samples);
        assert!(
            (0.05..1.0).contains(&peak) && samples.len() < SECOND,
            "{name}: {peak}"
        );
    }
}

#[test]
fn a_bite_begins_with_a_crunch_and_ends_in_a_clear_note() {
    let bite = Sound::EAT.samples();
    let sharpness_db = |part: &[f32]| level_db(&slopes(part)) - level_db(part);
    let (crunch, note) = (&bite[..SECOND / 25], &bite[SECOND / 9..]);
    assert!(sharpness_db(crunch) > sharpness_db(note) + 3.0);
}

#[test]
fn each_tune_is_quiet_leaves_room_for_any_sound_and_loops_without_a_seam() {
    let sound_peaks = RECIPES
        .keys()
        .map(|name| peak(&Sound::named(name).samples()));
    let loudest_sound = sound_peaks.fold(0.0, f32::max);
    let mut lengths = BTreeSet::new();
    for world in LANDS.iter().map(|land| &land.id) {
        let samples = recorded(world);
        assert!((20..40).contains(&(samples.len() / SECOND)), "{world}");
        lengths.insert(samples.len());

        let level = level_db(&samples);
        assert!((-28.0..-25.0).contains(&level), "{world}: {level} dB");
        let highest = peak(&samples) + loudest_sound;
        assert!(highest < 1.0, "{world}: {highest}");

        let (start, end) = (&samples[..SECOND], &samples[samples.len() - SECOND..]);
        let bends = slopes(&slopes(&[end, start].concat()));
        let at_seam = peak(&bends[SECOND - 2..SECOND]);
        assert!(at_seam < 0.003, "{world} clicks: {at_seam}");
        let last_second = level_db(end);
        assert!(
            last_second > level - 9.0,
            "{world} has a gap: {last_second} dB"
        );
    }
    assert_eq!(lengths.len(), 5);
}

#[test]
fn a_tune_plays_the_notes_that_are_written() {
    // The garden begins on B4, which lies between these two semitones.
    let first_note = &recorded("garden")[..SECOND / 4];
    let [below, written, above] = [466.2, 493.9, 523.3].map(|hz| strength_of(hz, first_note));
    assert!(
        written > 4.0 * below.max(above),
        "{below} {written} {above}"
    );
}
