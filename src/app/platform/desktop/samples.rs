//! Lets Bevy play samples that the game has made, where it would usually play a file.

use std::sync::Arc;
use std::time::Duration;

use bevy::audio::{ChannelCount, Decodable, SampleRate, Source};
use bevy::prelude::*;

use crate::app::view::SAMPLE_RATE_HZ;

const SAMPLE_RATE: SampleRate = SampleRate::new(SAMPLE_RATE_HZ).unwrap();

/// One channel of sound.
#[derive(Asset, TypePath, Clone)]
pub struct Samples {
    pub levels: Arc<Vec<f32>>,
    pub repeats: bool,
}

impl Decodable for Samples {
    type Decoder = Playhead;

    fn decoder(&self) -> Playhead {
        Playhead {
            samples: self.clone(),
            place: 0,
        }
    }
}

/// The mixer's own thread takes one sample after another from this.
pub struct Playhead {
    samples: Samples,
    place: usize,
}

impl Iterator for Playhead {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.samples.repeats && self.place == self.samples.levels.len() {
            self.place = 0;
        }
        let level = *self.samples.levels.get(self.place)?;
        self.place += 1;
        Some(level)
    }
}

impl Source for Playhead {
    /// `None` says that the rate and the channels never change.
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        ChannelCount::MIN
    }

    fn sample_rate(&self) -> SampleRate {
        SAMPLE_RATE
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
