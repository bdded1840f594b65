//! The engine floor that the benchmarks compare with: `cargo run --example floor`.

mod app;

use bevy::diagnostic::FrameCount;
use bevy::prelude::*;

fn main() -> AppExit {
    app::app(20).add_systems(Update, announce_third_frame).run()
}

/// On a page, the title becomes the canvas's `alt`, which `web/tools/time-start.js` waits for.
fn announce_third_frame(frames: Res<FrameCount>, mut window: Single<&mut Window>) {
    if frames.0 == 2 {
        window.title = "third frame".into();
    }
}
