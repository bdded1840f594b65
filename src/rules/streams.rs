//! The random streams of a game, each made from the seed, a purpose and a number.

use bevy_rand::prelude::WyRand;
use rand::{Rng, RngExt, SeedableRng};

/// Stored replays depend on these numbers: add new ones, and never change one.
#[derive(Clone, Copy, Debug)]
pub enum Purpose {
    Apple = 1,
    Heading = 2,
    MovedApple = 3,
    Bonus = 4,
    Wall = 5,
    Daily = 6,
}

/// The `number`-th stream for a purpose. Each input passes through the generator before the next is
/// mixed in, so neighbouring seeds and numbers share nothing.
pub fn stream(seed: u64, purpose: Purpose, number: u64) -> WyRand {
    let generator = |state: u64| WyRand::from_seed(state.to_le_bytes());
    let mixed = [seed, purpose as u64, number]
        .into_iter()
        .fold(0, |mixed, part| generator(mixed ^ part).next_u64());
    generator(mixed)
}

/// A uniform index below `len`, drawn as 32 bits so that desktop and wasm agree.
pub fn index_below(stream: &mut WyRand, len: usize) -> usize {
    stream.random_range(0..len as u32) as usize
}
