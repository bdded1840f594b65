//! Small labels on the board, such as what a treat was worth.

use bevy::prelude::*;

use crate::app::ui::{Caption, Fill, Layout, Shows, Ui, Widget, set_visible};
use crate::app::view::{Awake, Framing, Role};
use crate::sim::game::{Ate, InGame};
use crate::sim::rules::Cell;

/// How long a treat's worth is shown.
const WORTH_SECONDS: f32 = 0.9;
/// How far a tag's middle is from the edge of its cell, in units.
const DISTANCE: f32 = 15.0;

pub(super) fn plugin(app: &mut App) {
    let systems = (show_worth, remove_old_tags, place_tags).chain();
    app.add_systems(Update, systems.in_set(Ui::Describe));
}

/// A label that shows its `Caption` beside a cell.
#[derive(Component)]
#[require(InGame, Caption, GlobalZIndex(1), Fill(Role::Text, 8.0))]
pub struct Tag {
    pub cell: Cell,
    /// The direction from the cell to the tag, as a vector of length 1 with y downward.
    side: Vec2,
}

pub fn spawn_tag<'a>(commands: &'a mut Commands, cell: Cell, side: Vec2) -> Widget<'a> {
    let node = Node {
        position_type: PositionType::Absolute,
        padding: UiRect::axes(px(8), px(2)),
        ..default()
    };
    let mut tag = Widget::root(commands, (Tag { cell, side }, node));
    tag.line("", 14.0, Role::Backdrop).with(Shows::Caption);
    tag
}

/// How much longer a tag stays.
#[derive(Component)]
pub struct SecondsLeft(pub f32);

fn show_worth(mut meals: MessageReader<Ate>, mut commands: Commands) {
    for meal in meals.read() {
        if !meal.food.is_apple && meal.points > 0 {
            let worth = Caption(format!("+{}", meal.points));
            spawn_tag(&mut commands, meal.cell, Vec2::NEG_Y)
                .with((worth, SecondsLeft(WORTH_SECONDS)));
        }
    }
}

fn remove_old_tags(
    tags: Query<(Entity, &mut SecondsLeft)>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    for (tag, mut left) in tags {
        left.0 -= awake.frame_seconds;
        awake.stay();
        if left.0 <= 0.0 {
            commands.entity(tag).try_despawn();
        }
    }
}

fn place_tags(
    tags: Query<(&Tag, &ComputedNode, &mut Node, &mut Visibility)>,
    framing: Res<Framing>,
    layout: Res<Layout>,
) {
    for (tag, measured, mut node, mut visibility) in tags {
        let size = measured.size / layout.px_per_unit;
        let edge_px = framing.centre_of(tag.cell) + tag.side * framing.cell_px / 2.0;
        let middle = edge_px / layout.px_per_unit + tag.side * DISTANCE;
        let wanted_corner = middle - size / 2.0;
        let corner = wanted_corner
            .min(layout.safe.max - size)
            .max(layout.safe.min);
        layout.move_to(&mut node, corner);
        // A new tag has no size until it has been laid out once, and would show in the wrong place.
        set_visible(&mut visibility, size.x > 0.0);
    }
}
