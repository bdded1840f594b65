//! The window's icon, for X11 and Windows. Wayland and macOS take theirs from an installed program.

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::WindowCreated;
use bevy::winit::WINIT_WINDOWS;

use crate::app::view::{Art, Draw};

const SIDE_PX: u32 = 128;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, set_icon.in_set(Draw::Board));
}

/// Bevy has no setting for the icon, so this goes to winit, the library that opens Bevy's windows.
/// `NonSendMarker` keeps the system on the main thread, where those windows are.
fn set_icon(
    mut new_windows: MessageReader<WindowCreated>,
    art: Art,
    _main_thread: NonSendMarker,
) -> Result {
    for created in new_windows.read() {
        let pixels = art.pixels("badge".into(), SIDE_PX);
        let icon = winit::window::Icon::from_rgba(pixels, SIDE_PX, SIDE_PX)?;
        WINIT_WINDOWS.with_borrow(|windows| {
            if let Some(window) = windows.get_window(created.window) {
                window.set_window_icon(Some(icon));
            }
        });
    }
    Ok(())
}
