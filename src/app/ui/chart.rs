//! A small line chart.

use bevy::prelude::*;

use super::{Fill, Ui};
use crate::app::view::{Art, Awake, Graph, Role};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, paint_charts.in_set(Ui::Paint));
}

#[derive(Component)]
#[require(ImageNode)]
pub struct Chart(pub Vec<Graph>);

/// The row that holds a chart.
pub fn chart(height: f32, chart: impl Bundle) -> impl Bundle {
    let frame = Node {
        height: px(height),
        flex_shrink: 0.0,
        ..default()
    };
    let whole = Node {
        position_type: PositionType::Absolute,
        width: percent(100),
        height: percent(100),
        ..default()
    };
    (Fill(Role::Backdrop, 12.0), frame, children![(chart, whole)])
}

fn paint_charts(
    charts: Query<(Ref<Chart>, &ComputedNode, &mut ImageNode)>,
    (mut art, mut awake): (Art, ResMut<Awake>),
    mut painted_size: Local<Vec2>,
) {
    for (chart, node, mut image) in charts {
        if std::mem::replace(&mut *painted_size, node.size) != node.size || chart.is_changed() {
            image.image = art.plot(node.size.as_uvec2().max(UVec2::ONE), &chart.0);
            image.image_mode = NodeImageMode::Stretch;
            awake.stay();
        }
    }
}
