//! `speed-up`: each apple shortens the step, down to a floor.

use bevy::prelude::*;

use super::{OptionalRule, switched_on};
use crate::game::growth::grow_snakes;
use crate::game::{Move, Progress, Step};
use crate::rules::Rules;
use crate::rules::options::{OptionOf, switch};

pub const SPEED_UP: OptionOf<bool> = switch("speed-up", "Every apple makes the game faster");
pub const RULE: OptionalRule = OptionalRule {
    suits_filler: true,
    ..OptionalRule::new(&SPEED_UP.0, plugin)
};
const PERCENT_LEFT_PER_APPLE: u32 = 98;
const FLOOR_PERCENT: u32 = 50;

fn plugin(app: &mut App) {
    app.add_systems(
        FixedUpdate,
        shorten_step
            .in_set(Step::Growth)
            .before(grow_snakes)
            .run_if(switched_on(&SPEED_UP)),
    );
}

fn shorten_step(moves: Query<&Move>, rules: Res<Rules>, mut progress: ResMut<Progress>) {
    let floor = rules.step * FLOOR_PERCENT / 100;
    for _ in moves.iter().filter(|made| made.ate_apple) {
        progress.step_time = floor.max(progress.step_time * PERCENT_LEFT_PER_APPLE / 100);
    }
}
