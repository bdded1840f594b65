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

/// The places inside those stages where pilots, replays and optional rules join in.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Hook {
    /// In `Input`, before turns are taken: press turns here.
    Steer,
    /// In `Input`, after all presses: clear or fill a `TurnQueue` to take over the steering.
    Overrule,
    /// In `Input`, once turns are taken and before any rule can take one back: read `Move` here.
    Aimed,
    /// Last in `Input`: change `Move::to`, clear it to hold a snake back, or push what lies there.
    Redirect,
    /// In `Collision`, before crashes take effect: clear a `Move::crash` to spare a snake.
    Reprieve,
    /// In `Growth`, once the apples are back: put other things on the board here.
    PlacePieces,
}

pub(super) fn plugin(app: &mut App) {
    // Handing such small systems to threads costs many times more than running them.
    app.edit_schedule(FixedUpdate, |schedule| {
        schedule.set_executor(SingleThreadedExecutor::new());
    });
    app.configure_sets(
        FixedUpdate,
        (
            (
                Step::Input,
                Step::Collision,
                Step::Movement,
                Step::Eating,
                Step::Growth,
                Step::GameOver,
            )
                .chain()
                .in_set(WholeStep),
            WholeStep.run_if(is_running),
            (Hook::Steer, Hook::Overrule, Hook::Aimed, Hook::Redirect)
                .chain()
                .in_set(Step::Input),
            Hook::Reprieve.in_set(Step::Collision),
            Hook::PlacePieces.in_set(Step::Growth),
        ),
    );
}

/// Reads what the fatal step itself writes: a state changes a frame later, too late to stop a second
/// step in the same frame.
fn is_running(progress: Option<Res<Progress>>) -> bool {
    progress.is_some_and(|progress| progress.can_step())
}
