//! The frames of menus, and how their rows are laid out.

use bevy::a11y::AccessibilityNode;
use bevy::prelude::*;

use super::scrolling::{Scroller, Thumb};
use super::{
    Area, Columns, Fill, GoBack, Layout, MenuRoot, Reserve, ScreenShape, Shortcuts, Ui, centred,
    heading, help_line, pictured, place, triggers,
};
use crate::app::controls::Intent;
use crate::app::states::Menu;
use crate::app::view::{Palette, Role};

const GAP: f32 = 8.0;
const CARD_RADIUS: f32 = 22.0;
/// Leaves room for the focus ring inside a part that clips.
const RING_ROOM: f32 = 5.0;
/// Blending is linear in light, so a pale veil hides more than a dark one of the same strength.
const DARK_VEIL: f32 = 0.6;
const PALE_VEIL: f32 = 0.3;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (fill_areas, tint_veil).in_set(Ui::Show));
}

#[derive(Component)]
struct Veil;

/// The root of a menu that leaves the board bright. Nothing under it can be pointed at.
pub fn frame(menu: Menu, holder: impl Bundle) -> impl Bundle {
    let whole = Node {
        width: percent(100),
        height: percent(100),
        ..default()
    };
    let name = Name::new(format!("{menu:?} menu"));
    let root = (
        name,
        MenuRoot::default(),
        DespawnOnExit(menu),
        GlobalZIndex(2),
    );
    (root, Pickable::default(), whole, children![holder])
}

/// The root of a menu in the middle of a dimmed board.
pub fn veiled(menu: Menu, card: impl Bundle) -> impl Bundle {
    // In a column, the card's height would be measured before it is narrowed to the window.
    (
        Veil,
        frame(
            menu,
            (
                Area::Safe,
                centred(FlexDirection::Row, 0.0),
                children![card],
            ),
        ),
    )
}

pub fn card(width: f32, padding: f32) -> impl Bundle {
    (Fill(Role::Panel, CARD_RADIUS), card_node(width, padding))
}

fn card_node(width: f32, padding: f32) -> Node {
    Node {
        flex_direction: FlexDirection::Column,
        width: px(width),
        max_width: percent(100),
        max_height: percent(100),
        padding: px(padding).into(),
        border: px(2).into(),
        ..default()
    }
}

/// The usual menu: a heading, rows that scroll if they must, and a footer that is always in view.
pub fn panel<R: Bundle, F: Bundle>(
    menu: Menu,
    title: &str,
    width: f32,
    rows: R,
    footer: F,
) -> impl Bundle + use<R, F> {
    veiled(menu, (card(width, 8.0), panel_parts(title, rows, footer)))
}

/// A `panel` that leaves the board bright, above it or beside it.
pub fn docked_panel<R: Bundle, F: Bundle>(
    menu: Menu,
    title: &str,
    shape: &ScreenShape,
    rows: R,
    footer: F,
) -> impl Bundle + use<R, F> {
    let mut card = card_node(if shape.tiles_across > 4 { 500.0 } else { 420.0 }, 6.0);
    let (side, direction) = if shape.docks_below {
        card.max_height = percent(70);
        (Reserve::Below, FlexDirection::Column)
    } else {
        card.max_width = percent(64);
        (Reserve::Beside, FlexDirection::Row)
    };
    let holder = Node {
        justify_content: JustifyContent::End,
        ..centred(direction, 0.0)
    };
    let card = (
        Fill(Role::Panel, CARD_RADIUS),
        card,
        side,
        panel_parts(title, rows, footer),
    );
    frame(menu, (Area::Safe, holder, children![card]))
}

fn panel_parts<R: Bundle, F: Bundle>(title: &str, rows: R, footer: F) -> impl Bundle + use<R, F> {
    let holder = Node {
        flex_direction: FlexDirection::Column,
        flex_shrink: 0.0,
        padding: px(RING_ROOM).into(),
        ..default()
    };
    children![
        heading(title),
        scroller(rows),
        help_line(),
        (holder, children![(row(), footer)])
    ]
}

/// `rows` are its `Children`.
pub fn scroller(rows: impl Bundle) -> impl Bundle {
    let column = Node {
        flex_direction: FlexDirection::Column,
        min_height: px(0),
        ..default()
    };
    let scrolling = Node {
        overflow: Overflow::scroll_y(),
        row_gap: px(GAP),
        padding: px(RING_ROOM).into(),
        ..column.clone()
    };
    let thumb = Node {
        position_type: PositionType::Absolute,
        right: px(-5),
        width: px(4),
        ..default()
    };
    (
        column,
        children![
            (Scroller::default(), scrolling, rows),
            (Thumb, Fill(Role::Dim, 2.0), thumb)
        ],
    )
}

/// Rows, one under the other.
pub fn column() -> impl Bundle {
    Node {
        flex_direction: FlexDirection::Column,
        row_gap: px(GAP),
        flex_shrink: 0.0,
        ..default()
    }
}

/// Its children share one row equally.
pub fn row() -> impl Bundle {
    let node = Node {
        grid_auto_flow: GridAutoFlow::Column,
        grid_auto_columns: vec![GridTrack::flex(1.0)],
        ..cells()
    };
    (Columns(u16::MAX), node)
}

pub fn grid(columns: u16) -> impl Bundle {
    (
        Columns(columns),
        Node {
            grid_template_columns: RepeatedGridTrack::flex(columns, 1.0),
            ..cells()
        },
    )
}

/// A grid that a screen reader hears as a list.
pub fn list(columns: u16) -> impl Bundle {
    (
        grid(columns),
        AccessibilityNode(accesskit::Node::new(accesskit::Role::List)),
    )
}

fn cells() -> Node {
    Node {
        display: Display::Grid,
        column_gap: px(GAP),
        row_gap: px(GAP),
        flex_shrink: 0.0,
        ..default()
    }
}

pub fn back_button() -> impl Bundle {
    (
        pictured("icon-left", "Back"),
        Shortcuts(&[Intent::Back]),
        triggers(GoBack),
    )
}

fn fill_areas(nodes: Query<(&Area, &mut Node)>, layout: Res<Layout>) {
    for (area, mut node) in nodes {
        let area = match area {
            Area::Safe => layout.safe,
            Area::Room => layout.room,
            Area::Pad => layout.pad.unwrap_or_default(),
        };
        place(&mut node, area);
    }
}

fn tint_veil(mut veil: Single<&mut BackgroundColor, With<Veil>>, palette: Res<Palette>) {
    let colour = palette.colour(Role::Backdrop);
    let strength = if colour.luminance() < 0.2 {
        DARK_VEIL
    } else {
        PALE_VEIL
    };
    veil.set_if_neq(BackgroundColor(colour.with_alpha(strength)));
}
