//! Finds what a finger or the mouse is on, and works it.

use bevy::prelude::*;
use bevy::ui::CalculatedClip;

use super::focus::{operate, refresh_page, say_focus, scroll};
use super::{Look, Menu};
use crate::controls::Intent;
use crate::rules::Direction;
use crate::screens::Layout;

/// Marks a UI node that can be pointed at. Controls go by their index in the page.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub enum Target {
    Control(usize),
    /// One of a stepper's two arrows.
    Arrow(usize, i32),
    /// Where a slider slides.
    Track(usize),
    Pause,
    Pad(Direction),
}

#[derive(Clone, Copy)]
pub struct Hit {
    pub target: Target,
    /// How far across the node the point is, from 0 to 1.
    pub across: f32,
}

/// The smallest target under a point of the window, given in logical pixels.
pub fn target_at(world: &mut World, at: Vec2) -> Option<Hit> {
    world.run_system_cached_with(find_target, at).ok()?
}

fn find_target(
    In(at): In<Vec2>,
    targets: Query<(
        &Target,
        &ComputedNode,
        &UiGlobalTransform,
        Option<&CalculatedClip>,
    )>,
    layout: Res<Layout>,
    menu: Res<Menu>,
) -> Option<Hit> {
    let point = at * layout.px_per_logical;
    let is_live = |target: &Target| match target {
        Target::Pause | Target::Pad(_) => menu.page.is_none(),
        _ => !menu.is_new,
    };
    targets
        .iter()
        .filter(|(target, .., clip)| {
            is_live(target) && clip.is_none_or(|clip| clip.clip.contains(point))
        })
        .map(|(target, node, transform, _)| {
            (
                *target,
                Rect::from_center_size(transform.translation, node.size),
            )
        })
        .filter(|(_, area)| area.contains(point))
        .min_by(|(_, one), (_, other)| {
            one.size()
                .element_product()
                .total_cmp(&other.size().element_product())
        })
        .map(|(target, area)| Hit {
            target,
            across: (point.x - area.min.x) / area.width().max(1.0),
        })
}

pub(super) fn point(world: &mut World, intent: Intent, at: Vec2) {
    let hit = target_at(world, at);
    let held = world.resource::<Menu>().focus;
    match (intent, hit.map(|hit| (hit.target, hit.across))) {
        (Intent::Tap(_) | Intent::Drag { .. }, Some((Target::Track(index), across)))
            if index == held =>
        {
            if let Some(&Look::Slider { write, .. }) = world
                .resource::<Menu>()
                .focused()
                .map(|control| &control.look)
            {
                write(world, across);
                refresh_page(world);
            }
        }
        (Intent::Drag { by, .. }, _) => scroll(world, -by.y),
        (
            _,
            Some((
                target @ (Target::Control(index) | Target::Arrow(index, _) | Target::Track(index)),
                _,
            )),
        ) => {
            if index != held {
                world.resource_mut::<Menu>().focus = index;
                say_focus(world);
            }
            if let Intent::Tap(_) = intent {
                operate(
                    world,
                    if let Target::Arrow(_, by) = target {
                        Some(by)
                    } else {
                        None
                    },
                );
            }
        }
        _ => {}
    }
}
