//! Game over: decides whether this step was the last, and who won.

use bevy::prelude::*;

use super::{Game, Grid, NewGame, Phase, Progress, Score, Snake, Step};

/// Rivals that only circle each other would never finish.
const STALEMATE_STEPS: u32 = 1000;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Ended>()
        .add_systems(NewGame, |mut commands: Commands| {
            commands.insert_resource(GoalReached(false))
        })
        .add_systems(FixedUpdate, decide_outcome.in_set(Step::GameOver));
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Outcome {
    #[default]
    Playing,
    Lost,
    /// With the index of the winner.
    Won(usize),
    Draw,
}

impl Outcome {
    pub fn name(self) -> &'static str {
        match self {
            Self::Playing => "playing",
            Self::Lost => "lost",
            Self::Won(_) => "won",
            Self::Draw => "draw",
        }
    }

    pub fn winner(self) -> Option<usize> {
        match self {
            Self::Won(index) => Some(index),
            _ => None,
        }
    }

    /// The highest score among the living wins; a tie, or nobody, is a draw.
    pub fn by_score<'a>(snakes: impl Iterator<Item = (&'a Snake, &'a Score)>) -> Self {
        let (mut best, mut outcome) = (None, Self::Draw);
        for (snake, score) in snakes.filter(|(snake, _)| snake.is_alive()) {
            if Some(score.points) > best {
                (best, outcome) = (Some(score.points), Self::Won(snake.index));
            } else if Some(score.points) == best {
                outcome = Self::Draw;
            }
        }
        outcome
    }
}

#[derive(Message, Clone, Copy, Debug)]
pub struct Ended(pub Outcome);

/// An optional rule sets this to end the game as a full board would.
#[derive(Resource)]
pub struct GoalReached(pub bool);

fn decide_outcome(
    snakes: Query<(&Snake, &Score)>,
    game: Res<Game>,
    grid: Res<Grid>,
    goal: Res<GoalReached>,
    mut progress: ResMut<Progress>,
    mut endings: MessageWriter<Ended>,
    // A game stepped by hand has no phases.
    phase: Option<ResMut<NextState<Phase>>>,
) {
    let living = snakes.iter().filter(|(snake, _)| snake.is_alive()).count();
    let stalemate = progress.step - progress.last_meal_step >= STALEMATE_STEPS;
    progress.outcome = if living == 0 && !game.is_versus() {
        Outcome::Lost
    } else if goal.0 || grid.is_full() || (game.is_versus() && (living <= 1 || stalemate)) {
        Outcome::by_score(snakes.iter())
    } else {
        return;
    };
    endings.write(Ended(progress.outcome));
    if let Some(mut phase) = phase {
        phase.set(Phase::Over);
    }
}
