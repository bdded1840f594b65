//! The places where optional rules join a step.
//!
//! The usual way to switch a system off in Bevy is a run condition, and a small game should use
//! that. But Bevy asks every condition on every run, and the rules have dozens of systems that are
//! nearly always off. So these are *one-shot systems*: they are in no schedule, and only run when a
//! command names their `SystemId`. Each new game lists the ids that its rules need.

use std::ops::RangeInclusive;
use std::sync::Arc;

use bevy::ecs::schedule::ScheduleConfigs;
use bevy::ecs::system::{BoxedSystem, ScheduleSystem, SystemId};
use bevy::prelude::*;

use crate::sim::rules::Rules;

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(FixedUpdate, Hooks.run_if(has_rule_systems));
}

/// The systems that run hooks. Bevy asks a set's condition only once a step, for all of them.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Hooks;

/// A moment in a step at which rules can act. The hooks are listed in the order of a step.
///
/// At each hook, systems run in the order in which they were added, and each one sees all that the
/// earlier ones have spawned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Hook {
    /// Runs once, when walls and snakes are laid out. The hooks from `Serve` on follow, as step 0.
    Start,
    /// All presses are in. Clear or fill a `TurnQueue` to take over the steering.
    Overrule,
    /// The turns are taken. Read them in `Move`, or clear `Move::to` to hold a snake back.
    Aimed,
    /// Change `Move::to`, or move what lies there.
    Redirect,
    /// The heads have passed the `Guarded` sides in their way, or crashed. Carry a head elsewhere
    /// or bring a piece to it, and it meets no side.
    Carry,
    /// Crashes have been found. Add one, or clear one that the rule makes harmless.
    Judge,
    /// Clear a `Move::crash` to spare a snake.
    Reprieve,
    /// The snakes have moved, eaten and grown. The eaten apples are still missing.
    Fed,
    /// New apples have appeared. Replace them with other pieces.
    Serve,
    /// Put other things on the board, or move them.
    PlacePieces,
    /// Check that the food can still be reached, and move it if not.
    Settle,
    /// The pieces are on the cells that this step leaves them on. Add what depends on those cells.
    Finish,
}

/// Says whether a game with these rules needs a system.
type Condition = Arc<dyn Fn(&Rules) -> bool + Send + Sync>;

struct RuleSystem {
    hook: Hook,
    is_needed: Condition,
    /// Bevy only hears of a system when a game first needs it, which keeps a world small.
    build: Box<dyn Fn() -> BoxedSystem + Send + Sync>,
    id: Option<SystemId>,
}

/// The one-shot systems of all the optional rules.
#[derive(Resource, Default)]
struct RuleSystems {
    all: Vec<RuleSystem>,
    /// The systems that the current game runs, in their order.
    in_force: Arc<[(Hook, SystemId)]>,
}

/// Lists the systems that the new game's `Rules` need.
pub(super) fn choose_rule_systems(world: &mut World) {
    let mut all = std::mem::take(&mut world.resource_mut::<RuleSystems>().all);
    let rules = world.resource::<Rules>();
    let mut needed = Vec::from_iter(all.iter_mut().filter(|system| (system.is_needed)(rules)));
    needed.sort_by_key(|system| system.hook);

    let mut in_force = Vec::new();
    for system in needed {
        let register = || world.register_boxed_system((system.build)());
        in_force.push((system.hook, *system.id.get_or_insert_with(register)));
    }
    let in_force = in_force.into();
    *world.resource_mut() = RuleSystems { all, in_force };
}

/// The app as a rule's plugin sees it. Through `Deref` it has all the methods of an `App` too.
#[derive(Deref, DerefMut)]
pub struct RuleApp<'a> {
    #[deref]
    app: &'a mut App,
    applies: Condition,
}

impl<'a> RuleApp<'a> {
    /// `applies` says whether a game has the rule.
    pub fn new(app: &'a mut App, applies: impl Fn(&Rules) -> bool + Send + Sync + 'static) -> Self {
        Self {
            app,
            applies: Arc::new(applies),
        }
    }

    /// The same app, for systems that only run in some of the games that have this rule.
    pub fn only_if(&mut self, condition: fn(&Rules) -> bool) -> RuleApp<'_> {
        let applies = self.applies.clone();
        RuleApp::new(self.app, move |rules| applies(rules) && condition(rules))
    }

    /// Runs a system at that hook, in the games that have this rule.
    pub fn on<M>(
        &mut self,
        hook: Hook,
        system: impl IntoSystem<(), (), M> + Copy + Send + Sync + 'static,
    ) -> &mut Self {
        let system = RuleSystem {
            hook,
            is_needed: self.applies.clone(),
            build: Box::new(move || Box::new(IntoSystem::into_system(system))),
            id: None,
        };
        let mut systems = self.app.world_mut().get_resource_or_init::<RuleSystems>();
        systems.all.push(system);
        self
    }
}

/// Makes a system that runs the current game's one-shot systems at these hooks.
///
/// A closure can be a system. One that takes the whole `World` is *exclusive*: nothing runs beside
/// it, and its commands are carried out as it ends.
pub(super) fn run_hooks(hooks: RangeInclusive<Hook>) -> ScheduleConfigs<ScheduleSystem> {
    let system = move |world: &mut World| queue_hooks(hooks.clone(), world);
    system.in_set(Hooks)
}

pub(super) fn queue_hooks(hooks: RangeInclusive<Hook>, world: &mut World) {
    let in_force = world.resource::<RuleSystems>().in_force.clone();
    for (hook, id) in in_force.iter() {
        if hooks.contains(hook) {
            world.commands().run_system(*id);
        }
    }
}

fn has_rule_systems(systems: Res<RuleSystems>) -> bool {
    !systems.in_force.is_empty()
}
