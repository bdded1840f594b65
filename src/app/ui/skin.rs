//! The look of nodes: fills, texts and icons.
//!
//! A node names its colour by `Role`, and takes it from the theme's palette whenever either changes.

use bevy::prelude::*;

use super::{Layout, Ui, Widget};
use crate::app::lettering::FONT;
use crate::app::view::{Art, Palette, Picture, Role};

/// A space at which no line may end.
pub const NO_BREAK_SPACE: char = '\u{a0}';

pub(super) fn plugin(app: &mut App) {
    // A text that names no font uses the one with the default id.
    let mut fonts = app.world_mut().resource_mut::<Assets<Font>>();
    let font = Font::from_bytes(FONT.to_vec());
    fonts
        .insert(AssetId::default(), font)
        .expect("the default id is always valid");
    #[cfg(not(target_arch = "wasm32"))]
    app.add_plugins(crate::app::lettering::font_cache::plugin);
    app.add_systems(
        Update,
        (paint_fills, paint_texts, paint_icons).in_set(Ui::Paint),
    );
}

/// A node's background colour, and the radius of its corners. A theme of blocks keeps them square.
#[derive(Component, PartialEq)]
#[require(Node)]
pub struct Fill(pub Role, pub f32);

/// The colour of a text.
#[derive(Component)]
struct TextRole(Role);

/// A picture, and its height in units.
#[derive(Component, PartialEq)]
#[require(ImageNode)]
pub struct Icon(pub Picture, pub f32);

/// Marks a picture or a word that is meant to lie behind or over other things.
#[derive(Component)]
pub struct Decoration;

impl Icon {
    /// The picture of this name in `assets/sprites.json`.
    pub fn new(name: &'static str, height: f32) -> Self {
        Self(name.into(), height)
    }
}

impl Widget<'_> {
    /// Text that is centred, and wraps where it must.
    pub fn text(&mut self, words: impl Into<String>, size: f32, role: Role) -> Widget<'_> {
        let layout = TextLayout::new(Justify::Center, LineBreak::WordOrCharacter);
        self.styled_text(&words.into(), size, role, layout)
    }

    /// Text that stays on one line.
    pub fn line(&mut self, words: impl Into<String>, size: f32, role: Role) -> Widget<'_> {
        let layout = TextLayout::new(Justify::Left, LineBreak::NoWrap);
        self.styled_text(&words.into(), size, role, layout)
    }

    pub(super) fn styled_text(
        &mut self,
        words: &str,
        size: f32,
        role: Role,
        layout: TextLayout,
    ) -> Widget<'_> {
        // The game's font is bold, so letters from the system's fonts are asked for in bold too.
        let font = TextFont::from_font_size(size).with_font_weight(FontWeight::BOLD);
        self.child((wrappable(words), font, TextRole(role), layout))
    }

    pub fn icon(&mut self, picture: impl Into<Picture>, height: f32) -> Widget<'_> {
        self.child(Icon(picture.into(), height))
    }
}

/// A text in which a number that ends a line is tied to the word before, and so never wraps alone.
pub(super) fn wrappable(words: &str) -> Text {
    let mut lines = Vec::new();
    for line in words.split('\n') {
        match line.rsplit_once(' ') {
            Some((start, last_word)) if last_word.parse::<u64>().is_ok() => {
                lines.push(format!("{start}{NO_BREAK_SPACE}{last_word}"));
            }
            _ => lines.push(line.to_owned()),
        }
    }
    Text(lines.join("\n"))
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

/// Fixes a node to an area of the window, which is given in units.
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

/// Shows a node, or takes it out of the layout. A node that is as wanted does not count as changed.
pub fn set_displayed(node: &mut Mut<Node>, is_displayed: bool) {
    let display = if is_displayed {
        Display::Flex
    } else {
        Display::None
    };
    if node.display != display {
        node.display = display;
    }
}

/// Shows a node, or hides it while it keeps its place in the layout.
pub fn set_visible(visibility: &mut Mut<Visibility>, is_visible: bool) {
    if is_visible {
        visibility.set_if_neq(Visibility::Inherited);
    } else {
        visibility.set_if_neq(Visibility::Hidden);
    }
}

/// `Ref<Fill>` reads like `&Fill`, and can also tell whether the component has changed.
fn paint_fills(
    fills: Query<(Ref<Fill>, &mut Node, &mut BackgroundColor, &mut BorderColor)>,
    palette: Res<Palette>,
) {
    for (fill, mut node, mut background, mut border) in fills {
        if fill.is_changed() || palette.is_changed() {
            let Fill(role, radius) = *fill;
            let radius = if palette.blocks { 0.0 } else { radius };
            node.border_radius = BorderRadius::all(px(radius));
            background.0 = palette.colour(role);
            *border = BorderColor::all(palette.colour(Role::Button));
        }
    }
}

fn paint_texts(texts: Query<(Ref<TextRole>, &mut TextColor)>, palette: Res<Palette>) {
    for (role, mut colour) in texts {
        if role.is_changed() || palette.is_changed() {
            colour.0 = palette.colour(role.0);
        }
    }
}

/// Paints each icon at exactly its size in pixels, so that it is sharp at any zoom.
fn paint_icons(
    icons: Query<(Ref<Icon>, &mut Node, &mut ImageNode)>,
    layout: Res<Layout>,
    mut art: Art,
) {
    for (icon, mut node, mut image) in icons {
        if icon.is_changed() || art.palette.is_changed() || layout.is_changed() {
            let Icon(picture, height) = *icon;
            let height_px = (height * layout.px_per_unit).round() as u32;
            image.image = art.icon(picture, height_px);
            node.width = px(height * picture.squares_wide() as f32);
            node.height = px(height);
            node.flex_shrink = 0.0;
        }
    }
}
