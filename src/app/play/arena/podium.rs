//! The podium on which a round ends. It fills the room that the result card leaves.

use bevy::prelude::*;

use super::standings::{Standing, Standings};
use crate::app::states::Menu;
use crate::app::ui::{BelowNotices, Fill, Layout, Ui, Widget, centred};
use crate::app::view::{Picture, Role};
use crate::sim::rules::Rules;
use crate::words::number;
use crate::words::snakes::snake_name;

/// The podium is measured in parts of its own height, and is this many times as wide as high.
const WIDTH: f32 = 1.15;
/// The height of each step, its colour and its medal, from the first place down.
const STEPS: [(f32, Role, &str); 3] = [
    (0.4, Role::TileOrange, "medal-gold"),
    (0.32, Role::TileBlue, "medal-silver"),
    (0.25, Role::TilePink, "medal-bronze"),
];
/// The best stands in the middle.
const FROM_THE_LEFT: [usize; 3] = [1, 0, 2];
/// A podium that is lower than this, in units, could not be read.
const LEAST_HEIGHT: f32 = 110.0;
/// The podium takes this share of the room, so that the board still shows round it.
const ROOM_SHARE: f32 = 0.94;

pub(super) fn plugin(app: &mut App) {
    let show = show_podium
        .in_set(Ui::Describe)
        .run_if(in_state(Menu::Result));
    app.add_systems(Update, show);
}

#[derive(Component)]
#[require(Name::new("Podium"), GlobalZIndex(1), DespawnOnExit::<Menu>(Menu::Result))]
pub struct Podium;

/// The room is only known once the card has been measured, so the podium is built again as it changes.
fn show_podium(
    shown: Query<Entity, With<Podium>>,
    standings: Res<Standings>,
    rules: Res<Rules>,
    layout: Res<Layout>,
    mut commands: Commands,
) {
    if !shown.is_empty() && !layout.is_changed() {
        return;
    }
    for podium in &shown {
        commands.entity(podium).despawn();
    }
    let room = layout.stage.size() * ROOM_SHARE;
    let height = room.y.min(room.x / WIDTH).floor();
    if standings.0.is_empty() || height < LEAST_HEIGHT {
        return;
    }
    let corner = layout.stage.center() - vec2(WIDTH, 1.0) * height / 2.0;
    let node = Node {
        position_type: PositionType::Absolute,
        left: px(corner.x),
        top: px(corner.y),
        width: px(WIDTH * height),
        height: px(height),
        padding: px(0.04 * height).into(),
        align_items: AlignItems::End,
        ..centred(FlexDirection::Row, 0.015 * height)
    };
    let mut podium = Widget::root(&mut commands, (Podium, Fill(Role::Panel, 20.0), node));
    for rank in FROM_THE_LEFT {
        if let Some(standing) = standings.0.get(rank) {
            spawn_step(&mut podium, *standing, &rules, height);
        }
    }
}

/// Snakes that are level get the same step and medal.
fn spawn_step(podium: &mut Widget, standing: Standing, rules: &Rules, height: f32) {
    let (step_height, colour, medal) = STEPS[standing.place as usize - 1];
    let mut column = podium.child(Node {
        width: px(0.34 * height),
        ..centred(FlexDirection::Column, 0.0)
    });
    if standing.place == 1 {
        column.icon("crown", 0.12 * height);
    }
    column.icon(Picture::new("face", standing.snake), 0.25 * height);
    let name = snake_name(rules, standing.snake);
    column.text(name, (0.062 * height).round(), Role::Text);

    let (fill, ink) = if rules.is_steered_here(standing.snake) {
        (Role::Accent, Role::OnAccent)
    } else {
        (colour, Role::Text)
    };
    let block = Node {
        width: percent(100),
        height: px(step_height * height),
        ..centred(FlexDirection::Column, 0.0)
    };
    let mut block = column.child((Fill(fill, 10.0), block));
    block.icon(medal, 0.11 * height);
    let score = block.line(number(standing.points), (0.08 * height).round(), ink);
    score.with(BelowNotices);
}
