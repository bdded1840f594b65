//! Arranges the controls of a menu in rows, columns and grids.
//!
//! Bevy lays nodes out by the rules of CSS, so `Node`'s fields mean what flexbox and grid do on a page.

use bevy::a11y::AccessibilityNode;
use bevy::prelude::*;

use super::Columns;

/// The space between two controls.
pub const GAP: f32 = 8.0;

/// A node whose children stand one under the other.
pub fn column() -> impl Bundle {
    Node {
        flex_direction: FlexDirection::Column,
        row_gap: px(GAP),
        flex_shrink: 0.0,
        ..default()
    }
}

/// A node whose children share one row equally.
pub fn row() -> impl Bundle {
    let node = Node {
        grid_auto_flow: GridAutoFlow::Column,
        grid_auto_columns: vec![GridTrack::flex(1.0)],
        ..grid_node()
    };
    (Columns(u16::MAX), node)
}

/// A node whose children stand side by side as far as there is room, and go on in the next line.
pub fn wrapping_row() -> impl Bundle {
    Node {
        flex_wrap: FlexWrap::Wrap,
        justify_content: JustifyContent::SpaceEvenly,
        column_gap: px(2.0 * GAP),
        row_gap: px(GAP / 2.0),
        flex_shrink: 0.0,
        ..default()
    }
}

/// A node whose children fill rows of this many columns.
pub fn grid(columns: u16) -> impl Bundle {
    let node = Node {
        grid_template_columns: RepeatedGridTrack::flex(columns, 1.0),
        ..grid_node()
    };
    (Columns(columns), node)
}

/// A `grid` that a screen reader hears as a list.
pub fn list(columns: u16) -> impl Bundle {
    (
        grid(columns),
        AccessibilityNode(accesskit::Node::new(accesskit::Role::List)),
    )
}

fn grid_node() -> Node {
    Node {
        display: Display::Grid,
        column_gap: px(GAP),
        row_gap: px(GAP),
        flex_shrink: 0.0,
        ..default()
    }
}
