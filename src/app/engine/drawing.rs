//! Just what draws plain sprites through a 2D camera.
//!
//! Bevy's `CorePipelinePlugin`, `SpritePlugin` and `SpriteRenderPlugin` would do, but they bring the 3D
//! pipeline, meshes, materials and tilemaps into the download. They also hold two shaders that are
//! not public, so ours are offered at the paths where Bevy looks for those. Check both on an upgrade.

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
    for (path, source) in SHADERS {
        app.world()
            .resource::<EmbeddedAssetRegistry>()
            .insert_asset(PathBuf::new(), Path::new(path), source);
    }
    app.register_required_components::<Sprite, SyncToRenderWorld>()
        .add_plugins((
            bevy::image::TextureAtlasPlugin,
            Core2dPlugin,
            blit::BlitPlugin,
            tonemapping::TonemappingPlugin,
            upscaling::UpscalingPlugin,
        ));
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        draw_cameras(renderer);
        draw_sprites(renderer);
    }
}

fn draw_cameras(renderer: &mut SubApp) {
    let submit = |mut commands: ResMut<PendingCommandBuffers>, queue: Res<RenderQueue>| {
        _ = queue.submit(commands.take())
    };
    renderer
        .init_resource::<FullscreenShader>()
        .add_systems(
            RenderGraph,
            schedule::camera_driver.in_set(RenderGraphSystems::Render),
        )
        .add_systems(RenderGraph, submit.in_set(RenderGraphSystems::Submit));
}

fn draw_sprites(renderer: &mut SubApp) {
    let bind = (
        sprites::prepare_sprite_view_bind_groups,
        sprites::prepare_sprite_image_bind_groups,
    );
    renderer
        .init_resource::<sprites::ExtractedSprites>()
        .init_resource::<sprites::ExtractedSlices>()
        .init_resource::<sprites::SpriteAssetEvents>()
        .add_systems(
            ExtractSchedule,
            (sprites::extract_sprites, sprites::extract_sprite_events),
        )
        .init_gpu_resource::<SpecializedRenderPipelines<sprites::SpritePipeline>>()
        .add_systems(RenderStartup, sprites::init_sprite_pipeline)
        .add_render_command::<Transparent2d, sprites::DrawSprite>()
        .add_systems(Render, sprites::queue_sprites.in_set(RenderSystems::Queue))
        .init_resource::<sprites::SpriteMeta>()
        .init_resource::<sprites::SpriteBatches>()
        .init_resource::<sprites::ImageBindGroups>()
        .add_systems(Render, bind.in_set(RenderSystems::PrepareBindGroups));
}
