//! Ties a control to a choice: it changes it when adjusted, and follows it whoever changes it.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::ui::Checked;

use crate::app::settings::Settings;
use crate::app::ui::{Adjust, ScreenShape, Ui, ValueText};
use crate::app::view::AskedTheme;
use crate::sim::rules::Options;

pub fn plugin(app: &mut App) {
    app.init_resource::<LevelChoices>()
        .add_observer(adjust_choice)
        .add_systems(Update, show_choices.in_set(Ui::Describe));
}

/// The settings, and what the choices that have not been made go by.
#[derive(SystemParam)]
pub struct Choices<'w> {
    pub settings: ResMut<'w, Settings>,
    pub asked_theme: ResMut<'w, AskedTheme>,
    pub shape: Res<'w, ScreenShape>,
    pub level: ResMut<'w, LevelChoices>,
}

/// The options of the level that is being edited, with its size as one of them.
#[derive(Resource, Default, PartialEq)]
pub struct LevelChoices(pub Options);

enum Reading {
    Name(String),
    Switch(bool),
}

#[derive(Component)]
pub struct Binding {
    read: Box<dyn Fn(&Choices) -> Reading + Send + Sync>,
    adjust: Box<dyn Fn(&mut Choices, i32) + Send + Sync>,
}

/// For a `stepper` or a `tile`. `list` gives the values with their names, and the current value.
pub fn choice<T: PartialEq + 'static>(
    list: impl Fn(&Choices) -> (Vec<(T, String)>, T) + Clone + Send + Sync + 'static,
    choose: impl Fn(&mut Choices, T) + Send + Sync + 'static,
) -> Binding {
    let away = move |choices: &Choices, by: i32| {
        let (mut values, current) = list(choices);
        let place = values
            .iter()
            .position(|(value, _)| *value == current)
            .unwrap_or(0);
        values.swap_remove((place as i32 + by).rem_euclid(values.len() as i32) as usize)
    };
    let here = away.clone();
    Binding {
        read: Box::new(move |choices| Reading::Name(here(choices, 0).1)),
        adjust: Box::new(move |choices, by| {
            let (value, _) = away(choices, by);
            choose(choices, value);
        }),
    }
}

/// For a `switch`.
pub fn toggle(
    is_on: impl Fn(&Choices) -> bool + Send + Sync + 'static,
    flip: impl Fn(&mut Choices) + Send + Sync + 'static,
) -> Binding {
    Binding {
        read: Box::new(move |choices| Reading::Switch(is_on(choices))),
        adjust: Box::new(move |choices, _| flip(choices)),
    }
}

fn adjust_choice(adjust: On<Adjust>, bindings: Query<&Binding>, mut choices: Choices) {
    if let Ok(binding) = bindings.get(adjust.entity) {
        (binding.adjust)(&mut choices, adjust.by);
    }
}

fn show_choices(
    controls: Query<(Entity, Ref<Binding>, &mut ValueText)>,
    choices: Choices,
    mut commands: Commands,
) {
    let is_stale = choices.settings.is_changed() || choices.level.is_changed();
    for (control, binding, mut value) in controls {
        if is_stale || binding.is_added() {
            match (binding.read)(&choices) {
                Reading::Name(name) => _ = value.set_if_neq(ValueText(name)),
                Reading::Switch(true) => _ = commands.entity(control).insert(Checked),
                Reading::Switch(false) => _ = commands.entity(control).remove::<Checked>(),
            }
        }
    }
}
