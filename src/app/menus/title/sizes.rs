//! How large the parts of the title are, on each shape of screen.

use bevy::prelude::*;

use crate::app::ui::ScreenShape;

/// All sizes are in units. That of a picture is its height, and that of a text its font's size.
pub(super) struct Sizes {
    pub width: f32,
    pub name: f32,
    pub snake: f32,
    pub play: f32,
    pub play_padding: f32,
    pub tile_padding: f32,
    pub tile_picture: f32,
    pub tile_caption: f32,
    /// Whether a tile's words stand beside its picture, or under it.
    pub tile_direction: FlexDirection,
}

impl Sizes {
    /// Under the board, on an upright phone.
    const PHONE: Self = Self {
        width: 420.0,
        name: 34.0,
        snake: 44.0,
        play: 30.0,
        play_padding: 5.0,
        tile_padding: 5.0,
        tile_picture: 50.0,
        tile_caption: 18.0,
        tile_direction: FlexDirection::Row,
    };
    /// Where there is room for little more than a finger's size.
    const TIGHT: Self = Self {
        width: 340.0,
        name: 28.0,
        snake: 36.0,
        play: 26.0,
        play_padding: 2.0,
        tile_padding: 2.0,
        tile_picture: 36.0,
        tile_caption: 15.0,
        ..Self::PHONE
    };
    const DESKTOP: Self = Self {
        width: 380.0,
        name: 50.0,
        snake: 56.0,
        play: 40.0,
        play_padding: 10.0,
        tile_padding: 6.0,
        tile_picture: 76.0,
        tile_caption: 20.0,
        tile_direction: FlexDirection::Column,
    };

    pub fn of(shape: &ScreenShape) -> Self {
        if shape.is_low || shape.tiles_across < 4 {
            Self::TIGHT
        } else if shape.docks_below || shape.is_wide {
            Self::PHONE
        } else {
            Self::DESKTOP
        }
    }
}
