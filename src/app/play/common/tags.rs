//! Small labels on the board, such as what a treat was worth.

use bevy::prelude::*;

use crate::app::ui::{Caption, Fill, Layout, Shows, Ui, line};
use crate::app::view::{Awake, Framing, Role};
use crate::sim::game::{Ate, InGame};
use crate::sim::rules::Cell;

const WORTH_SECONDS: f32 = 0.9;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (show_worth, place_tags).chain().in_set(Ui::Describe),
    );
}

/// It shows its `Caption` beside a cell, on this side of it.
#[derive(Component)]
#[require(InGame, Caption, GlobalZIndex(1), Fill(Role::Text, 8.0))]
pub struct Tag(Cell, Vec2);

impl Tag {
    pub fn beside(cell: Cell, side: Vec2) -> impl Bundle {
        let node = Node {
            position_type: PositionType::Absolute,
            padding: UiRect::axes(px(8), px(2)),
            ..default()
        };
        (
            Self(cell, side),
            node,
            children![(Shows::Caption, line("", 14.0, Role::Backdrop))],
        )
    }
}

#[derive(Component)]
struct SecondsLeft(f32);

fn show_worth(
    mut meals: MessageReader<Ate>,
    shown: Query<(Entity, &mut SecondsLeft)>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    for meal in meals
        .read()
        .filter(|meal| !meal.food.is_apple && meal.points > 0)
    {
        let worth = Caption(format!("+{}", meal.points));
        commands.spawn((
            Tag::beside(meal.cell, Vec2::NEG_Y),
            worth,
            SecondsLeft(WORTH_SECONDS),
        ));
    }
    for (tag, mut left) in shown {
        left.0 -= awake.frame_seconds;
        awake.stay();
        if left.0 <= 0.0 {
            commands.entity(tag).despawn();
        }
    }
}

fn place_tags(
    tags: Query<(&Tag, &ComputedNode, &mut Node, &mut Visibility)>,
    framing: Res<Framing>,
    layout: Res<Layout>,
) {
    for (&Tag(cell, side), computed, mut node, mut visibility) in tags {
        let size = computed.size / layout.px_per_unit;
        let edge = (framing.centre_of(cell) + side * framing.cell_px / 2.0) / layout.px_per_unit;
        let corner = (edge + side * 15.0 - size / 2.0)
            .min(layout.safe.max - size)
            .max(layout.safe.min);
        let placed = Node {
            left: px(corner.x.round()),
            top: px(corner.y.round()),
            ..node.clone()
        };
        node.set_if_neq(placed);
        visibility.set_if_neq(if size.x > 0.0 {
            Visibility::Inherited
        } else {
            Visibility::Hidden
        });
    }
}
