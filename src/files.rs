//! Reads the files that a player names, without trusting their size.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

/// Reads one byte more than `limit` at most, which is enough for a reader to refuse the file.
pub fn read_at_most(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?
        .take(limit as u64 + 1)
        .read_to_end(&mut bytes)?;
    Ok(bytes)
}
