//! Has the browser measure and draw a text. A page cannot read the system's fonts, but it can
//! draw with them. `web/src/lettering.js` is the other half.

use bevy::prelude::*;
use icu_segmenter::LineSegmenter;
use wasm_bindgen::prelude::*;

/// This space has no width. It tells the browser's half where a line may end.
const BREAK_MARK: char = '\u{200b}';

#[wasm_bindgen(js_namespace = snakeEnvironment)]
extern "C" {
    #[wasm_bindgen(js_name = measureText)]
    fn measure_text(text: &str, font_px: f32, widest_px: f32, may_break_words: bool) -> Vec<f32>;
    #[wasm_bindgen(js_name = drawText)]
    fn draw_text(
        text: &str,
        font_px: f32,
        widest_px: f32,
        may_break_words: bool,
        is_centred: bool,
        colour: &str,
    ) -> DrawnText;

    /// A picture of a text, which JavaScript knows as an `ImageData`.
    type DrawnText;
    #[wasm_bindgen(method, getter)]
    fn width(this: &DrawnText) -> u32;
    #[wasm_bindgen(method, getter)]
    fn height(this: &DrawnText) -> u32;
    #[wasm_bindgen(method, getter)]
    fn data(this: &DrawnText) -> Vec<u8>;
}

/// A text in the browser's fonts. All its measures are in the screen's pixels.
pub struct BrowserText {
    marked_words: String,
    font_px: f32,
    layout: TextLayout,
}

impl BrowserText {
    pub fn new(words: &str, font_px: f32, layout: TextLayout) -> Self {
        // These are Unicode's rules, which also keep "。" and "ー" from starting a line.
        let segmenter = LineSegmenter::new_for_non_complex_scripts(default());
        let mut marked_words = String::new();
        let mut start = 0;
        for end in segmenter.segment_str(words) {
            marked_words.push_str(&words[start..end]);
            marked_words.push(BREAK_MARK);
            start = end;
        }
        Self {
            marked_words,
            font_px,
            layout,
        }
    }

    /// The size of the lines, once they are wrapped to this width.
    pub fn size(&self, widest_px: f32) -> Vec2 {
        let size = measure_text(
            &self.marked_words,
            self.font_px,
            self.wrapping_width(widest_px),
            self.may_break_words(),
        );
        Vec2::from_slice(&size)
    }

    /// The size and the RGBA bytes of a picture that has the lines in its middle.
    pub fn draw(&self, widest_px: f32, colour: Color) -> (UVec2, Vec<u8>) {
        let drawn = draw_text(
            &self.marked_words,
            self.font_px,
            self.wrapping_width(widest_px),
            self.may_break_words(),
            self.layout.justify == Justify::Center,
            &colour.to_srgba().to_hex(),
        );
        (uvec2(drawn.width(), drawn.height()), drawn.data())
    }

    fn wrapping_width(&self, widest_px: f32) -> f32 {
        if self.layout.linebreak == LineBreak::NoWrap {
            f32::INFINITY
        } else {
            widest_px
        }
    }

    fn may_break_words(&self) -> bool {
        self.layout.linebreak == LineBreak::WordOrCharacter
    }
}
