//! The last stage of a step: decides whether the game has ended, and who has won.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::{
    CaptureApp, Ending, Grid, Loose, Move, NewGame, Outcome, Progress, Reset, RunKind, Score,
    Serving, Snake, SnakeTraits, Solid, Step,
};
use crate::sim::rules::{Rules, Steerer};

/// A versus game ends after this many steps with no apple eaten, or rivals could circle for ever.
const STALEMATE_STEPS: u32 = 1000;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Ended>();
    app.init_resource::<GoalReached>();
    app.capture_resource::<GoalReached>();
    app.add_systems(NewGame, forget_goal.in_set(Reset));
    app.add_systems(FixedUpdate, decide_outcome.in_set(Step::GameOver));
}

/// Ends the game if there is a reason to. No step runs once `Progress` holds an outcome.
pub(super) fn decide_outcome(
    referee: Referee,
    run_kind: Res<RunKind>,
    mut progress: ResMut<Progress>,
    mut endings: MessageWriter<Ended>,
) {
    let Some(ending) = referee.ending(&progress) else {
        return;
    };
    let outcome = referee.outcome();
    progress.decision = Some((outcome, ending));
    if ending == Ending::PeopleOut {
        stop_if_watched(*run_kind, &mut progress);
    } else {
        progress.outcome = outcome;
    }
    if !progress.can_step() {
        endings.write(Ended(outcome));
    }
}

/// All that decides a game.
#[derive(SystemParam)]
pub(super) struct Referee<'w, 's> {
    snakes: Query<'w, 's, (&'static Snake, &'static Score, &'static Move)>,
    traits: Res<'w, SnakeTraits>,
    coverage: Coverage<'w, 's>,
    rules: Res<'w, Rules>,
    goal: Res<'w, GoalReached>,
}

impl Referee<'_, '_> {
    /// Why the game ends with this step, if it does.
    fn ending(&self, progress: &Progress) -> Option<Ending> {
        let survivors = self.living().count();
        if survivors == 0 {
            return Some(Ending::Crash);
        }
        if let Some(goal) = self.goal.0 {
            return Some(goal);
        }
        if self.rules.is_versus() {
            return self.versus_ending(survivors, progress);
        }
        if self.coverage.is_board_full() {
            return Some(Ending::FullBoard);
        }
        None
    }

    /// The living snake with the most points wins. A lone player who is alive has therefore won.
    fn outcome(&self) -> Outcome {
        let finalists = self.finalists();
        let best = finalists.iter().map(|(_, score)| score.points).max();
        let mut leaders = finalists
            .iter()
            .filter(|(_, score)| Some(score.points) == best);
        let leader = leaders.next();
        let is_tied = leaders.next().is_some();
        match leader {
            Some((winner, _)) if !is_tied => Outcome::Won(winner.index),
            None if !self.rules.is_versus() => Outcome::Lost,
            _ => Outcome::Draw,
        }
    }

    /// The snakes whose points are compared: the living, or else those that have just died together.
    fn finalists(&self) -> Vec<(&Snake, &Score)> {
        let mut finalists: Vec<_> = self.living().collect();
        if finalists.is_empty() && self.traits.points_break_ties && self.rules.is_versus() {
            for (snake, score, last_move) in &self.snakes {
                if last_move.crash.is_some() {
                    finalists.push((snake, score));
                }
            }
        }
        finalists
    }

    /// The snakes that are still in the game. With `respawn`, that is all of them.
    fn living(&self) -> impl Iterator<Item = (&Snake, &Score)> {
        let snakes = self.snakes.iter().map(|(snake, score, _)| (snake, score));
        snakes.filter(|(snake, _)| snake.is_alive() || self.traits.respawns)
    }

    /// A game of several snakes has more ways to end.
    fn versus_ending(&self, survivors: usize, progress: &Progress) -> Option<Ending> {
        if survivors == 1 {
            Some(Ending::Crash)
        } else if self.coverage.is_board_full() {
            Some(Ending::FullBoard)
        } else if self.is_stalemate(progress) {
            Some(Ending::Stalemate)
        } else if self.are_only_rivals_left() {
            Some(Ending::PeopleOut)
        } else {
            None
        }
    }

    /// A game with a time limit ends in any case, so it runs for all of its time.
    fn is_stalemate(&self, progress: &Progress) -> bool {
        let hungry_steps = progress.step - progress.last_meal_step;
        hungry_steps >= STALEMATE_STEPS && self.rules.time_limit().is_none()
    }

    fn are_only_rivals_left(&self) -> bool {
        let is_person = |snake: &Snake| self.rules.steerers[snake.index] == Steerer::Person;
        self.rules.has_people() && !self.living().any(|(snake, _)| is_person(snake))
    }
}

/// Nobody wants to watch the rivals finish, so a live game stops here. `simulate` plays on.
fn stop_if_watched(run_kind: RunKind, progress: &mut Progress) {
    if run_kind == RunKind::Live {
        progress.last_step = Some(progress.step);
    }
}

/// How much of the board the snakes cover.
#[derive(SystemParam)]
pub(super) struct Coverage<'w, 's> {
    grid: Res<'w, Grid>,
    /// The solid pieces that stay for good. A query's second part is a *filter*: `With` and
    /// `Without` choose entities by their components, without reading those.
    walls: Query<'w, 's, (), (With<Solid>, Without<Loose>, Without<Serving>)>,
}

impl Coverage<'_, '_> {
    pub fn is_board_full(&self) -> bool {
        self.grid.is_full(|piece| self.walls.contains(piece))
    }
}

/// Tells the rest of the app that the last step has run.
#[derive(Message, Clone, Copy, Debug)]
pub struct Ended(pub Outcome);

impl Ended {
    /// Whether a person on this device has won or, where only the computer played, any snake has.
    pub fn is_cheered(self, rules: &Rules) -> bool {
        let Some(winner) = self.0.winner() else {
            return false;
        };
        let is_only_watched = rules.people().next().is_none();
        is_only_watched || rules.people().any(|person| person == winner)
    }
}

/// A mode sets this resource to end the game in favour of the highest score.
#[derive(Resource, Clone, Default, Hash)]
pub struct GoalReached(pub Option<Ending>);

impl GoalReached {
    /// Ends the game as a full board, unless another goal has been reached in this step.
    pub fn declare_full_board(&mut self) {
        if self.0.is_none() {
            self.0 = Some(Ending::FullBoard);
        }
    }
}

fn forget_goal(mut goal: ResMut<GoalReached>) {
    goal.0 = None;
}
