//! The frames of menus: a card in the middle of the window, or one docked beside the board.

use bevy::prelude::*;

use super::scrolling::RING_ROOM;
use super::{Area, Fill, GAP, Layout, MenuRoot, Reserve, ScreenShape, Ui, Widget, centred, place};
use crate::app::states::Menu;
use crate::app::view::{Palette, Role};
use crate::words::tr;

const CARD_FILL: Fill = Fill(Role::Panel, 22.0);
/// How strongly a veil hides the board. Blending is linear in light, so a pale veil hides more than
/// a dark one of the same strength.
const DARK_VEIL: f32 = 0.6;
const PALE_VEIL: f32 = 0.3;
/// A backdrop with less luminance than this is a dark one.
const DARK_LUMINANCE: f32 = 0.2;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (fill_areas, tint_veil).in_set(Ui::Show));
}

/// Marks the root of a menu that dims the board.
#[derive(Component)]
struct Veil;

/// The usual menu: a heading, rows that scroll if they must, and a footer that is always in view.
pub struct Panel<'a> {
    card: Widget<'a>,
    rows: Entity,
    footer: Entity,
}

impl<'a> Panel<'a> {
    /// A panel in the middle of a dimmed board.
    pub fn new(
        commands: &'a mut Commands,
        menu: Menu,
        title: impl Into<String>,
        width: f32,
    ) -> Self {
        Self::fill(veiled_card(commands, menu, width), title.into())
    }

    /// A panel that leaves the board bright, and stands under it or beside it.
    pub fn docked(
        commands: &'a mut Commands,
        menu: Menu,
        title: impl Into<String>,
        shape: &ScreenShape,
    ) -> Self {
        let width = if shape.tiles_across > 4 { 500.0 } else { 420.0 };
        Self::fill(docked_card(commands, menu, shape, width), title.into())
    }

    fn fill(mut card: Widget<'a>, title: String) -> Self {
        card.heading(title);
        let rows = card.scroller().entity;
        card.help_line();
        let footer = card.fixed_rows().row().entity;
        Self { card, rows, footer }
    }

    /// Adds components that last for as long as the menu does.
    pub fn with(mut self, components: impl Bundle) -> Self {
        self.card = self.card.with(components);
        self
    }

    pub fn rows(&mut self) -> Widget<'_> {
        self.card.at(self.rows)
    }

    pub fn footer(&mut self) -> Widget<'_> {
        self.card.at(self.footer)
    }
}

/// Spawns a menu whose card stands in the middle of a dimmed board, and returns that card.
pub fn veiled_card<'a>(commands: &'a mut Commands, menu: Menu, width: f32) -> Widget<'a> {
    // In a column, the card's height would be measured before it is narrowed to the window.
    let holder = centred(FlexDirection::Row, 0.0);
    menu_root(commands, menu)
        .with(Veil)
        .into_child((Area::Safe, holder))
        .into_child((CARD_FILL, card_node(width, 8.0)))
}

/// Spawns a menu whose card stands under the board on an upright screen, and beside it on any
/// other. Returns that card, which is `width` wide where there is room.
pub fn docked_card<'a>(
    commands: &'a mut Commands,
    menu: Menu,
    shape: &ScreenShape,
    width: f32,
) -> Widget<'a> {
    let mut card = card_node(width, 6.0);
    let side;
    if shape.docks_below {
        side = Reserve::Below;
        card.max_height = percent(70);
    } else {
        side = Reserve::Beside;
        card.max_width = percent(100.0 * ScreenShape::DOCK_WIDTH_SHARE);
    }
    card_at_side(commands, menu, Area::Safe, side, card)
}

/// Spawns a menu that leaves the board bright, with a card at the bottom of `area`, or at its right
/// for `Reserve::Beside`. Returns that card.
pub fn card_at_side<'a>(
    commands: &'a mut Commands,
    menu: Menu,
    area: Area,
    side: Reserve,
    card: Node,
) -> Widget<'a> {
    // It is a row on both sides, so that the card is narrowed before its height is measured.
    let mut holder = centred(FlexDirection::Row, 0.0);
    if side == Reserve::Below {
        holder.align_items = AlignItems::End;
    } else {
        holder.justify_content = JustifyContent::End;
    }
    menu_root(commands, menu)
        .into_child((area, holder))
        .into_child((CARD_FILL, card, side))
}

/// The root of a menu fills the window, so that nothing under it can be pointed at.
///
/// `DespawnOnExit` has Bevy despawn the root, with all its children, as the game leaves that state.
fn menu_root<'a>(commands: &'a mut Commands, menu: Menu) -> Widget<'a> {
    let whole_window = Node {
        width: percent(100),
        height: percent(100),
        ..default()
    };
    let root = (
        Name::new(format!("{menu:?} menu")),
        MenuRoot::default(),
        DespawnOnExit(menu),
        GlobalZIndex(2),
        Pickable::default(),
        whole_window,
    );
    Widget::root(commands, root)
}

/// The box that holds a menu. It is `width` wide, unless the window is narrower.
pub fn card_node(width: f32, padding: f32) -> Node {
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

impl Widget<'_> {
    /// The rows at the end of a card, which stay in view while the rest scrolls.
    pub fn fixed_rows(&mut self) -> Widget<'_> {
        self.child(Node {
            flex_direction: FlexDirection::Column,
            flex_shrink: 0.0,
            row_gap: px(GAP),
            padding: px(RING_ROOM).into(),
            ..default()
        })
    }

    /// The button that returns to the menu before.
    pub fn back_button(&mut self) {
        self.pictured("icon-left", tr!("back")).goes_back();
    }
}

fn fill_areas(nodes: Query<(&Area, &mut Node)>, layout: Res<Layout>) {
    for (area, mut node) in nodes {
        let area = match area {
            Area::Safe => layout.safe,
            Area::Room => layout.room,
            Area::Stage => layout.stage,
            Area::Pad => layout.pad.unwrap_or_default(),
        };
        place(&mut node, area);
    }
}

fn tint_veil(mut veil: Single<&mut BackgroundColor, With<Veil>>, palette: Res<Palette>) {
    // A pale veil would turn a dark world grey.
    let role = if palette.is_plain {
        Role::Backdrop
    } else {
        Role::Night
    };
    let colour = palette.colour(role);
    let strength = if colour.luminance() < DARK_LUMINANCE {
        DARK_VEIL
    } else {
        PALE_VEIL
    };
    veil.set_if_neq(BackgroundColor(colour.with_alpha(strength)));
}
