//! A line of text, typed on a keyboard or picked letter by letter with anything else.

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

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|_: On<Add, Field>, mut is_typing: ResMut<IsTyping>| is_typing.0 = true)
        .add_observer(|_: On<Remove, Field>, mut is_typing: ResMut<IsTyping>| is_typing.0 = false)
        .add_observer(type_key)
        .add_observer(take_text)
        .add_systems(Update, show_text.in_set(Ui::Describe));
}

/// The player is done, and the menu before is on its way back.
#[derive(Event)]
pub struct Typed(pub String);

#[derive(Component)]
#[require(Caption)]
struct Field {
    title: String,
    text: String,
    most_chars: usize,
    /// The text that it began with gives way to the first letter, as if it were selected.
    is_untouched: bool,
}

impl Field {
    fn push(&mut self, letter: char) {
        if std::mem::take(&mut self.is_untouched) {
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
}

pub fn typing_panel(
    menu: Menu,
    title: &str,
    first_text: &str,
    most_chars: usize,
    columns: u16,
) -> impl Bundle + use<> {
    let field = Field {
        title: title.into(),
        text: first_text.into(),
        most_chars,
        is_untouched: true,
    };
    let node = Node {
        min_height: px(44),
        flex_shrink: 0.0,
        padding: px(6).into(),
        ..centred(FlexDirection::Row, 0.0)
    };
    let field = (
        field,
        Fill(Role::Backdrop, 12.0),
        node,
        children![(Shows::Caption, text("", 20.0, Role::Text))],
    );
    let key = |letter: char| {
        observe(move |_: On<Activate>, mut field: Single<&mut Field>| {
            let starts_word =
                field.is_untouched || field.text.is_empty() || field.text.ends_with(' ');
            field.push(if starts_word {
                letter
            } else {
                letter.to_ascii_lowercase()
            });
        })
    };
    let letters = LETTERS
        .chars()
        .map(move |letter| (button(&letter.to_string()), key(letter)));
    let erase = observe(|_: On<Activate>, mut field: Single<&mut Field>| field.erase());
    let rows = children![
        field,
        (grid(columns), Children::spawn(SpawnIter(letters))),
        (
            row(),
            children![(button("Space"), key(' ')), (button("Erase"), erase)]
        ),
    ];
    let done = |_: On<Activate>, field: Single<&Field>, mut commands: Commands| {
        commands.trigger(TextGiven(field.text.clone()));
    };
    let footer = children![
        (
            button("Cancel"),
            Shortcuts(&[Intent::Back]),
            triggers(GoBack)
        ),
        (primary("Done"), AutoFocus, observe(done)),
    ];
    panel(menu, title, 36.0 + 53.0 * f32::from(columns), rows, footer)
}

fn type_key(press: On<Press>, mut field: Single<&mut Field>) {
    match press.intent {
        Intent::Type(letter) => field.push(letter),
        Intent::Erase => field.erase(),
        _ => {}
    }
}

fn take_text(given: On<TextGiven>, field: Single<&Field>, mut commands: Commands) {
    let letters = given.0.trim().chars().filter(|letter| !letter.is_control());
    commands.trigger(GoBack);
    commands.trigger(Typed(letters.take(field.most_chars).collect()));
}

fn show_text(
    field: Single<(Ref<Field>, &mut Caption), Changed<Field>>,
    environment: Res<Environment>,
    mut commands: Commands,
) {
    let (field, mut caption) = field.into_inner();
    caption.0 = format!("{}_", field.text);
    commands.write_message(Say::News(field.text.clone()));
    if field.is_added() && environment.is_page && environment.is_touch {
        commands.write_message(Request::AskText {
            title: field.title.clone(),
            text: field.text.clone(),
        });
    }
}
