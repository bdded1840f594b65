//! Where optional rules join a step.
//!
//! Their systems are one-shot systems, listed anew for each game, so a rule that is off costs a step
//! nothing. Bevy would evaluate a run condition for each of them in every step.

use std::ops::RangeInclusive;
use std::sync::Arc;

use bevy::ecs::system::SystemId;
use bevy::prelude::*;

use crate::sim::rules::Rules;

/// In the order of a step. At each one, rules act in the order in which they were added, and each
/// sees all that the earlier ones have spawned.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Hook {
    /// Once, when walls and snakes are laid out. `Serve` to `Settle` follow, as step 0.
    Start,
    /// After all presses: clear or fill a `TurnQueue` to take over the steering.
    Overrule,
    /// Turns are taken: read them in `Move`, or clear `Move::to` to hold a snake back.
    Aimed,
    /// Change `Move::to`, or move what lies there.
    Redirect,
    /// Crashes have been judged: add one, or clear one that is none.
    Judge,
    /// Clear a `Move::crash` to spare a snake.
    Reprieve,
    /// Snakes have moved, eaten and grown, and apples are still missing.
    Fed,
    /// New apples have appeared: replace them with other pieces.
    Serve,
    /// Put other things on the board, or move them.
    PlacePieces,
    /// Mend what all that has made unfair.
    Settle,
}

type Applies = Arc<dyn Fn(&Rules) -> bool + Send + Sync>;

#[derive(Resource, Default)]
pub(super) struct RuleSystems {
    all: Vec<(Applies, Hook, SystemId)>,
    in_force: [Vec<SystemId>; Hook::Settle as usize + 1],
}

impl RuleSystems {
    pub fn choose_for(&mut self, rules: &Rules) {
        self.in_force.iter_mut().for_each(Vec::clear);
        for (_, hook, system) in self.all.iter().filter(|(applies, ..)| applies(rules)) {
            self.in_force[*hook as usize].push(*system);
        }
    }
}

/// The app, as a rule's plugin sees it.
#[derive(Deref, DerefMut)]
pub struct RuleApp<'a>(#[deref] &'a mut App, Applies);

impl<'a> RuleApp<'a> {
    pub fn new(app: &'a mut App, applies: impl Fn(&Rules) -> bool + Send + Sync + 'static) -> Self {
        Self(app, Arc::new(applies))
    }

    /// Runs a system at that hook, in the games that have this rule.
    pub fn on<M>(&mut self, hook: Hook, system: impl IntoSystem<(), (), M> + 'static) -> &mut Self {
        let entry = (self.1.clone(), hook, self.0.register_system(system));
        let mut systems = self.0.world_mut().get_resource_or_init::<RuleSystems>();
        systems.all.push(entry);
        self
    }
}

pub(super) fn run_hooks(hooks: RangeInclusive<Hook>) -> impl Fn(Res<RuleSystems>, Commands) {
    let places = *hooks.start() as usize..*hooks.end() as usize + 1;
    move |systems, mut commands| {
        for system in systems.in_force[places.clone()].iter().flatten() {
            commands.run_system(*system);
        }
    }
}
