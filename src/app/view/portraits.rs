//! Pictures of a dressed snake for menus. They are made of the same drawings as a snake on the board.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;

use super::form::UNITS;
use super::palette::Palette;
use super::picture::{HAT_BEHIND_CELLS, Picture};
use super::raster::{Figure, over, paint_each};
use super::stretch::{Stretch, Turn};

/// The cells of the posed body from its tail on: the column and row of each, how many quarter turns
/// clockwise from the right the snake enters it, and how it goes on.
const POSE: [([i32; 2], i8, Turn); 7] = [
    ([0, 1], 0, Turn::Straight),
    ([1, 1], 0, Turn::Left),
    ([1, 0], -1, Turn::Right),
    ([2, 0], 0, Turn::Right),
    ([2, 1], 1, Turn::Left),
    ([3, 1], 0, Turn::Straight),
    ([4, 1], 0, Turn::Left),
];
// These are in cells of the pose, from the top left corner of its cell [0, 0].
const POSE_VIEW: Rect = Rect {
    min: vec2(-0.55, -1.2),
    max: vec2(5.85, 2.0),
};
const POSED_HEAD: Vec2 = vec2(4.5, 0.5);
const POSED_TIP: Vec2 = vec2(0.15, 1.5);
/// A portrait has a larger head than a snake on the board.
const POSED_HEAD_SCALE: f32 = 1.55;
/// A picture of a face is this many cells high, without a hat and with one.
const BARE_FACE_CELLS: f32 = 1.6;
const HATTED_FACE_CELLS: f32 = 1.8;
/// A hat takes room, so the face under it is this much lower.
const HATTED_FACE_DROP_CELLS: f32 = 0.2;
/// The place and the size of the pattern on a plain face, in cells from the middle of the head.
const BROW: Vec2 = vec2(0.0, -0.28);
const PATTERN_CELLS: f32 = 0.6;

/// A head that looks at the player, with its hat on top.
struct Face {
    head: Figure<'static>,
    pupils: Figure<'static>,
    hat: Option<Figure<'static>>,
    /// In a plain theme, only this tells the faces of one family apart.
    pattern: Option<Figure<'static>>,
    head_cells: f32,
}

impl Face {
    fn new(variant: usize, palette: &Palette) -> Self {
        let head = Picture::new("head", variant);
        let hat = palette.hat(variant);
        let pattern = Picture::new("pattern", variant);
        Self {
            head: head.figure(palette),
            pupils: Picture::new("pupils", variant).figure(palette),
            hat: hat.map(|hat| Picture::from(hat).figure(palette)),
            pattern: palette.is_plain.then(|| pattern.figure(palette)),
            head_cells: head.shown_cells(palette),
        }
    }

    /// The point is in cells from the middle of the head, and so is the width of its pixel.
    fn colour_at(&self, point: Vec2, pixel_cells: f32) -> Srgba {
        // The drawing's snout points to the right, and here it points down.
        let in_head = (vec2(point.y, -point.x) / self.head_cells + 0.5) * UNITS;
        let pixel_units = pixel_cells / self.head_cells * UNITS;
        let head = self.head.colour_at(in_head, pixel_units);
        let mut face = over(head, self.pupils.colour_at(in_head, pixel_units));
        if let Some(pattern) = &self.pattern {
            let in_pattern = ((point - BROW) / PATTERN_CELLS + 0.5) * UNITS;
            let pixel_units = pixel_cells / PATTERN_CELLS * UNITS;
            face = over(face, pattern.colour_at(in_pattern, pixel_units));
        }
        let Some(hat) = &self.hat else {
            return face;
        };
        let in_hat = (point + vec2(0.5, 0.5 + HAT_BEHIND_CELLS)) * UNITS;
        over(face, hat.colour_at(in_hat, pixel_cells * UNITS))
    }
}

pub(super) fn paint_face(variant: usize, size: UVec2, palette: &Palette) -> Vec<u8> {
    let face = Face::new(variant, palette);
    let (cells, drop) = match face.hat {
        Some(_) => (HATTED_FACE_CELLS, HATTED_FACE_DROP_CELLS),
        None => (BARE_FACE_CELLS, 0.0),
    };
    paint_each(size, &|point, pixel_units| {
        let point = (point / UNITS - 0.5) * cells - vec2(0.0, drop);
        face.colour_at(point, pixel_units / UNITS * cells)
    })
}

pub(super) fn paint_dressed(variant: usize, size: UVec2, palette: &Palette) -> Vec<u8> {
    let face = Face::new(variant, palette);
    let skin = Picture::of_body(Stretch::default(), variant, palette).figure(palette);
    let ornament = palette.tail_ornament(variant);
    let ornament = ornament.map(|name| Picture::new(name, variant).figure(palette));
    let cells_per_unit = POSE_VIEW.height() / UNITS;
    paint_each(size, &|point, pixel_units| {
        let point = POSE_VIEW.min + point * cells_per_unit;
        let pixel_cells = pixel_units * cells_per_unit;
        let mut colour = posed_body_at(point, pixel_cells, &skin, palette);
        if let Some(ornament) = &ornament {
            let in_ornament = (point - POSED_TIP + 0.5) * UNITS;
            colour = over(colour, ornament.colour_at(in_ornament, pixel_cells * UNITS));
        }
        let in_face = (point - POSED_HEAD) / POSED_HEAD_SCALE;
        if in_face.x.abs() < 1.0 {
            colour = over(
                colour,
                face.colour_at(in_face, pixel_cells / POSED_HEAD_SCALE),
            );
        }
        colour
    })
}

fn posed_body_at(point: Vec2, pixel_cells: f32, skin: &Figure, palette: &Palette) -> Srgba {
    let cell = point.floor().as_ivec2().to_array();
    let Some(place) = POSE.iter().position(|(posed, ..)| *posed == cell) else {
        return skin.clear();
    };
    let (_, quarter_turns, turn) = POSE[place];
    let unturn = Vec2::from_angle(-FRAC_PI_2 * f32::from(quarter_turns));
    let in_cell = (unturn.rotate(point - point.floor() - 0.5) + 0.5) * UNITS;
    match Stretch::new(turn, false).between(-(place as f32), 1.0) {
        Some(stretch) if !palette.blocks => stretch.colour_at(skin, in_cell, pixel_cells * UNITS),
        _ => skin.colour_at(in_cell, pixel_cells * UNITS),
    }
}
