//! The result that a replay claims, and the check that it is what happens.

use std::cmp::Reverse;
use std::fmt;

use crate::sim::game::{Outcome, Progress, Snapshot};

#[derive(Clone, Debug, PartialEq)]
pub struct Claim {
    pub outcome: Outcome,
    pub steps: u32,
    pub time_ms: u64,
    pub scores: Vec<u32>,
    /// A checksum of the last board, so that a changed seed or turn shows even at an equal score.
    pub board: u32,
}

#[derive(Debug, thiserror::Error)]
#[error("the replay has been altered: it claims {claimed}, but playing it gives {found}")]
pub struct Mismatch {
    claimed: Claim,
    found: Claim,
}

impl Claim {
    /// The result of a game so far.
    pub fn new(snapshot: &Snapshot, progress: &Progress) -> Self {
        let mut checksum = crc32fast::Hasher::new();
        let bodies = snapshot.snakes.iter().flat_map(|snake| &snake.body);
        for [x, y] in bodies.chain(&snapshot.apples).chain(&snapshot.walls) {
            checksum.update(&[*x as u8, *y as u8]);
        }
        Self {
            outcome: progress.outcome,
            steps: progress.step,
            time_ms: progress.time.as_millis() as u64,
            scores: snapshot.snakes.iter().map(|snake| snake.score).collect(),
            board: checksum.finalize(),
        }
    }

    /// Orders runs of one snake best first.
    pub fn standing(&self) -> (Reverse<Option<u32>>, u64) {
        (Reverse(self.scores.first().copied()), self.time_ms)
    }

    pub fn check(&self, found: Self) -> Result<(), Mismatch> {
        if found == *self {
            Ok(())
        } else {
            Err(Mismatch {
                claimed: self.clone(),
                found,
            })
        }
    }

    pub(super) fn outcome_text(&self) -> String {
        match self.outcome {
            Outcome::Won(winner) => format!("won {winner}"),
            outcome => outcome.name().into(),
        }
    }

    pub(super) fn scores_text(&self) -> String {
        self.scores
            .iter()
            .map(u32::to_string)
            .collect::<Vec<_>>()
            .join(" ")
    }
}

impl fmt::Display for Claim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            steps,
            time_ms,
            board,
            ..
        } = self;
        let (outcome, scores) = (self.outcome_text(), self.scores_text());
        write!(
            f,
            "\"{outcome}\" with score {scores} at step {steps} ({time_ms} ms, board {board:08x})"
        )
    }
}
