//! Game over: decides whether this step was the last, and who won.

use bevy::prelude::*;

use super::{
    CaptureApp, Ending, Grid, Loose, NewGame, Outcome, Progress, RunKind, Score, Serving, Snake,
    Solid, Splits, Step,
};
use crate::sim::rules::{Rules, Steerer};

/// Rivals that only circle each other would never finish.
const STALEMATE_STEPS: u32 = 1000;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Ended>()
        .init_resource::<GoalReached>()
        .capture_resource::<GoalReached>()
        .init_resource::<Splits>()
        .capture_resource::<Splits>()
        .add_systems(NewGame, start_afresh)
        .add_systems(
            FixedUpdate,
            (decide_outcome, note_splits).chain().in_set(Step::GameOver),
        );
}

#[derive(Message, Clone, Copy, Debug)]
pub struct Ended(pub Outcome);

impl Ended {
    /// Whether a person here has won or, where none played, anyone has.
    pub fn is_cheered(self, rules: &Rules) -> bool {
        let is_ours = |winner: usize| {
            rules.people().any(|own| own == winner) || rules.people().next().is_none()
        };
        self.0.winner().is_some_and(is_ours)
    }
}

/// An optional rule sets this to end the game in favour of the highest score.
#[derive(Resource, Clone, Default, Hash)]
pub struct GoalReached(pub Option<Ending>);

type Walls<'w, 's> = Query<'w, 's, (), (With<Solid>, Without<Loose>, Without<Serving>)>;

fn start_afresh(mut goal: ResMut<GoalReached>, mut splits: ResMut<Splits>) {
    (goal.0, *splits) = (None, Splits::default());
}

fn note_splits(
    snakes: Query<(&Snake, &Score)>,
    (solids, grid): (Walls, Res<Grid>),
    (progress, mut splits): (Res<Progress>, ResMut<Splits>),
) {
    if progress.apples_just_eaten().is_empty() && progress.decision.is_none() {
        return;
    }
    for (_, score) in snakes.iter().filter(|(snake, _)| snake.index == 0) {
        let has_filled_board = matches!(progress.decision, Some((Outcome::Won(0), ending))
            if ending == Ending::FullBoard || grid.is_full(|piece| solids.contains(piece)));
        splits.note(
            score.apples,
            has_filled_board,
            progress.time.as_millis() as u64,
        );
    }
}

fn decide_outcome(
    snakes: Query<(&Snake, &Score)>,
    solids: Walls,
    (rules, run_kind): (Res<Rules>, Res<RunKind>),
    (grid, goal): (Res<Grid>, Res<GoalReached>),
    mut progress: ResMut<Progress>,
    mut endings: MessageWriter<Ended>,
) {
    let living = || snakes.iter().filter(|(snake, _)| snake.is_alive());
    let is_person = |(snake, _): (&Snake, _)| rules.steerers[snake.index] == Steerer::Person;
    let ending = if let Some(ending) = goal.0.filter(|_| living().count() > 0) {
        ending
    } else if living().count() <= usize::from(rules.is_versus()) {
        Ending::Crash
    } else if grid.is_full(|piece| solids.contains(piece)) {
        Ending::FullBoard
    } else if !rules.is_versus() {
        return;
    } else if progress.step - progress.last_meal_step >= STALEMATE_STEPS {
        Ending::Stalemate
    } else if snakes.iter().any(is_person) && !living().any(is_person) {
        Ending::PeopleOut
    } else {
        return;
    };
    let best = living().map(|(_, score)| score.points).max();
    let mut leaders = living().filter(|(_, score)| Some(score.points) == best);
    let outcome = match (leaders.next(), leaders.next()) {
        (Some((winner, _)), None) => Outcome::Won(winner.index),
        (None, _) if !rules.is_versus() => Outcome::Lost,
        _ => Outcome::Draw,
    };
    progress.decision = Some((outcome, ending));
    if ending != Ending::PeopleOut {
        progress.outcome = outcome;
    } else if *run_kind == RunKind::Live {
        progress.last_step = Some(progress.step);
    }
    if !progress.can_step() {
        endings.write(Ended(outcome));
    }
}
