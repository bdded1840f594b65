//! The order of one step, declared once.

use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::prelude::*;

use super::Progress;

/// The stages of a step, which run in this order in `FixedUpdate`, each for all snakes together.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    /// Each snake takes a turn from its queue and aims at the next cell.
    Input,
    /// Heads are judged as if every snake had moved.
    Collision,
    Movement,
    Eating,
    /// Snakes that ate get their tail back, and missing apples are replaced.
    Growth,
    GameOver,
}

/// All the stages: a run condition here decides whether a step runs.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct WholeStep;

/// The parts of `Step::Input`, in this order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Turns {
    /// Pilots press theirs.
    Steer,
    /// A replay presses its own.
    Replay,
    Take,
    /// `Move` holds them, and no rule has taken one back yet.
    Taken,
}

pub(super) fn plugin(app: &mut App) {
    // Handing such small systems to threads costs many times more than running them.
    app.edit_schedule(FixedUpdate, |schedule| {
        schedule.set_executor(SingleThreadedExecutor::new());
    });
    let stages = (
        Step::Input,
        Step::Collision,
        Step::Movement,
        Step::Eating,
        Step::Growth,
        Step::GameOver,
    );
    let turns = (Turns::Steer, Turns::Replay, Turns::Take, Turns::Taken);
    app.configure_sets(
        FixedUpdate,
        (
            stages.chain().in_set(WholeStep),
            WholeStep.run_if(is_running),
            turns.chain().in_set(Step::Input),
        ),
    );
}

/// Reads what the fatal step itself writes: a state changes a frame later, too late to stop a second
/// step in the same frame.
fn is_running(progress: Option<Res<Progress>>) -> bool {
    progress.is_some_and(|progress| progress.can_step())
}
