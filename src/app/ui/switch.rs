//! The switch: a control that is on or off.

use bevy::prelude::*;
use bevy::ui::{Checkable, Checked};
use bevy::ui_widgets::Button;

use super::widgets::{INSET, left_caption, strip};
use super::{Adjustable, Fill, Shows, Ui, ValueText, centred, line};
use crate::app::view::Role;
use crate::words::tr;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_switches.after(Ui::Describe).before(Ui::Show));
}

/// Marks the slot that a switch's knob slides in. The knob is its only child.
#[derive(Component)]
struct Groove;

/// A switch that is on while it has Bevy's `Checked` component.
pub fn switch(name: &str) -> impl Bundle + use<> {
    let on_or_off = (Shows::ValueText, line("", 15.0, Role::Text));
    let right_end = (
        centred(FlexDirection::Row, 10.0),
        children![on_or_off, groove()],
    );
    (
        Button,
        Checkable,
        Adjustable,
        strip(name, accesskit::Role::Switch, INSET),
        children![left_caption(), right_end],
    )
}

fn groove() -> impl Bundle {
    let node = Node {
        width: px(46),
        height: px(26),
        padding: px(3).into(),
        ..default()
    };
    let knob_node = Node {
        width: px(20),
        ..default()
    };
    (
        Groove,
        Fill(Role::Backdrop, 13.0),
        node,
        children![(Fill(Role::Dim, 10.0), knob_node)],
    )
}

fn show_switches(
    switches: Query<(Entity, Has<Checked>, &mut ValueText), With<Checkable>>,
    mut grooves: Query<(&mut Node, &Children), With<Groove>>,
    mut fills: Query<&mut Fill>,
    children: Query<&Children>,
) -> Result {
    for (switch, is_on, mut value) in switches {
        let word = if is_on { tr!("on") } else { tr!("off") };
        let has_flipped = value.set_if_neq(ValueText(word));
        if !has_flipped {
            continue;
        }
        // A picture tile is `Checkable` too, and has no groove.
        let mut parts = children.iter_descendants(switch);
        let Some(groove) = parts.find(|part| grooves.contains(*part)) else {
            continue;
        };
        let (mut groove_node, groove_children) = grooves.get_mut(groove)?;
        let knob = groove_children[0];
        if is_on {
            groove_node.justify_content = JustifyContent::End;
            fills.get_mut(groove)?.0 = Role::Accent;
            fills.get_mut(knob)?.0 = Role::OnAccent;
        } else {
            groove_node.justify_content = JustifyContent::Start;
            fills.get_mut(groove)?.0 = Role::Backdrop;
            fills.get_mut(knob)?.0 = Role::Dim;
        }
    }
    Ok(())
}
