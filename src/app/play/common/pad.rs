//! The optional on-screen pad. It is worked by geometry, because picking would delay and merge turns.

use bevy::prelude::*;

use super::Attempt;
use crate::app::settings::{Settings, Steering};
use crate::app::states::Screen;
use crate::app::ui::{Area, Fill, Icon, Layout, Reserve, Ui, centred};
use crate::app::view::Role;
use crate::sim::rules::Direction;

/// Each key with its picture, and its column and row of three.
const KEYS: [(Direction, &str, UVec2); 4] = [
    (Direction::Up, "icon-up", uvec2(1, 0)),
    (Direction::Down, "icon-down", uvec2(1, 2)),
    (Direction::Left, "icon-left", uvec2(0, 1)),
    (Direction::Right, "icon-right", uvec2(2, 1)),
];

const TURNS: [&str; 2] = ["icon-turn-left", "icon-turn-right"];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, keep_pad.in_set(Ui::Flow));
}

#[derive(Component)]
struct Pad;

#[derive(Component)]
pub struct PadKey(pub Direction);

pub(super) fn is_on_pad(layout: &Layout, logical: Vec2) -> bool {
    layout
        .pad
        .is_some_and(|pad| pad.contains(logical * layout.px_per_logical / layout.px_per_unit))
}

pub(super) fn key_at(layout: &Layout, logical: Vec2) -> Option<Direction> {
    let (pad, at) = (
        layout.pad?,
        logical * layout.px_per_logical / layout.px_per_unit,
    );
    let square = (3.0 * (at - pad.min) / pad.size()).floor();
    KEYS.iter()
        .find(|(.., place)| place.as_vec2() == square)
        .map(|(direction, ..)| *direction)
}

fn keep_pad(
    pads: Query<Entity, With<Pad>>,
    attempts: Query<&Attempt>,
    (settings, screen): (Res<Settings>, Res<State<Screen>>),
    mut commands: Commands,
    mut spawned_for: Local<Option<Steering>>,
) {
    let is_outdated = spawned_for.replace(settings.steering) != Some(settings.steering);
    let is_steered =
        *screen == Screen::Play && attempts.iter().any(|attempt| attempt.rules.has_people());
    match (
        pads.single().ok(),
        is_steered && settings.on_screen_pad && !is_outdated,
    ) {
        (Some(pad), false) => commands.entity(pad).despawn(),
        (None, true) => {
            let has_two = settings.steering == Steering::TwoButtons;
            let keys = KEYS
                .into_iter()
                .filter(move |(.., place)| !has_two || place.y == 1);
            let keys = keys.map(move |(direction, icon, place)| {
                let icon = if has_two {
                    TURNS[usize::from(direction == Direction::Right)]
                } else {
                    icon
                };
                let third = |count| percent(count as f32 * 100.0 / 3.0);
                let node = Node {
                    position_type: PositionType::Absolute,
                    left: third(place.x),
                    top: third(place.y),
                    width: third(1),
                    height: third(1),
                    ..centred(FlexDirection::Row, 0.0)
                };
                (
                    PadKey(direction),
                    Fill(Role::Button, 16.0),
                    node,
                    children![Icon::new(icon, 30.0)],
                )
            });
            let keys = Children::spawn(SpawnIter(keys));
            commands.spawn((
                Name::new("Pad"),
                Pad,
                Reserve::Pad,
                Area::Pad,
                Node::default(),
                keys,
            ));
        }
        _ => {}
    }
}
