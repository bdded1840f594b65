//! What changes on a page without building it again: the focus ring, help, scrolling and sliders.

use bevy::input_focus::{FocusCause, InputFocus};
use bevy::prelude::*;

use super::{Menu, Target};
use crate::screens::Ui;
use crate::view::{Palette, Role};

/// A little of the next row shows too, as a hint that there is one.
const REVEAL_MARGIN: f32 = 28.0;

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(
        Update,
        Upkeep
            .in_set(Ui::Show)
            .run_if(|menu: Res<Menu>| menu.page.is_some() || menu.is_changed()),
    );
    app.add_systems(
        Update,
        (
            show_focus.run_if(resource_changed::<Menu>),
            scroll_rows,
            fill_sliders,
        )
            .in_set(Upkeep),
    );
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Upkeep;

#[derive(Component)]
pub(super) struct HelpLine;

#[derive(Component)]
pub(super) struct Scroller;

#[derive(Component)]
pub(super) struct ScrollThumb;

#[derive(Component)]
pub(super) struct SliderFill(pub fn(&World) -> f32);

fn show_focus(
    menu: Res<Menu>,
    palette: Res<Palette>,
    mut controls: Query<(Entity, &Target, &mut Outline)>,
    mut help_lines: Query<&mut Text, With<HelpLine>>,
    mut input_focus: ResMut<InputFocus>,
) {
    let mut focused = None;
    for (entity, target, mut ring) in &mut controls {
        let has_focus = *target == Target::Control(menu.focus);
        ring.color = if has_focus {
            palette.colour(Role::Text)
        } else {
            Color::NONE
        };
        focused = focused.or(has_focus.then_some(entity));
    }
    match focused {
        _ if focused == input_focus.get() => {}
        Some(entity) => input_focus.set(entity, FocusCause::Navigated),
        None => input_focus.clear(),
    }
    for mut line in &mut help_lines {
        line.set_if_neq(Text::new(
            menu.focused().map_or("", |control| &control.help),
        ));
    }
}

fn scroll_rows(
    mut menu: ResMut<Menu>,
    mut scrollers: Query<
        (
            Entity,
            &ComputedNode,
            &UiGlobalTransform,
            &mut ScrollPosition,
        ),
        With<Scroller>,
    >,
    mut thumbs: Query<&mut Node, With<ScrollThumb>>,
    controls: Query<(Entity, &Target, &ComputedNode, &UiGlobalTransform)>,
    parents: Query<&ChildOf>,
) -> Result {
    // New nodes have no size until they have been laid out once.
    let Some((scroller, rows, middle, mut position)) =
        scrollers.iter_mut().find(|(_, rows, ..)| rows.size.y > 0.0)
    else {
        return Ok(());
    };
    let menu = menu.bypass_change_detection();
    let unit = rows.inverse_scale_factor;
    let (seen, whole) = (
        rows.size.y * unit,
        rows.content_size.y.max(rows.size.y) * unit,
    );
    let focused = controls
        .iter()
        .find(|(_, target, ..)| **target == Target::Control(menu.focus));
    if std::mem::take(&mut menu.must_reveal_focus)
        && let Some((entity, _, node, transform)) = focused
        && parents
            .iter_ancestors(entity)
            .any(|ancestor| ancestor == scroller)
    {
        let centred =
            (rows.scroll_position.y + transform.translation.y - middle.translation.y) * unit;
        let slack = ((seen - node.size.y * unit) / 2.0 - REVEAL_MARGIN).max(0.0);
        menu.scroll = if menu.focus == 0 && centred < slack {
            0.0
        } else {
            menu.scroll.clamp(centred - slack, centred + slack)
        };
    }
    menu.scroll = menu.scroll.clamp(0.0, whole - seen);
    if position.y != menu.scroll {
        position.y = menu.scroll;
    }
    let mut thumb = thumbs.single_mut()?;
    let height = percent(if whole - seen > 1.0 {
        100.0 * seen / whole
    } else {
        0.0
    });
    let wanted = Node {
        top: percent(100.0 * menu.scroll / whole),
        height,
        ..thumb.clone()
    };
    thumb.set_if_neq(wanted);
    Ok(())
}

fn fill_sliders(world: &mut World, sliders: &mut QueryState<(Entity, &SliderFill, &Node)>) {
    let widths = sliders
        .iter(world)
        .map(|(entity, fill, node)| (entity, node.width, percent(100.0 * fill.0(world))));
    for (entity, _, width) in widths
        .filter(|(_, old, new)| old != new)
        .collect::<Vec<_>>()
    {
        world
            .entity_mut(entity)
            .entry::<Node>()
            .and_modify(|mut node| node.width = width);
    }
}
