//! Sounds are made from a few notes each, which weigh far less in the download than recordings.

use std::collections::BTreeMap;
use std::f32::consts::TAU;
use std::sync::LazyLock;

use serde::Deserialize;

use super::Sound;

pub const SAMPLE_RATE_HZ: u32 = 22_050;
const ATTACK_SECONDS: f32 = 0.003;

pub static RECIPES: LazyLock<BTreeMap<String, Vec<Note>>> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../../assets/sounds.json"))
        .expect("the tests make every sound")
});

/// A plucked tone: three harmonics under a quick attack and a smooth decay to silence.
#[derive(Deserialize)]
pub struct Note {
    /// Its start, in seconds.
    #[serde(default)]
    at: f32,
    seconds: f32,
    hz: f32,
    /// The pitch that it slides to.
    to_hz: Option<f32>,
    gain: f32,
    /// How much of it is a rough, inharmonic rumble, from 0 to 1.
    #[serde(default)]
    grit: f32,
}

impl Note {
    fn level(&self, now: f32) -> f32 {
        let time = now - self.at;
        if !(0.0..self.seconds).contains(&time) {
            return 0.0;
        }
        let (part, slide) = (time / self.seconds, self.to_hz.unwrap_or(self.hz) - self.hz);
        let phase = TAU * (self.hz + slide * part / 2.0) * time;
        let tone = 0.75 * phase.sin() + 0.18 * (2.0 * phase).sin() + 0.07 * (3.0 * phase).sin();
        let rumble = (phase * 2.7 + 9.0 * (phase * 1.43).sin()).sin();
        let envelope = (time / ATTACK_SECONDS).min(1.0) * (1.0 - part).powi(2);
        self.gain * envelope * ((1.0 - self.grit) * tone + self.grit * rumble)
    }
}

impl Sound {
    /// One channel, from -1 to 1.
    pub fn samples(self) -> Vec<f32> {
        let (notes, rate) = (&RECIPES[self.0], SAMPLE_RATE_HZ as f32);
        let ends = notes.iter().map(|note| note.at + note.seconds);
        let level = |place| {
            notes
                .iter()
                .map(|note| note.level(place as f32 / rate))
                .sum()
        };
        (0..=(ends.fold(0.0, f32::max) * rate) as u32)
            .map(level)
            .collect()
    }
}
