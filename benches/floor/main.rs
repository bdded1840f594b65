//! The engine floor that the benchmarks compare with: `cargo run --example floor`.

mod app;

use bevy::diagnostic::FrameCount;
use bevy::input::common_conditions::input_just_pressed;
use bevy::prelude::*;

const FIRST_SPRITES: usize = 20;
/// Space adds this many, since a page has no command line to say how many it should draw.
const MORE_SPRITES: usize = 280;

fn main() -> AppExit {
    let add_sprites = |mut commands: Commands| app::spawn_sprites(&mut commands, MORE_SPRITES);
    app::app(FIRST_SPRITES)
        .add_systems(Update, announce_third_frame)
        .add_systems(
            Update,
            add_sprites.run_if(input_just_pressed(KeyCode::Space)),
        )
        .run()
}

/// On a page, the title becomes the canvas's `alt`, which `web/tools/time-start.js` waits for.
fn announce_third_frame(frames: Res<FrameCount>, mut window: Single<&mut Window>) {
    if frames.0 == 2 {
        window.title = "third frame".into();
    }
}
