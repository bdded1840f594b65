//! Whether motion is reduced, by the player's choice or else the system's.

use bevy::prelude::*;

use super::Draw;
use crate::app::environment::Environment;
use crate::app::settings::Settings;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ReducedMotion>()
        .add_systems(Update, follow_choice.in_set(Draw::Style));
}

/// While this is true, only what the game itself needs moves: there are no specks, for example.
#[derive(Resource, Default)]
pub struct ReducedMotion(pub bool);

fn follow_choice(
    settings: Res<Settings>,
    environment: Res<Environment>,
    mut reduced: ResMut<ReducedMotion>,
) {
    reduced.0 = settings
        .reduced_motion
        .unwrap_or(environment.prefers_reduced_motion);
}
