//! The stepper: a control that shows one value of several, between two arrows.

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, Button};

use super::widgets::{FINGER_SIZE, left_caption, strip};
use super::{Adjust, Adjustable, Icon, Shows, centred, text};
use crate::app::view::{Role, Sound};

/// The width of the two arrows and the value between them.
const DIAL_WIDTH: f32 = 184.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(adjust_when_activated);
}

/// One of a stepper's two arrows, with the way that it steps: -1 or 1.
#[derive(Component)]
pub struct Arrow(pub i32);

/// A stepper triggers `Adjust`, and whoever observes that sets its `ValueText`. A stepper with an
/// empty name is all dial.
pub fn stepper(name: &str) -> impl Bundle + use<> {
    let mut captions = Vec::new();
    let mut dial_width = percent(100);
    if !name.is_empty() {
        captions.push(left_caption());
        dial_width = px(DIAL_WIDTH);
    }
    (
        Button,
        Adjustable,
        strip(name, accesskit::Role::SpinButton, 0.0),
        Children::spawn((captions, Spawn(dial(dial_width)))),
    )
}

fn dial(width: Val) -> impl Bundle {
    let node = Node {
        width,
        flex_shrink: 0.0,
        justify_content: JustifyContent::SpaceBetween,
        ..centred(FlexDirection::Row, 0.0)
    };
    let value = (Shows::ValueText, text("", 15.0, Role::Text));
    (
        node,
        children![arrow(-1, "icon-left"), value, arrow(1, "icon-right")],
    )
}

fn arrow(by: i32, icon: &'static str) -> impl Bundle {
    let square = Node {
        width: px(FINGER_SIZE),
        height: px(FINGER_SIZE),
        flex_shrink: 0.0,
        ..centred(FlexDirection::Row, 0.0)
    };
    (
        Button,
        Arrow(by),
        Pickable::default(),
        square,
        children![Icon::new(icon, 18.0)],
    )
}

/// An arrow steps its stepper its own way. Any other button that is activated steps itself up,
/// which flips a switch and means nothing to a plain button.
fn adjust_when_activated(
    activate: On<Activate>,
    arrows: Query<&Arrow>,
    parents: Query<&ChildOf>,
    mut commands: Commands,
) {
    let entity = activate.entity;
    let Ok(&Arrow(by)) = arrows.get(entity) else {
        commands.write_message(Sound::SELECT);
        commands.trigger(Adjust { entity, by: 1 });
        return;
    };
    commands.write_message(Sound::MOVE);
    // An arrow's parent is the dial, and the dial's parent is the stepper.
    if let Some(stepper) = parents.iter_ancestors(entity).nth(1) {
        commands.trigger(Adjust {
            entity: stepper,
            by,
        });
    }
}
