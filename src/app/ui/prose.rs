//! The text of menus: headings, notes, legends and the help line.

use bevy::input_focus::InputFocus;
use bevy::prelude::*;

use super::skin::{styled_text, wrappable};
use super::{Caption, Help, Icon, ScreenShape, Shows, Spoken, Ui, centred, text};
use crate::app::view::{Picture, Role};

const HEADING_SIZE: f32 = 28.0;
/// The size of a heading in a window that has little height.
const LOW_HEADING_SIZE: f32 = 22.0;
const ONE_HELP_LINE: f32 = 22.0;
const TWO_HELP_LINES: f32 = 40.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (show_help, size_heading).in_set(Ui::Show));
}

#[derive(Component)]
struct HelpLine;

#[derive(Component)]
struct Heading;

/// The title of a menu.
pub fn heading(title: &str) -> impl Bundle + use<> {
    let node = Node {
        margin: px(4).vertical(),
        ..text_row()
    };
    let title = (Heading, Spoken, text(title, HEADING_SIZE, Role::Text));
    (node, children![title])
}

/// A paragraph of small text.
pub fn note(words: &str) -> impl Bundle + use<> {
    (
        text_row(),
        children![(Spoken, text(words, 15.0, Role::Dim))],
    )
}

/// A note that shows whatever its `Caption` is set to.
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

/// A paragraph beside the picture that it explains.
pub fn legend(picture: Picture, words: &str) -> impl Bundle + use<> {
    let node = Node {
        justify_content: JustifyContent::Start,
        min_height: px(34),
        ..text_row()
    };
    let words = styled_text(words, 14.0, Role::Text, TextLayout::default());
    (node, children![Icon(picture, 30.0), (Spoken, words)])
}

/// A line that shows the `Help` of the focused control.
pub fn help_line() -> impl Bundle {
    (text_row(), children![(HelpLine, text("", 14.0, Role::Dim))])
}

fn text_row() -> Node {
    Node {
        flex_shrink: 0.0,
        max_width: percent(100),
        ..centred(FlexDirection::Row, 10.0)
    }
}

/// A system may return a `Result`, which lets it use `?`. Bevy reports the error.
fn show_help(
    line: Single<(&mut Text, &ChildOf), With<HelpLine>>,
    helps: Query<&Help>,
    mut nodes: Query<&mut Node>,
    focus: Res<InputFocus>,
    shape: Res<ScreenShape>,
) -> Result {
    let (mut text, child_of) = line.into_inner();
    let help = focus.get().and_then(|control| helps.get(control).ok());
    let words = help.map_or("", |help| &help.0);
    text.set_if_neq(wrappable(words));

    // The line keeps its height while it is empty, so that the menu stands still as the focus moves.
    let has_no_help = helps.iter().all(|help| help.0.is_empty());
    let height = if has_no_help {
        px(0)
    } else if shape.is_low {
        px(ONE_HELP_LINE)
    } else {
        px(TWO_HELP_LINES)
    };
    let mut holder = nodes.get_mut(child_of.parent())?;
    if holder.min_height != height {
        holder.min_height = height;
    }
    Ok(())
}

fn size_heading(mut font: Single<&mut TextFont, Added<Heading>>, shape: Res<ScreenShape>) {
    if shape.is_low {
        font.font_size = LOW_HEADING_SIZE.into();
    }
}
