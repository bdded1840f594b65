//! A name on each snake. It rides on the body, where it hides nothing that lies ahead.

use bevy::prelude::*;

use super::overlay::{Overlay, Pane, padded};
use crate::app::language::Speech;
use crate::app::ui::{Caption, Fill, Layout, Shows, Ui, Widget, set_visible};
use crate::app::view::{Crowned, Framing, Glide, Role, centre, unit};
use crate::sim::game::{Move, Position, Segment, Snake};
use crate::sim::rules::{Rules, Steerer};
use crate::words::snakes::short_name;

/// A name rides on the segment that is this far behind the head.
const SEGMENTS_BEHIND: usize = 3;
const NAME_SIZE: f32 = 11.0;

pub(super) fn plugin(app: &mut App) {
    let systems = (spawn_plates, word_plates, move_plates).chain();
    app.add_systems(Update, systems.in_set(Ui::Describe));
}

/// The name of the snake with this index.
#[derive(Component)]
#[require(Caption, Visibility::Hidden)]
struct Nameplate(usize);

fn spawn_plates(
    overlay: Single<Entity, Added<Overlay>>,
    rules: Res<Rules>,
    mut commands: Commands,
) {
    let mut overlay = Widget::of(&mut commands, *overlay);
    for snake in 0..rules.steerers.len() {
        let node = Node {
            position_type: PositionType::Absolute,
            ..default()
        };
        let plate = overlay.child((Nameplate(snake), padded(node, 4.0, 0.0)));
        let (mut plate, ink) = if rules.is_steered_here(snake) {
            (plate.with(Fill(Role::Text, 8.0)), Role::Panel)
        } else {
            (plate.with(Pane), Role::Text)
        };
        plate.line("", NAME_SIZE, ink).with(Shows::Caption);
    }
}

fn word_plates(
    plates: Query<(Ref<Nameplate>, &mut Caption)>,
    rules: Res<Rules>,
    speech: Res<Speech>,
) {
    for (plate, mut caption) in plates {
        if plate.is_added() || speech.is_changed() {
            caption.0 = short_name(&rules, plate.0);
        }
    }
}

/// A `UiTransform` moves a node without having Bevy lay it out again.
fn move_plates(
    plates: Query<(&Nameplate, &ComputedNode, &mut UiTransform, &mut Visibility)>,
    snakes: Query<(&Snake, &Move)>,
    segments: Query<(&Position, &Segment)>,
    rules: Res<Rules>,
    crowned: Res<Crowned>,
    framing: Res<Framing>,
    layout: Res<Layout>,
    glide: Res<Glide>,
) {
    if plates.is_empty() {
        return;
    }
    // A whole board's cells are so small that a name would hide its snake.
    let lift_px = if framing.follows {
        0.0
    } else {
        NAME_SIZE * layout.px_per_unit + framing.cell_px / 2.0
    };
    let mut spots = vec![None; rules.steerers.len()];
    for (snake, last_move) in &snakes {
        // On a whole board, the computer's names would bury the people's.
        let is_person = rules.steerers[rules.seat_of(snake.index)] == Steerer::Person;
        let is_named = framing.follows || is_person || crowned.0 == Some(snake.index);
        let carrier = snake.body.get(SEGMENTS_BEHIND).or(snake.body.back());
        if let Some(Ok((position, segment))) = carrier.map(|carrier| segments.get(*carrier))
            && let Some(spot) = spots.get_mut(snake.index)
            && is_named
            && snake.is_alive()
        {
            let lag = last_move.to.map_or(0.0, |_| 1.0 - glide.0);
            let in_world = centre(position.0) - unit(segment.entered) * lag;
            *spot = Some(framing.in_window(in_world) - lift_px * Vec2::Y);
        }
    }
    for (Nameplate(snake), measured, mut transform, mut visibility) in plates {
        let spot = spots.get(*snake).copied().flatten();
        let spot = spot.filter(|spot| framing.view.contains(*spot));
        set_visible(&mut visibility, spot.is_some());
        if let Some(spot) = spot {
            let corner_px = (spot - framing.view.min - measured.size / 2.0).round();
            let corner = corner_px / layout.px_per_unit;
            transform.set_if_neq(UiTransform::from_translation(Val2::px(corner.x, corner.y)));
        }
    }
}
