//! Each world's tune, which is made from the notes in `assets/music.json`.

use std::collections::BTreeMap;
use std::f32::consts::TAU;
use std::sync::{Arc, LazyLock};

use bevy::math::Vec2;
use serde::Deserialize;

use super::SAMPLE_RATE_HZ;

/// `TuneLoop::go_on` stops once it has made this many samples of notes, so that it fits in a frame.
const SAMPLES_AT_ONCE: usize = 30_000;
/// A partial has died away once it has this share of its first strength.
const FAINTEST: f32 = 0.001;
/// Each letter stands as many places from the start as its note is semitones above C.
const OCTAVE: &str = "C.D.EF.G.A.B";

/// The tune of each world, by the world's id.
pub static TUNES: LazyLock<BTreeMap<String, Tune>> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../../assets/music.json"))
        .expect("the tests make every tune")
});

/// A tune is as long as its longest part. The shorter parts repeat.
#[derive(Deserialize)]
pub struct Tune {
    step_seconds: f32,
    parts: Vec<Part>,
}

/// One instrument, and what it plays.
#[derive(Deserialize)]
struct Part {
    gain: f32,
    /// The seconds in which a note swells to its full strength.
    attack: f32,
    /// The seconds in which a note fades once it is no longer held.
    release: f32,
    /// The pure tones that make up a note. Each is a multiple of the note's pitch, a strength, and
    /// the seconds in which it dies away.
    partials: Vec<[f32; 3]>,
    /// Each echo is a delay in steps, and a strength.
    #[serde(default)]
    echoes: Vec<[f32; 2]>,
    /// A word for each step: a note such as `F#4`, a chord such as `C4+E4`, `-` to hold, or `.` to rest.
    bars: Vec<String>,
}

impl Part {
    fn steps(&self) -> Vec<&str> {
        self.bars.iter().flat_map(|bar| bar.split(' ')).collect()
    }

    /// The samples of one note, without its echoes.
    fn play(&self, hz: f32, held_seconds: f32) -> Vec<f32> {
        let mut samples = vec![0.0; sample_count(held_seconds + self.release)];
        for &[multiple, strength, seconds] in &self.partials {
            // The height of a point that spirals inward is a fading sine wave. Turning that point
            // a little for each sample is far quicker than working out a sine.
            let length = sample_count(seconds);
            let angle = TAU * hz * multiple / SAMPLE_RATE_HZ as f32;
            let turn = Vec2::from_angle(angle) * FAINTEST.powf(1.0 / length as f32);
            let mut point = Vec2::X * self.gain * strength;
            for sample in samples.iter_mut().take(length) {
                *sample += point.y;
                point = point.rotate(turn);
            }
        }
        swell(samples.iter_mut(), self.attack);
        swell(samples.iter_mut().rev(), self.release);
        samples
    }
}

/// Makes samples rise from silence. A note that started or stopped suddenly would click.
fn swell<'a>(samples: impl Iterator<Item = &'a mut f32>, seconds: f32) {
    let length = sample_count(seconds);
    for (number, sample) in samples.take(length).enumerate() {
        *sample *= number as f32 / length as f32;
    }
}

fn sample_count(seconds: f32) -> usize {
    (seconds * SAMPLE_RATE_HZ as f32) as usize
}

/// The pitch of a note such as `A4` or `F#3`.
fn pitch_hz(name: &str) -> Option<f32> {
    let (letter, octave) = name.split_at_checked(name.len().checked_sub(1)?)?;
    let sharps = usize::from(letter.ends_with('#'));
    let above_c = OCTAVE.find(letter.trim_end_matches('#'))? + sharps;
    let semitones = 12 * octave.parse::<usize>().ok()? + above_c;
    // A4 is 57 semitones above C0.
    Some(440.0 * ((semitones as f32 - 57.0) / 12.0).exp2())
}

struct TuneNote {
    part: &'static Part,
    hz: f32,
    first_step: usize,
    steps: usize,
}

/// The samples of a tune, which are made a few notes at a time.
pub struct TuneLoop {
    samples: Arc<Vec<f32>>,
    step_seconds: f32,
    notes_left: Vec<TuneNote>,
}

impl TuneLoop {
    pub fn new(tune: &'static Tune) -> Self {
        let lengths = tune.parts.iter().map(|part| part.steps().len());
        let step_count = lengths.max().unwrap_or(0);
        let mut notes_left = Vec::new();
        for part in &tune.parts {
            let mut steps = part.steps();
            steps = steps.repeat(step_count / steps.len());
            for (first_step, &word) in steps.iter().enumerate() {
                if word == "." || word == "-" {
                    continue;
                }
                let later_words = steps[first_step + 1..].iter();
                let held_steps = later_words.take_while(|word| **word == "-").count();
                for name in word.split('+') {
                    notes_left.push(TuneNote {
                        part,
                        hz: pitch_hz(name).expect("the tests make every tune"),
                        first_step,
                        steps: 1 + held_steps,
                    });
                }
            }
        }
        let length = sample_count(step_count as f32 * tune.step_seconds);
        Self {
            samples: Arc::new(vec![0.0; length]),
            step_seconds: tune.step_seconds,
            notes_left,
        }
    }

    /// Adds some more notes. Once all are in, this gives the loop as one channel from -1 to 1.
    pub fn go_on(&mut self) -> Option<&Arc<Vec<f32>>> {
        let mut samples_made = 0;
        while let Some(note) = self.notes_left.pop() {
            let held_seconds = note.steps as f32 * self.step_seconds;
            let sound = note.part.play(note.hz, held_seconds);
            self.mix(&sound, note.first_step as f32, 1.0);
            for &[delay, strength] in &note.part.echoes {
                self.mix(&sound, note.first_step as f32 + delay, strength);
            }
            samples_made += sound.len();
            if samples_made >= SAMPLES_AT_ONCE {
                return None;
            }
        }
        Some(&self.samples)
    }

    /// What rings on past the end is added at the start, and so the loop has no seam.
    fn mix(&mut self, sound: &[f32], step: f32, strength: f32) {
        let samples = Arc::make_mut(&mut self.samples);
        let mut place = sample_count(step * self.step_seconds);
        for level in sound {
            if place >= samples.len() {
                place -= samples.len();
            }
            samples[place] += strength * level;
            place += 1;
        }
    }
}
