//! Draws a link as a QR code, for a phone to read off the screen.

use bevy::image::ImageSampler;
use bevy::prelude::*;
use qrcode::{EcLevel, QrCode};

use crate::app::ui::Widget;
use crate::app::view::image;

/// Readers need this many light squares all round the code.
const MARGIN_SQUARES: usize = 4;
const LEAST_SQUARE_PX: f32 = 3.0;
/// The code is black on white in every theme, because not all readers take another.
const DARK: [u8; 4] = [0, 0, 0, 255];
const LIGHT: [u8; 4] = [255; 4];

/// The code is about `wanted_side` units wide, but never too small to read. This adds nothing if
/// the link is too long for a QR code.
pub(super) fn qr_code(
    parent: &mut Widget,
    link: &str,
    wanted_side: f32,
    images: &mut Assets<Image>,
) {
    // A screen has no smudges to correct, and the lowest level gives the fewest squares.
    let Ok(code) = QrCode::with_error_correction_level(link, EcLevel::L) else {
        return;
    };
    let side = code.width() + 2 * MARGIN_SQUARES;
    let mut pixels = vec![LIGHT; side * side];
    for y in 0..code.width() {
        for x in 0..code.width() {
            let place = (y + MARGIN_SQUARES) * side + x + MARGIN_SQUARES;
            pixels[place] = code[(x, y)].select(DARK, LIGHT);
        }
    }
    let mut picture = image(UVec2::splat(side as u32), pixels.into_flattened());
    // Each pixel is drawn as a sharp square, where it would usually be blended with its neighbours.
    picture.sampler = ImageSampler::nearest();
    let square = (wanted_side / side as f32).floor().max(LEAST_SQUARE_PX);
    let node = Node {
        width: px(side as f32 * square),
        height: px(side as f32 * square),
        flex_shrink: 0.0,
        ..default()
    };
    let picture = ImageNode::new(images.add(picture));
    parent.child((Name::new("QR code"), picture, node));
}
