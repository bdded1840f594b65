//! One file that carries everything saved from one machine or browser to another.

use serde::{Deserialize, Serialize};

use super::Records;
use super::document::{decode, encode, without_byte_order_mark};
use crate::settings::Settings;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Export {
    pub settings: Settings,
    pub scores: Records,
}

impl Export {
    pub const MAX_BYTES: usize = 16 << 20;

    /// Whether a file is meant to be an export, sound or not.
    pub fn is_meant(bytes: &[u8]) -> bool {
        without_byte_order_mark(bytes)
            .trim_ascii_start()
            .starts_with(b"{")
    }

    pub fn read(bytes: &[u8]) -> Result<Self, String> {
        if bytes.len() > Self::MAX_BYTES {
            return Err("the file is too large: an export may have 16 MiB".into());
        }
        decode(bytes).map_err(|error| format!("this is no export that can be read: {error}"))
    }

    pub fn to_text(&self) -> String {
        encode(self)
    }
}
