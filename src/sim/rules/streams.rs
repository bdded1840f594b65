//! The random streams of a game, each made from the seed, a purpose and a number.

use bevy_rand::prelude::WyRand;
use rand::{Rng, RngExt, SeedableRng};

/// What a stream is for. Stored replays depend on these numbers, so none ever changes; 1 to 6 are
/// taken, and a new rule's purpose is `named` after its option.
#[derive(Clone, Copy, Debug)]
pub struct Purpose(pub u64);

impl Purpose {
    pub const APPLE: Self = Self(1);
    pub const HEADING: Self = Self(2);
    pub const DAILY: Self = Self(6);

    pub fn named(name: &str) -> Self {
        Self(1 << 32 | u64::from(crc32fast::hash(name.as_bytes())))
    }
}

/// The `number`-th stream for a purpose. Each input passes through the generator before the next is
/// mixed in, so neighbouring seeds and numbers share nothing.
pub fn stream(seed: u64, purpose: Purpose, number: u64) -> WyRand {
    let generator = |state: u64| WyRand::from_seed(state.to_le_bytes());
    let mixed = [seed, purpose.0, number]
        .into_iter()
        .fold(0, |mixed, part| generator(mixed ^ part).next_u64());
    generator(mixed)
}

/// A uniform index below `len`, drawn as 32 bits so that desktop and wasm agree.
pub fn index_below(stream: &mut WyRand, len: usize) -> usize {
    stream.random_range(0..len as u32) as usize
}
