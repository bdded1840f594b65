//! Counts the rounds of a match.

use bevy::prelude::*;

use crate::app::hud::Readout;
use crate::app::session::{Attempt, Judging, PlayAgain, Verdict, VerdictStage};
use crate::app::states::{Screen, steps_here};
use crate::app::ui::{Caption, Ui, ValueText};
use crate::net::protocol::ROUNDS_TO_WIN;
use crate::sim::game::{Score, Snake};
use crate::words::number;
use crate::words::snakes::short_name;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_match)
        .add_systems(Judging, count_round.in_set(VerdictStage::Count))
        .add_observer(rematch.run_if(steps_here))
        .add_systems(
            Update,
            show_wins
                .in_set(Ui::Describe)
                .run_if(in_state(Screen::Play)),
        );
}

/// How a match stands. An `Attempt` with a few snakes has this component too.
#[derive(Component)]
pub struct Match {
    /// The rounds won by each snake.
    pub wins: Vec<u32>,
}

impl Match {
    pub fn winner(&self) -> Option<usize> {
        self.wins.iter().position(|wins| *wins >= ROUNDS_TO_WIN)
    }
}

fn open_match(new: On<Add, Attempt>, attempts: Query<&Attempt>, mut commands: Commands) -> Result {
    let attempt = attempts.get(new.entity)?;
    if attempt.rules.is_versus() && !attempt.rules.is_arena() {
        commands.entity(new.entity).insert(Match {
            wins: vec![0; attempt.rules.steerers.len()],
        });
    }
    Ok(())
}

fn count_round(attempt: Single<(&mut Attempt, &mut Match, &mut Verdict)>) {
    let (mut attempt, mut standings, mut verdict) = attempt.into_inner();
    attempt.round += 1;
    if let Some(winner) = verdict.outcome.winner() {
        standings.wins[winner] += 1;
    }
    verdict.ends_match = standings.winner().is_some();
}

/// Playing again after a match has been won starts the count afresh.
fn rematch(_: On<PlayAgain>, attempt: Single<(&mut Attempt, &mut Match)>) {
    let (mut attempt, mut standings) = attempt.into_inner();
    if standings.winner().is_some() {
        attempt.round = 0;
        standings.wins.fill(0);
    }
}

/// Shows each snake's wins in large figures, and its points in small ones beside its name.
fn show_wins(
    attempt: Single<(&Attempt, &Match)>,
    readouts: Query<(&Readout, &mut ValueText, &mut Caption)>,
    snakes: Query<(&Snake, &Score)>,
) {
    let (attempt, standings) = *attempt;
    for (readout, mut value, mut caption) in readouts {
        let Readout::Rounds(seat) = *readout else {
            continue;
        };
        // For one frame, the readouts can be those of an online round with more snakes.
        let Some(wins) = standings.wins.get(seat) else {
            continue;
        };
        value.set_if_neq(ValueText(format!("{wins}/{ROUNDS_TO_WIN}")));
        let mut words = short_name(&attempt.rules, seat);
        for (snake, score) in &snakes {
            if snake.index == seat && score.points > 0 {
                words = format!("{words} · {}", number(score.points));
            }
        }
        caption.set_if_neq(Caption(words));
    }
}
