//! Paints a vector drawing into pixels, with edges smoothed by their distance from each pixel.

use bevy::prelude::*;
use serde::Deserialize;

use super::colour::{Ink, Role};
use super::form::{Form, UNITS};
use super::joins::Joins;

/// An edge is smoothed over one pixel, and no pixel is taken to be larger than this many units.
const LARGEST_PIXEL_UNITS: f32 = 5.0;

/// One shape of a drawing.
#[derive(Deserialize)]
pub struct Shape {
    pub(super) fill: Ink,
    alpha: Option<f32>,
    /// If this is given, only the outline is drawn, and this is its width.
    stroke: Option<f32>,
    /// The form is larger by this much all round, which also rounds its corners.
    #[serde(default)]
    grow: f32,
    /// The edge fades out over this distance.
    #[serde(default)]
    blur: f32,
    #[serde(default)]
    lies: Lies,
    /// Whether the shape is repeated upside down in the lower half, as the two sides of a head are.
    #[serde(default)]
    twice: bool,
    #[serde(flatten)]
    form: Form,
}

/// How a shape lies against those before it.
#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Lies {
    #[default]
    Over,
    /// The shape shows only where there is paint already, as a stripe or a shade does.
    Inside,
    Under,
}

impl Shape {
    pub(super) fn new(fill: Role, form: Form) -> Self {
        Self {
            fill: Ink::Role(fill),
            alpha: None,
            stroke: None,
            grow: 0.0,
            blur: 0.0,
            lies: Lies::Over,
            twice: false,
            form,
        }
    }
}

/// A shape with its colour, ready to paint.
#[derive(Clone, Copy)]
struct Coat<'a> {
    shape: &'a Shape,
    colour: Srgba,
    lies: Lies,
    grow: f32,
    bounds: Rect,
}

impl Coat<'_> {
    /// How much of the pixel at a point the coat covers. A pixel on the edge is half covered.
    fn cover(&self, mut point: Vec2, pixel_units: f32, joins: Joins) -> f32 {
        if self.shape.twice && point.y > UNITS / 2.0 {
            point.y = UNITS - point.y;
        }
        let Rect { min, max } = self.bounds;
        if point.x < min.x || point.x > max.x || point.y < min.y || point.y > max.y {
            return 0.0;
        }
        let mut distance = self.shape.form.distance(point, joins);
        if let Some(width) = self.shape.stroke {
            distance = distance.abs() - width / 2.0;
        }
        let edge_units = pixel_units + self.shape.blur;
        (0.5 - (distance - self.grow) / edge_units).clamp(0.0, 1.0)
    }
}

/// One or more drawings in their colours. It can tell the colour at any point, so it can be painted
/// flat, turned or bent.
#[derive(Default)]
pub(super) struct Figure<'a> {
    coats: Vec<Coat<'a>>,
    /// The neighbours that a `Form::Mass` reaches out to.
    pub joins: Joins,
}

impl<'a> Figure<'a> {
    pub fn add(&mut self, shapes: &'a [Shape], colour_of: &dyn Fn(Role) -> Srgba) {
        for shape in shapes {
            let colour = match shape.fill {
                Ink::Role(role) => colour_of(role),
                Ink::Fixed(colour) => colour,
            };
            let reach = shape.grow + shape.stroke.unwrap_or(0.0) / 2.0;
            let edge = (LARGEST_PIXEL_UNITS + shape.blur) / 2.0;
            self.coats.push(Coat {
                shape,
                colour: colour.with_alpha(shape.alpha.unwrap_or(1.0)),
                lies: shape.lies,
                grow: shape.grow,
                bounds: shape.form.bounds().inflate(reach + edge),
            });
        }
    }

    /// Draws a line round all the solid shapes so far, by laying a larger copy under each.
    pub fn outline(&mut self, colour: Srgba, width: f32) {
        for coat in self.coats.clone() {
            if coat.lies != Lies::Inside && coat.colour.alpha == 1.0 {
                self.coats.push(Coat {
                    colour,
                    lies: Lies::Under,
                    grow: coat.grow + width,
                    bounds: coat.bounds.inflate(width),
                    ..coat
                });
            }
        }
    }

    /// Clear pixels carry a colour too, or filtering would give a moving sprite a dark fringe.
    pub fn clear(&self) -> Srgba {
        let lowest = self.coats.first().map_or(Srgba::NONE, |coat| coat.colour);
        lowest.with_alpha(0.0)
    }

    /// The colour of a pixel that has its centre at this point, and is this many units wide.
    pub fn colour_at(&self, point: Vec2, pixel_units: f32) -> Srgba {
        blend_coats(&self.coats, self.clear(), point, pixel_units, self.joins)
    }

    /// Paints the figure flat, and returns RGBA bytes, row by row.
    pub fn paint(&self, size: UVec2) -> Vec<u8> {
        let pixel_units = UNITS / size.y as f32;
        let clear = self.clear();
        let mut bytes = Vec::new();
        for row in 0..size.y {
            let y = (row as f32 + 0.5) * pixel_units;
            // Most shapes miss most rows.
            let mut coats = self.coats.clone();
            coats.retain(|coat| {
                coat.shape.twice || (coat.bounds.min.y..coat.bounds.max.y).contains(&y)
            });
            for column in 0..size.x {
                let point = vec2((column as f32 + 0.5) * pixel_units, y);
                let colour = blend_coats(&coats, clear, point, pixel_units, self.joins);
                bytes.extend_from_slice(&bytes_of(colour));
            }
        }
        bytes
    }
}

fn blend_coats(coats: &[Coat], clear: Srgba, point: Vec2, pixel_units: f32, joins: Joins) -> Srgba {
    let mut colour = clear;
    for coat in coats {
        let is_hidden = match coat.lies {
            Lies::Over => false,
            Lies::Inside => colour.alpha == 0.0,
            Lies::Under => colour.alpha >= 1.0,
        };
        if is_hidden {
            continue;
        }
        let cover = coat.cover(point, pixel_units, joins);
        if cover == 0.0 {
            continue;
        }
        let mut paint = coat.colour;
        paint.alpha *= cover;
        colour = match coat.lies {
            Lies::Over => over(colour, paint),
            Lies::Inside => mixed(colour, paint, paint.alpha, colour.alpha),
            Lies::Under => over(paint, colour),
        };
    }
    colour
}

/// Lays one colour over another. Both may be see-through.
pub(super) fn over(below: Srgba, above: Srgba) -> Srgba {
    if above.alpha == 0.0 {
        return below;
    }
    let alpha = above.alpha + below.alpha * (1.0 - above.alpha);
    mixed(below, above, above.alpha / alpha, alpha)
}

fn mixed(from: Srgba, to: Srgba, part: f32, alpha: f32) -> Srgba {
    Srgba {
        red: from.red + (to.red - from.red) * part,
        green: from.green + (to.green - from.green) * part,
        blue: from.blue + (to.blue - from.blue) * part,
        alpha,
    }
}

/// Bevy's `to_u8_array` does the same, but takes several times as long in a debug build.
fn bytes_of(colour: Srgba) -> [u8; 4] {
    [
        (colour.red * 255.0 + 0.5) as u8,
        (colour.green * 255.0 + 0.5) as u8,
        (colour.blue * 255.0 + 0.5) as u8,
        (colour.alpha * 255.0 + 0.5) as u8,
    ]
}

/// Asks for the colour at the centre of each pixel, and returns RGBA bytes, row by row. Places and
/// the pixel's width are in units, of which the picture is 100 high.
pub(super) fn paint_each(size: UVec2, colour_at: &dyn Fn(Vec2, f32) -> Srgba) -> Vec<u8> {
    let pixel_units = UNITS / size.y as f32;
    let mut bytes = Vec::new();
    for row in 0..size.y {
        for column in 0..size.x {
            let point = vec2(column as f32 + 0.5, row as f32 + 0.5) * pixel_units;
            bytes.extend_from_slice(&bytes_of(colour_at(point, pixel_units)));
        }
    }
    bytes
}
