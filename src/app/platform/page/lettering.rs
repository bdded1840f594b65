//! Has the browser stand in for Bevy with any text that has a letter which the game's font lacks.
//!
//! Bevy measures each text, lays out the nodes, and then lists the text's glyphs. One system here
//! replaces the measure, and the other replaces the glyphs with a single picture of the whole text.
//! The text stays the same entity, so the rest of the game notices nothing.

use bevy::asset::AssetEventSystems;
use bevy::prelude::*;
use bevy::text::{GlyphAtlasInfo, PositionedGlyph, TextLayoutInfo};
use bevy::ui::widget::{measure_text_system, text_system};
use bevy::ui::{AvailableSpace, ContentSize, Measure, MeasureArgs, NodeMeasure, UiSystems};

use crate::app::lettering::browser::BrowserText;
use crate::app::lettering::has_all_letters;
use crate::app::view::image;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PostUpdate,
        (
            replace_measures
                .in_set(UiSystems::Content)
                .after(measure_text_system),
            replace_glyphs.after(text_system).before(AssetEventSystems),
        ),
    );
}

/// Keeps the picture of a text alive, because a glyph only names its image.
#[derive(Component)]
struct TextPicture {
    _image: Handle<Image>,
}

impl Measure for BrowserText {
    fn measure(&mut self, room: MeasureArgs) -> Vec2 {
        let widest_px = match (room.known_width, room.available_width) {
            (Some(width), _) | (None, AvailableSpace::Definite(width)) => width,
            (None, AvailableSpace::MinContent) => 0.0,
            (None, AvailableSpace::MaxContent) => f32::INFINITY,
        };
        self.size(widest_px)
    }
}

fn replace_measures(
    texts: Query<
        (
            &Text,
            &TextFont,
            &TextLayout,
            &ComputedUiRenderTargetInfo,
            &mut ContentSize,
        ),
        Changed<ContentSize>,
    >,
) {
    for (text, font, layout, target, mut content_size) in texts {
        if !has_all_letters(text) {
            let text = BrowserText::new(text, font_px(font, target), *layout);
            content_size.set(NodeMeasure::Custom(Box::new(text)));
        }
    }
}

/// A `Ref` in a query reads a component as `&` does, and can also tell whether it has changed.
fn replace_glyphs(
    texts: Query<(
        Entity,
        &Text,
        &TextFont,
        &TextLayout,
        Ref<TextColor>,
        &ComputedUiRenderTargetInfo,
        &ComputedNode,
        &mut TextLayoutInfo,
    )>,
    mut images: ResMut<Assets<Image>>,
    mut commands: Commands,
) {
    for (entity, text, font, layout, colour, target, node, mut letters) in texts {
        let has_changed = letters.is_changed() || colour.is_changed();
        if !has_changed || node.is_empty() || has_all_letters(text) {
            continue;
        }
        let text = BrowserText::new(text, font_px(font, target), *layout);
        // The layout rounds a node's edges to whole pixels, which can take one from its width.
        let widest_px = node.size.x + 1.0;
        let (size, pixels) = text.draw(widest_px, colour.0);
        let picture = images.add(image(size, pixels));

        let lines = text.size(widest_px);
        let mut corner = (lines - size.as_vec2()) / 2.0;
        if layout.justify == Justify::Center {
            corner.x += (node.size.x - lines.x) / 2.0;
        }
        letters.glyphs = vec![PositionedGlyph {
            // A picture that lies between pixels would be blurred.
            position: corner.round() + size.as_vec2() / 2.0,
            atlas_info: GlyphAtlasInfo {
                texture: picture.id(),
                rect: Rect::from_corners(Vec2::ZERO, size.as_vec2()),
                offset: Vec2::ZERO,
                is_alpha_mask: false,
            },
            section_index: 0,
            line_index: 0,
        }];
        commands
            .entity(entity)
            .insert(TextPicture { _image: picture });
    }
}

fn font_px(font: &TextFont, target: &ComputedUiRenderTargetInfo) -> f32 {
    font.font_size.eval(Vec2::ZERO, 0.0) * target.scale_factor()
}
