//! The shapes of a line chart.

use bevy::prelude::*;

use super::Role;
use super::raster::{Shape, UNITS};

const MARGIN: f32 = 10.0;
const DOT_SPACING: f32 = 5.0;

/// All the graphs of a chart share one scale, from zero.
#[derive(Clone)]
pub struct Graph {
    pub points: Vec<Vec2>,
    /// It is told from the other one by more than its colour.
    pub is_dotted: bool,
}

pub(super) fn shapes(size: UVec2, graphs: &[Graph]) -> Vec<Shape> {
    let room = size.as_vec2() * UNITS / size.y as f32 - 2.0 * MARGIN;
    let most = graphs
        .iter()
        .flat_map(|graph| &graph.points)
        .fold(Vec2::ONE, |most, point| most.max(*point));
    let place = |point: &Vec2| MARGIN + room * vec2(point.x / most.x, 1.0 - point.y / most.y);
    let mut shapes = vec![Shape::line(
        Role::Button,
        place(&Vec2::ZERO),
        place(&most.with_y(0.0)),
        1.0,
    )];
    for graph in graphs {
        let points: Vec<Vec2> = graph.points.iter().map(place).collect();
        let mut until_dot = 0.0;
        for (from, to) in points
            .iter()
            .zip(points.iter().skip(1))
            .filter(|(from, to)| from != to)
        {
            if !graph.is_dotted {
                shapes.push(Shape::line(Role::Accent, *from, *to, 1.4));
                continue;
            }
            while until_dot < from.distance(*to) {
                shapes.push(Shape::dot(
                    Role::Text,
                    from.move_towards(*to, until_dot),
                    1.4,
                ));
                until_dot += DOT_SPACING;
            }
            until_dot -= from.distance(*to);
        }
        let colour = if graph.is_dotted {
            Role::Text
        } else {
            Role::Accent
        };
        shapes.extend(points.last().map(|end| Shape::dot(colour, *end, 3.5)));
    }
    shapes
}
