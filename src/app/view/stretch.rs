//! One cell of a snake's body.
//!
//! A skin is drawn once, as a straight stretch from left to right. Every other cell is that drawing
//! bent round a corner, narrowed to a tail, swollen by a meal or cut off under the head.

use std::f32::consts::{FRAC_PI_2, PI};

use bevy::prelude::*;

use super::form::UNITS;
use super::raster::Figure;
use crate::sim::game::{Segment, SnakeTraits};
use crate::sim::rules::Cell;

/// Half the width of the drawing `straight`, in cells.
const HALF_WIDTH: f32 = 0.34;
/// A tail narrows over this many cells.
const TAPER_CELLS: f32 = 1.25;
// These two are parts of the body's width.
const TIP_WIDTH: f32 = 0.3;
const THREAD_WIDTH: f32 = 0.25;
/// The tip leaves this much room for its outline, in cells.
const TIP_ROOM: f32 = 0.07;
/// A tail has a picture for this many places in a cell, which is enough for it to glide.
const TAIL_STEPS_A_CELL: f32 = 16.0;
/// The head hides the cut in a neck, so a few places will do for that.
const NECK_STEPS_A_CELL: f32 = 4.0;
const SWELLING_STEPS: f32 = 4.0;
/// The fattest bulge adds this part of the body's width.
const MOST_SWELLING: f32 = 0.27;

/// Which way the body goes on from a cell that it entered from the left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) enum Turn {
    #[default]
    Straight,
    Left,
    Right,
}

/// The shape of the body in one cell. Its measures are in whole steps, so that pictures can be kept.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Stretch {
    pub turn: Turn,
    /// Across a hole of the mode `holes`, the body is only a thread.
    pub is_thread: bool,
    /// How much of the cell's front the snake has yet to reach.
    neck_steps: u8,
    /// How far the taper has come into the cell from behind.
    tail_steps: u8,
    swelling_steps: u8,
}

impl Stretch {
    pub fn new(turn: Turn, is_thread: bool) -> Self {
        Self {
            turn,
            is_thread,
            ..Self::default()
        }
    }

    /// The whole stretch of body on a cell.
    pub fn of(segment: Segment, cell: Cell, traits: &SnakeTraits) -> Self {
        let turn = if segment.left == segment.entered.clockwise() {
            Turn::Right
        } else if segment.entered == segment.left.clockwise() {
            Turn::Left
        } else {
            Turn::Straight
        };
        Self::new(turn, traits.is_gap(cell))
    }

    /// What a snake covers of this stretch if it lies from `tip` to `head`. Both are in cells from
    /// the stretch's back edge. This gives `None` if it covers nothing.
    pub fn between(self, tip: f32, head: f32) -> Option<Self> {
        let neck_steps = ((1.0 - head) * NECK_STEPS_A_CELL).round();
        let tail_steps = ((tip + TAPER_CELLS) * TAIL_STEPS_A_CELL).round();
        if neck_steps >= NECK_STEPS_A_CELL || tip >= 1.0 {
            return None;
        }
        // A cast turns a negative number into 0, which leaves that end whole.
        Some(Self {
            neck_steps: neck_steps as u8,
            tail_steps: tail_steps as u8,
            ..self
        })
    }

    /// This stretch with a bulge, whose size runs from 0 to 1.
    pub fn swollen(self, size: f32) -> Self {
        Self {
            swelling_steps: (size * SWELLING_STEPS).ceil() as u8,
            ..self
        }
    }

    /// The colour of a pixel of this stretch in a skin.
    pub fn colour_at(self, skin: &Figure, point: Vec2, pixel_units: f32) -> Srgba {
        let (along, aside) = self.turn.unbend(point / UNITS);
        let from_tip = along + TAPER_CELLS - self.tail_steps as f32 / TAIL_STEPS_A_CELL;
        if from_tip < 0.0 || along > 1.0 - self.neck_steps as f32 / NECK_STEPS_A_CELL {
            return skin.clear();
        }
        // Behind the middle of the round tip, distances are measured from that point.
        let behind = (TIP_ROOM + TIP_WIDTH * HALF_WIDTH - from_tip).max(0.0);
        let from_spine = (aside * aside + behind * behind).sqrt();
        let width = self.width(along, from_tip);
        // What lies beyond the flank narrows less, so that an outline keeps its weight.
        let beyond_flank = from_spine - width * HALF_WIDTH;
        let (in_skin, squeeze) = if beyond_flank < 0.0 {
            (from_spine / width, width)
        } else {
            let squeeze = width.min(1.0).sqrt();
            (HALF_WIDTH + beyond_flank / squeeze, squeeze)
        };
        // Spikes and feet have no room on the inside of a bend, and no skin has one at its very start.
        let is_cramped = beyond_flank > 0.0 && aside * self.turn.side() > 0.0;
        let along = if is_cramped { 0.0 } else { along };
        let point = vec2(along, 0.5 + in_skin.copysign(aside)) * UNITS;
        skin.colour_at(point, pixel_units / squeeze)
    }

    /// The width at one place, as a part of the body's usual width.
    fn width(self, along: f32, from_tip: f32) -> f32 {
        let tapered = (1.0 - from_tip / TAPER_CELLS).max(0.0);
        let mut width = 1.0 - (1.0 - TIP_WIDTH) * tapered * tapered;
        if self.is_thread {
            // A thread flares at both ends, to meet the whole cells beside it.
            return THREAD_WIDTH.lerp(width, (2.0 * along - 1.0).powi(6));
        }
        if self.swelling_steps > 0 {
            let swelling = MOST_SWELLING * self.swelling_steps as f32 / SWELLING_STEPS;
            width += swelling * (PI * along).sin().powi(2);
        }
        width
    }
}

impl Turn {
    /// This is 1 for a turn to the right, and -1 for one to the left.
    fn side(self) -> f32 {
        match self {
            Self::Straight => 0.0,
            Self::Left => -1.0,
            Self::Right => 1.0,
        }
    }

    /// How far along the spine a point of the cell lies, and how far to the right of it. The point
    /// is in cells from the top left corner. A bend is a quarter circle round one of the corners.
    fn unbend(self, point: Vec2) -> (f32, f32) {
        let from_corner = match self {
            Self::Straight => return (point.x, point.y - 0.5),
            Self::Left => point.y,
            Self::Right => 1.0 - point.y,
        };
        let radius = (point.x * point.x + from_corner * from_corner).sqrt();
        let along = point.x.atan2(from_corner) / FRAC_PI_2;
        (along, self.side() * (0.5 - radius))
    }

    /// The point of the spine that is this far along, from the middle of the cell with y upward, and
    /// the angle at which the spine runs there.
    pub fn spine(self, along: f32) -> (Vec2, f32) {
        if self == Self::Straight {
            return (vec2(along - 0.5, 0.0), 0.0);
        }
        let angle = along * FRAC_PI_2;
        let point = vec2(angle.sin() - 1.0, self.side() * (angle.cos() - 1.0)) / 2.0;
        (point, -self.side() * angle)
    }
}
