//! Shares the window out between the board and whatever has reserved room beside it.

use bevy::prelude::*;

use super::Ui;
use crate::app::environment::Environment;
use crate::app::settings::Settings;
use crate::app::view::{Awake, Stage};

// In UI units, which are logical pixels until the window is large.
pub const HUD_HEIGHT: f32 = 52.0;
const PAD_SIDE: f32 = 192.0;
const MARGIN: f32 = 6.0;
/// The interface grows in quarters once the window's shorter side is past this.
const NATURAL_SIDE: f32 = 760.0;
/// Large text leaves the shorter side at least this long.
const LEAST_SIDE: f32 = 270.0;

pub(super) fn plugin(app: &mut App) {
    // Before `Startup` too, for the first menu.
    app.init_resource::<Layout>()
        .init_resource::<ScreenShape>()
        .add_systems(PreStartup, share_window)
        .add_systems(Update, share_window.in_set(Ui::Arrange));
}

/// The board keeps clear of this node.
#[derive(Component, Clone, Copy, PartialEq)]
pub enum Reserve {
    Above,
    /// A square, in reach of a thumb.
    Pad,
    Below,
    Beside,
}

/// This node fills a part of the `Layout`.
#[derive(Component, Clone, Copy)]
pub enum Area {
    Safe,
    Room,
    Pad,
}

/// In UI units.
#[derive(Resource, Default, PartialEq)]
pub struct Layout {
    pub px_per_unit: f32,
    pub px_per_logical: f32,
    /// The window, less notches and a margin.
    pub safe: Rect,
    pub pad: Option<Rect>,
    /// What the pad leaves of that.
    pub room: Rect,
    /// What is left for the board and the strip above it.
    pub stage: Rect,
}

impl Layout {
    pub fn in_units(&self, px: Rect) -> Rect {
        Rect::from_corners(px.min / self.px_per_unit, px.max / self.px_per_unit)
    }
}

/// All that a menu may go by as it spawns. It is opened anew when this changes.
#[derive(Resource, Default, PartialEq)]
pub struct ScreenShape {
    /// There is room for more side by side than on top of each other.
    pub is_wide: bool,
    pub is_low: bool,
    pub is_tall: bool,
    /// A bar fits better beside the board than under it.
    pub has_side_room: bool,
    /// How many small pictures fit in a row.
    pub pictures_across: u16,
    /// A panel that leaves the board in sight goes under it, and has this many tiles in a row.
    pub docks_below: bool,
    pub tiles_across: u16,
}

fn share_window(
    window: Single<&Window>,
    reserved: Query<(&Reserve, &ComputedNode)>,
    (environment, settings): (Res<Environment>, Res<Settings>),
    (mut layout, mut shape, mut stage): (ResMut<Layout>, ResMut<ScreenShape>, ResMut<Stage>),
    (mut scale, mut awake): (ResMut<UiScale>, ResMut<Awake>),
) {
    let zoom = ((window.size().min_element() / NATURAL_SIDE * 4.0).floor() / 4.0).clamp(1.0, 3.0);
    let most = (window.size().min_element() / LEAST_SIDE).max(zoom);
    let zoom = (zoom * f32::from(settings.text_size.max(100)) / 100.0).min(most);
    let (px_per_logical, px_per_unit) = (window.scale_factor(), window.scale_factor() * zoom);
    let [left, top, right, bottom] = environment.insets;
    let min = vec2(left, top) / zoom + MARGIN;
    let less = |area: Rect, by: Vec2| Rect {
        min,
        max: (area.max - by).max(min),
    };
    let safe = less(
        Rect {
            min,
            max: window.size() / zoom,
        },
        vec2(right, bottom) / zoom + MARGIN,
    );
    let size_of = |wanted: Reserve| {
        let found = reserved.iter().find(|(side, _)| **side == wanted);
        found.map(|(_, node)| node.size * node.inverse_scale_factor + MARGIN)
    };

    let Vec2 {
        x: width,
        y: height,
    } = safe.size();
    let pad_side = if width > height { Vec2::X } else { Vec2::Y };
    let pad = size_of(Reserve::Pad).map(|_| {
        let middle = safe.center() + pad_side * (safe.size() - PAD_SIDE) / 2.0;
        Rect::from_center_size(middle, Vec2::splat(PAD_SIDE))
    });
    let room = pad.map_or(safe, |_| less(safe, pad_side * (PAD_SIDE + MARGIN)));
    let [beside, below] =
        [Reserve::Beside, Reserve::Below].map(|side| size_of(side).unwrap_or_default());
    let left_over = less(room, vec2(beside.x, below.y));
    let corner = min + size_of(Reserve::Above).map_or(Vec2::ZERO, |_| Vec2::Y * HUD_HEIGHT);

    stage.set_if_neq(Stage {
        window: window.physical_size().as_vec2(),
        area: Rect {
            min: corner * px_per_unit,
            max: left_over.max.max(corner) * px_per_unit,
        },
    });
    shape.set_if_neq(ScreenShape {
        is_wide: width > 540.0 && height < 560.0,
        is_low: height < 460.0,
        is_tall: height > 1.2 * width,
        has_side_room: width > height + 70.0 && height < 560.0,
        pictures_across: (width / 130.0).clamp(2.0, 5.0) as u16,
        docks_below: height > width,
        tiles_across: match if height > width { width } else { 0.64 * width } {
            ..300.0 => 3,
            ..480.0 => 4,
            _ => 6,
        },
    });
    if layout.set_if_neq(Layout {
        px_per_unit,
        px_per_logical,
        safe,
        pad,
        room,
        stage: left_over,
    }) {
        scale.0 = zoom;
        awake.stay();
    }
}
