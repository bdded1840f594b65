//! Nodes name their colours by role, and take them from the palette whenever either changes.

use bevy::prelude::*;

use super::{Layout, Ui};
use crate::app::view::{Art, Palette, Picture, Role};

/// Latin letters only. The system or the browser lends its fonts for the rest.
pub const FONT: &[u8] = include_bytes!("../../../assets/font/noto-sans-bold-latin.ttf");

pub(super) fn plugin(app: &mut App) {
    let mut fonts = app.world_mut().resource_mut::<Assets<Font>>();
    let font = Font::from_bytes(FONT.to_vec());
    fonts
        .insert(AssetId::default(), font)
        .expect("the default id is always valid");
    app.add_systems(Update, (paint_colours, paint_icons).in_set(Ui::Paint));
}

/// A colour, and the radius of the corners, which are square in a theme of blocks.
#[derive(Component, PartialEq)]
#[require(Node)]
pub struct Fill(pub Role, pub f32);

#[derive(Component)]
struct Ink(Role);

/// A picture, and its height.
#[derive(Component, PartialEq)]
#[require(ImageNode)]
pub struct Icon(pub Picture, pub f32);

impl Icon {
    pub fn new(name: &'static str, height: f32) -> Self {
        Self(name.into(), height)
    }
}

pub(super) fn lettered(
    words: &str,
    size: f32,
    role: Role,
    layout: TextLayout,
) -> impl Bundle + use<> {
    (
        Text::new(words),
        TextFont::from_font_size(size),
        Ink(role),
        layout,
    )
}

/// Centred, and wrapped where it must be.
pub fn text(words: &str, size: f32, role: Role) -> impl Bundle + use<> {
    lettered(
        words,
        size,
        role,
        TextLayout::new(Justify::Center, LineBreak::WordOrCharacter),
    )
}

/// Text that stays on one line.
pub fn line(words: &str, size: f32, role: Role) -> impl Bundle + use<> {
    lettered(
        words,
        size,
        role,
        TextLayout::new(Justify::Left, LineBreak::NoWrap),
    )
}

/// A node that centres its children, in a row or a column.
pub fn centred(flex_direction: FlexDirection, gap: f32) -> Node {
    Node {
        flex_direction,
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        row_gap: px(gap),
        column_gap: px(gap),
        ..default()
    }
}

/// Fixes a node to an area of the window.
pub fn place(node: &mut Mut<Node>, area: Rect) {
    let placed = Node {
        position_type: PositionType::Absolute,
        left: px(area.min.x),
        top: px(area.min.y),
        width: px(area.width()),
        height: px(area.height()),
        ..node.clone()
    };
    node.set_if_neq(placed);
}

fn paint_colours(
    fills: Query<(Ref<Fill>, &mut Node, &mut BackgroundColor, &mut BorderColor)>,
    inks: Query<(Ref<Ink>, &mut TextColor)>,
    palette: Res<Palette>,
) {
    for (fill, mut node, mut background, mut border) in fills {
        if fill.is_changed() || palette.is_changed() {
            node.border_radius = BorderRadius::all(px(if palette.blocks { 0.0 } else { fill.1 }));
            background.0 = palette.colour(fill.0);
            *border = BorderColor::all(palette.colour(Role::Button));
        }
    }
    for (ink, mut colour) in inks {
        if ink.is_changed() || palette.is_changed() {
            colour.0 = palette.colour(ink.0);
        }
    }
}

fn paint_icons(
    icons: Query<(Ref<Icon>, &mut Node, &mut ImageNode)>,
    layout: Res<Layout>,
    mut art: Art,
) {
    for (icon, mut node, mut image) in icons {
        let Icon(picture, height) = *icon;
        if icon.is_changed() || art.palette.is_changed() || layout.is_changed() {
            image.image = art.icon(picture, (height * layout.px_per_unit).round() as u32);
            (node.width, node.height) = (px(height * picture.squares_wide() as f32), px(height));
            node.flex_shrink = 0.0;
        }
    }
}
