//! One file that carries everything saved from one machine or browser to another.

use serde::{Deserialize, Serialize};

use super::document::{decode, encode, make_fit, without_byte_order_mark};
use super::{OwnLevels, Records};
use crate::app::settings::Settings;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Export {
    pub settings: Settings,
    pub scores: Records,
    #[serde(default)]
    pub levels: OwnLevels,
}

impl Export {
    pub const MAX_BYTES: usize = 16 << 20;

    /// Whether a file is meant to be an export, sound or not.
    pub fn is_meant(bytes: &[u8]) -> bool {
        const VERSION_KEY: &[u8] = b"\"version\"";
        let bytes = without_byte_order_mark(bytes).trim_ascii_start();
        bytes.starts_with(b"{")
            && bytes
                .windows(VERSION_KEY.len())
                .any(|part| part == VERSION_KEY)
    }

    pub fn read(bytes: &[u8]) -> Result<Self, String> {
        if !Self::is_meant(bytes) {
            return Err(
                "this is not a Snake export, which is the file that Settings > Export writes"
                    .into(),
            );
        }
        if bytes.len() > Self::MAX_BYTES {
            return Err("the file is too large: an export may have 16 MiB".into());
        }
        let export = decode(bytes).and_then(|(export, version): (Self, _)| {
            Ok(Self {
                settings: make_fit((export.settings, version))?,
                scores: make_fit((export.scores, version))?,
                levels: make_fit((export.levels, version))?,
            })
        });
        export.map_err(|error| format!("this is no export that can be read: {error}"))
    }

    pub fn to_text(&self) -> String {
        encode(self)
    }
}
