//! The order of the stages in one step.
//!
//! A *system* is a function that Bevy calls, and a *schedule* is a list of systems that run
//! together. Bevy runs the `FixedUpdate` schedule at a steady rate, however fast the screen is
//! drawn, so one run of `FixedUpdate` is one step of the game.

use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::prelude::*;

use super::Progress;

/// The stages of a step. Each stage handles all the snakes before the next stage begins.
///
/// A *system set* is a label for systems. The sets are put in order once, below, and each stage's
/// file only says which set its systems belong to.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    /// Each snake takes a turn from its queue and aims at the next cell.
    Input,
    /// A snake that aims at something fatal dies.
    Collision,
    /// The living snakes advance one cell.
    Movement,
    /// A head that has landed on food takes it and scores.
    Eating,
    /// A snake that ate gets longer, and missing apples are replaced.
    Growth,
    /// The game is won, lost or drawn, or it goes on.
    GameOver,
}

/// The set that holds all the stages. A run condition on this set decides whether a step runs.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct WholeStep;

/// The parts of `Step::Input`, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Turns {
    /// The computer's pilots press their turns.
    Steer,
    /// A replay presses its recorded turns.
    Replay,
    /// Each snake takes a turn from its queue.
    Take,
    /// The turns can be read in `Move`, and no mode has changed them yet.
    Taken,
}

pub(super) fn plugin(app: &mut App) {
    // Bevy may run systems in any order unless it is told one. `chain` says "in this order".
    let stages = (
        Step::Input,
        Step::Collision,
        Step::Movement,
        Step::Eating,
        Step::Growth,
        Step::GameOver,
    );
    app.configure_sets(FixedUpdate, stages.chain().in_set(WholeStep));
    app.configure_sets(FixedUpdate, WholeStep.run_if(is_running));

    let turns = (Turns::Steer, Turns::Replay, Turns::Take, Turns::Taken);
    app.configure_sets(FixedUpdate, turns.chain().in_set(Step::Input));

    // Handing such small systems to other threads costs many times more than running them.
    app.edit_schedule(FixedUpdate, |schedule| {
        schedule.set_executor(SingleThreadedExecutor::new());
    });
}

/// A *run condition* is a system that returns a `bool`. Bevy skips the step when this one is false.
///
/// Many games would ask a Bevy state here. But a state only changes in the next frame, and a slow
/// frame can hold two steps, so the second one would run after the game had ended. `Progress` is
/// written by the last step itself. It does not exist before the first game, hence the `Option`.
fn is_running(progress: Option<Res<Progress>>) -> bool {
    progress.is_some_and(|progress| progress.can_step())
}
