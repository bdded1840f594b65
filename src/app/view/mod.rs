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
mod drawings;
mod effects;
mod following;
mod form;
mod ghost;
mod glide;
mod joins;
mod lands;
mod motion;
mod music;
mod outfits;
mod palette;
mod picture;
mod pieces;
mod plot;
mod portraits;
mod raster;
mod recipe;
mod scenery;
mod sketch;
mod snake_body;
mod snake_ends;
mod snake_head;
mod sound;
mod stills;
mod stretch;
mod surroundings;
mod synth;
mod theme;
mod tour;
mod trims;
mod walls;

pub use art::{Art, image};
pub use awake::Awake;
use bevy::camera::primitives::Aabb;
use bevy::prelude::*;
use bevy::render::RenderApp;
pub use bulges::Bulge;
pub use buzz::Buzz;
pub use camera::{Followed, Framing, Lens, Stage};
pub use colour::Role;
pub use crash_marks::vanished_culprit;
pub use crowd_marks::Crowned;
pub use dark::Shade;
pub use drawings::DRAWINGS;
pub use effects::{IsRecordRun, Speck};
pub use ghost::Ghost;
pub use glide::Glide;
pub use lands::{LANDS, land_of};
pub use motion::ReducedMotion;
pub use music::{TUNES, TuneLoop};
pub use outfits::{Item, Price, WARDROBE, WishedOutfits};
pub use palette::Palette;
pub use picture::Picture;
pub use plot::Graph;
pub use snake_head::Correction;
pub use sound::Sound;
pub use stills::{Canvas, Pixel, Studio};
pub use surroundings::{Ornament, plugin as surroundings_plugin};
pub use synth::{RECIPES, SAMPLE_RATE_HZ};
pub use theme::{AskedTheme, Floor, THEMES};
pub use tour::AskedLand;

use crate::sim::game::Segment;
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
        tour::plugin,
        palette::plugin,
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
        walls::plugin,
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
    // What stands round the board is only for the eye, so an app that draws nothing does without.
    if app.get_sub_app(RenderApp).is_some() {
        app.add_plugins(surroundings_plugin);
    }
}

/// What lies over what, from the bottom up. Overhead pieces, and the mask around the board, hide a
/// snake that glides into them.
#[derive(Clone, Copy)]
enum Layer {
    Rim,
    Floor,
    FloorDetail,
    Shadow,
    Halo,
    Piece,
    Ghost,
    Body,
    Bulge,
    Joint,
    Head,
    Face,
    Hat,
    Overhead,
    Mask,
    Patch,
    Filler,
    RimPost,
    Prop,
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

    /// Where the picture of a snake's segment lies.
    fn on_segment(self, segment: Segment, cell: Cell) -> Transform {
        self.at(centre(cell)).with_rotation(facing(segment.entered))
    }
}

/// The bounds of a sprite that is one cell large before it is scaled. Bevy skips a sprite that has
/// bounds while it is out of view, which matters on a board that is larger than the window.
fn cell_bounds() -> Aabb {
    Aabb::from_min_max(vec3(-0.5, -0.5, 0.0), vec3(0.5, 0.5, 0.0))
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
