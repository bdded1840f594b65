//! A replay packed small, as links and saved scores carry it.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use super::{Replay, ReplayError};

/// What follows the page's address in a link, before the packed replay.
pub const FRAGMENT: &str = "#replay=";
const COMPRESSION_LEVEL: u8 = 6;

impl Replay {
    pub fn pack(&self) -> Result<String, ReplayError> {
        Ok(URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(
            self.to_text()?.as_bytes(),
            COMPRESSION_LEVEL,
        )))
    }

    pub fn unpack(packed: &str) -> Result<Self, ReplayError> {
        if packed.len() > Self::MAX_BYTES {
            return Err(ReplayError::TooLarge);
        }
        let zipped = URL_SAFE_NO_PAD
            .decode(packed)
            .map_err(|_| ReplayError::BrokenLink)?;
        match decompress_to_vec_zlib_with_limit(&zipped, Self::MAX_BYTES) {
            Ok(text) => Self::read(&text),
            Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(ReplayError::TooLarge),
            Err(_) => Err(ReplayError::BrokenLink),
        }
    }

    /// Reads the link in a text, which may have other words around it.
    pub fn from_link(text: &str) -> Result<Self, ReplayError> {
        let (_, rest) = text.split_once(FRAGMENT).ok_or(ReplayError::NotAReplay)?;
        let is_packed = |mark: char| mark.is_ascii_alphanumeric() || mark == '-' || mark == '_';
        Self::unpack(
            rest.split(|mark| !is_packed(mark))
                .next()
                .unwrap_or_default(),
        )
    }
}
