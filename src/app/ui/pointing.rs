//! Feeds the newest finger, or the mouse, to Bevy's picking.
//!
//! Picking looks once a frame, at where a pointer has ended up, and loses a tap that begins and
//! ends inside one frame. So it gets one press or release a frame, and the rest waits here.

use std::collections::VecDeque;

use bevy::camera::RenderTarget;
use bevy::picking::PickingSystems;
use bevy::picking::pointer::{Location, PointerAction, PointerId, PointerInput};
use bevy::prelude::*;

use super::routing::DeliverPresses;
use super::scrolling::ScrollBy;
use crate::app::controls::{Intent, Press};
use crate::app::states::Transitions;
use crate::app::view::Awake;
use crate::sim::rules::Direction;

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Camera2d, UiPickingCamera>();
    app.world_mut().spawn(PointerId::Mouse);
    let feed = feed_picking
        .after(DeliverPresses)
        .before(PickingSystems::ProcessInput);
    app.insert_resource(UiPickingSettings {
        require_markers: true,
    })
    .init_resource::<PointerQueue>()
    .add_observer(follow_stroke)
    .add_systems(PreUpdate, feed);
}

#[derive(Resource, Default)]
pub struct PointerQueue(pub VecDeque<(Vec2, PointerAction)>);

#[derive(Clone, Copy)]
struct Stroke {
    from: Vec2,
    /// Its first swipe decides: up or down it scrolls, and sideways it drags what it began on.
    scrolls: Option<bool>,
}

fn follow_stroke(
    press: On<Press>,
    mut queue: ResMut<PointerQueue>,
    mut stroke: Local<Option<Stroke>>,
    mut commands: Commands,
) {
    let mut send = |at, action| queue.0.push_back((at, action));
    let moved = PointerAction::Move { delta: Vec2::ONE };
    match (press.intent, *stroke) {
        (Intent::Hover(at), None) => send(at, moved),
        (Intent::Scroll(by), _) => commands.trigger(ScrollBy(by)),
        (Intent::Touch(from), older) => {
            *stroke = Some(Stroke {
                from,
                scrolls: None,
            });
            older.inspect(|older| send(older.from, PointerAction::Cancel));
            send(from, moved);
            send(from, PointerAction::Press(PointerButton::Primary));
        }
        (Intent::Swipe { from, direction }, Some(own)) if from == own.from => {
            let scrolls = own
                .scrolls
                .or(Some(matches!(direction, Direction::Up | Direction::Down)));
            *stroke = Some(Stroke { from, scrolls });
        }
        (Intent::Drag { from, at, by }, Some(own)) if from == own.from => match own.scrolls {
            Some(true) => commands.trigger(ScrollBy(-by.y)),
            _ => send(at, moved),
        },
        (Intent::Tap(from), Some(own)) if from == own.from => {
            *stroke = None;
            send(from, PointerAction::Release(PointerButton::Primary));
        }
        (Intent::Lift(from), Some(own)) if from != own.from => {}
        (Intent::Lift(_) | Intent::Interrupt, Some(own)) => {
            *stroke = None;
            send(own.from, PointerAction::Cancel);
        }
        _ => {}
    }
}

fn feed_picking(
    mut queue: ResMut<PointerQueue>,
    window: Single<Entity, With<Window>>,
    transitions: Transitions,
    mut inputs: MessageWriter<PointerInput>,
    mut awake: ResMut<Awake>,
) {
    while !transitions.is_pending()
        && let Some((position, action)) = queue.0.pop_front()
        && let Some(target) = RenderTarget::default().normalize(Some(*window))
    {
        inputs.write(PointerInput::new(
            PointerId::Mouse,
            Location { target, position },
            action,
        ));
        awake.stay();
        if !matches!(action, PointerAction::Move { .. }) {
            break;
        }
    }
}
