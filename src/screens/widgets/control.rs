//! Builds the UI nodes of one control.

use bevy::a11y::AccessibilityNode;
use bevy::prelude::*;

use super::upkeep::SliderFill;
use super::{Control, Kit, Look, Target, centred};
use crate::rules::{Cell, Level, Tile};
use crate::view::Role;

/// The least that a finger can be sure to hit, on either side.
const HEIGHT: f32 = 44.0;
const LABEL_SIZE: f32 = 17.0;
const INSET: f32 = 14.0;
const PICTURE_SIZE: Vec2 = vec2(88.0, 64.0);

pub(super) fn draw(kit: &mut Kit, row: Entity, control: &Control, index: usize) {
    let Control { label, look, .. } = control;
    let mut node = Node {
        flex_grow: 1.0,
        flex_basis: px(0),
        min_width: px(HEIGHT),
        min_height: px(HEIGHT),
        ..centred(FlexDirection::Column, 0.0)
    };
    match look {
        Look::Primary => (node.flex_grow, node.min_height) = (1.7, px(52)),
        Look::Level { .. } => node.padding = px(6).vertical(),
        Look::Entry(_) | Look::Stepper(_) | Look::Switch(_) | Look::Slider { .. } => {
            (node.flex_direction, node.justify_content) =
                (FlexDirection::Row, JustifyContent::SpaceBetween);
            node.padding = UiRect::left(px(if label.is_empty() { 0.0 } else { INSET }));
        }
        Look::Button | Look::Tile(_) => {}
    }
    let plate = kit.plate(
        row,
        if let Look::Primary = look {
            Role::Accent
        } else {
            Role::Button
        },
        12.0,
        node,
    );
    let ring = Outline::new(px(3), px(1), Color::NONE);
    kit.commands
        .entity(plate)
        .insert((Target::Control(index), ring, accessible(control)));
    match look {
        Look::Button => drop(kit.text(plate, label, 16.0, Role::Text)),
        Look::Primary => drop(kit.line(plate, label, 22.0, Role::OnAccent)),
        Look::Tile(value) => {
            kit.line(plate, label, 12.0, Role::Dim);
            kit.line(plate, value, 16.0, Role::Text);
        }
        Look::Entry(columns) => {
            let first = kit.add(
                plate,
                Node {
                    flex_grow: 1.0,
                    ..default()
                },
            );
            kit.line(first, label, LABEL_SIZE, Role::Text);
            for column in columns {
                let cell = kit.add(
                    plate,
                    Node {
                        margin: UiRect::right(px(INSET)),
                        ..default()
                    },
                );
                kit.line(cell, column, 14.0, Role::Dim);
            }
        }
        Look::Stepper(value) => draw_stepper(kit, plate, label, value, index),
        Look::Switch(on) => draw_switch(kit, plate, label, *on),
        Look::Slider { read, .. } => draw_slider(kit, plate, label, *read, index),
        Look::Level { level, is_won } => draw_level(kit, plate, label, level, *is_won),
    }
}

fn accessible(control: &Control) -> AccessibilityNode {
    let mut node = accesskit::Node::new(accesskit::Role::Button);
    node.set_label(control.spoken());
    node.set_description(control.help.as_str());
    node.add_action(accesskit::Action::Click);
    node.add_action(accesskit::Action::Focus);
    AccessibilityNode(node)
}

fn draw_stepper(kit: &mut Kit, plate: Entity, label: &str, value: &str, index: usize) {
    let mut dial = Node {
        justify_content: JustifyContent::SpaceBetween,
        ..centred(FlexDirection::Row, 0.0)
    };
    if label.is_empty() {
        dial.width = percent(100);
    } else {
        kit.line(plate, label, LABEL_SIZE, Role::Text);
        dial.min_width = px(190);
    }
    let dial = kit.add(plate, dial);
    let arrow = |kit: &mut Kit, by: i32, degrees: f32| {
        let square = Node {
            width: px(HEIGHT),
            height: px(HEIGHT),
            flex_shrink: 0.0,
            ..centred(FlexDirection::Row, 0.0)
        };
        let square = kit.add(dial, (Target::Arrow(index, by), square));
        kit.arrow(square, degrees, 18.0);
    };
    arrow(kit, -1, 180.0);
    kit.text(dial, value, 15.0, Role::Text);
    arrow(kit, 1, 0.0);
}

fn draw_switch(kit: &mut Kit, plate: Entity, label: &str, is_on: bool) {
    kit.line(plate, label, LABEL_SIZE, Role::Text);
    let side = kit.add(
        plate,
        Node {
            margin: UiRect::right(px(INSET)),
            ..centred(FlexDirection::Row, 10.0)
        },
    );
    kit.line(
        side,
        if is_on { "On" } else { "Off" },
        15.0,
        if is_on { Role::Text } else { Role::Dim },
    );
    let justify_content = if is_on {
        JustifyContent::End
    } else {
        JustifyContent::Start
    };
    let groove = Node {
        width: px(46),
        height: px(26),
        padding: px(3).into(),
        justify_content,
        ..default()
    };
    let groove = kit.plate(
        side,
        if is_on { Role::Accent } else { Role::Backdrop },
        13.0,
        groove,
    );
    kit.plate(
        groove,
        if is_on { Role::OnAccent } else { Role::Dim },
        10.0,
        Node {
            width: px(20),
            ..default()
        },
    );
}

fn draw_slider(kit: &mut Kit, plate: Entity, label: &str, read: fn(&World) -> f32, index: usize) {
    let name = kit.add(
        plate,
        Node {
            min_width: px(if label.len() > 6 { 120 } else { 50 }),
            ..default()
        },
    );
    kit.line(name, label, LABEL_SIZE, Role::Text);
    let track = Node {
        flex_grow: 1.0,
        height: px(HEIGHT),
        margin: px(INSET + 6.0).horizontal(),
        ..centred(FlexDirection::Row, 0.0)
    };
    let track = kit.add(plate, (Target::Track(index), track));
    let groove = kit.plate(
        track,
        Role::Backdrop,
        4.0,
        Node {
            width: percent(100),
            height: px(8),
            ..default()
        },
    );
    let fill = kit.plate(
        groove,
        Role::Accent,
        4.0,
        Node {
            align_items: AlignItems::Center,
            ..default()
        },
    );
    kit.commands.entity(fill).insert(SliderFill(read));
    let knob = Node {
        position_type: PositionType::Absolute,
        right: px(-10),
        width: px(20),
        height: px(20),
        ..default()
    };
    kit.plate(fill, Role::Accent, 10.0, knob);
}

fn draw_level(kit: &mut Kit, plate: Entity, label: &str, level: &Level, is_won: bool) {
    let cells = vec2(level.width as f32, level.height as f32);
    let cell_px = (PICTURE_SIZE * kit.layout.px_per_unit / cells)
        .min_element()
        .floor()
        .max(1.0);
    let size = cells * cell_px / kit.layout.px_per_unit;
    let colours: Vec<Color> = (0..)
        .zip(&level.tiles)
        .map(|(place, tile)| {
            let cell = Cell::new(place % level.width, place / level.width);
            kit.colour(match tile {
                Tile::Wall => Role::Wall,
                Tile::Portal { .. } => Role::Portal,
                Tile::Floor if level.starts[0].head == cell => Role::Body,
                Tile::Floor if level.apples.contains(&cell) => Role::Apple,
                Tile::Floor => Role::Backdrop,
            })
        })
        .collect();
    let picture = ImageNode::new(kit.art.mosaic(level.width, colours.into_iter()));
    let space = kit.add(
        plate,
        Node {
            height: px(PICTURE_SIZE.y + 4.0),
            ..centred(FlexDirection::Row, 0.0)
        },
    );
    kit.add(
        space,
        (
            picture,
            Node {
                width: px(size.x),
                height: px(size.y),
                ..default()
            },
        ),
    );
    kit.line(plate, label, 13.0, Role::Text);
    if is_won {
        let badge = Node {
            position_type: PositionType::Absolute,
            right: px(2),
            top: px(2),
            padding: px(4).into(),
            ..default()
        };
        let badge = kit.plate(plate, Role::Panel, 12.0, badge);
        kit.icon(badge, "icon-check", 16.0);
    }
}
