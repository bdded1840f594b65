//! Pixels that are painted with no graphics card: areas and pictures.

use bevy::prelude::*;

/// Red, green, blue and alpha.
pub type Pixel = [u8; 4];

#[derive(Clone)]
pub struct Canvas {
    pub size: IVec2,
    /// The pixels, row by row from the top. All of them are opaque.
    pub pixels: Vec<Pixel>,
}

impl Canvas {
    pub fn new(size: IVec2, colour: Color) -> Self {
        Self {
            size,
            pixels: vec![colour.to_srgba().to_u8_array(); size.element_product() as usize],
        }
    }

    fn index(&self, at: IVec2) -> usize {
        (at.y * self.size.x + at.x) as usize
    }

    /// Lays a pixel that may be see-through over the one that is there.
    pub fn blend(&mut self, at: IVec2, [red, green, blue, alpha]: Pixel) {
        let is_inside = (0..self.size.x).contains(&at.x) && (0..self.size.y).contains(&at.y);
        if alpha == 0 || !is_inside {
            return;
        }
        let index = self.index(at);
        let alpha = u32::from(alpha);
        for (below, above) in self.pixels[index].iter_mut().zip([red, green, blue]) {
            let mixed = u32::from(above) * alpha + u32::from(*below) * (255 - alpha);
            *below = (mixed / 255) as u8;
        }
    }

    pub fn fill(&mut self, corner: IVec2, size: IVec2, colour: Color) {
        let pixel = colour.to_srgba().to_u8_array();
        for y in corner.y..corner.y + size.y {
            let first = self.index(ivec2(corner.x, y));
            self.pixels[first..first + size.x as usize].fill(pixel);
        }
    }

    /// Lays a square picture on the canvas. `axes` says where the picture's x and y axes point,
    /// which turns it.
    pub fn stamp(&mut self, picture: &[Pixel], middle: Vec2, axes: Mat2) {
        let side = picture.len().isqrt();
        let half_side = side as f32 / 2.0;
        let reach = half_side * (axes.x_axis.abs() + axes.y_axis.abs());
        let first = (middle - reach).floor().as_ivec2();
        let end = (middle + reach).ceil().as_ivec2();
        // Each pixel of the canvas looks up its place in the picture, so a turn leaves no holes.
        let to_picture = axes.inverse();
        for y in first.y..end.y {
            for x in first.x..end.x {
                let at = ivec2(x, y);
                let source = to_picture * (at.as_vec2() + 0.5 - middle) + half_side;
                let part = source / side as f32;
                if (0.0..1.0).contains(&part.x) && (0.0..1.0).contains(&part.y) {
                    self.blend(at, picture[source.y as usize * side + source.x as usize]);
                }
            }
        }
    }

    pub fn to_png(&self) -> Result<Vec<u8>, png::EncodingError> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.size.x as u32, self.size.y as u32);
        encoder.set_color(png::ColorType::Rgba);
        encoder.set_compression(png::Compression::Fast);
        encoder
            .write_header()?
            .write_image_data(self.pixels.as_flattened())?;
        Ok(file)
    }
}
