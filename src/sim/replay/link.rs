//! A replay packed small, as links and saved scores carry it.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use super::{Replay, ReplayError};
use crate::sim::rules::text::find_link;

/// What follows the page's address in a link, before the packed replay.
pub const FRAGMENT: &str = "#replay=";
const COMPRESSION_LEVEL: u8 = 6;

/// Compresses a text, and writes it with characters that a link can hold.
pub(super) fn pack(text: &str) -> String {
    URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(text.as_bytes(), COMPRESSION_LEVEL))
}

/// Undoes `pack`. A short link can unpack to gigabytes, so this stops at `most_bytes`.
pub(super) fn unpack(packed: &str, most_bytes: usize) -> Result<Vec<u8>, ReplayError> {
    if packed.len() > most_bytes {
        return Err(ReplayError::TooLarge);
    }
    let zipped = URL_SAFE_NO_PAD
        .decode(packed)
        .map_err(|_| ReplayError::BrokenLink)?;
    decompress_to_vec_zlib_with_limit(&zipped, most_bytes).map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => ReplayError::TooLarge,
        _ => ReplayError::BrokenLink,
    })
}

impl Replay {
    pub fn pack(&self) -> Result<String, ReplayError> {
        Ok(pack(&self.to_text()?))
    }

    pub fn unpack(packed: &str) -> Result<Self, ReplayError> {
        Self::read(&unpack(packed, Self::MAX_BYTES)?)
    }

    /// Reads the replay link in a text, which may have other words round it.
    pub fn from_link(text: &str) -> Result<Self, ReplayError> {
        let link = find_link(text, FRAGMENT).ok_or(ReplayError::NotAReplay)?;
        Self::unpack(link.payload)
    }
}
