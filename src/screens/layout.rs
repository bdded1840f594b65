//! Shares the window out among the score display, the board, the on-screen pad and the viewer's bar.

use bevy::prelude::*;
use bevy::window::PrimaryWindow;

use super::flow::{Attempt, Mode};
use super::{Host, Ui};

use crate::settings::Settings;
use crate::view::{Awake, Stage};

// In UI units, which are logical pixels until the window is large.
pub(super) const HUD_HEIGHT: f32 = 52.0;
const BAR_HEIGHT: f32 = 124.0;
/// Beside the board, where the window is too low to have it underneath.
const BAR_WIDTH: f32 = 340.0;
const PAD_SIDE: f32 = 192.0;
const MARGIN: f32 = 6.0;
/// The interface grows in quarters once the window's shorter side is past this.
const NATURAL_SIDE: f32 = 760.0;

pub(super) fn plugin(app: &mut App) {
    // Before `Startup` too, where the first page is described.
    app.init_resource::<Layout>()
        .add_systems(PreStartup, share_window)
        .add_systems(Update, share_window.in_set(Ui::Arrange));
}

/// In UI units.
#[derive(Resource, Default, PartialEq)]
pub struct Layout {
    pub px_per_unit: f32,
    pub px_per_logical: f32,
    /// The window, less notches and a margin.
    pub safe: Rect,
    pub pad: Option<Rect>,
    /// The room for the viewer's bar.
    pub bar: Rect,
}

impl Layout {
    /// Whether there is room for more side by side than on top of each other.
    pub(super) fn is_wide(&self) -> bool {
        is_wide(self.safe)
    }

    pub(super) fn is_on_pad(&self, logical: Vec2) -> bool {
        self.pad
            .is_some_and(|pad| pad.contains(logical * self.px_per_logical / self.px_per_unit))
    }

    pub(super) fn in_units(&self, px: Rect) -> Rect {
        Rect::from_corners(px.min / self.px_per_unit, px.max / self.px_per_unit)
    }
}

fn is_wide(area: Rect) -> bool {
    area.width() > 600.0 && area.height() < 560.0
}

fn share_window(
    windows: Query<&Window, With<PrimaryWindow>>,
    host: Res<Host>,
    mode: Res<Mode>,
    attempt: Option<Res<Attempt>>,
    settings: Res<Settings>,
    mut layout: ResMut<Layout>,
    mut stage: ResMut<Stage>,
    mut scale: ResMut<UiScale>,
    mut awake: ResMut<Awake>,
) {
    // The window is gone in the last frame.
    let Ok(window) = windows.single() else { return };
    let zoom = ((window.size().min_element() / NATURAL_SIDE * 4.0).floor() / 4.0).clamp(1.0, 3.0);
    let [left, top, right, bottom] = host.insets;
    let min = vec2(left, top) / zoom + MARGIN;
    let safe = Rect {
        min,
        max: ((window.size() - vec2(right, bottom)) / zoom - MARGIN).max(min),
    };

    let mut area = safe;
    let mut pad = None;
    if *mode != Mode::Demo {
        area.min.y += HUD_HEIGHT;
    }
    let mut bar = safe;
    if *mode == Mode::Watch && is_wide(safe) {
        bar.min.x = safe.max.x - BAR_WIDTH;
        area.max.x = bar.min.x - MARGIN;
    } else if *mode == Mode::Watch {
        bar.min.y = safe.max.y - BAR_HEIGHT;
        area.max.y = bar.min.y;
    } else if *mode == Mode::Play
        && settings.on_screen_pad
        && attempt.is_some_and(|attempt| !attempt.seats.is_empty())
    {
        let middle = if safe.width() > safe.height() {
            area.max.x -= PAD_SIDE + MARGIN;
            vec2(safe.max.x - PAD_SIDE / 2.0, area.center().y)
        } else {
            area.max.y -= PAD_SIDE + MARGIN;
            vec2(area.center().x, safe.max.y - PAD_SIDE / 2.0)
        };
        pad = Some(Rect::from_center_size(middle, Vec2::splat(PAD_SIDE)));
    }

    let px_per_logical = window.scale_factor();
    let px_per_unit = px_per_logical * zoom;
    let area = Rect {
        min: area.min * px_per_unit,
        max: area.max.max(area.min) * px_per_unit,
    };
    stage.set_if_neq(Stage {
        window: window.physical_size().as_vec2(),
        area,
    });
    if layout.set_if_neq(Layout {
        px_per_unit,
        px_per_logical,
        safe,
        pad,
        bar,
    }) {
        scale.0 = zoom;
        awake.stay();
    }
}
