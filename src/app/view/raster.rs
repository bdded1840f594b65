//! Paints a vector drawing into pixels, with edges smoothed by their distance from each pixel.

use bevy::prelude::*;
use serde::Deserialize;

use super::Role;

/// A drawing's height in its own units.
pub(super) const UNITS: f32 = 100.0;

#[derive(Deserialize)]
pub struct Shape {
    pub(super) fill: Role,
    alpha: Option<f32>,
    /// Draws only the outline, this wide.
    stroke: Option<f32>,
    #[serde(flatten)]
    form: Form,
}

impl Shape {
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
    /// Centre and radius.
    Circle([f32; 3]),
    /// Centre, both radii and a clockwise turn in degrees.
    Ellipse([f32; 5]),
    /// Both ends and half the width.
    Line([f32; 5]),
    /// Centre, size and the corners' radius.
    Box([f32; 5]),
    Polygon(Vec<[f32; 2]>),
}

impl Form {
    /// Negative inside.
    fn distance(&self, point: Vec2) -> f32 {
        match *self {
            Self::Circle([x, y, radius]) => point.distance(vec2(x, y)) - radius,
            Self::Ellipse([x, y, across, down, degrees]) => {
                let radii = vec2(across, down);
                let scaled =
                    Vec2::from_angle(-degrees.to_radians()).rotate(point - vec2(x, y)) / radii;
                let slope = (scaled.normalize_or(Vec2::X) / radii).length();
                (scaled.length() - 1.0) / slope
            }
            Self::Line([x1, y1, x2, y2, half_width]) => {
                to_segment(point, vec2(x1, y1), vec2(x2, y2)) - half_width
            }
            Self::Box([x, y, width, height, radius]) => {
                let outside = (point - vec2(x, y)).abs() - vec2(width, height) / 2.0 + radius;
                outside.max(Vec2::ZERO).length() + outside.max_element().min(0.0) - radius
            }
            Self::Polygon(ref corners) => {
                let (mut nearest, mut sign) = (f32::MAX, 1.0);
                for (from, to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
                    let (from, to) = (Vec2::from(*from), Vec2::from(*to));
                    nearest = nearest.min(to_segment(point, from, to));
                    let spans_row = (from.y > point.y) != (to.y > point.y);
                    if spans_row
                        && point.x < from.x + (point.y - from.y) / (to.y - from.y) * (to.x - from.x)
                    {
                        sign = -sign;
                    }
                }
                sign * nearest
            }
        }
    }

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
            Self::Polygon(ref corners) => corners
                .iter()
                .fold(Rect::EMPTY, |all, corner| all.union_point((*corner).into())),
        }
    }
}

fn to_segment(point: Vec2, from: Vec2, to: Vec2) -> f32 {
    let along = (point - from).dot(to - from) / from.distance_squared(to);
    point.distance(from.lerp(to, along.clamp(0.0, 1.0)))
}

/// Returns RGBA bytes, row by row.
pub(super) fn paint(shapes: &[&Shape], size: UVec2, colour_of: impl Fn(Role) -> Srgba) -> Vec<u8> {
    let px_per_unit = size.y as f32 / UNITS;
    // Clear pixels carry a colour too, or filtering would give a moving sprite a dark fringe.
    let clear = shapes
        .first()
        .map_or(Srgba::NONE, |shape| colour_of(shape.fill).with_alpha(0.0));
    let mut pixels = clear.to_u8_array().repeat(size.element_product() as usize);
    for shape in shapes {
        let colour = colour_of(shape.fill);
        let bounds = shape.form.bounds().inflate(shape.stroke.unwrap_or(0.0));
        let from = (bounds.min * px_per_unit).floor().as_uvec2();
        let to = (bounds.max * px_per_unit).ceil().as_uvec2().min(size);
        for y in from.y..to.y {
            for x in from.x..to.x {
                let distance = shape
                    .form
                    .distance((vec2(x as f32, y as f32) + 0.5) / px_per_unit);
                let distance = shape
                    .stroke
                    .map_or(distance, |width| distance.abs() - width / 2.0);
                let cover = (0.5 - distance * px_per_unit).min(1.0) * shape.alpha.unwrap_or(1.0);
                if cover > 0.0 {
                    blend(
                        &mut pixels[(4 * (y * size.x + x)) as usize..][..4],
                        colour,
                        cover,
                    );
                }
            }
        }
    }
    pixels
}

fn blend(pixel: &mut [u8], colour: Srgba, cover: f32) {
    let below = Srgba::rgba_u8(pixel[0], pixel[1], pixel[2], pixel[3]);
    let alpha = cover + below.alpha * (1.0 - cover);
    pixel.copy_from_slice(
        &below
            .mix(&colour, cover / alpha)
            .with_alpha(alpha)
            .to_u8_array(),
    );
}
