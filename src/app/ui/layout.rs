//! Shares the window out between the board and whatever has reserved room beside it.
//!
//! Three kinds of length meet here. Pixels are the screen's own. Logical pixels are what the system
//! or the browser counts in. Units are what nodes are measured in: logical pixels, zoomed for a
//! large window or large text.

use bevy::prelude::*;

use super::Ui;
use crate::app::environment::Environment;
use crate::app::settings::Settings;
use crate::app::view::{Awake, Stage};

/// The height of the score display above the board, in units.
pub const HUD_HEIGHT: f32 = 52.0;
/// The side of the on-screen pad, in units.
const PAD_SIDE: f32 = 192.0;
/// The space along the window's edges, and between the board and its neighbours, in units.
const MARGIN: f32 = 6.0;
/// The interface grows once the window's shorter side has more logical pixels than this.
const NATURAL_SIDE: f32 = 760.0;
const ZOOM_STEP: f32 = 0.25;
const MOST_WINDOW_ZOOM: f32 = 3.0;
/// Large text leaves the window's sides at least this many units long. Every menu has to fit that
/// much, either way round.
const LEAST_SHORT_SIDE: f32 = 270.0;
const LEAST_LONG_SIDE: f32 = 480.0;
/// In a window smaller than this, menus run over the edge. A node that is squeezed to less than
/// its own padding gets a size below zero, at which Bevy panics.
const SMALLEST_AREA: Vec2 = Vec2::splat(120.0);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Layout>()
        .init_resource::<ScreenShape>()
        // The first menu needs the window's shape before the first `Update`.
        .add_systems(PreStartup, share_window)
        .add_systems(Update, share_window.in_set(Ui::Arrange));
}

/// Marks a node that the board keeps clear of, and says on which side of the board it stands.
#[derive(Component, Clone, Copy, PartialEq)]
pub enum Reserve {
    Above,
    /// The on-screen pad: a square in reach of a thumb.
    Pad,
    Below,
    Beside,
}

/// Marks a node that always fills the rectangle of this name in the `Layout`.
#[derive(Component, Clone, Copy)]
pub enum Area {
    Safe,
    Room,
    Stage,
    Pad,
}

/// How the window is shared out. The rectangles are in units.
#[derive(Resource, Default, PartialEq)]
pub struct Layout {
    pub px_per_unit: f32,
    pub px_per_logical: f32,
    /// The window, less notches and a margin.
    pub safe: Rect,
    /// The on-screen pad, while there is one.
    pub pad: Option<Rect>,
    /// What the pad leaves of `safe`.
    pub room: Rect,
    /// What docked cards leave of `room`, for the board and the score display above it.
    pub stage: Rect,
}

impl Layout {
    /// Converts a rectangle from pixels to units.
    pub fn in_units(&self, px: Rect) -> Rect {
        Rect::from_corners(px.min / self.px_per_unit, px.max / self.px_per_unit)
    }

    /// The rectangle in units that a node had in the last layout.
    pub fn area_of(&self, node: &ComputedNode, middle: &UiGlobalTransform) -> Rect {
        self.in_units(Rect::from_center_size(middle.translation, node.size))
    }

    /// Moves a corner onto a whole pixel. Between two pixels, a node's size would be rounded
    /// differently, and a node that is placed by its size would never come to rest.
    pub fn on_whole_pixel(&self, corner: Vec2) -> Vec2 {
        (corner * self.px_per_unit).round() / self.px_per_unit
    }

    /// Puts a node's top left corner on the whole pixel that is nearest to a point.
    pub fn move_to(&self, node: &mut Mut<Node>, corner: Vec2) {
        let corner = self.on_whole_pixel(corner);
        let moved = Node {
            left: px(corner.x),
            top: px(corner.y),
            ..node.clone()
        };
        node.set_if_neq(moved);
    }

    /// Converts a point from logical pixels to units.
    pub fn logical_in_units(&self, point: Vec2) -> Vec2 {
        point * self.px_per_logical / self.px_per_unit
    }
}

/// All that a menu may know of the window as it spawns. The menu is spawned anew when this changes.
#[derive(Resource, Default, PartialEq)]
pub struct ScreenShape {
    /// Whether there is room for more side by side than one above the other.
    pub is_wide: bool,
    /// Whether height is so scarce that headings have to shrink.
    pub is_low: bool,
    /// Whether the window is upright, like a phone in one hand.
    pub is_tall: bool,
    /// Whether the window is upright and far higher than wide, as no tablet is.
    pub is_narrow: bool,
    /// Whether a bar fits better beside the board than under it.
    pub has_side_room: bool,
    /// How many small pictures fit in a row.
    pub pictures_across: u16,
    /// Whether a docked panel goes under the board, and not beside it.
    pub docks_below: bool,
    /// How many tiles fit in a row of a docked panel.
    pub tiles_across: u16,
    /// How many buttons of one letter fit in a row.
    pub letters_across: u16,
}

impl ScreenShape {
    /// The share of the window's width that a panel beside the board may take.
    pub(super) const DOCK_WIDTH_SHARE: f32 = 0.64;

    /// The shape of a safe area of this size, in units.
    fn of(size: Vec2) -> Self {
        const PICTURE_WIDTH: f32 = 130.0;
        let width = size.x;
        let height = size.y;
        let docks_below = height > width;
        let dock_width = if docks_below {
            width
        } else {
            Self::DOCK_WIDTH_SHARE * width
        };
        Self {
            is_wide: width > 540.0 && height < 560.0,
            is_low: height < 460.0,
            is_tall: height > 1.2 * width,
            is_narrow: height > 1.55 * width,
            has_side_room: width > height + 70.0 && height < 560.0,
            pictures_across: (width / PICTURE_WIDTH).clamp(2.0, 5.0) as u16,
            docks_below,
            tiles_across: match dock_width {
                ..300.0 => 3,
                ..480.0 => 4,
                _ => 6,
            },
            letters_across: match width {
                ..282.0 => 4,
                ..386.0 => 5,
                ..490.0 => 6,
                _ => 9,
            },
        }
    }
}

fn share_window(
    window: Single<&Window>,
    reserved: Query<(&Reserve, &ComputedNode)>,
    environment: Res<Environment>,
    settings: Res<Settings>,
    mut layout: ResMut<Layout>,
    mut shape: ResMut<ScreenShape>,
    mut stage: ResMut<Stage>,
    mut scale: ResMut<UiScale>,
    mut awake: ResMut<Awake>,
) {
    let zoom = zoom_for(window.size(), settings.text_size);
    let px_per_unit = window.scale_factor() * zoom;
    let safe = safe_area(window.size(), environment.insets, zoom);

    let mut pad = None;
    let mut room = safe;
    if reserved_size(&reserved, Reserve::Pad).is_some() {
        // The pad stands at the far end of the window's longer side.
        let is_landscape = safe.width() > safe.height();
        let along = if is_landscape { Vec2::X } else { Vec2::Y };
        let middle = safe.center() + along * (safe.size() - PAD_SIDE) / 2.0;
        pad = Some(Rect::from_center_size(middle, Vec2::splat(PAD_SIDE)));
        room = trimmed(safe, along * (PAD_SIDE + MARGIN));
    }

    let beside = reserved_size(&reserved, Reserve::Beside).unwrap_or_default();
    let below = reserved_size(&reserved, Reserve::Below).unwrap_or_default();
    let left_over = trimmed(room, vec2(beside.x, below.y));
    let mut board_corner = safe.min;
    let has_score_display = reserved_size(&reserved, Reserve::Above).is_some();
    if has_score_display {
        board_corner.y += HUD_HEIGHT;
    }
    shape.set_if_neq(ScreenShape::of(safe.size()));
    stage.set_if_neq(Stage {
        window: window.physical_size().as_vec2(),
        // Only a game is turned, and never the editor's board or the demo behind a menu.
        may_turn: environment.is_touch && shape.is_tall && has_score_display,
        area: Rect {
            min: board_corner * px_per_unit,
            max: left_over.max.max(board_corner) * px_per_unit,
        },
    });
    let has_changed = layout.set_if_neq(Layout {
        px_per_unit,
        px_per_logical: window.scale_factor(),
        safe,
        pad,
        room,
        stage: left_over,
    });
    if has_changed {
        scale.0 = zoom;
        awake.stay();
    }
}

/// How many logical pixels one unit takes, in a window of this size and at this size of text.
fn zoom_for(window_size: Vec2, text_percent: u8) -> f32 {
    let shorter_side = window_size.min_element();
    let whole_steps = (shorter_side / NATURAL_SIDE / ZOOM_STEP).floor();
    let window_zoom = (whole_steps * ZOOM_STEP).clamp(1.0, MOST_WINDOW_ZOOM);
    let wanted = window_zoom * f32::from(text_percent.max(100)) / 100.0;
    let longer_side = window_size.max_element();
    let most = (shorter_side / LEAST_SHORT_SIDE).min(longer_side / LEAST_LONG_SIDE);
    wanted.min(most).max(window_zoom)
}

/// The window less its notches and a margin, in units.
fn safe_area(window_size: Vec2, insets: [f32; 4], zoom: f32) -> Rect {
    let [left, top, right, bottom] = insets;
    let from_top_left = Rect {
        min: vec2(left, top) / zoom + MARGIN,
        max: window_size / zoom,
    };
    trimmed(from_top_left, vec2(right, bottom) / zoom + MARGIN)
}

/// Takes a strip off the right and the bottom of an area, which keeps at least `SMALLEST_AREA`.
fn trimmed(area: Rect, by: Vec2) -> Rect {
    Rect {
        min: area.min,
        max: (area.max - by).max(area.min + SMALLEST_AREA),
    }
}

/// The size in units, with their margins, of the nodes that have reserved this side of the board.
fn reserved_size(reserved: &Query<(&Reserve, &ComputedNode)>, wanted: Reserve) -> Option<Vec2> {
    let nodes = reserved.iter().filter(|(side, _)| **side == wanted);
    let sizes = nodes.map(|(_, node)| node.size * node.inverse_scale_factor + MARGIN);
    sizes.reduce(|total, size| total + size)
}
