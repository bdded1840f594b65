//! Reads the files that a player names, without trusting their size.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

/// Returns the start of a file. That is one byte more than `limit` at most, which is enough for
/// the caller to see that the file is too large.
pub fn read_at_most(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    let mut bytes = Vec::new();
    file.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
