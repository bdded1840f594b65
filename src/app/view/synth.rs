//! Sounds are made from a few notes each, which weigh far less in the download than recordings.

use std::collections::BTreeMap;
use std::f32::consts::TAU;
use std::sync::LazyLock;

use bevy::math::FloatExt;
use serde::Deserialize;

use super::Sound;

pub const SAMPLE_RATE_HZ: u32 = 22_050;
/// A note swells to its full strength in this time. A sudden start would click.
const ATTACK_SECONDS: f32 = 0.003;
/// The strengths of a note's own pitch, and of twice and three times that pitch.
const HARMONICS: [f32; 3] = [0.75, 0.18, 0.07];

/// The notes of each sound, by its name.
pub static RECIPES: LazyLock<BTreeMap<String, Vec<Note>>> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../../assets/sounds.json"))
        .expect("the tests make every sound")
});

/// A plucked tone: three harmonics under a quick attack and a smooth decay to silence.
#[derive(Deserialize)]
pub struct Note {
    /// When the note starts, in seconds.
    #[serde(default)]
    at: f32,
    seconds: f32,
    hz: f32,
    /// The pitch that the note slides to.
    to_hz: Option<f32>,
    gain: f32,
    /// How much of the note is a rough, inharmonic rumble, from 0 to 1.
    #[serde(default)]
    grit: f32,
    /// Whether the note is noise, which takes a new height `hz` times a second.
    #[serde(default)]
    is_noise: bool,
}

impl Note {
    /// The height of the note's wave, this many seconds after its start.
    fn level(&self, time: f32) -> f32 {
        let part = time / self.seconds;
        let slide_hz = self.to_hz.unwrap_or(self.hz) - self.hz;
        let average_hz_so_far = self.hz + slide_hz * part / 2.0;
        let wave = self.wave(average_hz_so_far * time);
        let attack = (time / ATTACK_SECONDS).min(1.0);
        let decay = (1.0 - part).powi(2);
        self.gain * attack * decay * wave
    }

    fn wave(&self, cycles: f32) -> f32 {
        let phase = TAU * cycles;
        if self.is_noise {
            noise(cycles)
        } else if self.grit > 0.0 {
            tone(phase).lerp(rumble(phase), self.grit)
        } else {
            tone(phase)
        }
    }
}

/// The sines of twice and three times an angle follow from its own, which keeps a fanfare quick to make.
fn tone(phase: f32) -> f32 {
    let (sine, cosine) = phase.sin_cos();
    let twice = 2.0 * sine * cosine;
    let thrice = 3.0 * sine - 4.0 * sine.powi(3);
    HARMONICS[0] * sine + HARMONICS[1] * twice + HARMONICS[2] * thrice
}

/// Glides from one haphazard height to the next.
fn noise(cycles: f32) -> f32 {
    let cycle = cycles as u32;
    haphazard_height(cycle).lerp(haphazard_height(cycle + 1), cycles.fract())
}

/// Stirs the bits of a number, and gives a height from -1 to 1. Any large odd factor would do.
fn haphazard_height(number: u32) -> f32 {
    const FACTOR: u32 = 2_654_435_761;
    let stirred = number.wrapping_mul(FACTOR);
    let stirred = (stirred ^ (stirred >> 15)).wrapping_mul(FACTOR);
    stirred.cast_signed() as f32 / i32::MAX as f32
}

/// One wave bends the pitch of another. The numbers only have to share no simple ratio, so that the
/// result never repeats and sounds like noise.
fn rumble(phase: f32) -> f32 {
    let wobble = 9.0 * (phase * 1.43).sin();
    (phase * 2.7 + wobble).sin()
}

impl Sound {
    /// Makes the sound, as one channel of samples from -1 to 1.
    pub fn samples(self) -> Vec<f32> {
        let notes = &RECIPES[self.name];
        // Twelve semitones double the pitch. Playing a sound faster raises it, as on a record player.
        let speed = (f32::from(self.semitones) / 12.0).exp2();
        let rate = SAMPLE_RATE_HZ as f32 / speed;
        let ends = notes.iter().map(|note| note.at + note.seconds);
        let seconds = ends.fold(0.0, f32::max);
        let mut samples = vec![0.0; 1 + (seconds * rate) as usize];
        for note in notes {
            let own_samples = samples.iter_mut().skip((note.at * rate) as usize);
            for (number, sample) in own_samples.take((note.seconds * rate) as usize).enumerate() {
                *sample += note.level(number as f32 / rate);
            }
        }
        samples
    }
}
