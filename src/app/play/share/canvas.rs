//! Pixels that are painted with no graphics card: areas, pictures and lines of text.

use bevy::prelude::*;
use swash::FontRef;
use swash::scale::{Render, ScaleContext, Source};

use crate::app::ui::FONT;

#[derive(Clone)]
pub(super) struct Canvas {
    pub size: IVec2,
    /// Opaque RGBA, row by row.
    pub pixels: Vec<[u8; 4]>,
}

impl Canvas {
    pub fn new(size: IVec2, colour: Color) -> Self {
        Self {
            size,
            pixels: vec![colour.to_srgba().to_u8_array(); size.element_product() as usize],
        }
    }

    fn blend(&mut self, at: IVec2, [red, green, blue, alpha]: [u8; 4]) {
        if alpha > 0 && at.cmpge(IVec2::ZERO).all() && at.cmplt(self.size).all() {
            let pixel = &mut self.pixels[(at.y * self.size.x + at.x) as usize];
            for (below, above) in pixel.iter_mut().zip([red, green, blue]) {
                *below = ((u32::from(above) * u32::from(alpha)
                    + u32::from(*below) * u32::from(!alpha))
                    / 255) as u8;
            }
        }
    }

    pub fn fill(&mut self, corner: IVec2, size: IVec2, colour: Color) {
        let colour = colour.to_srgba().to_u8_array();
        for y in corner.y..corner.y + size.y {
            self.pixels[(y * self.size.x + corner.x) as usize..][..size.x as usize].fill(colour);
        }
    }

    /// Lays a square picture on it, whose x and y axes become these. `shown` is a range of its width.
    pub fn stamp(&mut self, picture: &[u8], middle: Vec2, axes: Mat2, shown: (f32, f32)) {
        let side = (picture.len() / 4).isqrt() as i32;
        let (half, back) = (side as f32 / 2.0, axes.inverse());
        let reach = half * (axes.x_axis.abs() + axes.y_axis.abs());
        let (from, to) = (
            (middle - reach).floor().as_ivec2(),
            (middle + reach).ceil().as_ivec2(),
        );
        for at in (from.y..to.y).flat_map(|y| (from.x..to.x).map(move |x| ivec2(x, y))) {
            let source = back * (at.as_vec2() + 0.5 - middle) + half;
            if (shown.0..shown.1).contains(&(source.x / side as f32))
                && (0.0..side as f32).contains(&source.y)
            {
                let place = source.y as usize * side as usize + source.x as usize;
                self.blend(at, picture.as_chunks().0[place]);
            }
        }
    }

    /// Centred, and smaller than `font_px` if it must be. Letters that the font lacks are left out.
    pub fn write(&mut self, words: &str, baseline: i32, font_px: f32, colour: Color) {
        let font = FontRef::from_index(FONT, 0).expect("the font is built in");
        let glyphs: Vec<_> = words
            .chars()
            .map(|letter| font.charmap().map(letter))
            .filter(|glyph| *glyph != 0)
            .collect();
        let widths = font.glyph_metrics(&[]).scale(1.0);
        let ems: f32 = glyphs
            .iter()
            .map(|glyph| widths.advance_width(*glyph))
            .sum();
        let font_px = font_px.min(0.94 * self.size.x as f32 / ems);
        let (mut context, [red, green, blue, _]) =
            (ScaleContext::new(), colour.to_srgba().to_u8_array());
        let mut scaler = context.builder(font).size(font_px).build();
        let mut pen = (self.size.x as f32 - ems * font_px) / 2.0;
        for glyph in glyphs {
            if let Some(mask) = Render::new(&[Source::Outline]).render(&mut scaler, glyph) {
                let corner = ivec2(
                    pen.round() as i32 + mask.placement.left,
                    baseline - mask.placement.top,
                );
                let width = mask.placement.width as i32;
                for (place, cover) in (0..).zip(mask.data) {
                    self.blend(
                        corner + ivec2(place % width, place / width),
                        [red, green, blue, cover],
                    );
                }
            }
            pen += widths.advance_width(glyph) * font_px;
        }
    }
}
