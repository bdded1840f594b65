//! Paints the floor, the walls and the pictures of a board on a canvas.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use super::canvas::{Canvas, Pixel};
use crate::app::view::art::paint;
use crate::app::view::scenery::{chequer_role, floor_pattern, has_details};
use crate::app::view::sketch::SHADOW_CELLS;
use crate::app::view::{Floor, LANDS, Layer, Palette, Picture, Role, centre};
use crate::sim::rules::{Cell, ring_round};

/// A shadow hides this part of the floor. A canvas mixes colours as they are stored, and not by
/// their light, so this is less than on the screen.
const SHADOW_PART: f32 = 0.22;

pub(super) struct Easel {
    /// Where the top left corner of the floor is.
    corner: IVec2,
    cell_px: i32,
    /// The RGBA bytes of each picture that has been needed so far.
    painted: HashMap<Picture, Vec<u8>>,
}

impl Easel {
    pub fn new(corner: IVec2, cell_px: i32) -> Self {
        Self {
            corner,
            cell_px,
            painted: HashMap::new(),
        }
    }

    /// Paints the floor of a board of this many cells.
    pub fn paint_floor(&mut self, canvas: &mut Canvas, cells: IVec2, palette: &Palette) {
        let cell_px = self.cell_px;
        canvas.fill(self.corner, cells * cell_px, palette.colour(Role::Floor));
        if floor_pattern(palette, cell_px as f32) != Floor::Chequer {
            return;
        }
        let has_details = has_details(cells, cell_px as f32, palette);
        for y in 0..cells.y {
            for x in 0..cells.x {
                let cell = Cell::new(x, y);
                let corner = self.corner + ivec2(x, y) * cell_px;
                let colour = palette.colour(chequer_role(cell));
                canvas.fill(corner, IVec2::splat(cell_px), colour);
                if has_details && let Some(detail) = LANDS[palette.land].floor_detail(cell) {
                    self.stamp(canvas, detail, Layer::Floor.at(centre(cell)), palette);
                }
            }
        }
    }

    /// Paints a world's wall round the board. `is_wall` tells of the cells on the board.
    pub fn paint_rim(
        &mut self,
        canvas: &mut Canvas,
        cells: IVec2,
        is_wall: &dyn Fn(Cell) -> bool,
        palette: &Palette,
    ) {
        if palette.is_plain {
            return;
        }
        let rim = ring_round(cells.x, cells.y);
        let floor = IRect::from_corners(IVec2::ZERO, cells - 1);
        let is_joined = |cell: Cell| {
            let point = ivec2(cell.x, cell.y);
            if floor.contains(point) {
                is_wall(cell)
            } else {
                floor.inflate(1).contains(point)
            }
        };
        for cell in rim {
            self.paint_wall(canvas, cell, &is_joined, palette);
        }
    }

    pub fn paint_wall(
        &mut self,
        canvas: &mut Canvas,
        cell: Cell,
        is_wall: &dyn Fn(Cell) -> bool,
        palette: &Palette,
    ) {
        let place = Layer::Piece.at(centre(cell));
        self.stamp(canvas, Picture::of_wall(cell, is_wall), place, palette);
        if has_details(IVec2::ONE, self.cell_px as f32, palette)
            && let Some(trim) = LANDS[palette.land].wall_trim(cell)
        {
            self.stamp(canvas, trim, place, palette);
        }
    }

    /// Paints a picture at its usual size, where a sprite with this transform would be.
    pub fn stamp(
        &mut self,
        canvas: &mut Canvas,
        picture: Picture,
        at: Transform,
        palette: &Palette,
    ) {
        let (middle, axes) = self.on_canvas(at);
        canvas.stamp(self.pixels(picture, palette), middle, axes);
    }

    pub fn stamp_shadow(
        &mut self,
        canvas: &mut Canvas,
        picture: Picture,
        mut at: Transform,
        palette: &Palette,
    ) {
        if palette.is_plain {
            return;
        }
        at.translation.y -= SHADOW_CELLS;
        let (middle, axes) = self.on_canvas(at);
        let mut shadow = self.pixels(picture, palette).to_vec();
        for pixel in &mut shadow {
            *pixel = [0, 0, 0, (f32::from(pixel[3]) * SHADOW_PART) as u8];
        }
        canvas.stamp(&shadow, middle, axes);
    }

    fn pixels(&mut self, picture: Picture, palette: &Palette) -> &[Pixel] {
        let bytes = self.painted.entry(picture).or_insert_with(|| {
            let px = self.cell_px as f32 * picture.shown_cells(palette);
            let image = paint(picture, px.round() as u32, palette);
            image.data.unwrap_or_default()
        });
        bytes.as_chunks().0
    }

    /// The middle and the axes of a picture, on a canvas whose y runs downward.
    fn on_canvas(&self, at: Transform) -> (Vec2, Mat2) {
        let flip = vec2(1.0, -1.0);
        let middle = self.corner.as_vec2() + at.translation.xy() * flip * self.cell_px as f32;
        let ahead = at.right().xy() * flip;
        (middle, Mat2::from_cols(ahead, ahead.perp()))
    }
}
