//! A picture of a game that runs in a world of its own, with its score and rules underneath.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use super::canvas::Canvas;
use crate::app::view::{Art, Floor, Picture, Role, unit};
use crate::sim::game::{DrawnAs, Position, Progress, Score, Segment, Snake, SnakeTraits, Trims};
use crate::sim::rules::{Cell, Direction, Rules};
use crate::words::rules::rules_label;
use crate::words::time::exact_time;

const WHOLE: (f32, f32) = (0.0, 1.0);

pub(super) struct Studio {
    /// All that never changes.
    backdrop: Canvas,
    corner: IVec2,
    cell_px: i32,
    /// The height of the room for text.
    band_px: i32,
    pictures: HashMap<Picture, Vec<u8>>,
}

impl Studio {
    /// The board's longer side gets up to `side_px`.
    pub fn new(rules: &Rules, side_px: i32, art: &Art) -> Self {
        let (board, palette) = (&rules.board, &art.palette);
        let cells = ivec2(board.width, board.height);
        let cell_px = (side_px / cells.max_element()).clamp(1, side_px / 12);
        let (floor, rim, band_px) = (cells * cell_px, side_px / 80, side_px / 6);
        let size = ivec2(floor.x.max(side_px * 2 / 3), floor.y + band_px) + 6 * rim;
        let corner = ivec2((size.x - floor.x) / 2, 3 * rim);
        let mut backdrop = Canvas::new(size, palette.colour(Role::Backdrop));
        if !board.wrap {
            backdrop.fill(corner - rim, floor + 2 * rim, palette.colour(Role::Rim));
        }
        for Cell { x, y } in board.cells() {
            let is_alternate = palette.floor == Floor::Chequer && cell_px >= 4 && (x + y) % 2 == 1;
            let colour = palette.colour(if is_alternate {
                Role::FloorAlt
            } else {
                Role::Floor
            });
            backdrop.fill(
                corner + ivec2(x, y) * cell_px,
                IVec2::splat(cell_px),
                colour,
            );
        }
        let label = format!("Snake · {}", rules_label(&rules));
        backdrop.write(
            &label,
            size.y - band_px / 5,
            band_px as f32 / 5.0,
            palette.colour(Role::Dim),
        );
        Self {
            backdrop,
            corner,
            cell_px,
            band_px,
            pictures: HashMap::new(),
        }
    }

    pub fn shoot(&mut self, game: &World, art: &Art) -> Option<Canvas> {
        let mut canvas = self.backdrop.clone();
        let (board, traits) = (
            &game.resource::<Rules>().board,
            game.resource::<SnakeTraits>(),
        );
        let mut stamp = |picture: Picture, cell: Cell, axes: Mat2, shown| {
            let pixels = self
                .pictures
                .entry(picture)
                .or_insert_with(|| art.pixels(picture, self.cell_px as u32));
            let middle = self.corner.as_vec2()
                + (ivec2(cell.x, cell.y).as_vec2() + 0.5) * self.cell_px as f32;
            canvas.stamp(pixels, middle, axes, shown);
        };
        let mut pieces = game.try_query::<(&DrawnAs, &Position, Option<&Trims>)>()?;
        for (looks, at, trims) in pieces.iter(game).filter(|(_, at, _)| board.contains(at.0)) {
            stamp(
                Picture::new(looks.name, looks.mark),
                at.0,
                Mat2::IDENTITY,
                WHOLE,
            );
            for trim in trims.iter().flat_map(|trims| &trims.0) {
                let turn =
                    Mat2::from_angle(ivec2(trim.facing.x, trim.facing.y).as_vec2().to_angle());
                stamp(Picture::new(trim.name, trim.mark), at.0, turn, WHOLE);
            }
        }
        let mut snakes: Vec<_> = game
            .try_query::<(&Snake, Option<&Score>)>()?
            .iter(game)
            .collect();
        snakes.sort_by_key(|(snake, _)| snake.index);
        let is_over = game.resource::<Progress>().decision.is_some();
        for (snake, _) in snakes
            .iter()
            .filter(|(snake, _)| snake.is_alive() || is_over)
        {
            for (place, entity) in snake.body.iter().enumerate().rev() {
                let (at, segment) = (
                    game.get::<Position>(*entity)?.0,
                    *game.get::<Segment>(*entity)?,
                );
                let mut draw =
                    |name, axes, shown| stamp(Picture::new(name, snake.index), at, axes, shown);
                let (entered, left) = (pointing(segment.entered), pointing(segment.left));
                match place {
                    _ if traits.is_gap(at) && place > 0 => draw("gap", entered, WHOLE),
                    _ if art.palette.blocks => draw("block", entered, WHOLE),
                    0 if snake.body.len() == 1 => {}
                    0 => draw("straight", entered, (0.0, 0.5)),
                    _ if place + 1 == snake.body.len() => {
                        draw("straight", left, (0.5, 1.0));
                        draw("joint", left, WHOLE);
                    }
                    _ if segment.entered == segment.left => draw("straight", entered, WHOLE),
                    _ => draw("bend", Mat2::from_cols(entered.x_axis, left.x_axis), WHOLE),
                }
                if place == 0 {
                    draw("head", pointing(snake.heading), WHOLE);
                    draw(
                        if snake.is_alive() { "pupils" } else { "dazed" },
                        pointing(snake.heading),
                        WHOLE,
                    );
                }
            }
        }
        let scores: Vec<String> = snakes
            .iter()
            .filter_map(|(_, score)| Some(score.as_ref()?.points.to_string()))
            .collect();
        let time = exact_time(game.resource::<Progress>().time.as_millis() as u64);
        let (words, baseline) = (
            format!("Score {} · {time}", scores.join(" : ")),
            canvas.size.y - self.band_px * 11 / 20,
        );
        canvas.write(
            &words,
            baseline,
            self.band_px as f32 * 0.38,
            art.palette.colour(Role::Text),
        );
        Some(canvas)
    }
}

/// Turns a drawing, which faces right, on a canvas whose y runs downward.
fn pointing(way: Direction) -> Mat2 {
    let ahead = unit(way) * vec2(1.0, -1.0);
    Mat2::from_cols(ahead, ahead.perp())
}
