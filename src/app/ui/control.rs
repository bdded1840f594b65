//! What all controls share: their words, which show themselves, and their events.

use bevy::a11y::AccessibilityNode;
use bevy::input_focus::tab_navigation::TabIndex;
use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

use super::Ui;
use crate::app::controls::Intent;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (show_words, describe_controls).in_set(ShowWords));
    app.configure_sets(Update, ShowWords.in_set(Ui::Show));
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct ShowWords;

/// Something in a menu that can have the focus.
#[derive(Component)]
#[require(TabIndex, Caption, Help, Outline::new(px(3), px(1), Color::NONE))]
pub struct Control;

/// What a widget is called.
#[derive(Component, Default, PartialEq)]
#[require(ValueText)]
pub struct Caption(pub String);

/// What a widget stands at.
#[derive(Component, Default, PartialEq)]
pub struct ValueText(pub String);

/// Shown and spoken while its control has the focus.
#[derive(Component, Default, PartialEq)]
pub struct Help(pub String);

impl Help {
    pub fn new(words: &str) -> Self {
        Self(words.into())
    }
}

/// This text follows the widget that it is part of.
#[derive(Component)]
pub enum Shows {
    Caption,
    ValueText,
}

/// These activate their control wherever the focus is.
#[derive(Component)]
pub struct Shortcuts(pub &'static [Intent]);

/// Left and right `Adjust` it, in place of moving the focus.
#[derive(Component)]
pub struct Adjustable;

/// One step down (-1) or up (1).
#[derive(EntityEvent)]
pub struct Adjust {
    pub entity: Entity,
    pub by: i32,
}

/// Makes a control trigger `event` when it is activated.
pub fn triggers<E: Event<Trigger<'static>: Default> + Clone>(event: E) -> impl Bundle {
    observe(move |_: On<Activate>, mut commands: Commands| commands.trigger(event.clone()))
}

/// Makes a control write `message` when it is activated.
pub fn requests<M: Message + Clone>(message: M) -> impl Bundle {
    observe(move |_: On<Activate>, mut messages: MessageWriter<M>| {
        _ = messages.write(message.clone())
    })
}

fn show_words(
    widgets: Query<(Entity, &Caption, &ValueText), Or<(Changed<Caption>, Changed<ValueText>)>>,
    children: Query<&Children>,
    mut texts: Query<(&Shows, &mut Text)>,
) {
    for (widget, caption, value) in &widgets {
        let mut texts = texts.iter_many_mut(children.iter_descendants(widget));
        while let Some((shows, mut text)) = texts.fetch_next() {
            text.set_if_neq(Text::new(match shows {
                Shows::Caption => &caption.0,
                Shows::ValueText => &value.0,
            }));
        }
    }
}

fn describe_controls(
    controls: Query<
        (&Caption, &ValueText, &Help, &mut AccessibilityNode),
        Or<(Changed<Caption>, Changed<ValueText>, Changed<Help>)>,
    >,
) {
    for (Caption(caption), ValueText(value), Help(help), mut node) in controls {
        match node.role() {
            // These have no value of their own for a screen reader.
            accesskit::Role::Button | accesskit::Role::ListItem if !value.is_empty() => {
                node.set_label(format!("{caption}: {value}"));
            }
            _ => node.set_label(caption.as_str()),
        }
        node.set_value(value.as_str());
        node.set_description(help.as_str());
    }
}
