//! A picture of a game that runs in a world of its own, with its score and rules underneath.

use std::ops::Range;

use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use super::canvas::Canvas;
use crate::app::view::{
    Art, BodyTile, Floor, HAT_BEHIND_CELLS, Palette, Picture, Role, chequer_role, floor_pattern,
    unit, vanished_culprit,
};
use crate::sim::game::modes::target::is_against_clock;
use crate::sim::game::{DrawnAs, Position, Progress, Score, Segment, Snake, SnakeTraits, Trims};
use crate::sim::rules::{Board, Cell, Direction, Rules};
use crate::words::summary::RulesSummary;
use crate::words::time::run_time;
use crate::words::{number, tr};

// These are parts of a drawing's width. Drawings face right.
const WHOLE: Range<f32> = 0.0..1.0;
const BACK_HALF: Range<f32> = 0.0..0.5;
const FRONT_HALF: Range<f32> = 0.5..1.0;

/// The cells of a smaller board are no larger than those of a board with this side.
const FEWEST_CELLS_ACROSS: i32 = 12;

// The two lines of text are measured in parts of their band's height. A line's rise is the height
// of its baseline above the bottom of the picture.
const SCORE_SIZE: f32 = 0.38;
const SCORE_RISE: f32 = 0.55;
const RULES_SIZE: f32 = 0.2;
const RULES_RISE: f32 = 0.2;

/// Takes pictures of one game, and keeps what they all share.
pub struct Studio {
    /// The floor, the rim and the name of the rules.
    backdrop: Canvas,
    /// Where the top left corner of the floor is.
    corner: IVec2,
    cell_px: i32,
    /// The height of the band of text under the board.
    band_px: i32,
    /// The RGBA bytes of each picture that has been needed so far.
    painted: HashMap<Picture, Vec<u8>>,
}

impl Studio {
    /// The board's longer side gets up to `side_px` pixels.
    pub fn new(rules: &Rules, side_px: i32, art: &Art) -> Self {
        let board = &rules.board;
        let palette = &art.palette;
        let cells = ivec2(board.width, board.height);
        let cell_px = (side_px / cells.max_element().max(FEWEST_CELLS_ACROSS)).max(1);
        let floor = cells * cell_px;
        let rim_px = side_px / 80;
        let margin_px = 3 * rim_px;
        let band_px = side_px / 6;
        let narrowest_for_text = side_px * 2 / 3;
        let size = ivec2(floor.x.max(narrowest_for_text), floor.y + band_px) + 2 * margin_px;
        let corner = ivec2((size.x - floor.x) / 2, margin_px);

        let mut backdrop = Canvas::new(size, palette.colour(Role::Backdrop));
        if !board.wrap {
            backdrop.fill(
                corner - rim_px,
                floor + 2 * rim_px,
                palette.colour(Role::Rim),
            );
        }
        paint_floor(&mut backdrop, corner, cell_px, board, palette);

        let label = format!("{} · {}", tr!("snake"), RulesSummary::of(rules));
        let baseline = size.y - (band_px as f32 * RULES_RISE) as i32;
        let font_px = band_px as f32 * RULES_SIZE;
        backdrop.write(&label, baseline, font_px, palette.colour(Role::Dim));
        Self {
            backdrop,
            corner,
            cell_px,
            band_px,
            painted: HashMap::new(),
        }
    }

    /// A studio for pictures of the floor alone, with no rim and no words.
    pub fn bare(board: &Board, cell_px: i32, palette: &Palette) -> Self {
        let size = ivec2(board.width, board.height) * cell_px;
        let mut backdrop = Canvas::new(size, palette.colour(Role::Floor));
        paint_floor(&mut backdrop, IVec2::ZERO, cell_px, board, palette);
        Self {
            backdrop,
            corner: IVec2::ZERO,
            cell_px,
            band_px: 0,
            painted: HashMap::new(),
        }
    }

    /// Paints the game as it stands. This gives `None` for a world in which no game has begun.
    pub fn shoot(&mut self, game: &World, art: &Art) -> Option<Canvas> {
        let progress = game.resource::<Progress>();
        let mut snakes: Vec<(&Snake, Option<&Score>)> = game
            .try_query::<(&Snake, Option<&Score>)>()?
            .iter(game)
            .collect();
        snakes.sort_by_key(|(snake, _)| snake.index);

        let mut shot = Shot {
            canvas: self.backdrop.clone(),
            studio: self,
            game,
            art,
        };
        shot.draw_pieces()?;
        let mut scores = Vec::new();
        for (snake, score) in snakes {
            let is_shown = snake.is_alive() || progress.decision.is_some();
            if is_shown && !snake.body.is_empty() {
                shot.draw_snake(snake)?;
            }
            if let Some(score) = score {
                scores.push(number(score.points));
            }
        }
        let has_hundredths = is_against_clock(game.resource::<Rules>());
        let time = run_time(progress.time.as_millis() as u64, has_hundredths);
        let score = tr!("share-score", scores = scores.join(" : "));
        shot.write_caption(&format!("{score} · {time}"));
        Some(shot.canvas)
    }
}

fn paint_floor(canvas: &mut Canvas, corner: IVec2, cell_px: i32, board: &Board, palette: &Palette) {
    let size = ivec2(board.width, board.height) * cell_px;
    canvas.fill(corner, size, palette.colour(Role::Floor));
    if floor_pattern(palette, cell_px as f32) == Floor::Chequer {
        for cell in board.cells() {
            let cell_corner = corner + ivec2(cell.x, cell.y) * cell_px;
            let colour = palette.colour(chequer_role(cell));
            canvas.fill(cell_corner, IVec2::splat(cell_px), colour);
        }
    }
}

/// One picture, while it is being painted.
struct Shot<'a> {
    canvas: Canvas,
    studio: &'a mut Studio,
    game: &'a World,
    art: &'a Art<'a>,
}

impl Shot<'_> {
    fn stamp(&mut self, picture: Picture, cell: Cell, axes: Mat2, shown: Range<f32>) {
        self.stamp_at(picture, ivec2(cell.x, cell.y).as_vec2(), axes, shown);
    }

    /// `place` is a column and a row, which may lie between cells.
    fn stamp_at(&mut self, picture: Picture, place: Vec2, axes: Mat2, shown: Range<f32>) {
        let cell_px = self.studio.cell_px;
        let from_corner = (place + 0.5) * cell_px as f32;
        let middle = self.studio.corner.as_vec2() + from_corner;
        let painted = self.studio.painted.entry(picture);
        let bytes = painted.or_insert_with(|| self.art.pixels(picture, cell_px as u32));
        let (pixels, _) = bytes.as_chunks();
        self.canvas.stamp(pixels, middle, axes, shown);
    }

    fn draw_pieces(&mut self) -> Option<()> {
        let board = &self.game.resource::<Rules>().board;
        let mut pieces = self
            .game
            .try_query::<(&DrawnAs, &Position, Option<&Trims>)>()?;
        for (looks, &Position(cell), trims) in pieces.iter(self.game) {
            // The walls around the board are drawn as its rim.
            if !board.contains(cell) {
                continue;
            }
            self.stamp(
                Picture::new(looks.name, looks.mark),
                cell,
                Mat2::IDENTITY,
                WHOLE,
            );
            let Some(Trims(trims)) = trims else {
                continue;
            };
            for trim in trims {
                let angle = ivec2(trim.facing.x, trim.facing.y).as_vec2().to_angle();
                self.stamp(
                    Picture::new(trim.name, trim.mark),
                    cell,
                    Mat2::from_angle(angle),
                    WHOLE,
                );
            }
        }
        Some(())
    }

    fn draw_snake(&mut self, snake: &Snake) -> Option<()> {
        if let Some(crash) = snake.death {
            for drawing in vanished_culprit(crash) {
                self.stamp(
                    Picture::from(*drawing),
                    crash.culprit,
                    Mat2::IDENTITY,
                    WHOLE,
                );
            }
        }
        // The tail comes first, so that the front of a snake that crosses itself lies on top.
        for place in (0..snake.body.len()).rev() {
            self.draw_segment(snake, place)?;
        }
        let head = self.game.get::<Position>(snake.head())?.0;
        let eyes = if snake.is_alive() { "pupils" } else { "dazed" };
        for drawing in ["head", eyes] {
            self.stamp(
                Picture::new(drawing, snake.index),
                head,
                pointing(snake.heading),
                WHOLE,
            );
        }
        if let Some(hat) = self.art.palette.hat(snake.index) {
            let ahead = pointing(snake.heading).x_axis;
            let place = ivec2(head.x, head.y).as_vec2() - ahead * HAT_BEHIND_CELLS;
            self.stamp_at(
                hat.into(),
                place,
                Mat2::from_cols(-ahead.perp(), ahead),
                WHOLE,
            );
        }
        Some(())
    }

    fn draw_segment(&mut self, snake: &Snake, place: usize) -> Option<()> {
        let cell = self.game.get::<Position>(snake.body[place])?.0;
        let segment = *self.game.get::<Segment>(snake.body[place])?;
        let traits = self.game.resource::<SnakeTraits>();
        let tile = BodyTile::of(segment, cell, traits, &self.art.palette);
        let picture = |drawing| Picture::new(drawing, snake.index);

        let is_head = place == 0;
        let is_tail = place + 1 == snake.body.len();
        let is_tube = matches!(tile, BodyTile::Straight | BodyTile::Bend { .. });
        if !is_tube || (!is_head && !is_tail) {
            let mut axes = pointing(segment.entered);
            if tile.is_flipped() {
                axes.y_axis = -axes.y_axis;
            }
            self.stamp(picture(tile.drawing()), cell, axes, WHOLE);
            return Some(());
        }

        // At each end, the body stops in the middle of its cell.
        let straight = picture(BodyTile::Straight.drawing());
        if !is_tail {
            self.stamp(straight, cell, pointing(segment.entered), BACK_HALF);
        } else if !is_head {
            self.stamp(picture("joint"), cell, pointing(segment.left), WHOLE);
            self.stamp(straight, cell, pointing(segment.left), FRONT_HALF);
        }
        Some(())
    }

    fn write_caption(&mut self, words: &str) {
        if self.studio.band_px == 0 {
            return;
        }
        let band_px = self.studio.band_px as f32;
        let baseline = self.canvas.size.y - (band_px * SCORE_RISE) as i32;
        let colour = self.art.palette.colour(Role::Text);
        self.canvas
            .write(words, baseline, band_px * SCORE_SIZE, colour);
    }
}

/// The axes that turn a drawing to face that way, on a canvas whose y runs downward.
fn pointing(way: Direction) -> Mat2 {
    let ahead = unit(way) * vec2(1.0, -1.0);
    Mat2::from_cols(ahead, ahead.perp())
}
