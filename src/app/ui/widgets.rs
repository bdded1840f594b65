//! The controls of a menu: Bevy's headless widgets under a thin skin.

use accesskit::Action;
use bevy::a11y::AccessibilityNode;
use bevy::prelude::*;
use bevy::ui::{Checkable, Checked};
use bevy::ui_widgets::{Activate, Button};

use super::skin::lettered;
use super::{
    Adjust, Adjustable, Caption, Control, Fill, Icon, Shows, Ui, ValueText, centred, line, text,
};
use crate::app::view::{Role, Sound};

/// The least that a finger can be sure to hit, on either side.
pub(super) const HEIGHT: f32 = 44.0;
const INSET: f32 = 12.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(adjust_when_activated)
        .add_systems(Update, flip_switches.after(Ui::Describe).before(Ui::Show));
}

/// One of a stepper's two arrows, with the way that it steps.
#[derive(Component)]
pub struct Arrow(pub i32);

#[derive(Component)]
struct Groove;

/// What every control stands on. The caller adds a `Button`, or another behaviour.
pub fn plate(
    caption: &str,
    heard_as: accesskit::Role,
    fill: Role,
    node: Node,
) -> impl Bundle + use<> {
    let mut accessible = accesskit::Node::new(heard_as);
    accessible.add_action(Action::Focus);
    accessible.add_action(Action::Click);
    if let accesskit::Role::Slider | accesskit::Role::SpinButton = heard_as {
        accessible.add_action(Action::Increment);
        accessible.add_action(Action::Decrement);
    }
    let node = Node {
        flex_shrink: 0.0,
        min_width: px(HEIGHT),
        min_height: px(if fill == Role::Accent { 52.0 } else { HEIGHT }),
        ..node
    };
    let words = (Caption(caption.into()), AccessibilityNode(accessible));
    (Control, Pickable::default(), Fill(fill, 12.0), node, words)
}

fn pushed(caption: &str) -> impl Bundle + use<> {
    let node = Node {
        padding: px(2).horizontal(),
        ..centred(FlexDirection::Column, 0.0)
    };
    (
        Button,
        plate(caption, accesskit::Role::Button, Role::Button, node),
    )
}

/// A control as wide as the menu, with its caption on the left.
pub(super) fn strip(
    caption: &str,
    heard_as: accesskit::Role,
    inset_right: f32,
) -> impl Bundle + use<> {
    let node = Node {
        justify_content: JustifyContent::SpaceBetween,
        flex_wrap: if heard_as == accesskit::Role::SpinButton {
            FlexWrap::Wrap
        } else {
            FlexWrap::NoWrap
        },
        padding: UiRect::left(px(if caption.is_empty() { 0.0 } else { INSET }))
            .with_right(px(inset_right)),
        ..centred(FlexDirection::Row, 0.0)
    };
    plate(caption, heard_as, Role::Button, node)
}

pub(super) fn caption() -> impl Bundle {
    let layout = TextLayout::new(Justify::Left, LineBreak::WordBoundary);
    (Shows::Caption, lettered("", 16.0, Role::Text, layout))
}

pub fn button(caption: &str) -> impl Bundle + use<> {
    (
        pushed(caption),
        children![(Shows::Caption, text("", 16.0, Role::Text))],
    )
}

/// The icon goes above the caption where there is no room beside it.
fn with_icon(
    icon: &'static str,
    caption: &str,
    fill: Role,
    size: f32,
    direction: FlexDirection,
) -> impl Bundle + use<> {
    let ink = if fill == Role::Accent {
        Role::OnAccent
    } else {
        Role::Text
    };
    let node = Node {
        flex_wrap: FlexWrap::Wrap,
        align_content: AlignContent::Center,
        padding: px(3).into(),
        row_gap: px(0),
        ..centred(direction, 6.0)
    };
    let parts = children![Icon::new(icon, 18.0), (Shows::Caption, text("", size, ink))];
    (
        Button,
        plate(caption, accesskit::Role::Button, fill, node),
        parts,
    )
}

pub fn pictured(icon: &'static str, caption: &str) -> impl Bundle + use<> {
    with_icon(icon, caption, Role::Button, 15.0, FlexDirection::Row)
}

/// For a row so tight that only some of its icons would fit beside their captions.
pub fn stacked(icon: &'static str, caption: &str) -> impl Bundle + use<> {
    with_icon(icon, caption, Role::Button, 13.0, FlexDirection::Column)
}

pub fn primary(caption: &str) -> impl Bundle + use<> {
    with_icon("icon-play", caption, Role::Accent, 21.0, FlexDirection::Row)
}

/// A button with its caption small above its value.
pub fn tile(caption: &str) -> impl Bundle + use<> {
    let texts = children![
        (Shows::Caption, line("", 12.0, Role::Dim)),
        (Shows::ValueText, text("", 16.0, Role::Text)),
    ];
    (pushed(caption), texts)
}

fn valued(name: &str, value: &str, heard_as: accesskit::Role) -> impl Bundle + use<> {
    let texts = children![caption(), (Shows::ValueText, line("", 14.0, Role::Dim))];
    (
        Button,
        strip(name, heard_as, INSET),
        ValueText(value.into()),
        texts,
    )
}

/// A line of a `list`, with its value on the right.
pub fn entry(name: &str, value: &str) -> impl Bundle + use<> {
    valued(name, value, accesskit::Role::ListItem)
}

/// The same, for a button that opens where the value is chosen.
pub fn link(name: &str, value: &str) -> impl Bundle + use<> {
    valued(name, value, accesskit::Role::Button)
}

pub fn stepper(name: &str) -> impl Bundle + use<> {
    let arrow = |by, icon| {
        let square = Node {
            width: px(HEIGHT),
            height: px(HEIGHT),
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
    };
    let dial = Node {
        width: if name.is_empty() {
            percent(100)
        } else {
            px(184)
        },
        flex_shrink: 0.0,
        justify_content: JustifyContent::SpaceBetween,
        ..centred(FlexDirection::Row, 0.0)
    };
    let value = (Shows::ValueText, text("", 15.0, Role::Text));
    let dial = (
        dial,
        children![arrow(-1, "icon-left"), value, arrow(1, "icon-right")],
    );
    let caption = (!name.is_empty()).then(caption);
    (
        Button,
        Adjustable,
        strip(name, accesskit::Role::SpinButton, 0.0),
        Children::spawn((SpawnIter(caption.into_iter()), Spawn(dial))),
    )
}

/// It is on while it is `Checked`.
pub fn switch(name: &str) -> impl Bundle + use<> {
    let groove = Node {
        width: px(46),
        height: px(26),
        padding: px(3).into(),
        ..default()
    };
    let knob = (
        Fill(Role::Dim, 10.0),
        Node {
            width: px(20),
            ..default()
        },
    );
    let groove = (Groove, Fill(Role::Backdrop, 13.0), groove, children![knob]);
    let state = (Shows::ValueText, line("", 15.0, Role::Text));
    let side = (centred(FlexDirection::Row, 10.0), children![state, groove]);
    let behaviour = (Button, Checkable, Adjustable);
    (
        behaviour,
        strip(name, accesskit::Role::Switch, INSET),
        children![caption(), side],
    )
}

fn flip_switches(
    switches: Query<(Entity, Has<Checked>, &mut ValueText), With<Checkable>>,
    mut grooves: Query<(&mut Node, &Children), With<Groove>>,
    mut fills: Query<&mut Fill>,
    children: Query<&Children>,
) -> Result {
    for (switch, is_on, mut value) in switches {
        let (word, side, groove_colour, knob_colour) = match is_on {
            true => ("On", JustifyContent::End, Role::Accent, Role::OnAccent),
            false => ("Off", JustifyContent::Start, Role::Backdrop, Role::Dim),
        };
        if value.set_if_neq(ValueText(word.into()))
            && let Some(groove) = children
                .iter_descendants(switch)
                .find(|part| grooves.contains(*part))
        {
            let (mut node, knob) = grooves.get_mut(groove)?;
            node.justify_content = side;
            fills.get_mut(groove)?.0 = groove_colour;
            fills.get_mut(knob[0])?.0 = knob_colour;
        }
    }
    Ok(())
}

/// An arrow steps its way, and any other activation steps up.
fn adjust_when_activated(
    activate: On<Activate>,
    arrows: Query<&Arrow>,
    parents: Query<&ChildOf>,
    mut commands: Commands,
) {
    let (entity, by) = match arrows.get(activate.entity) {
        Ok(Arrow(by)) => (parents.iter_ancestors(activate.entity).nth(1), *by),
        Err(_) => (Some(activate.entity), 1),
    };
    commands.write_message(if arrows.contains(activate.entity) {
        Sound::MOVE
    } else {
        Sound::SELECT
    });
    if let Some(entity) = entity {
        commands.trigger(Adjust { entity, by });
    }
}
