//! Ties a control to a choice. Adjusting the control changes the choice, and the control always
//! shows the choice, whoever changed it.

use std::ops::RangeInclusive;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::ui::Checked;

use crate::app::settings::Settings;
use crate::app::ui::{Adjust, ScreenShape, Ui, ValueText};
use crate::app::view::AskedTheme;
use crate::sim::rules::Options;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LevelChoices>()
        .init_resource::<RoomChoices>()
        .add_observer(adjust_choice)
        .add_systems(
            Update,
            show_choices.in_set(Ui::Describe).ambiguous_with_all(),
        );
}

/// Everything that a control can read or change. A `SystemParam` bundles several resources, so
/// that a system can ask for all of them as one parameter.
///
/// Bevy counts every such system as a writer. One that only reads says so by `ambiguous_with_all`.
#[derive(SystemParam)]
pub struct Choices<'w> {
    pub settings: ResMut<'w, Settings>,
    pub asked_theme: ResMut<'w, AskedTheme>,
    /// The first board is turned to fit the screen.
    pub shape: Res<'w, ScreenShape>,
    pub level: ResMut<'w, LevelChoices>,
    pub room: ResMut<'w, RoomChoices>,
}

/// The options of the level that is being edited, with its size as one of them.
#[derive(Resource, Default, PartialEq)]
pub struct LevelChoices(pub Options);

/// The options of the online room that the player is in. They stand in for those saved for Versus.
#[derive(Resource, Default, PartialEq)]
pub struct RoomChoices(pub Option<Options>);

/// This event is triggered after the player has adjusted a bound control.
#[derive(Event)]
pub struct ChoiceMade;

/// What a control should show.
enum ShownChoice {
    Name(String),
    Switch(bool),
}

/// The component that ties a control to its choice.
#[derive(Component)]
pub struct ChoiceBinding {
    show: Box<dyn Fn(&Choices) -> ShownChoice + Send + Sync>,
    /// Moves the choice one step down (-1) or up (1).
    adjust: Box<dyn Fn(&mut Choices, i32) + Send + Sync>,
}

/// Binds a `stepper` or a `tile` to a list that goes round. `list` gives the values with their
/// names, and then the current value.
pub fn choice<T: PartialEq + 'static>(
    list: impl Fn(&Choices) -> (Vec<(T, String)>, T) + Clone + Send + Sync + 'static,
    choose: impl Fn(&mut Choices, T) + Send + Sync + 'static,
) -> ChoiceBinding {
    let list_to_show = list.clone();
    ChoiceBinding {
        show: Box::new(move |choices| {
            let (values, current) = list_to_show(choices);
            let (_, name) = neighbour(values, &current, 0);
            ShownChoice::Name(name)
        }),
        adjust: Box::new(move |choices, by| {
            let (values, current) = list(choices);
            let (value, _) = neighbour(values, &current, by);
            choose(choices, value);
        }),
    }
}

/// The entry that lies `by` places after the current one, going round at the ends.
fn neighbour<T: PartialEq>(mut values: Vec<(T, String)>, current: &T, by: i32) -> (T, String) {
    let place = values.iter().position(|(value, _)| value == current);
    let wanted = place.unwrap_or(0) as i32 + by;
    let wrapped = wanted.rem_euclid(values.len() as i32);
    values.swap_remove(wrapped as usize)
}

/// Binds a `stepper` to a number that takes every value in `range`, and stops at both ends.
pub fn dial(
    range: RangeInclusive<u32>,
    name: impl Fn(u32) -> String + Send + Sync + 'static,
    read: impl Fn(&Choices) -> u32 + Clone + Send + Sync + 'static,
    choose: impl Fn(&mut Choices, u32) + Send + Sync + 'static,
) -> ChoiceBinding {
    let read_to_show = read.clone();
    ChoiceBinding {
        show: Box::new(move |choices| ShownChoice::Name(name(read_to_show(choices)))),
        adjust: Box::new(move |choices, by| {
            if let Some(number) = read(choices).checked_add_signed(by)
                && range.contains(&number)
            {
                choose(choices, number);
            }
        }),
    }
}

/// Binds a `switch`.
pub fn toggle(
    is_on: impl Fn(&Choices) -> bool + Send + Sync + 'static,
    flip: impl Fn(&mut Choices) + Send + Sync + 'static,
) -> ChoiceBinding {
    ChoiceBinding {
        show: Box::new(move |choices| ShownChoice::Switch(is_on(choices))),
        adjust: Box::new(move |choices, _| flip(choices)),
    }
}

fn adjust_choice(
    adjust: On<Adjust>,
    bindings: Query<&ChoiceBinding>,
    mut choices: Choices,
    mut commands: Commands,
) {
    if let Ok(binding) = bindings.get(adjust.entity) {
        (binding.adjust)(&mut choices, adjust.by);
        commands.trigger(ChoiceMade);
    }
}

fn show_choices(
    controls: Query<(Entity, Ref<ChoiceBinding>, &mut ValueText)>,
    choices: Choices,
    mut commands: Commands,
) {
    let have_changed =
        choices.settings.is_changed() || choices.level.is_changed() || choices.room.is_changed();
    for (control, binding, mut value) in controls {
        if !have_changed && !binding.is_added() {
            continue;
        }
        match (binding.show)(&choices) {
            ShownChoice::Name(name) => {
                value.set_if_neq(ValueText(name));
            }
            ShownChoice::Switch(true) => {
                commands.entity(control).insert(Checked);
            }
            ShownChoice::Switch(false) => {
                commands.entity(control).remove::<Checked>();
            }
        }
    }
}
