//! Sounds are made from a few notes each, which weigh far less in the download than recordings.

use std::collections::BTreeMap;
use std::f32::consts::TAU;
use std::sync::LazyLock;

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
}

impl Note {
    /// The height of the note's wave at that moment of the sound.
    fn level(&self, now: f32) -> f32 {
        let time = now - self.at;
        if !(0.0..self.seconds).contains(&time) {
            return 0.0;
        }
        let part = time / self.seconds;
        let slide_hz = self.to_hz.unwrap_or(self.hz) - self.hz;
        let average_hz_so_far = self.hz + slide_hz * part / 2.0;
        let phase = TAU * average_hz_so_far * time;
        let wave = (1.0 - self.grit) * tone(phase) + self.grit * rumble(phase);
        let attack = (time / ATTACK_SECONDS).min(1.0);
        let decay = (1.0 - part).powi(2);
        self.gain * attack * decay * wave
    }
}

fn tone(phase: f32) -> f32 {
    let mut level = 0.0;
    for (multiple, strength) in (1..).zip(HARMONICS) {
        level += strength * (multiple as f32 * phase).sin();
    }
    level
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
        let mut samples = Vec::new();
        for number in 0..=(seconds * rate) as u32 {
            let now = number as f32 / rate;
            samples.push(notes.iter().map(|note| note.level(now)).sum());
        }
        samples
    }
}
