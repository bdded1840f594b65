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

// These are in tenths of a cell, as `Glow` is.
const FIRST_GLOW: u32 = 45;
const GAIN_PER_APPLE: u32 = 20;
const LOSS_PER_STEP: u32 = 1;
const LEAST_GLOW: u32 = 20;
const MOST_GLOW: u32 = 70;

fn plugin(rule: &mut RuleApp) {
    rule.on(Hook::Start, light_up);
    rule.on(Hook::Fed, feed_or_fade);
}

fn light_up(snakes: Query<Entity, With<Snake>>, mut commands: Commands) {
    for snake in &snakes {
        commands.entity(snake).insert(Glow(FIRST_GLOW));
    }
}

fn feed_or_fade(mut snakes: Query<(&Move, &mut Glow)>, mut cues: MessageWriter<Cue>) {
    for (made, mut glow) in &mut snakes {
        if made.ate_apple {
            glow.0 += GAIN_PER_APPLE;
            cues.write(Cue::sound("glow"));
        } else {
            glow.0 -= LOSS_PER_STEP;
        }
        glow.0 = glow.0.clamp(LEAST_GLOW, MOST_GLOW);
    }
}
