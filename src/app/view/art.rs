//! The sprites: vector drawings, painted at exactly the size they are shown so that they stay crisp.
//!
//! Most Bevy games load image files with the `AssetServer`, and yours probably should. Here the
//! drawings are compiled in, which keeps the download small and lets every theme recolour them.

use std::sync::Arc;

use bevy::asset::RenderAssetUsages;
use bevy::ecs::system::SystemParam;
use bevy::image::ImageSampler;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};

use super::plot::{self, Graph};
use super::portraits::{paint_dressed, paint_face};
use super::raster::{Figure, paint_each};
use super::{Draw, Framing, LANDS, Palette, Picture};

/// These drawings have a top, and keep it up on a board that is shown turned.
const UPRIGHT: [&str; 14] = [
    "apple",
    "bonus",
    "box",
    "key",
    "lock",
    "mine",
    "poison",
    "portal",
    "statue",
    "statue-cracked",
    "tag",
    "wall",
    "warp",
    "wings",
];
/// So do the drawings on floors and walls, which have this in their names.
const UPRIGHT_DETAIL: &str = "-detail-";
/// Larger cells are stretched a little, rather than stall a frame with painting.
const LARGEST_CELL_PX: u32 = 320;
const BYTES_PER_PIXEL: usize = 4;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Gallery>()
        .add_systems(Update, repaint.in_set(Draw::Paint));
}

/// The pictures that have been painted. A `Handle` names an image in `Assets<Image>`, and Bevy frees
/// that image once its last handle is dropped.
#[derive(Resource, Default)]
struct Gallery {
    cell_px: u32,
    is_board_turned: bool,
    on_board: HashMap<Picture, Handle<Image>>,
    /// Icons are kept by their picture and their size in pixels.
    icons: HashMap<(Picture, u32), Handle<Image>>,
}

/// What a system takes to get sprites and icons. Each is painted when it is first asked for.
#[derive(SystemParam)]
pub struct Art<'w> {
    gallery: ResMut<'w, Gallery>,
    images: ResMut<'w, Assets<Image>>,
    pub palette: Res<'w, Palette>,
}

impl Art<'_> {
    /// A sprite one cell in size. It follows later changes of theme and window by itself.
    pub fn sprite(&mut self, picture: impl Into<Picture>) -> Sprite {
        let picture = picture.into();
        let px = self.gallery.cell_px;
        let is_turned = self.gallery.is_board_turned;
        let image = self.gallery.on_board.entry(picture).or_insert_with(|| {
            self.images
                .add(paint_for_board(picture, px, is_turned, &self.palette))
        });
        Sprite {
            image: image.clone(),
            custom_size: Some(Vec2::ONE),
            ..default()
        }
    }

    /// Whether `icon` has this picture at hand, and need not paint it.
    pub(super) fn has_icon(&self, picture: Picture, px: u32) -> bool {
        self.gallery.icons.contains_key(&(picture, px))
    }

    pub fn icon(&mut self, picture: Picture, px: u32) -> Handle<Image> {
        let image = self.gallery.icons.entry((picture, px));
        image
            .or_insert_with(|| self.images.add(paint(picture, px.max(1), &self.palette)))
            .clone()
    }

    /// Paints a picture, and returns its RGBA bytes, row by row.
    pub fn pixels(&self, picture: Picture, px: u32) -> Vec<u8> {
        paint(picture, px, &self.palette).data.unwrap_or_default()
    }

    /// Hands an image to Bevy, which keeps it for as long as something shows it.
    pub fn keep(&mut self, image: Image) -> Handle<Image> {
        self.images.add(image)
    }

    pub fn plot(&mut self, size: UVec2, graphs: &[Graph]) -> Handle<Image> {
        let shapes = plot::shapes(size, graphs);
        let mut figure = Figure::default();
        figure.add(&shapes, &|role| self.palette.variant(role, 0));
        self.images.add(image(size, figure.paint(size)))
    }

    /// An image with one sharp pixel for each cell of a board.
    pub fn mosaic(&mut self, width: i32, colours: impl Iterator<Item = Color>) -> Handle<Image> {
        let pixels: Vec<u8> = colours
            .flat_map(|colour| colour.to_srgba().to_u8_array())
            .collect();
        let cells = (pixels.len() / BYTES_PER_PIXEL) as u32;
        let width = width as u32;
        let mut mosaic = image(uvec2(width, cells / width), pixels);
        mosaic.sampler = ImageSampler::nearest();
        self.images.add(mosaic)
    }
}

/// Paints the sprites again under their old handles, so that no entity has to be told.
fn repaint(mut art: Art, framing: Res<Framing>) -> Result {
    let cell_px = (framing.cell_px.ceil() as u32).clamp(1, LARGEST_CELL_PX);
    let is_turned = framing.is_turned;
    let is_framed_alike =
        cell_px == art.gallery.cell_px && is_turned == art.gallery.is_board_turned;
    if is_framed_alike && !art.palette.is_changed() {
        return Ok(());
    }
    art.gallery.cell_px = cell_px;
    art.gallery.is_board_turned = is_turned;
    // Scenery has colours of its own, so what is on show need not be painted again.
    let land = &LANDS[art.palette.land].id;
    art.gallery
        .icons
        .retain(|(picture, _), handle| picture.name.starts_with(land) && is_held_elsewhere(handle));
    // A picture that nothing shows is painted again when it is next asked for.
    art.gallery
        .on_board
        .retain(|_, handle| is_held_elsewhere(handle));
    for (picture, handle) in &art.gallery.on_board {
        let painted = paint_for_board(*picture, cell_px, is_turned, &art.palette);
        art.images.insert(handle, painted)?;
    }
    Ok(())
}

fn is_held_elsewhere(handle: &Handle<Image>) -> bool {
    match handle {
        Handle::Strong(shared) => Arc::strong_count(shared) > 1,
        Handle::Uuid(..) => false,
    }
}

/// On a turned board, a picture that must stay upright is painted a quarter turn the other way.
fn paint_for_board(picture: Picture, cell_px: u32, is_turned: bool, palette: &Palette) -> Image {
    let true_px = (cell_px as f32 * picture.shown_cells(palette)).round() as u32;
    let height_px = true_px.min(LARGEST_CELL_PX);
    let has_top = UPRIGHT.contains(&picture.name) || picture.name.contains(UPRIGHT_DETAIL);
    if !is_turned || !has_top {
        return paint(picture, height_px, palette);
    }
    let joins = picture.joins.turned();
    let upright = paint(Picture { joins, ..picture }, height_px, palette);
    let size = upright.size();
    let side = size.x as usize;
    let bytes = upright.data.unwrap_or_default();
    let (pixels, _) = bytes.as_chunks::<BYTES_PER_PIXEL>();
    let mut turned = Vec::new();
    for y in 0..side {
        for x in 0..side {
            turned.extend(pixels[x * side + side - 1 - y]);
        }
    }
    image(size, turned)
}

pub(super) fn paint(picture: Picture, height_px: u32, palette: &Palette) -> Image {
    let size = uvec2(picture.squares_wide() * height_px, height_px);
    let pixels = match (picture.name, picture.stretch) {
        ("face", _) => paint_face(picture.variant, size, palette),
        ("dressed", _) => paint_dressed(picture.variant, size, palette),
        (_, Some(stretch)) => {
            let skin = picture.figure(palette);
            paint_each(size, &|point, pixel_units| {
                stretch.colour_at(&skin, point, pixel_units)
            })
        }
        (_, None) => picture.figure(palette).paint(size),
    };
    image(size, pixels)
}

/// Makes an image of RGBA bytes, which come row by row.
pub fn image(size: UVec2, pixels: Vec<u8>) -> Image {
    let size = Extent3d {
        width: size.x,
        height: size.y,
        depth_or_array_layers: 1,
    };
    Image::new(
        size,
        TextureDimension::D2,
        pixels,
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::default(),
    )
}
