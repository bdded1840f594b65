//! A hasher that gives the same sum on the desktop and in the browser.

use std::hash::Hasher;

/// A CRC-32 of all that is hashed into it.
#[derive(Default)]
pub struct Checksum(crc32fast::Hasher);

impl Hasher for Checksum {
    fn finish(&self) -> u64 {
        self.0.finish()
    }

    fn write(&mut self, bytes: &[u8]) {
        self.0.update(bytes);
    }

    /// A `usize` has 64 bits on the desktop and 32 in wasm, so only 32 are summed. The lengths of
    /// lists and the tags of enums arrive here too.
    fn write_usize(&mut self, number: usize) {
        self.write_u32(number as u32);
    }
}
