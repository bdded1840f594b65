//! A small picture of a level, in its own world.

use bevy::prelude::*;

use super::canvas::Canvas;
use super::easel::Easel;
use crate::app::view::{Art, Layer, Picture, Role, centre, facing, image, land_of};
use crate::sim::rules::{Cell, Level, Tile};

impl Art<'_> {
    /// The picture has a ring of cells round the level, for its rim.
    pub fn level_picture(&mut self, level: &Level, cell_px: i32) -> Handle<Image> {
        let palette = &self.palette.in_land(land_of(&level.name));
        let cells = ivec2(level.width, level.height);
        let size = (cells + 2) * cell_px;
        let mut canvas = Canvas::new(size, palette.colour(Role::Ground));
        let mut easel = Easel::new(IVec2::splat(cell_px), cell_px);
        let is_wall = |cell: Cell| {
            let is_inside = (0..cells.x).contains(&cell.x) && (0..cells.y).contains(&cell.y);
            !is_inside || level.tiles[level.index(cell)] == Tile::Wall
        };
        easel.paint_floor(&mut canvas, cells, palette);
        easel.paint_rim(&mut canvas, cells, &is_wall, palette);

        let on_cell = |cell| Layer::Piece.at(centre(cell));
        for (place, tile) in (0..).zip(&level.tiles) {
            let cell = Cell::new(place % cells.x, place / cells.x);
            match tile {
                Tile::Floor => {}
                Tile::Wall => easel.paint_wall(&mut canvas, cell, &is_wall, palette),
                Tile::Link { number, .. } => {
                    let portal = Picture::new("portal", usize::from(*number) - 1);
                    easel.stamp(&mut canvas, portal, on_cell(cell), palette);
                }
            }
        }
        for apple in &level.apples {
            easel.stamp(&mut canvas, "apple".into(), on_cell(*apple), palette);
        }
        for (snake, start) in level.starts.iter().enumerate() {
            let place = on_cell(start.head).with_rotation(facing(palette.face_way(start.heading)));
            for drawing in ["head", "pupils"] {
                easel.stamp(&mut canvas, Picture::new(drawing, snake), place, palette);
            }
        }
        self.keep(image(size.as_uvec2(), canvas.pixels.into_flattened()))
    }
}
