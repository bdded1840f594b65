//! The forms that drawings are made of. Each is known by how far any point is from its edge.

use bevy::prelude::*;
use serde::Deserialize;

use super::joins::Joins;

/// A drawing's height in its own units.
pub(super) const UNITS: f32 = 100.0;
/// A curve is followed in this many straight pieces.
const CURVE_PIECES: u8 = 8;

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Form {
    /// The numbers are the centre and the radius.
    Circle([f32; 3]),
    /// The numbers are the centre, both radii and a clockwise turn in degrees.
    Ellipse([f32; 5]),
    /// The numbers are both ends and half the width.
    Line([f32; 5]),
    /// The numbers are the centre, the size and the corners' radius.
    Box([f32; 5]),
    Polygon(Vec<[f32; 2]>),
    /// A brush stroke: its start, a point that it bends toward, and its end. Each of the three has
    /// a place and half a width.
    Curve([[f32; 3]; 3]),
    /// The whole square, less a margin on each side where no wall joins it. The numbers are the
    /// margins at the sides, the top and the bottom, the corners' radius, the depth of the
    /// scallops along the edge, and how many of those a side has.
    Mass([f32; 6]),
}

impl Form {
    /// The distance from a point to the form's edge, which is negative for a point inside.
    pub fn distance(&self, point: Vec2, joins: Joins) -> f32 {
        match *self {
            Self::Circle([x, y, radius]) => point.distance(vec2(x, y)) - radius,
            Self::Ellipse([x, y, across, down, degrees]) => {
                let radii = vec2(across, down);
                let mut upright = point - vec2(x, y);
                if degrees != 0.0 {
                    upright = Vec2::from_angle(-degrees.to_radians()).rotate(upright);
                }
                // Scaled like this the ellipse is a circle, and the slope turns a distance from
                // that circle back into one from the ellipse.
                let scaled = upright / radii;
                let slope = (scaled.normalize_or(Vec2::X) / radii).length();
                (scaled.length() - 1.0) / slope
            }
            Self::Line([x1, y1, x2, y2, half_width]) => {
                distance_to_stroke(point, [x1, y1, half_width], [x2, y2, half_width])
            }
            Self::Box([x, y, width, height, radius]) => {
                let past_x = (point.x - x).abs() - width / 2.0;
                let past_y = (point.y - y).abs() - height / 2.0;
                distance_to_corner(past_x, past_y, radius)
            }
            Self::Polygon(ref corners) => distance_to_polygon(point, corners),
            Self::Curve(curve) => distance_to_curve(point, curve),
            Self::Mass(mass) => distance_to_mass(point, mass, joins),
        }
    }

    /// A rectangle that holds the whole form.
    pub fn bounds(&self) -> Rect {
        let around = |x, y, reach| Rect::from_center_half_size(vec2(x, y), Vec2::splat(reach));
        match *self {
            Self::Circle([x, y, radius]) => around(x, y, radius),
            Self::Ellipse([x, y, across, down, 0.0]) => {
                Rect::from_center_half_size(vec2(x, y), vec2(across, down))
            }
            Self::Ellipse([x, y, across, down, _]) => around(x, y, across.max(down)),
            Self::Line([x1, y1, x2, y2, half_width]) => {
                Rect::new(x1, y1, x2, y2).inflate(half_width)
            }
            Self::Box([x, y, width, height, _]) => {
                Rect::from_center_size(vec2(x, y), vec2(width, height))
            }
            Self::Polygon(ref corners) => {
                let mut bounds = Rect::EMPTY;
                for corner in corners {
                    bounds = bounds.union_point(Vec2::from(*corner));
                }
                bounds
            }
            Self::Curve(curve) => {
                let mut bounds = Rect::EMPTY;
                for piece in 0..=CURVE_PIECES {
                    let [x, y, half_width] = point_of_curve(curve, piece);
                    bounds = bounds.union(around(x, y, half_width));
                }
                bounds
            }
            Self::Mass(_) => Rect::new(0.0, 0.0, UNITS, UNITS),
        }
    }
}

/// The distance to a rounded corner, from a point that is this far past each of its two sides.
fn distance_to_corner(past_x: f32, past_y: f32, radius: f32) -> f32 {
    let (x, y) = (past_x + radius, past_y + radius);
    if x > 0.0 && y > 0.0 {
        (x * x + y * y).sqrt() - radius
    } else {
        past_x.max(past_y)
    }
}

/// The distance to a straight stroke. Each end is a place and half a width.
fn distance_to_stroke(point: Vec2, from: [f32; 3], to: [f32; 3]) -> f32 {
    let (x, y) = (point.x - from[0], point.y - from[1]);
    let (run, rise) = (to[0] - from[0], to[1] - from[1]);
    let length_squared = run * run + rise * rise;
    let widening = to[2] - from[2];
    let mut along = x * run + y * rise;
    if widening != 0.0 {
        // The nearest part of a sloping side lies toward the stroke's wider end.
        let side = (length_squared - widening * widening).max(0.01).sqrt();
        along += (x * rise - y * run).abs() * widening / side;
    }
    let along = (along / length_squared).clamp(0.0, 1.0);
    let (x, y) = (x - along * run, y - along * rise);
    (x * x + y * y).sqrt() - from[2] - along * widening
}

/// The end of a piece of a quadratic Bézier curve, and half the width there.
fn point_of_curve([start, pull, end]: [[f32; 3]; 3], piece: u8) -> [f32; 3] {
    let part = piece as f32 / CURVE_PIECES as f32;
    let rest = 1.0 - part;
    let mix = |axis: usize| {
        rest * rest * start[axis] + 2.0 * rest * part * pull[axis] + part * part * end[axis]
    };
    [mix(0), mix(1), mix(2)]
}

fn distance_to_curve(point: Vec2, curve: [[f32; 3]; 3]) -> f32 {
    let mut distance = f32::MAX;
    let mut from = curve[0];
    for piece in 1..=CURVE_PIECES {
        let to = point_of_curve(curve, piece);
        distance = distance.min(distance_to_stroke(point, from, to));
        from = to;
    }
    distance
}

/// A point is inside a polygon if a ray from it to the right crosses an odd number of sides.
fn distance_to_polygon(point: Vec2, corners: &[[f32; 2]]) -> f32 {
    let mut distance = f32::MAX;
    let mut is_inside = false;
    let [mut x1, mut y1] = corners[corners.len() - 1];
    for &[x2, y2] in corners {
        distance = distance.min(distance_to_stroke(point, [x1, y1, 0.0], [x2, y2, 0.0]));
        let spans_ray = (y1 > point.y) != (y2 > point.y);
        if spans_ray && point.x < x1 + (point.y - y1) / (y2 - y1) * (x2 - x1) {
            is_inside = !is_inside;
        }
        (x1, y1) = (x2, y2);
    }
    if is_inside { -distance } else { distance }
}

/// Each quarter of a mass depends only on the three neighbours that touch it.
fn distance_to_mass(point: Vec2, mass: [f32; 6], joins: Joins) -> f32 {
    let [side, top, bottom, radius, depth, scallops] = mass;
    let half = UNITS / 2.0;
    let across = if point.x < half { -1 } else { 1 };
    let (down, end) = if point.y < half {
        (-1, top)
    } else {
        (1, bottom)
    };
    let notch = |along: f32| depth * (2.0 * (along * scallops / UNITS).fract() - 1.0).powi(2);
    let past_x = (point.x - half).abs() - half + side + notch(point.y);
    let past_y = (point.y - half).abs() - half + end + notch(point.x);
    match (joins.has(across, 0), joins.has(0, down)) {
        (false, false) => distance_to_corner(past_x, past_y, radius),
        (false, true) => past_x,
        (true, false) => past_y,
        (true, true) if joins.has(across, down) => -half,
        // The inside of a bend is the rounded corner of the floor that lies in it.
        (true, true) => -distance_to_corner(-past_x, -past_y, side.min(end).max(0.0)),
    }
}
