//! The sprites: vector drawings, painted at exactly the size they are shown so that they stay crisp.
//!
//! Most Bevy games load image files with the `AssetServer`, and yours probably should. Here the
//! drawings are compiled in, which keeps the download small and lets every theme recolour them.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use bevy::asset::RenderAssetUsages;
use bevy::ecs::system::SystemParam;
use bevy::image::ImageSampler;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};

use super::plot::{self, Graph};
use super::raster::{self, Shape};
use super::theme::FIRST_SKIN_VARIANT;
use super::{Draw, Framing, Palette, Role};

/// The shapes of each drawing, by its name.
pub static DRAWINGS: LazyLock<BTreeMap<String, Vec<Shape>>> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../../assets/sprites.json"))
        .expect("the tests paint every sprite")
});

/// These drawings carry the pattern of their snake.
const PATTERNED: [&str; 5] = ["straight", "bend", "joint", "spot", "block"];
/// A head is a little larger than its cell.
pub(super) const HEAD_CELLS: f32 = 1.22;
/// These drawings are shown `HEAD_CELLS` large.
const FACE: [&str; 5] = ["head", "pupils", "dazed", "dizzy", "mouth"];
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
/// A drawing whose name starts with this covers its cell and the eight around it.
const WIDE: &str = "wide-";
/// Patterns for marks start over after this many.
const MARKS: usize = 9;
/// Larger cells are stretched a little, rather than stall a frame with painting.
const LARGEST_CELL_PX: u32 = 320;
const BYTES_PER_PIXEL: usize = 4;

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

    /// A piece of a body in the skin with this number, whoever wears it.
    pub fn of_skin(skin: usize) -> Self {
        Self::new("joint", FIRST_SKIN_VARIANT + skin)
    }

    /// The colour of the drawing's lowest shape.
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

    /// How many times wider than high the drawing is.
    pub fn squares_wide(self) -> u32 {
        if matches!(self.name, "taper" | "spine" | "logo") {
            3
        } else {
            1
        }
    }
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
    art.gallery.icons.clear();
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
    let upright = paint(picture, cell_px, palette);
    if !is_turned || !UPRIGHT.contains(&picture.name) {
        return upright;
    }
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

fn paint(picture: Picture, cell_px: u32, palette: &Palette) -> Image {
    let height = if FACE.contains(&picture.name) && !palette.blocks {
        (cell_px as f32 * HEAD_CELLS).round() as u32
    } else {
        let true_height = cell_px * picture.cells_high() as u32;
        true_height.min(cell_px.max(LARGEST_CELL_PX))
    };
    let size = uvec2(picture.squares_wide() * height, height);
    let colour_of = |role| palette.variant(role, picture.variant);
    image(
        size,
        raster::paint(&shapes_of(picture, palette), size, colour_of),
    )
}

/// A picture is its drawing, with the pattern of its snake or mark on top. The patterns let players
/// who cannot tell the colours apart still tell the snakes and pairs apart.
fn shapes_of(picture: Picture, palette: &Palette) -> Vec<&'static Shape> {
    let Picture { mut name, variant } = picture;
    if name == "apple" {
        name = palette.fruit;
    }
    // The picker needs a name for the apple that means no other fruit.
    if name == "fruit-apple" {
        name = "apple";
    }
    let mut shapes = Vec::new();
    // In a theme of one colour, a hat would be lost on the body under it.
    if name.starts_with("hat-") && palette.colour(Role::Body) == palette.colour(Role::Apple) {
        shapes.extend(&DRAWINGS["hat-backing"]);
    }
    match DRAWINGS.get(&format!("block-{name}")) {
        Some(as_block) if palette.blocks => shapes.extend(as_block),
        _ => shapes.extend(&DRAWINGS[name]),
    }
    let skin = palette.skin_of(variant);
    let is_plain_block = name == "block" && skin == 0;
    if PATTERNED.contains(&name) && !is_plain_block {
        shapes.extend(&DRAWINGS[&format!("pattern-{skin}")]);
    }
    if let Some(mark) = DRAWINGS.get(&format!("{name}-mark-{}", variant % MARKS)) {
        shapes.extend(mark);
    }
    shapes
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
