//! Says why the window could not open, or had to close.

use std::fmt;
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc;

use bevy::prelude::*;

use crate::words::text::paragraph;
use crate::words::tr;

pub enum Breakdown {
    NoDisplay,
    NoGraphics,
    /// Something else panicked at the start, with this message.
    Unknown(String),
    Stopped,
}

impl fmt::Display for Breakdown {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let words = match self {
            Self::NoDisplay => tr!("start-no-display"),
            Self::NoGraphics => tr!("start-no-graphics"),
            Self::Unknown(message) => paragraph(&[tr!("page-cannot-start"), message.clone()]),
            Self::Stopped => tr!("page-stopped"),
        };
        formatter.write_str(&words)
    }
}

/// Bevy panics where there is no display or graphics device, and offers no way to ask first. This
/// catches that panic, and keeps it from being printed. The crate that it came from tells the cause.
pub(super) fn build_or_explain(build: impl FnOnce() -> App) -> Result<App, Breakdown> {
    let (sender, causes) = mpsc::channel();
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let file = panic.location().map_or("", |location| location.file());
        let cause = if file.contains("winit") {
            Breakdown::NoDisplay
        } else if file.contains("bevy_render") || file.contains("wgpu") {
            Breakdown::NoGraphics
        } else {
            Breakdown::Unknown(panic.payload_as_str().unwrap_or_default().into())
        };
        // The receiver outlives this hook.
        let _ = sender.send(cause);
    }));
    let built = panic::catch_unwind(AssertUnwindSafe(build));
    panic::set_hook(usual_hook);
    built.map_err(|_| causes.try_recv().unwrap_or(Breakdown::Stopped))
}

/// A panic or an error in a running game is printed as usual, which a player may never see.
pub(super) fn run_or_explain(mut app: App) -> Result<(), Breakdown> {
    match panic::catch_unwind(AssertUnwindSafe(|| app.run())) {
        Ok(AppExit::Success) => Ok(()),
        _ => Err(Breakdown::Stopped),
    }
}
