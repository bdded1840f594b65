//! `darkness`: only the cells near the head and the food can be seen.

use bevy::prelude::*;

use super::OptionalRule;
use crate::sim::game::{Cue, Glow, Hook, Move, RuleApp, Snake};
use crate::sim::rules::options::{OptionOf, switch};

pub const DARKNESS: OptionOf<bool> = switch("darkness");
pub const RULE: OptionalRule = OptionalRule {
    is_solo: true,
    suits_filler: true,
    ..OptionalRule::new(&DARKNESS.0, plugin).pictured("mode-darkness")
};
// In tenths of a cell. It shrinks by one in each step.
const FIRST_GLOW: u32 = 45;
const GLOW_PER_APPLE: u32 = 20;
const GLOW_RANGE: (u32, u32) = (20, 70);

fn plugin(rule: &mut RuleApp) {
    rule.on(Hook::Start, light_up).on(Hook::Fed, burn_down);
}

fn light_up(snakes: Query<Entity, With<Snake>>, mut commands: Commands) {
    for snake in snakes {
        commands.entity(snake).insert(Glow(FIRST_GLOW));
    }
}

fn burn_down(snakes: Query<(&Move, &mut Glow)>, mut cues: MessageWriter<Cue>) {
    for (made, mut glow) in snakes {
        let wanted = if made.ate_apple {
            glow.0 + GLOW_PER_APPLE
        } else {
            glow.0 - 1
        };
        glow.0 = wanted.clamp(GLOW_RANGE.0, GLOW_RANGE.1);
        cues.write_batch(made.ate_apple.then_some(Cue::sound("glow")));
    }
}
