//! Works the menu that is up by keys, gamepad and screen reader.

use accesskit::Action;
use bevy::a11y::ActionRequest;
use bevy::input_focus::directional_navigation::DirectionalNavigation;
use bevy::input_focus::tab_navigation::{NavAction, TabNavigation};
use bevy::input_focus::{FocusCause, InputFocus};
use bevy::math::CompassOctant::{East, North, South, West};
use bevy::prelude::*;
use bevy::ui_widgets::Activate;

use super::routing::DeliverPresses;
use super::scrolling::ScrollBy;
use super::{Adjust, Adjustable, Control, FocusOrder, MenuRoot, Shortcuts};
use crate::app::controls::{Intent, Press};
use crate::app::view::Sound;

const TEXT_SCROLL_PX: f32 = 60.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(work_menu)
        .add_systems(PreUpdate, obey_screen_reader.before(DeliverPresses));
}

fn work_menu(
    press: On<Press>,
    mut menu: Single<&mut MenuRoot>,
    (mut arrows, tabs, order): (DirectionalNavigation, TabNavigation, Res<FocusOrder>),
    (adjustable, shortcuts): (Query<(), With<Adjustable>>, Query<(Entity, &Shortcuts)>),
    mut commands: Commands,
) {
    let Some(entity) = arrows.focus.get() else {
        return;
    };
    menu.had_fresh_turn |= matches!(press.intent, Intent::Turn(_));
    match press.intent {
        Intent::Confirm => commands.trigger(Activate { entity }),
        Intent::Turn(way) | Intent::Repeat(way) if menu.had_fresh_turn => {
            let (octant, by) = [(North, -1), (South, 1), (West, -1), (East, 1)][way as usize];
            match octant {
                West | East if adjustable.contains(entity) => {
                    commands.write_message(Sound::MOVE);
                    commands.trigger(Adjust { entity, by });
                }
                // A page of text has no focus to follow.
                North | South if order.rows == 1 => {
                    commands.trigger(ScrollBy(by as f32 * TEXT_SCROLL_PX))
                }
                _ => _ = arrows.navigate(octant),
            }
        }
        Intent::Cycle(by) => {
            let action = if by < 0 {
                NavAction::Previous
            } else {
                NavAction::Next
            };
            if let Ok(next) = tabs.navigate(&arrows.focus, action) {
                arrows.focus.set(next, FocusCause::Navigated);
            }
        }
        intent => {
            let owner = |intent| shortcuts.iter().find(|(_, keys)| keys.0.contains(&intent));
            let stand_in = || owner(Intent::Back).filter(|_| intent == Intent::StepOut);
            if let Some((entity, _)) = owner(intent).or_else(stand_in) {
                commands.trigger(Activate { entity });
            }
        }
    }
    if arrows.focus.get() != Some(entity) {
        commands.write_message(Sound::MOVE);
    }
}

fn obey_screen_reader(
    mut requests: MessageReader<ActionRequest>,
    controls: Query<Has<Adjustable>, With<Control>>,
    mut focus: ResMut<InputFocus>,
    mut commands: Commands,
) {
    for request in requests.read() {
        let Some(entity) = Entity::try_from_bits(request.target_node.0) else {
            continue;
        };
        let Ok(is_adjustable) = controls.get(entity) else {
            continue;
        };
        focus.set(entity, FocusCause::Navigated);
        match request.action {
            Action::Click => commands.trigger(Activate { entity }),
            Action::Increment if is_adjustable => commands.trigger(Adjust { entity, by: 1 }),
            Action::Decrement if is_adjustable => commands.trigger(Adjust { entity, by: -1 }),
            _ => {}
        }
    }
}
