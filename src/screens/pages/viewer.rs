//! The bar under a replay.

use bevy::prelude::*;

use crate::game::Phase;
use crate::screens::Viewer;
use crate::screens::flow::navigation::phase;
use crate::screens::flow::{session, viewer};
use crate::screens::widgets::{Control, Frame, Look, Page, Row};

/// Left and right cross the replay in this many jumps.
const JUMPS: u32 = 20;

pub(super) fn page(world: &World) -> Page {
    let shown = world.resource::<Viewer>();
    let steps = shown.replay.claim.steps;
    let seek = Control::adjustable(
        "Seek",
        Look::Slider {
            read: fraction_shown,
            write: seek_to,
        },
        move |world, by| {
            let goal =
                viewer::position(world).saturating_add_signed(by * steps.div_ceil(JUMPS) as i32);
            world.resource_mut::<Viewer>().seek(goal);
        },
    );
    let toggle = match phase(world) {
        Phase::Over => "Again",
        _ if shown.is_paused => "Play",
        _ => "Pause",
    };
    let mut buttons = vec![
        Control::button(toggle, viewer::toggle_pause),
        Control::button("Step", single_step),
        Control::new(
            "Speed",
            Look::Tile(format!("×{}", shown.speed())),
            |world| world.resource_mut::<Viewer>().next_speed(),
        ),
    ];
    if !shown.replay.rules.is_versus() {
        let replay = shown.replay.clone();
        buttons.push(Control::button("Race", move |world| {
            session::race(world, replay.clone())
        }));
    }
    buttons.push(Control::button("Back", viewer::leave));
    let heading = format!("Replay of {}", shown.replay.rules.label());
    Page {
        first_focus: 1,
        on_back: viewer::leave,
        on_pause: Some(viewer::toggle_pause),
        on_restart: Some(|world| seek_to(world, 0.0)),
        ..Page::new(
            heading,
            Frame::Bar,
            vec![seek.into(), Row::Controls(buttons)],
        )
    }
}

fn fraction_shown(world: &World) -> f32 {
    viewer::position(world) as f32 / world.resource::<Viewer>().replay.claim.steps.max(1) as f32
}

fn seek_to(world: &mut World, fraction: f32) {
    let mut viewer = world.resource_mut::<Viewer>();
    let goal = (fraction * viewer.replay.claim.steps as f32).round() as u32;
    viewer.seek(goal);
}

fn single_step(world: &mut World) {
    let goal = viewer::position(world) + 1;
    let mut viewer = world.resource_mut::<Viewer>();
    viewer.is_paused = true;
    viewer.seek(goal);
}
