//! Just enough of Bevy's renderer to draw plain sprites through a 2D camera.
//!
//! **If you are learning Bevy, do not copy this file.** `DefaultPlugins` does all of this for you,
//! and nothing else in the game depends on how it is done. This file wires up the renderer's
//! insides by hand, which any release of Bevy may break, and it draws no meshes or materials.
//!
//! Its only purpose is a smaller download for the page. Bevy's `CorePipelinePlugin`, `SpritePlugin`
//! and `SpriteRenderPlugin` would bring in the 3D pipeline, meshes, materials and tilemaps. When you
//! upgrade Bevy, compare this file and `assets/shaders` with those three plugins.

use std::path::{Path, PathBuf};

use bevy::asset::io::embedded::EmbeddedAssetRegistry;
use bevy::core_pipeline::core_2d::{Core2dPlugin, Transparent2d};
use bevy::core_pipeline::{FullscreenShader, blit, schedule, tonemapping, upscaling};
use bevy::prelude::*;
use bevy::render::render_phase::AddRenderCommand;
use bevy::render::render_resource::SpecializedRenderPipelines;
use bevy::render::renderer::{PendingCommandBuffers, RenderGraph, RenderGraphSystems, RenderQueue};
use bevy::render::sync_world::SyncToRenderWorld;
use bevy::render::{GpuResourceAppExt, Render, RenderApp, RenderStartup, RenderSystems};
use bevy::sprite_render as sprites;

/// The plugins that are left out hold two private shaders. These take their place, each under the
/// path where Bevy looks for the original.
const SHADERS: [(&str, &[u8]); 2] = [
    (
        "bevy_core_pipeline/fullscreen_vertex_shader/fullscreen.wgsl",
        include_bytes!("../../../assets/shaders/fullscreen.wgsl"),
    ),
    (
        "bevy_sprite_render/render/sprite.wgsl",
        include_bytes!("../../../assets/shaders/sprite.wgsl"),
    ),
];

pub(super) fn plugin(app: &mut App) {
    let embedded_assets = app.world().resource::<EmbeddedAssetRegistry>();
    for (path, source) in SHADERS {
        embedded_assets.insert_asset(PathBuf::new(), Path::new(path), source);
    }
    app.register_required_components::<Sprite, SyncToRenderWorld>();
    app.add_plugins((
        bevy::image::TextureAtlasPlugin,
        Core2dPlugin,
        blit::BlitPlugin,
        tonemapping::TonemappingPlugin,
        upscaling::UpscalingPlugin,
    ));
    // The renderer is an app of its own inside the main one. Tests run without it.
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        draw_cameras(renderer);
        draw_sprites(renderer);
    }
}

/// The part of `CorePipelinePlugin` that runs each camera.
fn draw_cameras(renderer: &mut SubApp) {
    renderer.init_resource::<FullscreenShader>();
    renderer.add_systems(
        RenderGraph,
        (
            schedule::camera_driver.in_set(RenderGraphSystems::Render),
            submit_to_gpu.in_set(RenderGraphSystems::Submit),
        ),
    );
}

fn submit_to_gpu(mut buffers: ResMut<PendingCommandBuffers>, queue: Res<RenderQueue>) {
    queue.submit(buffers.take());
}

/// The part of `SpriteRenderPlugin` that draws plain sprites.
fn draw_sprites(renderer: &mut SubApp) {
    // Each frame, the sprites are first copied from the main world into the renderer's.
    renderer.init_resource::<sprites::ExtractedSprites>();
    renderer.init_resource::<sprites::ExtractedSlices>();
    renderer.init_resource::<sprites::SpriteAssetEvents>();
    renderer.add_systems(
        ExtractSchedule,
        (sprites::extract_sprites, sprites::extract_sprite_events),
    );

    // Then they are queued to be drawn with the sprite shader.
    renderer.init_gpu_resource::<SpecializedRenderPipelines<sprites::SpritePipeline>>();
    renderer.add_systems(RenderStartup, sprites::init_sprite_pipeline);
    renderer.add_render_command::<Transparent2d, sprites::DrawSprite>();
    renderer.add_systems(Render, sprites::queue_sprites.in_set(RenderSystems::Queue));

    // Last, their positions and images are handed to the GPU.
    renderer.init_resource::<sprites::SpriteMeta>();
    renderer.init_resource::<sprites::SpriteBatches>();
    renderer.init_resource::<sprites::ImageBindGroups>();
    renderer.add_systems(
        Render,
        (
            sprites::prepare_sprite_view_bind_groups,
            sprites::prepare_sprite_image_bind_groups,
        )
            .in_set(RenderSystems::PrepareBindGroups),
    );
}
