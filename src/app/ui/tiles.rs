//! Controls that are a picture over a word.

use bevy::prelude::*;
use bevy::ui::{Checkable, Checked};
use bevy::ui_widgets::Button;

use super::{Fill, Icon, Shows, Ui, centred, plate, text};
use crate::app::view::Role;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_ticks.in_set(Ui::Show));
}

#[derive(Component)]
struct Tick;

fn picture_plate(
    picture: &'static str,
    name: &str,
    heard_as: accesskit::Role,
) -> impl Bundle + use<> {
    let node = Node {
        padding: UiRect::axes(px(1), px(5)),
        ..centred(FlexDirection::Column, 1.0)
    };
    let corner = Node {
        position_type: PositionType::Absolute,
        // Over the border, to stay clear of the picture on the narrowest tile.
        right: px(-2),
        top: px(-2),
        padding: px(1).into(),
        display: Display::None,
        ..default()
    };
    let parts = children![
        Icon::new(picture, 30.0),
        (Shows::Caption, text("", 12.0, Role::Text)),
        (
            Tick,
            Fill(Role::Accent, 8.0),
            corner,
            children![Icon::new("icon-tick", 10.0)]
        ),
    ];
    (Button, plate(name, heard_as, Role::Button, node), parts)
}

pub fn picture_button(picture: &'static str, name: &str) -> impl Bundle + use<> {
    picture_plate(picture, name, accesskit::Role::Button)
}

/// It is ticked while it is `Checked`.
pub fn picture_switch(picture: &'static str, name: &str) -> impl Bundle + use<> {
    (
        Checkable,
        picture_plate(picture, name, accesskit::Role::Switch),
    )
}

fn show_ticks(
    ticks: Query<(&ChildOf, &mut Node), With<Tick>>,
    mut tiles: Query<(Has<Checked>, &mut Fill)>,
) -> Result {
    for (tile, node) in ticks {
        let (is_on, mut fill) = tiles.get_mut(tile.parent())?;
        let (display, colour) = if is_on {
            (Display::Flex, Role::Chosen)
        } else {
            (Display::None, Role::Button)
        };
        node.map_unchanged(|node| &mut node.display)
            .set_if_neq(display);
        fill.set_if_neq(Fill(colour, fill.1));
    }
    Ok(())
}
