//! `grace`: a fatal step is held back once, so that a late turn still saves the snake.

use bevy::prelude::*;

use super::OptionalRule;
use crate::sim::game::{CaptureApp, Crash, Hook, Move, RuleApp, Snake};
use crate::sim::rules::options::{OptionOf, switch};

pub const GRACE: OptionOf<bool> = switch("grace");
pub const RULE: OptionalRule = OptionalRule {
    is_solo: true,
    suits_filler: true,
    suits_respawn: true,
    ..OptionalRule::new(&GRACE.0, plugin)
};

fn plugin(rule: &mut RuleApp) {
    rule.capture::<Hesitation>();
    rule.on(Hook::Start, grant_grace);
    rule.on(Hook::Reprieve, hold_back_crashes);
}

/// The crash that was held back in the last step, if any.
#[derive(Component, Clone, Default, Hash)]
pub struct Hesitation(pub Option<Crash>);

fn grant_grace(snakes: Query<Entity, With<Snake>>, mut commands: Commands) {
    for snake in &snakes {
        commands.entity(snake).insert(Hesitation::default());
    }
}

fn hold_back_crashes(mut snakes: Query<(&mut Snake, &mut Move, &mut Hesitation)>) {
    for (mut snake, mut next, mut hesitation) in &mut snakes {
        let has_just_hesitated = hesitation.0.is_some();
        if has_just_hesitated || next.crash.is_none() {
            hesitation.0 = None;
            continue;
        }
        // The snake spends this step in place, as if it had not turned.
        hesitation.0 = next.crash.take();
        next.to = None;
        if let Some(earlier_heading) = next.turned_from {
            snake.heading = earlier_heading;
        }
    }
}
