//! Scrolls a menu that is too long for the window, and keeps the focus in view.

use bevy::input_focus::{FocusCause, FocusGained};
use bevy::prelude::*;

use super::{Layout, Ui};

/// A little of the next row shows too, as a hint that there is one.
const REVEAL_MARGIN: f32 = 28.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(scroll)
        .add_observer(follow_focus)
        .add_systems(Update, settle.in_set(Ui::Show));
}

/// In logical pixels.
#[derive(Event)]
pub(super) struct ScrollBy(pub f32);

#[derive(Component, Default)]
pub struct Scroller {
    to_reveal: Option<Entity>,
}

#[derive(Component)]
pub(super) struct Thumb;

fn scroll(
    by: On<ScrollBy>,
    mut position: Single<&mut ScrollPosition, With<Scroller>>,
    layout: Res<Layout>,
) {
    position.y += by.0 * layout.px_per_logical / layout.px_per_unit;
}

/// The event bubbles up from the control.
fn follow_focus(gained: On<FocusGained>, mut scrollers: Query<&mut Scroller>) {
    if gained.cause == FocusCause::Navigated
        && let Ok(mut scroller) = scrollers.get_mut(gained.entity)
    {
        scroller.to_reveal = Some(gained.original_event_target());
    }
}

fn settle(
    scroller: Single<(Entity, &mut Scroller, &mut ScrollPosition)>,
    mut thumb: Single<&mut Node, With<Thumb>>,
    nodes: Query<(&ComputedNode, &UiGlobalTransform)>,
) -> Result {
    let (entity, mut scroller, mut position) = scroller.into_inner();
    let (rows, middle) = nodes.get(entity)?;
    // New nodes have no size until they have been laid out once.
    if rows.size.y == 0.0 {
        return Ok(());
    }
    let unit = rows.inverse_scale_factor;
    let (seen, whole) = (
        rows.size.y * unit,
        rows.content_size.y.max(rows.size.y) * unit,
    );
    let mut top = position.y;
    if let Some((node, at)) = scroller
        .to_reveal
        .take()
        .and_then(|control| nodes.get(control).ok())
    {
        let centred = (rows.scroll_position.y + at.translation.y - middle.translation.y) * unit;
        let slack = ((seen - node.size.y * unit) / 2.0 - REVEAL_MARGIN).max(0.0);
        top = if centred < slack {
            0.0
        } else {
            top.clamp(centred - slack, centred + slack)
        };
    }
    top = top.clamp(0.0, whole - seen);
    position
        .reborrow()
        .map_unchanged(|position| &mut position.0.y)
        .set_if_neq(top);
    let height = percent(if whole - seen > 1.0 {
        100.0 * seen / whole
    } else {
        0.0
    });
    let wanted = Node {
        top: percent(100.0 * top / whole),
        height,
        ..thumb.clone()
    };
    thumb.set_if_neq(wanted);
    Ok(())
}
