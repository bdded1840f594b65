//! The text of menus: headings, notes, legends and the help line.

use bevy::input_focus::InputFocus;
use bevy::prelude::*;

use super::skin::lettered;
use super::{Caption, Help, Icon, ScreenShape, Shows, Spoken, Ui, centred, text};
use crate::app::view::{Picture, Role};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (show_help, size_heading).in_set(Ui::Show));
}

#[derive(Component)]
struct HelpLine;

#[derive(Component)]
struct Heading;

fn text_row() -> Node {
    Node {
        flex_shrink: 0.0,
        ..centred(FlexDirection::Row, 10.0)
    }
}

pub fn heading(title: &str) -> impl Bundle + use<> {
    let node = Node {
        margin: px(4).vertical(),
        ..text_row()
    };
    (
        node,
        children![(Heading, Spoken, text(title, 28.0, Role::Text))],
    )
}

pub fn note(words: &str) -> impl Bundle + use<> {
    (
        text_row(),
        children![(Spoken, text(words, 15.0, Role::Dim))],
    )
}

/// A note that follows its `Caption`.
pub fn live_note() -> impl Bundle {
    (
        Caption::default(),
        text_row(),
        children![(Shows::Caption, text("", 14.0, Role::Dim))],
    )
}

/// Large text after a picture.
pub fn feature(picture: Picture, words: &str) -> impl Bundle + use<> {
    (
        text_row(),
        children![Icon(picture, 28.0), (Spoken, text(words, 22.0, Role::Text))],
    )
}

/// A paragraph beside a picture.
pub fn legend(picture: Picture, words: &str) -> impl Bundle + use<> {
    let node = Node {
        justify_content: JustifyContent::Start,
        min_height: px(34),
        ..text_row()
    };
    let words = lettered(words, 14.0, Role::Text, TextLayout::default());
    (node, children![Icon(picture, 30.0), (Spoken, words)])
}

/// Shows the `Help` of the focused control.
pub fn help_line() -> impl Bundle {
    (text_row(), children![(HelpLine, text("", 14.0, Role::Dim))])
}

fn show_help(
    line: Single<(&mut Text, &ChildOf), With<HelpLine>>,
    helps: Query<&Help>,
    mut nodes: Query<&mut Node>,
    (focus, shape): (Res<InputFocus>, Res<ScreenShape>),
) -> Result {
    let (mut text, holder) = line.into_inner();
    let help = focus.get().and_then(|control| helps.get(control).ok());
    text.set_if_neq(Text::new(help.map_or("", |help| &help.0)));
    // It keeps its height, so that the menu stands still as the focus moves.
    let height = match helps.iter().any(|help| !help.0.is_empty()) {
        true if shape.is_low => 22.0,
        true => 40.0,
        false => 0.0,
    };
    nodes
        .get_mut(holder.parent())?
        .map_unchanged(|node| &mut node.min_height)
        .set_if_neq(px(height));
    Ok(())
}

fn size_heading(mut font: Single<&mut TextFont, Added<Heading>>, shape: Res<ScreenShape>) {
    if shape.is_low {
        font.font_size = 22.0.into();
    }
}
