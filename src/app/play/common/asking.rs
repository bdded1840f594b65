//! Asks the player for a line of text.

use bevy::prelude::*;

use crate::app::states::Menu;
use crate::app::ui::{Open, ScreenShape, TextEntered, typing_panel};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(ask)
        .add_observer(answer)
        .add_systems(OnEnter(Menu::Typing), spawn_menu);
}

#[derive(Event, Clone)]
pub struct Ask {
    pub title: &'static str,
    pub text: String,
    pub most_chars: usize,
    /// It is not called for an empty answer.
    pub then: fn(String, &mut Commands),
}

#[derive(Resource)]
struct Question(Ask);

fn ask(ask: On<Ask>, mut commands: Commands) {
    commands.insert_resource(Question(ask.clone()));
    commands.trigger(Open(Menu::Typing));
}

fn spawn_menu(question: Res<Question>, shape: Res<ScreenShape>, mut commands: Commands) {
    let Ask {
        title,
        text,
        most_chars,
        ..
    } = &question.0;
    let columns = if shape.pictures_across > 3 { 9 } else { 5 };
    commands.spawn(typing_panel(
        Menu::Typing,
        title,
        text,
        *most_chars,
        columns,
    ));
}

fn answer(typed: On<TextEntered>, question: Res<Question>, mut commands: Commands) {
    if !typed.0.is_empty() {
        (question.0.then)(typed.0.clone(), &mut commands);
    }
}
