//! Paints a vector drawing into pixels, with edges smoothed by their distance from each pixel.

use bevy::prelude::*;
use serde::Deserialize;

use super::Role;

/// A drawing's height in its own units.
pub(super) const UNITS: f32 = 100.0;

/// One shape of a drawing. Later shapes cover earlier ones.
#[derive(Deserialize)]
pub struct Shape {
    pub(super) fill: Role,
    alpha: Option<f32>,
    /// If this is given, only the outline is drawn, and this is its width.
    stroke: Option<f32>,
    #[serde(flatten)]
    form: Form,
}

impl Shape {
    /// How much of a pixel the shape covers. A pixel whose centre is on the edge is half covered.
    fn cover_of_pixel(&self, pixel: UVec2, px_per_unit: f32) -> f32 {
        let point = (pixel.as_vec2() + 0.5) / px_per_unit;
        let mut distance = self.form.distance(point);
        if let Some(width) = self.stroke {
            distance = distance.abs() - width / 2.0;
        }
        let cover = (0.5 - distance * px_per_unit).clamp(0.0, 1.0);
        cover * self.alpha.unwrap_or(1.0)
    }

    pub(super) fn line(fill: Role, from: Vec2, to: Vec2, half_width: f32) -> Self {
        Self {
            fill,
            alpha: None,
            stroke: None,
            form: Form::Line([from.x, from.y, to.x, to.y, half_width]),
        }
    }

    pub(super) fn dot(fill: Role, at: Vec2, radius: f32) -> Self {
        Self {
            fill,
            alpha: None,
            stroke: None,
            form: Form::Circle([at.x, at.y, radius]),
        }
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Form {
    /// The numbers are the centre and the radius.
    Circle([f32; 3]),
    /// The numbers are the centre, both radii and a clockwise turn in degrees.
    Ellipse([f32; 5]),
    /// The numbers are both ends and half the width.
    Line([f32; 5]),
    /// The numbers are the centre, the size and the corners' radius.
    Box([f32; 5]),
    Polygon(Vec<[f32; 2]>),
}

impl Form {
    /// The distance from a point to the form's edge, which is negative for a point inside.
    fn distance(&self, point: Vec2) -> f32 {
        match *self {
            Self::Circle([x, y, radius]) => point.distance(vec2(x, y)) - radius,
            Self::Ellipse([x, y, across, down, degrees]) => {
                let radii = vec2(across, down);
                let upright = Vec2::from_angle(-degrees.to_radians()).rotate(point - vec2(x, y));
                // Scaled like this the ellipse is a circle, and the slope turns a distance from
                // that circle back into one from the ellipse.
                let scaled = upright / radii;
                let slope = (scaled.normalize_or(Vec2::X) / radii).length();
                (scaled.length() - 1.0) / slope
            }
            Self::Line([x1, y1, x2, y2, half_width]) => {
                distance_to_line(point, vec2(x1, y1), vec2(x2, y2)) - half_width
            }
            Self::Box([x, y, width, height, radius]) => {
                let outside = (point - vec2(x, y)).abs() - vec2(width, height) / 2.0 + radius;
                outside.max(Vec2::ZERO).length() + outside.max_element().min(0.0) - radius
            }
            Self::Polygon(ref corners) => distance_to_polygon(point, corners),
        }
    }

    /// A rectangle that holds the whole form.
    fn bounds(&self) -> Rect {
        match *self {
            Self::Circle([x, y, radius]) => {
                Rect::from_center_half_size(vec2(x, y), Vec2::splat(radius))
            }
            Self::Ellipse([x, y, across, down, _]) => {
                Rect::from_center_half_size(vec2(x, y), Vec2::splat(across.max(down)))
            }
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
        }
    }
}

fn distance_to_line(point: Vec2, from: Vec2, to: Vec2) -> f32 {
    let along = (point - from).dot(to - from) / from.distance_squared(to);
    let nearest = from.lerp(to, along.clamp(0.0, 1.0));
    point.distance(nearest)
}

/// A point is inside a polygon if a ray from it to the right crosses an odd number of sides.
fn distance_to_polygon(point: Vec2, corners: &[[f32; 2]]) -> f32 {
    let mut distance = f32::MAX;
    let mut is_inside = false;
    for (number, corner) in corners.iter().enumerate() {
        let from = Vec2::from(*corner);
        let to = Vec2::from(corners[(number + 1) % corners.len()]);
        distance = distance.min(distance_to_line(point, from, to));
        let spans_ray = (from.y > point.y) != (to.y > point.y);
        if spans_ray {
            let crossing_x = from.x + (point.y - from.y) / (to.y - from.y) * (to.x - from.x);
            if point.x < crossing_x {
                is_inside = !is_inside;
            }
        }
    }
    if is_inside { -distance } else { distance }
}

/// Paints the shapes in their order, and returns RGBA bytes, row by row.
pub(super) fn paint(shapes: &[&Shape], size: UVec2, colour_of: impl Fn(Role) -> Srgba) -> Vec<u8> {
    let px_per_unit = size.y as f32 / UNITS;
    // Clear pixels carry a colour too, or filtering would give a moving sprite a dark fringe.
    let clear = match shapes.first() {
        Some(lowest) => colour_of(lowest.fill).with_alpha(0.0),
        None => Srgba::NONE,
    };
    let mut pixels = vec![clear.to_u8_array(); size.element_product() as usize];
    for shape in shapes {
        let colour = colour_of(shape.fill);
        let bounds = shape.form.bounds().inflate(shape.stroke.unwrap_or(0.0));
        let first = (bounds.min * px_per_unit).floor().as_uvec2();
        let end = (bounds.max * px_per_unit).ceil().as_uvec2().min(size);
        for y in first.y..end.y {
            for x in first.x..end.x {
                let cover = shape.cover_of_pixel(uvec2(x, y), px_per_unit);
                if cover > 0.0 {
                    let pixel = &mut pixels[(y * size.x + x) as usize];
                    *pixel = blend(*pixel, colour, cover);
                }
            }
        }
    }
    pixels.into_flattened()
}

fn blend(below: [u8; 4], colour: Srgba, cover: f32) -> [u8; 4] {
    let below = Srgba::from_u8_array(below);
    let alpha = cover + below.alpha * (1.0 - cover);
    let mixed = below.mix(&colour, cover / alpha);
    mixed.with_alpha(alpha).to_u8_array()
}
