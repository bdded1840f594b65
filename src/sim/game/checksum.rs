//! A hasher that gives the same sum on the desktop and in wasm, whose words differ in size.

use std::hash::Hasher;

#[derive(Default)]
pub struct Checksum(crc32fast::Hasher);

impl Hasher for Checksum {
    fn finish(&self) -> u64 {
        self.0.finish()
    }

    fn write(&mut self, bytes: &[u8]) {
        self.0.update(bytes);
    }

    // Lengths and the tags of enums arrive here too.
    fn write_usize(&mut self, number: usize) {
        self.write_u32(number as u32);
    }
}
