//! The window opens where it was, as large as it was.

use bevy::prelude::*;
use bevy::window::{Monitor, WindowMode};
use serde::{Deserialize, Serialize};

use crate::app::store::{Document, Store, load, save};

const SIDES_PX: (u32, u32) = (240, 8192);
/// This far into the window must be on a screen, so that it can be grabbed.
const GRIP_PX: i32 = 60;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, (bring_into_view, return_to_fullscreen))
        .add_systems(Update, follow_window);
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Placement {
    /// In logical pixels.
    size: [u32; 2],
    /// In physical pixels. Wayland does not tell.
    corner: Option<[i32; 2]>,
    is_fullscreen: bool,
}

impl Default for Placement {
    fn default() -> Self {
        Self {
            size: [860, 720],
            corner: None,
            is_fullscreen: false,
        }
    }
}

impl Document for Placement {
    const NAME: &str = "window";

    /// The window that closes last has its way.
    fn absorb(&mut self, _: Self, _: &Self) {}
}

/// It saves as it is dropped, which is all the notice that Cmd+Q gives on macOS.
#[derive(Resource)]
pub(super) struct Remembered(Placement, Store);

impl Remembered {
    pub fn load(store: &Store) -> Self {
        Self(
            load(&*store.0, &mut Vec::new())
                .ok()
                .flatten()
                .unwrap_or_default(),
            store.clone(),
        )
    }

    pub fn window(&self) -> Window {
        let Placement { size, corner, .. } = self.0;
        Window {
            resolution: size.map(|side| side.clamp(SIDES_PX.0, SIDES_PX.1)).into(),
            position: corner.map_or(WindowPosition::Automatic, |corner| {
                WindowPosition::At(corner.into())
            }),
            name: Some("snake".into()),
            ..default()
        }
    }
}

impl Drop for Remembered {
    fn drop(&mut self) {
        // There is no window left to say so in, and nothing but a convenience is lost.
        let _ = save(
            &*self.1.0,
            &mut self.0,
            &Placement::default(),
            &mut Vec::new(),
        );
    }
}

/// The screen that it was on may be gone.
fn bring_into_view(mut window: Single<&mut Window>, monitors: Query<&Monitor>) {
    let WindowPosition::At(corner) = window.position else {
        return;
    };
    let shows = |monitor: &Monitor| {
        let from = monitor.physical_position;
        let grip = corner.saturating_add(IVec2::splat(GRIP_PX));
        IRect::from_corners(from, from + monitor.physical_size().as_ivec2()).contains(grip)
    };
    if !monitors.iter().any(shows) {
        window.position = WindowPosition::Centered(MonitorSelection::Primary);
    }
}

/// Bevy gives a window that opens in fullscreen no size or place to go back to, so it opens as a window first.
fn return_to_fullscreen(mut window: Single<&mut Window>, remembered: Res<Remembered>) {
    if remembered.0.is_fullscreen {
        window.mode = WindowMode::BorderlessFullscreen(MonitorSelection::Current);
    }
}

fn follow_window(window: Single<&Window, Changed<Window>>, mut remembered: ResMut<Remembered>) {
    let placement = &mut remembered.0;
    placement.is_fullscreen = window.mode != WindowMode::Windowed;
    // Windows gives a minimised window no size.
    if !placement.is_fullscreen && window.width() > 0.0 {
        placement.size = window.size().round().as_uvec2().into();
        if let WindowPosition::At(corner) = window.position {
            placement.corner = Some(corner.into());
        }
    }
}
