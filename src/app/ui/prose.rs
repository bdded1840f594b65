//! The text of menus: headings, notes, legends and the help line.

use bevy::input_focus::InputFocus;
use bevy::prelude::*;

use super::skin::wrappable;
use super::{Caption, Help, ScreenShape, Shows, Spoken, Ui, Widget, centred};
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

impl Widget<'_> {
    /// The title of a menu.
    pub fn heading(&mut self, title: impl Into<String>) {
        let mut row = self.child(Node {
            margin: px(4).vertical(),
            ..text_row()
        });
        row.text(title, HEADING_SIZE, Role::Text)
            .with((Heading, Spoken));
    }

    /// A paragraph of small text.
    pub fn note(&mut self, words: impl Into<String>) -> Widget<'_> {
        let mut row = self.child(text_row());
        row.text(words, 15.0, Role::Dim).with(Spoken);
        row
    }

    /// A note that shows whatever its `Caption` is set to.
    pub fn live_note(&mut self) -> Widget<'_> {
        let mut row = self.child(text_row());
        row.text("", 14.0, Role::Dim).with(Shows::Caption);
        row.with(Caption::default())
    }

    /// Large text after a picture.
    pub fn feature(&mut self, picture: impl Into<Picture>, words: impl Into<String>) {
        let mut row = self.child(text_row());
        row.icon(picture, 28.0);
        row.text(words, 22.0, Role::Text).with(Spoken);
    }

    /// A `feature` that is the largest thing in its menu.
    pub fn big_feature(&mut self, picture: impl Into<Picture>, words: impl Into<String>) {
        let mut row = self.child(text_row());
        row.icon(picture, 32.0);
        row.line(words, 34.0, Role::Text).with(Spoken);
    }

    /// Lines that each have a name at the left, a value, and an aside that may be empty. The values
    /// and the asides line up at their right ends, as figures should.
    pub fn figures(&mut self, lines: Vec<[String; 3]>) {
        let mut table = self.child(Node {
            display: Display::Grid,
            grid_template_columns: RepeatedGridTrack::auto(3),
            justify_content: JustifyContent::Center,
            justify_items: JustifyItems::End,
            column_gap: px(12),
            flex_shrink: 0.0,
            ..default()
        });
        for [name, value, aside] in lines {
            let at_left = Node {
                justify_self: JustifySelf::Start,
                ..default()
            };
            let mut left_end = table.child(at_left);
            left_end.line(name, 15.0, Role::Dim).with(Spoken);
            let mut middle = table.child(Node::default());
            middle.line(value, 15.0, Role::Text).with(Spoken);
            let mut right_end = table.child(Node::default());
            if !aside.is_empty() {
                right_end.line(aside, 15.0, Role::Dim).with(Spoken);
            }
        }
    }

    /// A paragraph beside the picture that it explains.
    pub fn legend(&mut self, picture: &'static str, words: impl Into<String>) {
        let mut row = self.child(Node {
            justify_content: JustifyContent::Start,
            min_height: px(34),
            ..text_row()
        });
        row.icon(picture, 30.0);
        row.styled_text(&words.into(), 14.0, Role::Text, TextLayout::default())
            .with(Spoken);
    }

    /// A line that shows the `Help` of the focused control.
    pub(super) fn help_line(&mut self) {
        let mut row = self.child(text_row());
        row.text("", 14.0, Role::Dim).with(HelpLine);
    }
}

fn text_row() -> Node {
    Node {
        flex_shrink: 0.0,
        max_width: percent(100),
        ..centred(FlexDirection::Row, 10.0)
    }
}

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
