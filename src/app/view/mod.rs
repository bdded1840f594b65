//! Draws and sounds the game. It only reads: nothing here changes what happens.

mod art;
mod awake;
mod bulges;
mod buzz;
mod camera;
mod colour;
mod crash_marks;
mod crowd_marks;
mod dark;
mod effects;
mod following;
mod ghost;
mod glide;
mod motion;
mod music;
mod outfits;
mod pieces;
mod plot;
mod raster;
mod scenery;
mod sketch;
mod snake_body;
mod snake_ends;
mod snake_head;
mod sound;
mod stills;
mod synth;
mod theme;
mod trims;

pub use art::{Art, DRAWINGS, Picture, image};
pub use awake::Awake;
use bevy::prelude::*;
pub use bulges::Bulge;
pub use buzz::Buzz;
pub use camera::{Followed, Framing, Lens, Stage};
pub use crash_marks::vanished_culprit;
pub use crowd_marks::Crowned;
pub use dark::Shade;
pub use effects::{IsRecordRun, Speck};
pub use ghost::Ghost;
pub use glide::Glide;
pub use motion::ReducedMotion;
pub use music::{TUNES, TuneLoop};
pub use outfits::{Item, Price, WARDROBE, WishedOutfits};
pub use plot::Graph;
pub use scenery::{chequer_role, floor_pattern};
pub use snake_body::BodyTile;
pub use snake_head::{Correction, HAT_BEHIND_CELLS};
pub use sound::Sound;
pub use stills::{Canvas, Pixel, Studio};
pub use synth::{RECIPES, SAMPLE_RATE_HZ};
pub use theme::{AskedTheme, Floor, Palette, Role, THEMES};

use crate::sim::rules::{Cell, Direction};

/// The stages of drawing a frame, which run in `Update` in this order. A `SystemSet` is a label for
/// systems, so each file can say when its own run without naming those of other files.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Draw {
    /// The theme is chosen, and the glide follows the clock.
    Style,
    /// The camera is fitted to the board.
    Frame,
    /// Pictures are painted anew if the style or the size of a cell has changed.
    Paint,
    /// The sprites are brought up to date with the game.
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
        following::plugin,
        crowd_marks::plugin,
        art::plugin,
        awake::plugin,
        glide::plugin,
        motion::plugin,
        sketch::plugin,
    ));
    app.add_plugins((
        scenery::plugin,
        pieces::plugin,
        snake_body::plugin,
        bulges::plugin,
        snake_ends::plugin,
        snake_head::plugin,
        crash_marks::plugin,
        ghost::plugin,
        trims::plugin,
        dark::plugin,
        effects::plugin,
        sound::plugin,
        buzz::plugin,
    ));
}

/// What lies over what, from the bottom up. Overhead pieces, and the mask around the board, hide a
/// snake that glides into them.
#[derive(Clone, Copy)]
enum Layer {
    Rim,
    Floor,
    GridLine,
    Halo,
    Piece,
    Ghost,
    Bulge,
    Body,
    Joint,
    Tip,
    Spine,
    Spot,
    Head,
    Face,
    Hat,
    Overhead,
    Mask,
    RimPost,
    Timer,
    Dark,
    Effect,
}

impl Layer {
    /// Bevy draws a sprite with a greater z over one with a smaller z.
    fn depth(self) -> f32 {
        f32::from(self as u8)
    }

    fn at(self, point: Vec2) -> Transform {
        Transform::from_translation(point.extend(self.depth()))
    }
}

/// The centre of a cell in Bevy's world. One unit there is one cell, and the board's top left corner
/// is the origin. The world's y runs upward, so the board lies below zero.
pub fn centre(cell: Cell) -> Vec2 {
    Vec2::new(cell.x as f32 + 0.5, -(cell.y as f32) - 0.5)
}

/// One cell in that direction, in the world.
pub fn unit(direction: Direction) -> Vec2 {
    match direction {
        Direction::Up => Vec2::Y,
        Direction::Down => Vec2::NEG_Y,
        Direction::Left => Vec2::NEG_X,
        Direction::Right => Vec2::X,
    }
}

/// The rotation that makes a picture face that way. All pictures are drawn facing right.
pub fn facing(direction: Direction) -> Quat {
    Quat::from_rotation_z(unit(direction).to_angle())
}
