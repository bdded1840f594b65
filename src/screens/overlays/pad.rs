//! The optional on-screen pad.

use bevy::prelude::*;

use crate::rules::Direction;
use crate::screens::widgets::{Kit, centred, placed};
use crate::screens::{Target, Ui};
use crate::view::Role;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_pad.in_set(Ui::Show));
}

fn draw_pad(mut kit: Kit, mut drawn: Local<Option<Entity>>) {
    if !kit.is_restyled() {
        return;
    }
    kit.clear(&mut drawn);
    let Some(area) = kit.layout.pad else { return };
    let root = *drawn.insert(kit.root("Pad", 0, placed(area, Node::default())));
    let key = area.size() / 3.0;
    for (direction, way) in
        Direction::ALL
            .into_iter()
            .zip([Vec2::NEG_Y, Vec2::Y, Vec2::NEG_X, Vec2::X])
    {
        let square = Rect::from_center_size(area.half_size() + way * key, key);
        let button = kit.plate(
            root,
            Role::Button,
            16.0,
            placed(square, centred(FlexDirection::Row, 0.0)),
        );
        kit.commands.entity(button).insert(Target::Pad(direction));
        kit.arrow(button, way.to_angle().to_degrees(), 30.0);
    }
}
