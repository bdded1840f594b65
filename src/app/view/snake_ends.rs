//! The neck and the tapering tail, which glide between steps.
//!
//! A *place* is a distance along a snake, in cells from the centre of the head's cell. Each cell near
//! an end is drawn as its `Stretch`, cut to what the snake covers now. No picture leaves its cell,
//! so bends, wrapped edges and portals need no special case.

use bevy::prelude::*;

use super::glide::ShownGlide;
use super::sketch::Sketch;
use super::stretch::Stretch;
use super::{Draw, Layer, Palette, Picture, centre, unit};
use crate::sim::game::{Move, Position, Segment, Snake, SnakeTraits};
use crate::sim::rules::{Cell, Direction};

// So many segments at each end are drawn here, and not as tiles.
const NECK_PLACES: usize = 2;
const TAIL_PLACES: usize = 2;
/// A tail at rest reaches this far past the centre of its cell.
const TIP_CELLS: f32 = 0.45;
/// A tail's ornament is fixed to the spine this far from the very tip.
const ORNAMENT_CELLS: f32 = 0.15;
/// With `swap-ends` the face on the tail is this far from the tip.
const SLEEPER_CELLS: f32 = 0.4;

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

/// Where a snake begins and ends at one moment, as places.
#[derive(Clone, Copy)]
pub(super) struct Span {
    head: f32,
    tip: f32,
}

impl Span {
    pub fn at_rest(length: usize) -> Self {
        Self {
            head: 0.0,
            tip: length as f32 - 1.0 + TIP_CELLS,
        }
    }

    /// What the snake covers of the stretch at a place, if anything.
    pub fn cut(self, stretch: Stretch, place: usize) -> Option<Stretch> {
        let back_edge = place as f32 + 0.5;
        stretch.between(back_edge - self.tip, back_edge - self.head)
    }

    /// The drawing at the tip of the tail, if there is one and it lies on the stretch at this place.
    /// Its transform is from that of the stretch.
    pub fn ornament(
        self,
        stretch: Stretch,
        place: usize,
        snake: usize,
        traits: &SnakeTraits,
        palette: &Palette,
    ) -> Option<(Picture, Transform)> {
        let from_tip = if traits.swaps_ends {
            SLEEPER_CELLS
        } else {
            ORNAMENT_CELLS
        };
        let along = place as f32 + 0.5 - self.tip + from_tip;
        let is_under_head = self.tip - self.head < 1.0;
        if !(0.0..1.0).contains(&along) || is_under_head {
            return None;
        }
        let (point, angle) = stretch.turn.spine(along);
        let (name, angle) = if traits.swaps_ends {
            // The tail is going to be the head, so it has a pair of closed eyes already.
            ("sleeper", angle + std::f32::consts::PI)
        } else {
            (palette.tail_ornament(snake)?, angle)
        };
        let transform = Transform::from_translation(point.extend(0.0))
            .with_rotation(Quat::from_rotation_z(angle));
        Some((Picture::new(name, snake), transform))
    }
}

fn draw_ends(
    snakes: Query<(&Snake, &Move, &Opacity)>,
    segments: Query<(&Position, &Segment)>,
    traits: Res<SnakeTraits>,
    glide: ShownGlide,
    palette: Res<Palette>,
    mut sketch: ResMut<Sketch>,
) -> Result {
    for (snake, last_move, opacity) in &snakes {
        if !opacity.is_visible() || snake.body.is_empty() {
            continue;
        }
        let length = snake.body.len();
        let mut span = Span::at_rest(length);
        span.head += glide.head_lag(last_move);
        span.tip += glide.tail_lag(last_move);

        let mut cells = Vec::new();
        for place in end_places(length) {
            let (position, segment) = segments.get(snake.body[place])?;
            cells.push((place, position.0, *segment));
        }
        if let Some((vacated, old_tail)) = last_move.old_tail
            && !last_move.grows
        {
            // The tail is still on its way out of the cell that the game has already freed.
            cells.push((length, vacated, old_tail));
        }
        for (place, cell, segment) in cells {
            let stretch = Stretch::of(segment, cell, &traits);
            // In a theme of blocks the tiles show the whole body.
            if !palette.blocks
                && let Some(covered) = span.cut(stretch, place)
            {
                let picture = Picture::of_body(covered, snake.index, &palette);
                sketch.draw_raised(picture, Layer::Body.on_segment(segment, cell), opacity.0);
            }
            if let Some((picture, on_tile)) =
                span.ornament(stretch, place, snake.index, &traits, &palette)
            {
                let transform = Layer::Joint.on_segment(segment, cell) * on_tile;
                sketch.draw_raised(picture, transform, opacity.0);
            }
        }
    }
    Ok(())
}
