//! A text with letters that the game's font lacks is drawn by the browser, and shown as a picture.

use bevy::prelude::*;
use swash::FontRef;

use super::bridge;
use crate::app::ui::{FONT, Layout, Ui};
use crate::app::view::image;

/// In UI units: what the narrowest card that shows a player's words has room for.
const WIDEST: f32 = 330.0;
const CARD_MARGINS: f32 = 70.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, borrow_letters.after(Ui::Paint));
}

/// The picture that stands beside this text, which is left out of the layout meanwhile.
#[derive(Component)]
struct StandIn(Entity);

fn borrow_letters(
    texts: Query<(
        Entity,
        Ref<Text>,
        &TextFont,
        Ref<TextColor>,
        &ChildOf,
        &mut Node,
        Option<&StandIn>,
    )>,
    (families, layout): (Query<&Children>, Res<Layout>),
    mut images: ResMut<Assets<Image>>,
    mut commands: Commands,
) -> Result {
    let letters = FontRef::from_index(FONT, 0)
        .ok_or("the font is built in")?
        .charmap();
    for (entity, text, font, colour, parent, mut node, stand_in) in texts {
        if !(text.is_changed() || colour.is_changed() || layout.is_changed()) {
            continue;
        }
        if let Some(StandIn(old)) = stand_in {
            commands.entity(*old).despawn();
            commands.entity(entity).remove::<StandIn>();
            node.display = Display::Flex;
        }
        if text
            .chars()
            .all(|mark| mark == '\n' || letters.map(mark) != 0)
        {
            continue;
        }
        let (unit, widest) = (
            layout.px_per_unit,
            WIDEST.min(layout.room.width() - CARD_MARGINS),
        );
        let font_px = font.font_size.eval(Vec2::ZERO, 0.0) * unit;
        let drawn = bridge::letter(&text, font_px, widest * unit, &colour.to_srgba().to_hex());
        let size = uvec2(drawn.width(), drawn.height());
        let frame = Node {
            width: px(size.x as f32 / unit),
            max_width: percent(100),
            min_width: px(0),
            aspect_ratio: Some(size.x as f32 / size.y as f32),
            ..default()
        };
        let picture = commands
            .spawn((ImageNode::new(images.add(image(size, drawn.data()))), frame))
            .id();
        let place = families
            .get(parent.parent())?
            .iter()
            .position(|child| child == entity);
        commands
            .entity(parent.parent())
            .insert_child(place.unwrap_or(0), picture);
        commands.entity(entity).insert(StandIn(picture));
        node.display = Display::None;
    }
    Ok(())
}
