//! The shapes of a line chart. `ui/chart.rs` adds the numbers and names round it.

use bevy::prelude::*;

use super::Role;
use super::form::{Form, UNITS};
use super::raster::Shape;

// These sizes are in hundredths of the chart's height.
const DOT_SPACING: f32 = 5.0;
const LINE_RADIUS: f32 = 1.4;
const GRID_RADIUS: f32 = 0.7;
const END_RADIUS: f32 = 3.5;

/// One line of a chart. All the graphs of a chart share one scale, which starts from zero.
#[derive(Clone)]
pub struct Graph {
    pub points: Vec<Vec2>,
    /// Dots tell this graph from the other one by more than its colour.
    pub is_dotted: bool,
}

impl Graph {
    /// The room that is left free on each side of a chart, as a share of its height.
    pub const MARGIN: f32 = 0.1;

    /// The values at the top right of a chart. The top is even, so the middle is a whole number too.
    pub fn extent(graphs: &[Self]) -> Vec2 {
        let mut most = Vec2::ONE;
        for point in graphs.iter().flat_map(|graph| &graph.points) {
            most = most.max(*point);
        }
        vec2(most.x.ceil(), (most.y / 2.0).ceil() * 2.0)
    }
}

pub(super) fn shapes(size: UVec2, graphs: &[Graph]) -> Vec<Shape> {
    let margin = Graph::MARGIN * UNITS;
    let room = size.as_vec2() * UNITS / size.y as f32 - 2.0 * margin;
    let extent = Graph::extent(graphs);
    // Values rise upward, but a picture counts down from its top.
    let place = |point: Vec2| margin + room * vec2(point.x / extent.x, 1.0 - point.y / extent.y);

    let mut shapes = Vec::new();
    for value in [0.0, extent.y / 2.0, extent.y] {
        let left = place(vec2(0.0, value));
        let right = place(vec2(extent.x, value));
        shapes.push(line(Role::Button, left, right, GRID_RADIUS));
    }
    for graph in graphs {
        let mut points: Vec<Vec2> = graph.points.iter().map(|point| place(*point)).collect();
        points.dedup();
        let colour = if graph.is_dotted {
            add_dots(&points, Role::Text, &mut shapes);
            Role::Text
        } else {
            add_lines(&points, Role::Accent, &mut shapes);
            Role::Accent
        };
        if let Some(end) = points.last() {
            shapes.push(dot(colour, *end, END_RADIUS));
        }
    }
    shapes
}

fn add_lines(points: &[Vec2], colour: Role, shapes: &mut Vec<Shape>) {
    for pair in points.windows(2) {
        shapes.push(line(colour, pair[0], pair[1], LINE_RADIUS));
    }
}

/// Spaces dots evenly along the whole way through the points.
fn add_dots(points: &[Vec2], colour: Role, shapes: &mut Vec<Shape>) {
    let mut until_dot = 0.0;
    for pair in points.windows(2) {
        let length = pair[0].distance(pair[1]);
        while until_dot < length {
            let at = pair[0].move_towards(pair[1], until_dot);
            shapes.push(dot(colour, at, LINE_RADIUS));
            until_dot += DOT_SPACING;
        }
        until_dot -= length;
    }
}

fn line(colour: Role, from: Vec2, to: Vec2, half_width: f32) -> Shape {
    Shape::new(colour, Form::Line([from.x, from.y, to.x, to.y, half_width]))
}

fn dot(colour: Role, at: Vec2, radius: f32) -> Shape {
    Shape::new(colour, Form::Circle([at.x, at.y, radius]))
}
