//! Draws and sounds the game. It only reads: nothing here changes what happens.

mod art;
mod awake;
mod camera;
mod dark;
mod effects;
mod ghost;
mod glide;
mod motion;
mod pieces;
mod plot;
mod raster;
mod scenery;
mod sketch;
mod snake_body;
mod snake_ends;
mod snake_head;
mod sound;
mod synth;
mod theme;
mod trims;

pub use art::{Art, DRAWINGS, Picture, image};
pub use awake::Awake;
use bevy::prelude::*;
pub use camera::{Framing, Lens, Stage};
pub use dark::Shade;
pub use effects::Speck;
pub use ghost::Ghost;
pub use glide::Glide;
pub use motion::ReducedMotion;
pub use plot::Graph;
pub use snake_head::Correction;
pub use sound::Sound;
pub use synth::{RECIPES, SAMPLE_RATE_HZ};
pub use theme::{AskedTheme, Floor, Palette, Role, THEMES};

use crate::sim::rules::{Cell, Direction};

/// In `Update`, in this order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Draw {
    Style,
    Frame,
    /// Pictures are painted anew if the style or the size of a cell has changed.
    Paint,
    Board,
    /// What `Board` has sketched becomes sprites.
    Ink,
}

pub fn plugin(app: &mut App) {
    app.configure_sets(
        Update,
        (
            Draw::Style,
            Draw::Frame,
            Draw::Paint,
            Draw::Board,
            Draw::Ink,
        )
            .chain(),
    );
    app.add_plugins((
        theme::plugin,
        camera::plugin,
        art::plugin,
        awake::plugin,
        glide::plugin,
        sketch::plugin,
        scenery::plugin,
        pieces::plugin,
        snake_body::plugin,
        snake_ends::plugin,
        snake_head::plugin,
        ghost::plugin,
        (trims::plugin, dark::plugin),
        (motion::plugin, effects::plugin, sound::plugin),
    ));
}

/// From the bottom up. Overhead pieces and the mask around the board hide a snake that glides into them.
#[derive(Clone, Copy)]
enum Layer {
    Rim,
    Floor,
    GridLine,
    Halo,
    Piece,
    Ghost,
    Body,
    Joint,
    Tip,
    Head,
    Face,
    Overhead,
    Mask,
    RimPost,
    Timer,
    Dark,
    Effect,
}

impl Layer {
    fn at(self, point: Vec2) -> Transform {
        Transform::from_translation(point.extend(f32::from(self as u8)))
    }
}

/// One world unit is one cell, and the board's top left corner is the origin.
pub fn centre(cell: Cell) -> Vec2 {
    Vec2::new(cell.x as f32 + 0.5, -(cell.y as f32) - 0.5)
}

pub fn unit(direction: Direction) -> Vec2 {
    [Vec2::Y, Vec2::NEG_Y, Vec2::NEG_X, Vec2::X][direction as usize]
}

/// Turns a picture, which is drawn facing right.
pub fn facing(direction: Direction) -> Quat {
    Quat::from_rotation_z(unit(direction).to_angle())
}
