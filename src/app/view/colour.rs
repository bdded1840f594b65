//! A colour as the files in `assets` write it.

use bevy::prelude::*;
use serde::Deserialize;

/// A colour that is written in hexadecimal, such as `#33aa55`.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub(super) struct Hex(pub Srgba);

impl TryFrom<String> for Hex {
    type Error = bevy::color::HexColorError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Srgba::hex(text).map(Self)
    }
}
