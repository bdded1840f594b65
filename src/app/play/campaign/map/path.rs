//! The map's path, which runs to and fro like a snake, and the scenery beside it.

use bevy::prelude::*;

use crate::app::ui::{Decoration, Widget, centred};
use crate::app::view::{LANDS, Palette, Role};

const ROW_HEIGHT: f32 = 164.0;
const PATH_WIDTH: f32 = 18.0;
/// The space between the path's bends and the map's sides.
const MARGIN: f32 = 5.0;
const PROP_HEIGHTS: [f32; 3] = [64.0, 44.0, 54.0];

/// Where on the map a stop is, counted from the top left.
#[derive(Component, Clone, Copy)]
pub(super) struct Place {
    pub row: usize,
    pub column: usize,
}

impl Place {
    /// The place that the path comes to after `along` others in this row.
    pub fn along(row: usize, along: usize, columns: usize) -> Self {
        let column = if runs_right(row) {
            along
        } else {
            columns - 1 - along
        };
        Self { row, column }
    }
}

fn runs_right(row: usize) -> bool {
    row.is_multiple_of(2)
}

/// Spawns one row of the map, and returns the node whose children stand along its path.
pub(super) fn path_row<'a>(
    ground: &'a mut Widget,
    row: usize,
    columns: usize,
    land: usize,
    palette: &Palette,
) -> Widget<'a> {
    let flex_direction = if runs_right(row) {
        FlexDirection::Row
    } else {
        FlexDirection::RowReverse
    };
    let mut strip = ground.child(Node {
        height: px(ROW_HEIGHT),
        justify_content: JustifyContent::SpaceAround,
        padding: px(MARGIN + PATH_WIDTH).horizontal(),
        ..centred(flex_direction, 0.0)
    });
    let role = if palette.is_plain {
        Role::Dim
    } else {
        Role::Panel
    };
    let colour = BorderColor::all(palette.colour(role));
    let mut way_in = bend(runs_right(row), true, palette);
    // The path begins under the first signpost.
    if row == 0 {
        way_in.left = percent(60.0 / columns as f32);
        way_in.width = percent(40);
        way_in.border.left = px(0);
        way_in.border_radius = BorderRadius::ZERO;
    }
    strip.child((way_in, colour));
    strip.child((bend(!runs_right(row), false, palette), colour));
    if !palette.is_plain {
        scenery(&mut strip, row, columns, land);
    }
    strip
}

/// Half of a row's path, from its middle to one of its corners, drawn as two sides of a border.
fn bend(is_left: bool, is_upper: bool, palette: &Palette) -> Node {
    let radius = if palette.blocks {
        0.0
    } else {
        ROW_HEIGHT / 2.0
    };
    let mut node = Node {
        position_type: PositionType::Absolute,
        width: percent(50),
        height: px((ROW_HEIGHT + PATH_WIDTH) / 2.0),
        ..default()
    };
    if is_left {
        node.left = px(MARGIN);
        node.border.left = px(PATH_WIDTH);
    } else {
        node.right = px(MARGIN);
        node.border.right = px(PATH_WIDTH);
    }
    if is_upper {
        node.top = px(0);
        node.border.bottom = px(PATH_WIDTH);
    } else {
        node.bottom = px(0);
        node.border.top = px(PATH_WIDTH);
    }
    let corner = match (is_left, is_upper) {
        (true, true) => &mut node.border_radius.bottom_left,
        (true, false) => &mut node.border_radius.top_left,
        (false, true) => &mut node.border_radius.bottom_right,
        (false, false) => &mut node.border_radius.top_right,
    };
    *corner = px(radius);
    node
}

/// Stands props between the stops, above and below the path, and in the corners that it leaves free.
fn scenery(strip: &mut Widget, row: usize, columns: usize, land: usize) {
    let props = LANDS[land].scenery();
    let mut count = row * (2 * columns + 1);
    for gap in 0..=columns {
        for is_upper in [true, false] {
            let is_bend_on_left = runs_right(row) == is_upper;
            let gap_of_bend = if is_bend_on_left { 0 } else { columns };
            if gap == gap_of_bend {
                continue;
            }
            count += 1;
            let height = PROP_HEIGHTS[count % PROP_HEIGHTS.len()];
            let across = gap as f32 / columns as f32;
            let mut node = Node {
                position_type: PositionType::Absolute,
                left: percent(100.0 * across),
                // This centres a prop on its gap, and keeps those at the sides on the map.
                margin: UiRect::left(px(-height * across)),
                ..default()
            };
            if is_upper {
                node.top = px(MARGIN);
            } else {
                node.bottom = px(MARGIN);
            }
            strip
                .icon(props[count % props.len()], height)
                .with((Decoration, node));
        }
    }
}
