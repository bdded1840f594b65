//! Small pictures in a row, such as those of a game's modes.

use bevy::prelude::*;

use super::{Caption, Icon, Shows, Spoken, Ui, centred, set_displayed, text};
use crate::app::view::Role;

const PICTURE_HEIGHT: f32 = 22.0;
/// More pictures than this would crowd out the words beside them.
const MOST_PICTURES: usize = 4;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_pictures.in_set(Ui::Show));
}

/// A node that shows the drawings of these names.
#[derive(Component, Default, PartialEq)]
#[require(Node = row_node())]
pub struct Pictures(pub Vec<&'static str>);

fn row_node() -> Node {
    Node {
        flex_shrink: 0.0,
        margin: UiRect::right(px(6)),
        ..centred(FlexDirection::Row, 3.0)
    }
}

/// A note after some pictures. Setting its `Caption` changes the words, and setting the `Pictures`
/// of its first child changes those.
pub fn pictured_note(pictures: Vec<&'static str>, words: &str) -> impl Bundle + use<> {
    let node = Node {
        flex_shrink: 0.0,
        max_width: percent(100),
        ..centred(FlexDirection::Row, 0.0)
    };
    let shown_words = (Shows::Caption, Spoken, text(words, 15.0, Role::Dim));
    (
        Caption(words.into()),
        node,
        children![Pictures(pictures), shown_words],
    )
}

fn show_pictures(
    rows: Query<(Entity, &Pictures, &mut Node), Changed<Pictures>>,
    mut commands: Commands,
) {
    for (row, Pictures(names), mut node) in rows {
        set_displayed(&mut node, !names.is_empty());
        let mut row = commands.entity(row);
        row.despawn_children();
        for name in names.iter().take(MOST_PICTURES) {
            row.with_child(Icon::new(name, PICTURE_HEIGHT));
        }
    }
}
