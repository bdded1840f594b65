//! Colours as the files in `assets` write them.

use bevy::prelude::*;
use serde::Deserialize;
use serde::de::value::{Error, StrDeserializer};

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

/// The colour of a shape. A role follows the theme, and a fixed colour is the same in all.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "String")]
pub(super) enum Ink {
    Role(Role),
    Fixed(Srgba),
}

impl TryFrom<String> for Ink {
    type Error = Error;

    fn try_from(text: String) -> Result<Self, Error> {
        match Srgba::hex(&text) {
            Ok(colour) => Ok(Self::Fixed(colour)),
            Err(_) => Role::deserialize(StrDeserializer::new(&text)).map(Self::Role),
        }
    }
}

/// What a colour is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    Backdrop,
    Panel,
    Button,
    /// A tile that is switched on.
    Chosen,
    /// The four ways to play each have one of these on the title.
    TileGreen,
    TileBlue,
    TilePink,
    TileOrange,
    Text,
    Dim,
    Accent,
    OnAccent,
    Trophy,
    /// What lies round the board.
    Ground,
    Floor,
    FloorAlt,
    /// Marks that are drawn straight on the floor.
    OnFloor,
    /// The place that a box is to be pushed to.
    Goal,
    Rim,
    Wall,
    Mortar,
    Wood,
    Apple,
    Leaf,
    Stem,
    Gold,
    OnGold,
    Eye,
    Pupil,
    Shine,
    Alarm,
    PortalCore,
    Stone,
    OnStone,
    Steel,
    Poison,
    Bone,
    OnBone,
    Fire,
    Wing,
    Night,
    Ghost,
    /// This colour differs from snake to snake, and so do the next three.
    Body,
    /// The lighter stripe along a body's back.
    Sheen,
    Mark,
    Outline,
    /// This colour differs from one pair of pieces to the next.
    Portal,
    /// White, for a picture that is tinted where it is used.
    Plain,
}
