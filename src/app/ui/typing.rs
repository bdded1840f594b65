//! A menu for one line of text, typed on a keyboard or picked letter by letter with anything else.

use bevy::input_focus::AutoFocus;
use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

use super::{
    Caption, Fill, GoBack, Say, Shortcuts, Shows, Ui, button, centred, grid, panel, primary, row,
    text, triggers,
};
use crate::app::controls::{Intent, IsTyping, Press};
use crate::app::environment::{Environment, Request, TextGiven};
use crate::app::states::Menu;
use crate::app::view::Role;

const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
/// The width of a letter's button with the gap after it.
const COLUMN_WIDTH: f32 = 53.0;
/// The width that the panel needs besides its columns.
const FRAME_WIDTH: f32 = 36.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(begin_typing)
        .add_observer(end_typing)
        .add_observer(type_key)
        .add_observer(take_text)
        .add_systems(Update, show_text.in_set(Ui::Describe));
}

/// The player has finished with this text, and the menu before is on its way back.
#[derive(Event)]
pub struct TextEntered(pub String);

/// The box that holds the text so far.
#[derive(Component)]
#[require(Caption)]
struct TextBox {
    title: String,
    text: String,
    most_chars: usize,
    /// The text that the box began with gives way to the first letter, as if it were selected.
    is_untouched: bool,
}

impl TextBox {
    fn push(&mut self, letter: char) {
        if self.is_untouched {
            self.is_untouched = false;
            self.text.clear();
        }
        if !letter.is_control() && self.text.chars().count() < self.most_chars {
            self.text.push(letter);
        }
    }

    fn erase(&mut self) {
        self.is_untouched = false;
        self.text.pop();
    }

    fn is_at_start_of_word(&self) -> bool {
        self.is_untouched || self.text.is_empty() || self.text.ends_with(' ')
    }
}

/// The whole menu, with `columns` letters to a row.
pub fn typing_panel(
    menu: Menu,
    title: &str,
    first_text: &str,
    most_chars: usize,
    columns: u16,
) -> impl Bundle + use<> {
    let text_box = TextBox {
        title: title.into(),
        text: first_text.into(),
        most_chars,
        is_untouched: true,
    };
    let letters = LETTERS
        .chars()
        .map(|letter| letter_button(&letter.to_string(), letter));
    let space = letter_button("Space", ' ');
    let erase = (button("Erase"), observe(erase_letter));
    let rows = children![
        (text_box, box_looks()),
        (grid(columns), Children::spawn(SpawnIter(letters))),
        (row(), children![space, erase]),
    ];
    let cancel = (
        button("Cancel"),
        Shortcuts(&[Intent::Back]),
        triggers(GoBack),
    );
    let done = (primary("Done"), AutoFocus, observe(finish));
    let width = FRAME_WIDTH + COLUMN_WIDTH * f32::from(columns);
    panel(menu, title, width, rows, children![cancel, done])
}

fn box_looks() -> impl Bundle {
    let node = Node {
        min_height: px(44),
        flex_shrink: 0.0,
        padding: px(6).into(),
        ..centred(FlexDirection::Row, 0.0)
    };
    (
        Fill(Role::Backdrop, 12.0),
        node,
        children![(Shows::Caption, text("", 20.0, Role::Text))],
    )
}

/// There is no shift key, so a button types a capital at the start of a word and nowhere else.
fn letter_button(caption: &str, capital: char) -> impl Bundle + use<> {
    let type_letter = move |_: On<Activate>, mut text_box: Single<&mut TextBox>| {
        if text_box.is_at_start_of_word() {
            text_box.push(capital);
        } else {
            text_box.push(capital.to_ascii_lowercase());
        }
    };
    (button(caption), observe(type_letter))
}

fn erase_letter(_: On<Activate>, mut text_box: Single<&mut TextBox>) {
    text_box.erase();
}

fn finish(_: On<Activate>, text_box: Single<&TextBox>, mut commands: Commands) {
    commands.trigger(TextGiven(text_box.text.clone()));
}

fn begin_typing(_: On<Add, TextBox>, mut is_typing: ResMut<IsTyping>) {
    is_typing.0 = true;
}

fn end_typing(_: On<Remove, TextBox>, mut is_typing: ResMut<IsTyping>) {
    is_typing.0 = false;
}

fn type_key(press: On<Press>, mut text_box: Single<&mut TextBox>) {
    match press.intent {
        Intent::Type(letter) => text_box.push(letter),
        Intent::Erase => text_box.erase(),
        _ => {}
    }
}

/// Closes the menu with a text that comes from Done, or from the page's own text box.
fn take_text(given: On<TextGiven>, text_box: Single<&TextBox>, mut commands: Commands) {
    let letters = given.0.trim().chars().filter(|letter| !letter.is_control());
    let text = letters.take(text_box.most_chars).collect();
    commands.trigger(GoBack);
    commands.trigger(TextEntered(text));
}

fn show_text(
    text_box: Single<(Ref<TextBox>, &mut Caption), Changed<TextBox>>,
    environment: Res<Environment>,
    mut commands: Commands,
) {
    let (text_box, mut caption) = text_box.into_inner();
    caption.0 = format!("{}_", text_box.text);
    commands.write_message(Say::News(text_box.text.clone()));
    // Only a text box of the page's own can bring up a phone's keyboard.
    if text_box.is_added() && environment.is_page && environment.is_touch {
        commands.write_message(Request::AskText {
            title: text_box.title.clone(),
            text: text_box.text.clone(),
        });
    }
}
