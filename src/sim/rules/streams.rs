//! The random streams of a game, each made from the seed, a purpose and a number.
//!
//! With one shared generator, an extra draw by any rule would move every later apple. Here the
//! tenth apple has a stream of its own, so nothing else can disturb it.

use bevy_rand::prelude::WyRand;
use rand::{Rng, RngExt, SeedableRng};

/// What a stream is for. Stored replays depend on these numbers, so none may ever change. The
/// numbers 1 to 6 are taken, and a new rule gets its purpose from `Purpose::named`.
#[derive(Clone, Copy, Debug)]
pub struct Purpose(pub u64);

impl Purpose {
    pub const APPLE: Self = Self(1);
    pub const HEADING: Self = Self(2);
    pub const DAILY: Self = Self(6);

    /// Makes a purpose from the name of a rule's option.
    pub fn named(name: &str) -> Self {
        // This bit lies above any checksum, so a named purpose never equals a numbered one.
        const NAMED: u64 = 1 << 32;
        let checksum = crc32fast::hash(name.as_bytes());
        Self(NAMED | u64::from(checksum))
    }
}

/// Returns the stream of that number for a purpose. Each input passes through the generator before
/// the next is mixed in, so neighbouring seeds and numbers share nothing.
pub fn stream(seed: u64, purpose: Purpose, number: u64) -> WyRand {
    let mut mixed = 0;
    for part in [seed, purpose.0, number] {
        mixed = generator(mixed ^ part).next_u64();
    }
    generator(mixed)
}

fn generator(state: u64) -> WyRand {
    WyRand::from_seed(state.to_le_bytes())
}

/// Draws an index below `len`. It is drawn as 32 bits, because `usize` is wider on the desktop than
/// on the page, and both must get the same game.
pub fn index_below(stream: &mut WyRand, len: usize) -> usize {
    stream.random_range(0..len as u32) as usize
}
