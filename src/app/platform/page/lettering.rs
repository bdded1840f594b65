//! Shows a text as a picture that the browser draws, if the game's font lacks one of its letters.
//!
//! Fonts for every script would be many times the size of the game, and a page cannot read the
//! system's fonts. It can draw with them, though.

use bevy::prelude::*;
use swash::FontRef;

use super::bridge;
use crate::app::ui::{FONT, Layout, Ui};
use crate::app::view::image;

/// The widest that a text may be drawn, in UI units. The narrowest card that shows a player's words
/// has this much room.
const WIDEST: f32 = 330.0;
/// What a card's margins take from a narrow window, in UI units.
const CARD_MARGINS: f32 = 70.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, replace_texts_with_pictures.after(Ui::Paint));
}

/// The picture that is shown instead of this text, which is left out of the layout meanwhile.
#[derive(Component)]
struct StandIn(Entity);

/// A `Ref` in a query reads a component as `&` does, and can also tell whether it has changed.
fn replace_texts_with_pictures(
    texts: Query<(
        Entity,
        Ref<Text>,
        &TextFont,
        Ref<TextColor>,
        &ChildOf,
        &mut Node,
        Option<&StandIn>,
    )>,
    children: Query<&Children>,
    layout: Res<Layout>,
    mut images: ResMut<Assets<Image>>,
    mut commands: Commands,
) -> Result {
    let game_font = FontRef::from_index(FONT, 0).ok_or("the font is built in")?;
    for (entity, text, font, colour, child_of, mut node, stand_in) in texts {
        if !text.is_changed() && !colour.is_changed() && !layout.is_changed() {
            continue;
        }
        if let Some(StandIn(old_picture)) = stand_in {
            commands.entity(*old_picture).despawn();
            commands.entity(entity).remove::<StandIn>();
            node.display = Display::Flex;
        }
        if has_all_letters(game_font, &text) {
            continue;
        }

        let picture = picture_of(&text, font, colour.0, &layout, &mut images);
        let picture = commands.spawn(picture).id();
        let parent = child_of.parent();
        let siblings = children.get(parent)?;
        let place = siblings.iter().position(|sibling| sibling == entity);
        commands
            .entity(parent)
            .insert_child(place.unwrap_or(0), picture);
        commands.entity(entity).insert(StandIn(picture));
        node.display = Display::None;
    }
    Ok(())
}

fn has_all_letters(font: FontRef, text: &str) -> bool {
    /// A font maps each letter that it lacks to this glyph, which looks like an empty box.
    const MISSING_GLYPH: u16 = 0;
    let glyphs = font.charmap();
    text.chars()
        .all(|letter| letter == '\n' || glyphs.map(letter) != MISSING_GLYPH)
}

/// The components of a UI node that shows `text` as the browser draws it.
fn picture_of(
    text: &str,
    font: &TextFont,
    colour: Color,
    layout: &Layout,
    images: &mut Assets<Image>,
) -> (ImageNode, Node) {
    let px_per_unit = layout.px_per_unit;
    let font_px = font.font_size.eval(Vec2::ZERO, 0.0) * px_per_unit;
    let widest_px = WIDEST.min(layout.room.width() - CARD_MARGINS) * px_per_unit;
    let drawn = bridge::draw_text(text, font_px, widest_px, &colour.to_srgba().to_hex());

    let size = uvec2(drawn.width(), drawn.height());
    let node = Node {
        width: px(size.x as f32 / px_per_unit),
        max_width: percent(100),
        min_width: px(0),
        aspect_ratio: Some(size.x as f32 / size.y as f32),
        ..default()
    };
    let handle = images.add(image(size, drawn.data()));
    (ImageNode::new(handle), node)
}
