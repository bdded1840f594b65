//! The neck and the tapering tail, which glide between steps.
//!
//! Places along a snake are counted in cells from the centre of the head's cell. Each cell near an end
//! is drawn as two half-cell strips and a round joint, cut to the stretch that the snake covers now.
//! No piece leaves its cell, so bends, wrapped edges and links need no case of their own.

use bevy::prelude::*;

use super::sketch::Sketch;
use super::{Draw, Glide, Layer, Palette, Picture, centre, facing, unit};
use crate::sim::game::{Move, Position, Segment, Snake, SnakeTraits};
use crate::sim::rules::{Cell, Direction};

/// These two match the drawing `taper`.
const TAPER_CELLS: f32 = 2.5;
const TIP_WIDTH: f32 = 20.0 / 37.0;
const BODY_WIDTH_CELLS: f32 = 0.74;
const NECK_PLACES: usize = 2;
const TAIL_PLACES: usize = 3;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_ends.in_set(Draw::Board));
}

/// Below 1 for a snake that has died in a game that goes on.
#[derive(Component)]
pub(super) struct Opacity(pub f32);

impl Default for Opacity {
    fn default() -> Self {
        Self(1.0)
    }
}

impl Opacity {
    pub fn tint(&self) -> Color {
        Color::WHITE.with_alpha(self.0)
    }
}

/// The places in a body of that length which no whole tile can show.
pub(super) fn end_places(length: usize) -> impl Iterator<Item = usize> {
    let neck = NECK_PLACES.min(length);
    (0..neck).chain(length.saturating_sub(TAIL_PLACES).max(neck)..length)
}

/// Where something is that has come part of the way from one cell to the next. Across an edge or a
/// link it is in two places: going in, and coming out.
pub(super) fn spots(from: Cell, to: Cell, way: Direction, part: f32) -> impl Iterator<Item = Vec2> {
    let coming_out = centre(to) - unit(way) * (1.0 - part);
    let going_in = (from.toward(way) != to).then(|| centre(from) + unit(way) * part);
    going_in.into_iter().chain([coming_out])
}

fn draw_ends(
    snakes: Query<(&Snake, &Move, &Opacity)>,
    segments: Query<(&Position, &Segment)>,
    (traits, glide): (Res<SnakeTraits>, Res<Glide>),
    palette: Res<Palette>,
    mut sketch: ResMut<Sketch>,
) -> Result {
    for (snake, made, opacity) in snakes
        .iter()
        .filter(|(.., opacity)| !palette.blocks && opacity.0 > 0.0)
    {
        let length = snake.body.len();
        let to_go = if made.to.is_some() {
            1.0 - glide.0
        } else {
            0.0
        };
        let vacated = made.old_tail.filter(|_| !made.grows);
        let tip = (length - 1) as f32 + if vacated.is_some() { to_go } else { 0.0 };
        let mut pen = Pen {
            sketch: &mut sketch,
            traits: *traits,
            variant: snake.index,
            tint: opacity.tint(),
            head: to_go,
            tip,
        };
        for place in end_places(length) {
            let (position, segment) = segments.get(snake.body[place])?;
            pen.draw_cell(place as f32, position.0, *segment);
        }
        let (tail, segment) = segments.get(snake.tail())?;
        match vacated {
            Some((cell, old)) => {
                pen.draw_cell(length as f32, cell, old);
                spots(cell, tail.0, segment.entered, glide.0)
                    .for_each(|spot| pen.draw_tip(spot, &palette));
            }
            None => pen.draw_tip(centre(tail.0), &palette),
        }
    }
    Ok(())
}

struct Pen<'a> {
    sketch: &'a mut Sketch,
    traits: SnakeTraits,
    variant: usize,
    tint: Color,
    /// The places between which the snake lies now.
    head: f32,
    tip: f32,
}

impl Pen<'_> {
    fn draw_cell(&mut self, place: f32, cell: Cell, segment: Segment) {
        let picture = |name| Picture {
            name,
            variant: self.variant,
        };
        if self.traits.is_gap(cell) {
            self.sketch
                .draw(picture("gap"), Layer::Body.at(centre(cell)))
                .tint = self.tint;
            return;
        }
        for (front, way) in [(place - 0.5, segment.left), (place, segment.entered)] {
            let (front, back) = (front.max(self.head), (front + 0.5).min(self.tip));
            if back > front {
                let middle = centre(cell) + unit(way) * (place - (front + back) / 2.0);
                let transform = Layer::Body
                    .at(middle)
                    .with_rotation(facing(way))
                    .with_scale(vec3(back - front, 1.0, 1.0));
                let from_tip = (self.tip - back).min(TAPER_CELLS);
                let strip = self.sketch.draw(picture("taper"), transform);
                (strip.tint, strip.part) = (
                    self.tint,
                    Some(Rect::new(from_tip, 0.0, from_tip + back - front, 1.0)),
                );
            }
        }
        if (self.head..=self.tip).contains(&place) {
            let width = TIP_WIDTH.lerp(1.0, ((self.tip - place) / TAPER_CELLS).min(1.0));
            let transform = Layer::Joint.at(centre(cell)).with_scale(Vec3::splat(width));
            self.sketch.draw(picture("joint"), transform).tint = self.tint;
        }
    }

    fn draw_tip(&mut self, at: Vec2, palette: &Palette) {
        let transform = Layer::Tip
            .at(at)
            .with_scale(Vec3::splat(TIP_WIDTH * BODY_WIDTH_CELLS));
        let colour = palette
            .variant(super::Role::Body, self.variant)
            .with_alpha(self.tint.alpha());
        self.sketch.draw("disc", transform).tint = colour.into();
    }
}
