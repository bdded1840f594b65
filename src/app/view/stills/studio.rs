//! A picture of a game that runs in a world of its own, with its score and rules underneath.

use std::f32::consts::FRAC_PI_2;

use bevy::platform::collections::HashSet;
use bevy::prelude::*;

use super::canvas::Canvas;
use super::easel::Easel;
use crate::app::view::picture::HAT_BEHIND_CELLS;
use crate::app::view::snake_ends::Span;
use crate::app::view::snake_head::PUPIL_REACH_CELLS;
use crate::app::view::stretch::Stretch;
use crate::app::view::{
    Art, Layer, Palette, Picture, Role, centre, facing, unit, vanished_culprit,
};
use crate::sim::game::modes::target::is_against_clock;
use crate::sim::game::{
    DrawnAs, Position, Progress, Score, Segment, Snake, SnakeTraits, Trims, Wall,
};
use crate::sim::rules::{Board, Cell, Rules, Tile};
use crate::words::snakes::own_snake;
use crate::words::summary::RulesSummary;
use crate::words::time::run_time;
use crate::words::{number, tr};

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
    easel: Easel,
    /// The height of the band of text under the board.
    band_px: i32,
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

        let mut backdrop = Canvas::new(size, palette.colour(Role::Ground));
        let mut easel = Easel::new(corner, cell_px);
        if !board.wrap {
            let rim_colour = palette.colour(Role::Rim);
            backdrop.fill(corner - rim_px, floor + 2 * rim_px, rim_colour);
        }
        easel.paint_floor(&mut backdrop, cells, palette);
        if !board.wrap {
            easel.paint_rim(
                &mut backdrop,
                cells,
                &|cell| board.tile(cell) == Tile::Wall,
                palette,
            );
        }
        let band_corner = ivec2(0, size.y - band_px);
        backdrop.fill(
            band_corner,
            ivec2(size.x, band_px),
            palette.colour(Role::Backdrop),
        );

        let label = format!("{} · {}", tr!("snake"), RulesSummary::of(rules));
        let baseline = size.y - (band_px as f32 * RULES_RISE) as i32;
        let font_px = band_px as f32 * RULES_SIZE;
        backdrop.write(&label, baseline, font_px, palette.colour(Role::Dim));
        Self {
            backdrop,
            easel,
            band_px,
        }
    }

    /// A studio for pictures of the floor alone, with no rim and no words.
    pub fn bare(board: &Board, cell_px: i32, palette: &Palette) -> Self {
        let cells = ivec2(board.width, board.height);
        let mut backdrop = Canvas::new(cells * cell_px, palette.colour(Role::Floor));
        let mut easel = Easel::new(IVec2::ZERO, cell_px);
        easel.paint_floor(&mut backdrop, cells, palette);
        Self {
            backdrop,
            easel,
            band_px: 0,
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
            palette: &art.palette,
        };
        shot.draw_pieces()?;
        let mut scores = Vec::new();
        for (snake, score) in snakes {
            if snake.is_alive() || progress.decision.is_some() {
                shot.draw_snake(snake)?;
            }
            if let Some(score) = score {
                scores.push(score.points);
            }
        }
        let has_hundredths = is_against_clock(game.resource::<Rules>());
        let time = run_time(progress.time.as_millis() as u64, has_hundredths);
        let score = tr!(
            "share-score",
            scores = scores_in_words(&scores, game.resource())
        );
        shot.write_caption(&format!("{score} · {time}"));
        Some(shot.canvas)
    }
}

/// An arena has too many scores for one line, so it gets the player's own, or else the best.
fn scores_in_words(scores: &[u32], rules: &Rules) -> String {
    if rules.is_arena() {
        let own = own_snake(rules).and_then(|snake| scores.get(snake));
        return number(own.or(scores.iter().max()).copied().unwrap_or(0));
    }
    let each: Vec<String> = scores.iter().map(|points| number(*points)).collect();
    each.join(" : ")
}

/// One picture, while it is being painted.
struct Shot<'a> {
    canvas: Canvas,
    studio: &'a mut Studio,
    game: &'a World,
    palette: &'a Palette,
}

impl Shot<'_> {
    fn stamp(&mut self, picture: impl Into<Picture>, place: Transform) {
        let easel = &mut self.studio.easel;
        easel.stamp(&mut self.canvas, picture.into(), place, self.palette);
    }

    fn draw_pieces(&mut self) -> Option<()> {
        let game = self.game;
        let board = &game.resource::<Rules>().board;
        let mut pieces = game.try_query::<(Entity, &DrawnAs, &Position, Option<&Trims>)>()?;
        let mut walls = HashSet::new();
        for (piece, looks, &Position(cell), trims) in pieces.iter(game) {
            if game.get::<Wall>(piece).is_some() {
                walls.insert(cell);
                continue;
            }
            let place = Layer::Piece.at(centre(cell));
            self.stamp(Picture::new(looks.name, looks.mark), place);
            for trim in trims.iter().flat_map(|trims| &trims.0) {
                let angle = vec2(trim.facing.x as f32, -trim.facing.y as f32).to_angle();
                let place = place.with_rotation(Quat::from_rotation_z(angle));
                self.stamp(Picture::new(trim.name, trim.mark), place);
            }
        }
        // The walls around the board are part of the backdrop.
        let is_wall = |cell: Cell| walls.contains(&cell) || (!board.wrap && !board.contains(cell));
        for cell in walls.iter().filter(|cell| board.contains(**cell)) {
            let easel = &mut self.studio.easel;
            easel.paint_wall(&mut self.canvas, *cell, &is_wall, self.palette);
        }
        Some(())
    }

    fn draw_snake(&mut self, snake: &Snake) -> Option<()> {
        if let Some(crash) = snake.death {
            for drawing in vanished_culprit(crash) {
                self.stamp(*drawing, Layer::Piece.at(centre(crash.culprit)));
            }
        }
        let Some(head) = snake.body.front() else {
            return Some(());
        };
        let parts = self.body_parts(snake)?;
        for (picture, place) in &parts {
            let easel = &mut self.studio.easel;
            easel.stamp_shadow(&mut self.canvas, *picture, *place, self.palette);
        }
        for (picture, place) in parts {
            self.stamp(picture, place);
        }

        let head = centre(self.game.get::<Position>(*head)?.0);
        let way = self.palette.face_way(snake.heading);
        let mut place = Layer::Head.at(head).with_rotation(facing(way));
        self.stamp(Picture::new("head", snake.index), place);
        if snake.is_alive() {
            place.translation += (unit(snake.heading) * PUPIL_REACH_CELLS).extend(0.0);
            self.stamp(Picture::new("pupils", snake.index), place);
        } else {
            self.stamp(Picture::new("dazed", snake.index), place);
        }
        if let Some(hat) = self.palette.hat(snake.index) {
            let rotation = place.rotation * Quat::from_rotation_z(FRAC_PI_2);
            let place = Layer::Hat.at(head - unit(way) * HAT_BEHIND_CELLS);
            self.stamp(hat, place.with_rotation(rotation));
        }
        Some(())
    }

    /// The tail comes first, so that the front of a snake that crosses itself lies on top.
    fn body_parts(&self, snake: &Snake) -> Option<Vec<(Picture, Transform)>> {
        let traits = self.game.resource::<SnakeTraits>();
        let span = Span::at_rest(snake.body.len());
        let mut parts = Vec::new();
        for (place, entity) in snake.body.iter().enumerate().rev() {
            let cell = self.game.get::<Position>(*entity)?.0;
            let segment = *self.game.get::<Segment>(*entity)?;
            let stretch = Stretch::of(segment, cell, traits);
            let tile = Layer::Body.on_segment(segment, cell);
            if let Some(covered) = span.cut(stretch, place) {
                parts.push((Picture::of_body(covered, snake.index, self.palette), tile));
            }
            if let Some((picture, on_tile)) =
                span.ornament(stretch, place, snake.index, traits, self.palette)
            {
                parts.push((picture, tile * on_tile));
            }
        }
        Some(parts)
    }

    fn write_caption(&mut self, words: &str) {
        if self.studio.band_px == 0 {
            return;
        }
        let band_px = self.studio.band_px as f32;
        let baseline = self.canvas.size.y - (band_px * SCORE_RISE) as i32;
        let colour = self.palette.colour(Role::Text);
        self.canvas
            .write(words, baseline, band_px * SCORE_SIZE, colour);
    }
}
