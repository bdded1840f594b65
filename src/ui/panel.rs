//! The frames and the text of menus.

use bevy::a11y::AccessibilityNode;
use bevy::input_focus::InputFocus;
use bevy::prelude::*;

use super::scrolling::{Scroller, Thumb};
use super::skin::lettered;
use super::{
    Area, Columns, Fill, GoBack, Help, Icon, Layout, MenuRoot, Shape, Shortcuts, Spoken, Ui,
    button, centred, place, text, triggers,
};
use crate::controls::Intent;
use crate::states::Menu;
use crate::view::{Palette, Picture, Role};

const GAP: f32 = 8.0;
/// Leaves room for the focus ring inside a part that clips.
const RING_ROOM: f32 = 5.0;
/// Blending is linear in light, so a pale veil hides more than a dark one of the same strength.
const DARK_VEIL: f32 = 0.6;
const PALE_VEIL: f32 = 0.3;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (fill_areas, tint_veil, show_help, size_heading).in_set(Ui::Show),
    );
}

#[derive(Component)]
struct Veil;

#[derive(Component)]
struct HelpLine;

#[derive(Component)]
struct Heading;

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
    (
        Veil,
        frame(
            menu,
            (
                Area::Safe,
                centred(FlexDirection::Column, 0.0),
                children![card],
            ),
        ),
    )
}

pub fn card(width: f32, padding: f32) -> impl Bundle {
    let node = Node {
        flex_direction: FlexDirection::Column,
        width: px(width),
        max_width: percent(100),
        max_height: percent(100),
        padding: px(padding).into(),
        border: px(2).into(),
        ..default()
    };
    (Fill(Role::Panel, 22.0), node)
}

/// The usual menu: a heading, rows that scroll if they must, and a footer that is always in view.
pub fn panel<R: Bundle, F: Bundle>(
    menu: Menu,
    title: &str,
    width: f32,
    rows: R,
    footer: F,
) -> impl Bundle + use<R, F> {
    let holder = Node {
        flex_direction: FlexDirection::Column,
        flex_shrink: 0.0,
        padding: px(RING_ROOM).into(),
        ..default()
    };
    let parts = children![
        heading(title),
        scroller(rows),
        help_line(),
        (holder, children![(row(), footer)])
    ];
    veiled(menu, (card(width, 8.0), parts))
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
    (button("Back"), Shortcuts(&[Intent::Back]), triggers(GoBack))
}

fn text_row() -> Node {
    Node {
        flex_shrink: 0.0,
        ..centred(FlexDirection::Row, 10.0)
    }
}

pub fn heading(title: &str) -> impl Bundle + use<> {
    let node = Node {
        margin: px(4).vertical(),
        ..text_row()
    };
    (
        node,
        children![(Heading, Spoken, text(title, 28.0, Role::Text))],
    )
}

pub fn note(words: &str) -> impl Bundle + use<> {
    (
        text_row(),
        children![(Spoken, text(words, 15.0, Role::Dim))],
    )
}

/// Large text after a picture.
pub fn feature(picture: Picture, words: &str) -> impl Bundle + use<> {
    (
        text_row(),
        children![Icon(picture, 28.0), (Spoken, text(words, 22.0, Role::Text))],
    )
}

/// A paragraph beside a picture.
pub fn legend(picture: Picture, words: &str) -> impl Bundle + use<> {
    let node = Node {
        justify_content: JustifyContent::Start,
        min_height: px(34),
        ..text_row()
    };
    let words = lettered(words, 14.0, Role::Text, TextLayout::default());
    (node, children![Icon(picture, 30.0), (Spoken, words)])
}

/// Shows the `Help` of the focused control.
pub fn help_line() -> impl Bundle {
    (text_row(), children![(HelpLine, text("", 14.0, Role::Dim))])
}

fn show_help(
    line: Single<(&mut Text, &ChildOf), With<HelpLine>>,
    helps: Query<&Help>,
    mut nodes: Query<&mut Node>,
    (focus, shape): (Res<InputFocus>, Res<Shape>),
) -> Result {
    let (mut text, holder) = line.into_inner();
    let help = focus.get().and_then(|control| helps.get(control).ok());
    text.set_if_neq(Text::new(help.map_or("", |help| &help.0)));
    // It keeps its height, so that the menu stands still as the focus moves.
    let height = match helps.iter().any(|help| !help.0.is_empty()) {
        true if shape.is_low => 22.0,
        true => 40.0,
        false => 0.0,
    };
    nodes
        .get_mut(holder.parent())?
        .map_unchanged(|node| &mut node.min_height)
        .set_if_neq(px(height));
    Ok(())
}

fn size_heading(mut font: Single<&mut TextFont, Added<Heading>>, shape: Res<Shape>) {
    if shape.is_low {
        font.font_size = 22.0.into();
    }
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
