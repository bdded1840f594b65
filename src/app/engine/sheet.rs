//! Draws the sprites from one large texture, so that the GPU is asked once and not for each picture.
//!
//! Bevy joins sprites into one draw call only while they share an image. A game that loads its art
//! from files has a `TextureAtlas` for that. Ours paints pictures as it needs them, and Bevy would
//! upload a whole atlas again for each. So here the renderer copies only the new picture to a sheet,
//! and then swaps the sheet into its own list of sprites. The rest of the game never notices.

use bevy::asset::RenderAssetUsages;
use bevy::diagnostic::FrameCount;
use bevy::image::ImageSampler;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::render::render_asset::RenderAssets;
use bevy::render::render_resource::{
    Extent3d, TexelCopyBufferLayout, TextureDimension, TextureFormat,
};
use bevy::render::renderer::RenderQueue;
use bevy::render::texture::GpuImage;
use bevy::render::{Extract, RenderApp};
use bevy::sprite_render::{
    ExtractedSpriteKind, ExtractedSprites, SpriteAssetEvents, extract_sprite_events,
    extract_sprites,
};
use guillotiere::{AllocId, AtlasAllocator, size2};

/// Every WebGL 2 device takes a texture of this size.
const SIDE_PX: u32 = 2048;
/// A larger picture would crowd out many small ones.
const LARGEST_PICTURE_PX: u32 = 320;
const FORMAT: TextureFormat = TextureFormat::Rgba8UnormSrgb;
const BYTES_PER_PIXEL: usize = 4;
/// The sheet is cleared when it is first written to. That waits, so that the title comes first.
const WAITING_FRAMES: u32 = 8;

pub(super) fn plugin(app: &mut App) {
    if app.get_sub_app(RenderApp).is_none() {
        return;
    }
    let blank = Image::new_uninit(
        extent(UVec2::splat(SIDE_PX)),
        TextureDimension::D2,
        FORMAT,
        RenderAssetUsages::RENDER_WORLD,
    );
    let sheet = Sheet {
        image: app.world_mut().resource_mut::<Assets<Image>>().add(blank),
        room: AtlasAllocator::new(size2(SIDE_PX as i32, SIDE_PX as i32)),
        places: HashMap::new(),
    };
    let swap = swap_in_sheet
        .after(extract_sprites)
        .after(extract_sprite_events);
    app.sub_app_mut(RenderApp)
        .insert_resource(sheet)
        .add_systems(ExtractSchedule, swap);
}

#[derive(Resource)]
struct Sheet {
    image: Handle<Image>,
    room: AtlasAllocator,
    /// A picture that has no place is drawn from its own texture.
    places: HashMap<AssetId<Image>, Option<Place>>,
}

#[derive(Clone, Copy)]
struct Place {
    id: AllocId,
    /// The picture's own pixels, without its margin.
    area: Rect,
}

fn swap_in_sheet(
    mut sheet: ResMut<Sheet>,
    mut sprites: ResMut<ExtractedSprites>,
    events: Res<SpriteAssetEvents>,
    textures: Res<RenderAssets<GpuImage>>,
    queue: Res<RenderQueue>,
    images: Extract<Res<Assets<Image>>>,
    frames: Extract<Res<FrameCount>>,
) {
    for event in &events.images {
        if let AssetEvent::Modified { id } | AssetEvent::Removed { id } = event
            && let Some(Some(place)) = sheet.places.remove(id)
        {
            sheet.room.deallocate(place.id);
        }
    }
    let Some(texture) = textures.get(&sheet.image) else {
        return;
    };
    if frames.0 < WAITING_FRAMES {
        return;
    }
    let Sheet {
        image,
        room,
        places,
    } = &mut *sheet;
    for sprite in &mut sprites.sprites {
        let id = sprite.image_handle_id;
        let copy = || copy_to_sheet(images.get(id)?, room, texture, &queue);
        if let ExtractedSpriteKind::Single { rect, .. } = &mut sprite.kind
            && rect.is_none()
            && let Some(place) = places.entry(id).or_insert_with(copy)
        {
            sprite.image_handle_id = image.id();
            *rect = Some(place.area);
        }
    }
}

/// Returns `None` if the picture does not suit the sheet, or there is no room for it.
fn copy_to_sheet(
    picture: &Image,
    room: &mut AtlasAllocator,
    sheet: &GpuImage,
    queue: &RenderQueue,
) -> Option<Place> {
    let size = picture.size();
    let is_suitable = size.max_element() <= LARGEST_PICTURE_PX
        && picture.texture_descriptor.format == FORMAT
        && matches!(picture.sampler, ImageSampler::Default);
    if !is_suitable {
        return None;
    }
    let bytes = picture.data.as_ref()?;
    let outer = size + 2;
    let allotted = room.allocate(size2(outer.x as i32, outer.y as i32))?;
    let corner = IVec2::from_array(allotted.rectangle.min.to_array()).as_uvec2();

    let mut target = sheet.texture.as_image_copy();
    target.origin.x = corner.x;
    target.origin.y = corner.y;
    let layout = TexelCopyBufferLayout {
        bytes_per_row: Some(outer.x * BYTES_PER_PIXEL as u32),
        ..default()
    };
    queue.write_texture(target, &with_margin(bytes, size), layout, extent(outer));
    Some(Place {
        id: allotted.id,
        area: URect::from_corners(corner + 1, corner + 1 + size).as_rect(),
    })
}

/// Repeats the outermost pixels all round, so that filtering never takes in a neighbour on the sheet.
fn with_margin(bytes: &[u8], size: UVec2) -> Vec<u8> {
    let row_bytes = size.x as usize * BYTES_PER_PIXEL;
    let mut framed = Vec::new();
    for framed_row in 0..size.y as usize + 2 {
        let start = (framed_row.clamp(1, size.y as usize) - 1) * row_bytes;
        let row = &bytes[start..start + row_bytes];
        framed.extend_from_slice(&row[..BYTES_PER_PIXEL]);
        framed.extend_from_slice(row);
        framed.extend_from_slice(&row[row_bytes - BYTES_PER_PIXEL..]);
    }
    framed
}

fn extent(size: UVec2) -> Extent3d {
    Extent3d {
        width: size.x,
        height: size.y,
        depth_or_array_layers: 1,
    }
}
