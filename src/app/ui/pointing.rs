//! Feeds the newest finger, or the mouse, to Bevy's picking, which finds the node under a pointer.
//!
//! Picking looks once a frame, at where a pointer has ended up, and loses a tap that begins and
//! ends inside one frame. So picking gets one press or release a frame, and the rest wait here.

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

/// Picking ignores a move of no length, and nothing here reads how long a move was.
const MOVE: PointerAction = PointerAction::Move { delta: Vec2::ONE };
const PRESS: PointerAction = PointerAction::Press(PointerButton::Primary);
const RELEASE: PointerAction = PointerAction::Release(PointerButton::Primary);

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Camera2d, UiPickingCamera>();
    app.world_mut().spawn(PointerId::Mouse);
    // With `require_markers`, only nodes that have a `Pickable` can be pointed at.
    app.insert_resource(UiPickingSettings {
        require_markers: true,
    });
    app.init_resource::<PointerQueue>()
        .init_resource::<IsPointerResting>()
        .add_observer(follow_gesture)
        .add_systems(
            PreUpdate,
            feed_picking
                .after(DeliverPresses)
                .before(PickingSystems::ProcessInput),
        );
}

/// What the pointer has done that picking has not been told yet, and where, in logical pixels.
#[derive(Resource, Default)]
pub struct PointerQueue(pub VecDeque<(Vec2, PointerAction)>);

impl PointerQueue {
    fn push(&mut self, at: Vec2, action: PointerAction) {
        self.0.push_back((at, action));
    }
}

/// Whether a finger or the mouse's button is down, and has not moved away from where it landed.
#[derive(Resource, Default)]
pub struct IsPointerResting(pub bool);

/// The newest finger on the screen, or the mouse while its button is down.
struct MenuGesture {
    /// Where the gesture began. Presses name their finger by this spot.
    from: Vec2,
    /// Up or down scrolls the menu, and sideways drags the control that the gesture began on.
    first_swipe: Option<Direction>,
}

impl MenuGesture {
    fn scrolls(&self) -> bool {
        matches!(self.first_swipe, Some(Direction::Up | Direction::Down))
    }
}

fn follow_gesture(
    press: On<Press>,
    mut queue: ResMut<PointerQueue>,
    mut is_resting: ResMut<IsPointerResting>,
    mut gesture: Local<Option<MenuGesture>>,
    mut commands: Commands,
) {
    match press.intent {
        Intent::Hover(at) if gesture.is_none() => queue.push(at, MOVE),
        Intent::Scroll(by) => commands.trigger(ScrollBy(by)),
        Intent::Touch(from) => {
            if let Some(older) = gesture.take() {
                queue.push(older.from, PointerAction::Cancel);
            }
            queue.push(from, MOVE);
            queue.push(from, PRESS);
            *gesture = Some(MenuGesture {
                from,
                first_swipe: None,
            });
        }
        intent => continue_gesture(intent, &mut gesture, &mut queue, &mut commands),
    }
    is_resting.0 = gesture
        .as_ref()
        .is_some_and(|gesture| gesture.first_swipe.is_none());
}

/// Handles what follows a touch. What an older finger does meanwhile is ignored.
fn continue_gesture(
    intent: Intent,
    gesture: &mut Option<MenuGesture>,
    queue: &mut PointerQueue,
    commands: &mut Commands,
) {
    let Some(current) = gesture else {
        return;
    };
    match intent {
        Intent::Swipe { from, direction } if from == current.from => {
            current.first_swipe = current.first_swipe.or(Some(direction));
        }
        Intent::Drag { from, at, by } if from == current.from => {
            if current.scrolls() {
                commands.trigger(ScrollBy(-by.y));
            } else {
                queue.push(at, MOVE);
            }
        }
        Intent::Tap(from) if from == current.from => {
            queue.push(from, RELEASE);
            *gesture = None;
        }
        Intent::Lift(from) if from == current.from => {
            queue.push(from, PointerAction::Cancel);
            *gesture = None;
        }
        Intent::Interrupt => {
            queue.push(current.from, PointerAction::Cancel);
            *gesture = None;
        }
        _ => {}
    }
}

/// Hands the queue to picking, up to and including the first action that is not a move.
fn feed_picking(
    mut queue: ResMut<PointerQueue>,
    window: Single<Entity, With<Window>>,
    transitions: Transitions,
    mut inputs: MessageWriter<PointerInput>,
    mut awake: ResMut<Awake>,
) {
    // What waits is meant for the menu that is about to open.
    if transitions.is_pending() {
        return;
    }
    while let Some((position, action)) = queue.0.pop_front() {
        let Some(target) = RenderTarget::default().normalize(Some(*window)) else {
            return;
        };
        let location = Location { target, position };
        inputs.write(PointerInput::new(PointerId::Mouse, location, action));
        awake.stay();
        if !matches!(action, PointerAction::Move { .. }) {
            return;
        }
    }
}
