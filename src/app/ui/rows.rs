//! Arranges the controls of a menu in rows, columns and grids.
//!
//! Bevy lays nodes out by the rules of CSS, so `Node`'s fields mean what flexbox and grid do on a page.

use bevy::a11y::AccessibilityNode;
use bevy::prelude::*;

use super::{Columns, Widget};

/// The space between two controls.
pub const GAP: f32 = 8.0;

impl Widget<'_> {
    /// A node whose children stand one under the other.
    pub fn column(&mut self) -> Widget<'_> {
        self.child(Node {
            flex_direction: FlexDirection::Column,
            row_gap: px(GAP),
            flex_shrink: 0.0,
            ..default()
        })
    }

    /// A node whose children share one row equally.
    pub fn row(&mut self) -> Widget<'_> {
        self.child((Columns(u16::MAX), row_node()))
    }

    /// A `row` whose first child is twice as wide as the others.
    pub fn lopsided_row(&mut self) -> Widget<'_> {
        self.row().with(Node {
            grid_template_columns: RepeatedGridTrack::flex(1, 2.0),
            ..row_node()
        })
    }

    /// A node whose children stand side by side as far as there is room, and go on in the next line.
    pub fn wrapping_row(&mut self) -> Widget<'_> {
        self.child(Node {
            flex_wrap: FlexWrap::Wrap,
            justify_content: JustifyContent::SpaceEvenly,
            column_gap: px(2.0 * GAP),
            row_gap: px(GAP / 2.0),
            flex_shrink: 0.0,
            ..default()
        })
    }

    /// A node whose children fill rows of this many columns.
    pub fn grid(&mut self, columns: u16) -> Widget<'_> {
        let node = Node {
            grid_template_columns: RepeatedGridTrack::flex(columns, 1.0),
            ..grid_node()
        };
        self.child((Columns(columns), node))
    }

    /// A `grid` that a screen reader hears as a list.
    pub fn list(&mut self, columns: u16) -> Widget<'_> {
        let heard_as_list = AccessibilityNode(accesskit::Node::new(accesskit::Role::List));
        self.grid(columns).with(heard_as_list)
    }
}

fn row_node() -> Node {
    Node {
        grid_auto_flow: GridAutoFlow::Column,
        grid_auto_columns: vec![GridTrack::flex(1.0)],
        ..grid_node()
    }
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
