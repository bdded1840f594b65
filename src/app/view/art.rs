//! The sprites: vector drawings, painted at exactly the size they are shown so that they stay crisp.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use bevy::asset::RenderAssetUsages;
use bevy::ecs::system::SystemParam;
use bevy::image::ImageSampler;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};

use super::plot::{self, Graph};
use super::raster::{self, Shape};
use super::{Draw, Framing, Palette, Role};

pub static DRAWINGS: LazyLock<BTreeMap<String, Vec<Shape>>> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../../assets/sprites.json"))
        .expect("the tests paint every sprite")
});

/// These carry the pattern of their snake.
const PATTERNED: [&str; 4] = ["straight", "bend", "joint", "block"];
pub(super) const HEAD_CELLS: f32 = 1.22;
/// These are shown `HEAD_CELLS` large.
const FACE: [&str; 5] = ["head", "pupils", "dazed", "dizzy", "mouth"];
/// A drawing whose name starts with this covers its cell and the eight around it.
const WIDE: &str = "wide-";
/// Patterns for marks start over after this many.
const MARKS: usize = 9;
/// Larger cells are stretched a little, rather than stall a frame with painting.
const LARGEST_CELL_PX: u32 = 320;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Gallery>()
        .add_systems(Update, repaint.in_set(Draw::Paint));
}

/// A drawing of `assets/sprites.json`, in the colours of one snake or mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Picture {
    pub name: &'static str,
    pub variant: usize,
}

impl From<&'static str> for Picture {
    fn from(name: &'static str) -> Self {
        Self { name, variant: 0 }
    }
}

impl Picture {
    pub fn new(name: &'static str, variant: usize) -> Self {
        Self { name, variant }
    }

    /// That of its lowest shape.
    pub(super) fn main_colour(self) -> Role {
        DRAWINGS[self.name][0].fill
    }

    pub(super) fn cells_high(self) -> f32 {
        if self.name.starts_with(WIDE) {
            3.0
        } else {
            1.0
        }
    }

    pub fn squares_wide(self) -> u32 {
        if matches!(self.name, "taper" | "logo") {
            3
        } else {
            1
        }
    }
}

#[derive(Resource, Default)]
struct Gallery {
    cell_px: u32,
    on_board: HashMap<Picture, Handle<Image>>,
    icons: HashMap<(Picture, u32), Handle<Image>>,
}

#[derive(SystemParam)]
pub struct Art<'w> {
    gallery: ResMut<'w, Gallery>,
    images: ResMut<'w, Assets<Image>>,
    pub palette: Res<'w, Palette>,
}

impl Art<'_> {
    /// A sprite one cell in size. It follows later changes of theme and window by itself.
    pub fn sprite(&mut self, picture: impl Into<Picture>) -> Sprite {
        let (picture, px) = (picture.into(), self.gallery.cell_px);
        let image = self.gallery.on_board.entry(picture);
        let image = image.or_insert_with(|| self.images.add(paint(picture, px, &self.palette)));
        Sprite {
            image: image.clone(),
            custom_size: Some(Vec2::ONE),
            ..default()
        }
    }

    /// The height in pixels of the image behind each `sprite`.
    pub(super) fn sprite_px(&self) -> f32 {
        self.gallery.cell_px as f32
    }

    pub fn icon(&mut self, picture: Picture, px: u32) -> Handle<Image> {
        let image = self.gallery.icons.entry((picture, px));
        image
            .or_insert_with(|| self.images.add(paint(picture, px.max(1), &self.palette)))
            .clone()
    }

    /// RGBA bytes, row by row.
    pub fn pixels(&self, picture: Picture, px: u32) -> Vec<u8> {
        paint(picture, px, &self.palette).data.unwrap_or_default()
    }

    pub fn plot(&mut self, size: UVec2, graphs: &[Graph]) -> Handle<Image> {
        let shapes = plot::shapes(size, graphs);
        let pixels = raster::paint(&Vec::from_iter(&shapes), size, |role| {
            self.palette.variant(role, 0)
        });
        self.images.add(image(size, pixels))
    }

    /// An image with one sharp pixel for each cell of a board.
    pub fn mosaic(&mut self, width: i32, colours: impl Iterator<Item = Color>) -> Handle<Image> {
        let pixels: Vec<u8> = colours
            .flat_map(|colour| colour.to_srgba().to_u8_array())
            .collect();
        let size = uvec2(width as u32, pixels.len() as u32 / 4 / width as u32);
        self.images.add(Image {
            sampler: ImageSampler::nearest(),
            ..image(size, pixels)
        })
    }
}

fn repaint(mut art: Art, framing: Res<Framing>) -> Result {
    let cell_px = (framing.cell_px.ceil() as u32).clamp(1, LARGEST_CELL_PX);
    if cell_px == art.gallery.cell_px && !art.palette.is_changed() {
        return Ok(());
    }
    art.gallery.cell_px = cell_px;
    art.gallery.icons.clear();
    // A picture that nothing shows is painted again when it is next asked for.
    art.gallery.on_board.retain(|_, handle| matches!(handle, Handle::Strong(shared) if std::sync::Arc::strong_count(shared) > 1));
    for (picture, handle) in &art.gallery.on_board {
        art.images
            .insert(handle, paint(*picture, cell_px, &art.palette))?;
    }
    Ok(())
}

fn paint(picture @ Picture { name, variant }: Picture, px: u32, palette: &Palette) -> Image {
    let as_block = DRAWINGS
        .get(&format!("block-{name}"))
        .filter(|_| palette.blocks);
    let mut shapes: Vec<&Shape> = as_block.unwrap_or_else(|| &DRAWINGS[name]).iter().collect();
    // The first snake's blocks are the plain original.
    if PATTERNED.contains(&name) && !(name == "block" && variant == 0) {
        shapes.extend(&DRAWINGS[&format!("pattern-{variant}")]);
    }
    shapes.extend(
        DRAWINGS
            .get(&format!("{name}-mark-{}", variant % MARKS))
            .into_iter()
            .flatten(),
    );
    let px = if FACE.contains(&name) && !palette.blocks {
        (px as f32 * HEAD_CELLS).round() as u32
    } else {
        (px * picture.cells_high() as u32).min(px.max(LARGEST_CELL_PX))
    };
    let size = uvec2(picture.squares_wide() * px, px);
    image(
        size,
        raster::paint(&shapes, size, |role| palette.variant(role, variant)),
    )
}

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
