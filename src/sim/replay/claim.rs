//! The result that a replay claims, and the check that it is what happens.

use std::cmp::Reverse;

use crate::sim::game::{Outcome, Progress, Snapshot};

/// How a game stands at its last step.
#[derive(Clone, Debug, PartialEq)]
pub struct Claim {
    pub outcome: Outcome,
    pub steps: u32,
    pub time_ms: u64,
    pub scores: Vec<u32>,
    /// A checksum of the last board, so that a changed seed or turn shows even at an equal score.
    pub board: u32,
}

/// Playing a replay does not give the result that it claims.
#[derive(Debug, thiserror::Error)]
pub struct Mismatch {
    pub claimed: Claim,
    pub found: Claim,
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

    /// A key that sorts solo runs best first: by the highest score, and then by the shortest time.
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

    /// The value of a replay's `outcome` line.
    pub fn outcome_text(&self) -> String {
        match self.outcome {
            Outcome::Won(winner) => format!("won {winner}"),
            outcome => outcome.name().into(),
        }
    }

    /// The value of a replay's `scores` line.
    pub fn scores_text(&self) -> String {
        let scores: Vec<String> = self.scores.iter().map(u32::to_string).collect();
        scores.join(" ")
    }
}
