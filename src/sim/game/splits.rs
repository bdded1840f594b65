//! Split times: when the first snake had eaten 25, 50 and 100 apples, and when it filled the board.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::game_over::{Coverage, decide_outcome};
use super::{CaptureApp, Ending, NewGame, Outcome, Progress, Reset, Score, Snake, Step};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Splits>();
    app.capture_resource::<Splits>();
    app.add_systems(NewGame, forget_splits.in_set(Reset));
    app.add_systems(
        FixedUpdate,
        note_splits
            .run_if(has_eaten_or_ended)
            .in_set(Step::GameOver)
            .after(decide_outcome),
    );
}

/// Each split is in milliseconds of game time, rounded down, and is `None` until it is reached.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Hash, Serialize, Deserialize)]
pub struct Splits {
    #[serde(rename = "25", skip_serializing_if = "Option::is_none")]
    at_25: Option<u64>,
    #[serde(rename = "50", skip_serializing_if = "Option::is_none")]
    at_50: Option<u64>,
    #[serde(rename = "100", skip_serializing_if = "Option::is_none")]
    at_100: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    all: Option<u64>,
}

impl Splits {
    /// How many splits a game can have.
    pub const COUNT: usize = 4;
    /// The apples that each split takes, except the last, which takes a full board.
    pub const APPLES: [u32; 3] = [25, 50, 100];
    pub const FEWEST_APPLES: u32 = Self::APPLES[0];

    /// The times for 25, 50 and 100 apples, and for the full board.
    pub fn times(&self) -> [Option<u64>; Self::COUNT] {
        [self.at_25, self.at_50, self.at_100, self.all]
    }

    /// Notes the time of each split that has been reached for the first time.
    fn note(&mut self, apples: u32, has_filled_board: bool, time_ms: u64) {
        for (split, is_reached) in [
            (&mut self.at_25, apples >= Self::APPLES[0]),
            (&mut self.at_50, apples >= Self::APPLES[1]),
            (&mut self.at_100, apples >= Self::APPLES[2]),
            (&mut self.all, has_filled_board),
        ] {
            if is_reached && split.is_none() {
                *split = Some(time_ms);
            }
        }
    }
}

fn forget_splits(mut splits: ResMut<Splits>) {
    *splits = Splits::default();
}

fn has_eaten_or_ended(progress: If<Res<Progress>>) -> bool {
    !progress.apples_just_eaten().is_empty() || progress.decision.is_some()
}

fn note_splits(
    snakes: Query<(&Snake, &Score)>,
    coverage: Coverage,
    progress: Res<Progress>,
    mut splits: ResMut<Splits>,
) {
    let has_filled_board = match progress.decision {
        // The apple that reaches a target may also be the one that fills the board.
        Some((Outcome::Won(0), ending)) => ending == Ending::FullBoard || coverage.is_board_full(),
        _ => false,
    };
    let time_ms = progress.time.as_millis() as u64;
    for (snake, score) in &snakes {
        if snake.index == 0 {
            splits.note(score.apples, has_filled_board, time_ms);
        }
    }
}
