//! Checks a ghost while it is being raced.
//!
//! The ghost in a link may claim any score, and only playing its whole run shows whether that is
//! true. On a large board that takes long, so the race begins at once and the check runs beside it.

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;
use web_time::Instant;

use crate::app::view::Awake;
use crate::sim::replay::{Mismatch, Playback, Replay};

/// The check takes this much of each frame, which leaves the game its frame rate.
const WORK_PER_FRAME: Duration = Duration::from_millis(3);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, check_ghost);
}

/// This component stays beside a race's `Attempt` until the check is done.
#[derive(Component)]
pub(super) struct GhostCheck(Playback);

impl GhostCheck {
    pub fn of(ghost: &Arc<Replay>) -> Self {
        Self(Playback::new(ghost.clone()))
    }
}

/// The ghost of this attempt does not do what it claims.
#[derive(Event)]
pub(super) struct FalseGhost {
    pub attempt: Entity,
    pub mismatch: Mismatch,
}

fn check_ghost(
    checks: Query<(Entity, &mut GhostCheck)>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    for (attempt, mut check) in checks {
        awake.stay();
        let deadline = Instant::now() + WORK_PER_FRAME;
        let is_at_end = check.0.advance_until(deadline, |_| {});
        if !is_at_end {
            continue;
        }
        commands.entity(attempt).try_remove::<GhostCheck>();
        if let Err(mismatch) = check.0.verify() {
            commands.trigger(FalseGhost { attempt, mismatch });
        }
    }
}
