//! The neck and the tapering tail, which glide between steps.
//!
//! A *place* is a distance along a snake, in cells from the centre of the head's cell. Each cell
//! near an end is drawn as two half-cell strips and a round joint, cut to the stretch that the snake
//! covers now. No strip leaves its cell, so bends, wrapped edges and portals need no special case.

use bevy::prelude::*;

use super::glide::ShownGlide;
use super::sketch::Sketch;
use super::{Draw, Layer, Palette, Picture, Role, centre, facing, unit};
use crate::sim::game::{Move, Position, Segment, Snake, SnakeTraits};
use crate::sim::rules::{Cell, Direction};

// These three match the drawing `taper`.
const TAPER_CELLS: f32 = 2.5;
/// The width of the tail's tip, as a part of the body's width.
const TIP_WIDTH: f32 = 20.0 / 37.0;
const BODY_WIDTH_CELLS: f32 = 0.74;
/// The width of the drawing `gap`, as a part of the body's width.
const GAP_WIDTH: f32 = 9.0 / 37.0;

// So many segments at each end are drawn here, and not as tiles.
const NECK_PLACES: usize = 2;
const TAIL_PLACES: usize = 3;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_ends.in_set(Draw::Board));
}

/// How solid a snake looks. It falls from 1 to 0 when the snake dies in a game that goes on.
#[derive(Component)]
pub(super) struct Opacity(pub f32);

impl Default for Opacity {
    fn default() -> Self {
        Self(1.0)
    }
}

impl Opacity {
    pub fn is_visible(&self) -> bool {
        self.0 > 0.0
    }

    /// The colour that a snake's sprites are multiplied by.
    pub fn tint(&self) -> Color {
        Color::WHITE.with_alpha(self.0)
    }
}

/// The places in a body of that length which no whole tile can show.
pub(super) fn end_places(length: usize) -> impl Iterator<Item = usize> {
    let neck_end = NECK_PLACES.min(length);
    let tail_start = length.saturating_sub(TAIL_PLACES).max(neck_end);
    (0..neck_end).chain(tail_start..length)
}

/// Where something is that has come part of the way from one cell to the next. Across an edge or a
/// portal it is in two places: going in, and coming out.
pub(super) fn spots(from: Cell, to: Cell, way: Direction, part: f32) -> Vec<Vec2> {
    let coming_out = centre(to) - unit(way) * (1.0 - part);
    if from.toward(way) == to {
        return vec![coming_out];
    }
    let going_in = centre(from) + unit(way) * part;
    vec![going_in, coming_out]
}

fn draw_ends(
    snakes: Query<(&Snake, &Move, &Opacity)>,
    segments: Query<(&Position, &Segment)>,
    traits: Res<SnakeTraits>,
    glide: ShownGlide,
    palette: Res<Palette>,
    mut sketch: ResMut<Sketch>,
) -> Result {
    if palette.blocks {
        return Ok(());
    }
    for (snake, last_move, opacity) in &snakes {
        if !opacity.is_visible() || snake.body.is_empty() {
            continue;
        }
        let length = snake.body.len();
        let mut pen = Pen {
            sketch: &mut sketch,
            traits: *traits,
            snake: snake.index,
            tint: opacity.tint(),
            head_place: glide.head_lag(last_move),
            tip_place: (length - 1) as f32 + glide.tail_lag(last_move),
        };
        for place in end_places(length) {
            let (position, segment) = segments.get(snake.body[place])?;
            pen.draw_cell(place as f32, position.0, *segment);
        }

        let (tail_position, tail) = segments.get(snake.tail())?;
        if let Some((vacated, old_tail)) = last_move.old_tail
            && !last_move.grows
        {
            // The tail is still on its way out of the cell that the game has already freed.
            pen.draw_cell(length as f32, vacated, old_tail);
            for spot in spots(vacated, tail_position.0, tail.entered, glide.part()) {
                pen.draw_tip(spot, &palette);
            }
        } else {
            pen.draw_tip(centre(tail_position.0), &palette);
        }
    }
    Ok(())
}

/// Draws the ends of one snake, which now lies between `head_place` and `tip_place`.
struct Pen<'a> {
    sketch: &'a mut Sketch,
    traits: SnakeTraits,
    snake: usize,
    tint: Color,
    head_place: f32,
    tip_place: f32,
}

impl Pen<'_> {
    fn draw_cell(&mut self, place: f32, cell: Cell, segment: Segment) {
        // The front half of a cell points the way that the snake left, and the back half the way
        // that it entered.
        self.draw_strip(place, cell, place - 0.5, segment.left);
        self.draw_strip(place, cell, place, segment.entered);
        if (self.head_place..=self.tip_place).contains(&place) {
            let thickness = ((self.tip_place - place) / TAPER_CELLS).min(1.0);
            let size = Vec3::splat(TIP_WIDTH.lerp(1.0, thickness));
            if self.traits.is_gap(cell) {
                self.draw(
                    "round",
                    Layer::Joint
                        .at(centre(cell))
                        .with_scale(Vec3::splat(GAP_WIDTH)),
                );
            } else {
                self.draw("round", Layer::Joint.at(centre(cell)).with_scale(size));
                self.draw("spot", Layer::Spot.at(centre(cell)).with_scale(size));
            }
        }
    }

    /// Draws what the snake covers of the half cell that begins at `half_start`.
    fn draw_strip(&mut self, cell_place: f32, cell: Cell, half_start: f32, way: Direction) {
        let front = half_start.max(self.head_place);
        let back = (half_start + 0.5).min(self.tip_place);
        let length = back - front;
        if length <= 0.0 {
            return;
        }
        let middle = centre(cell) + unit(way) * (cell_place - (front + back) / 2.0);
        let transform = Layer::Body
            .at(middle)
            .with_rotation(facing(way))
            .with_scale(vec3(length, 1.0, 1.0));
        if self.traits.is_gap(cell) {
            self.draw("gap", transform);
            return;
        }
        let from_tip = (self.tip_place - back).min(TAPER_CELLS);
        // The spine lies over all the strips and joints, or they would cut into it at a bend.
        for (drawing, layer) in [("taper", Layer::Body), ("spine", Layer::Spine)] {
            let transform = transform.with_translation(middle.extend(layer.depth()));
            let strip = self
                .sketch
                .draw(Picture::new(drawing, self.snake), transform);
            strip.tint = self.tint;
            strip.part = Some(Rect::new(from_tip, 0.0, from_tip + length, 1.0));
        }
    }

    fn draw_tip(&mut self, at: Vec2, palette: &Palette) {
        let size = Vec3::splat(TIP_WIDTH * BODY_WIDTH_CELLS);
        let colour = palette.variant(Role::Body, self.snake);
        let tip = self.sketch.draw("disc", Layer::Tip.at(at).with_scale(size));
        tip.tint = colour.with_alpha(self.tint.alpha()).into();
    }

    fn draw(&mut self, drawing: &'static str, transform: Transform) {
        let picture = Picture::new(drawing, self.snake);
        self.sketch.draw(picture, transform).tint = self.tint;
    }
}
