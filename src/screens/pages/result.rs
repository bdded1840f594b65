//! The result of a game or a round.

use bevy::prelude::*;

use super::words::{clock_time, snake_name};
use super::{grid, replay_buttons};
use crate::game::{Obstacle, Outcome};
use crate::rules::options::TARGET;
use crate::screens::Attempt;
use crate::screens::flow::verdict::{self, Verdict};
use crate::screens::flow::{ROUNDS_TO_WIN, session};
use crate::screens::widgets::{Control, Frame, Look, Page, Row};
use crate::view::Picture;

pub(super) fn page(world: &World) -> Page {
    let (verdict, attempt) = (world.resource::<Verdict>(), world.resource::<Attempt>());
    let is_versus = attempt.rules.is_versus();
    let (heading, mut rows, go_on) = if is_versus {
        of_round(verdict, attempt)
    } else {
        of_game(verdict)
    };
    let menu = Control::button("Main menu", session::title);
    rows.push(Row::Controls(vec![
        Control::new(go_on, Look::Primary, verdict::go_on),
        menu,
    ]));
    let buttons = match attempt.daily {
        Some(day) => replay_buttons::of_daily(&verdict.replay, day),
        None => replay_buttons::of_run(&verdict.replay),
    };
    rows.extend(grid(buttons, 4));
    let crash = verdict.death.filter(|_| !is_versus).map(|crash| crash.cell);
    Page {
        on_back: session::title,
        on_pause: Some(verdict::go_on),
        on_restart: Some(verdict::play_again),
        ..Page::new(heading, Frame::Card(crash), rows)
    }
}

fn of_game(verdict: &Verdict) -> (String, Vec<Row>, &'static str) {
    let (rules, claim) = (&verdict.replay.rules, &verdict.replay.claim);
    let (heading, cause) = match verdict.death.map(|crash| crash.obstacle) {
        Some(Obstacle::Edge) => ("Game Over", "Hit the edge"),
        Some(Obstacle::Wall) => ("Game Over", "Hit a wall"),
        Some(_) => ("Game Over", "Ran into itself"),
        None if verdict.ends_campaign => ("Campaign complete!", "That was the last level"),
        None if rules.options.count(&TARGET).is_some() => ("You win!", "Target reached"),
        None => ("You win!", "The board is full"),
    };
    let heading = if verdict.death.is_none() && rules.people().next().is_none() {
        "The computer wins"
    } else {
        heading
    };
    let score = match verdict.is_new_best {
        true => Row::Feature(
            "icon-trophy".into(),
            format!("New best! Score {}", claim.scores[0]),
        ),
        false => Row::Feature("apple".into(), format!("Score {}", claim.scores[0])),
    };
    let rows = vec![
        Row::Note(format!("{cause} after {}", clock_time(claim.time_ms))),
        score,
    ];
    (
        heading.into(),
        rows,
        if verdict.next_level.is_some() {
            "Next level"
        } else {
            "Play again"
        },
    )
}

fn of_round(verdict: &Verdict, attempt: &Attempt) -> (String, Vec<Row>, &'static str) {
    let name = |snake| snake_name(&attempt.rules, snake);
    let wins = |snake, what| match name(snake) {
        you if you == "You" => format!("You win the {what}!"),
        other => format!("{other} wins the {what}"),
    };
    let (heading, go_on) = match (attempt.match_winner(), verdict.outcome) {
        (Some(winner), _) => (wins(winner, "match"), "Rematch"),
        (None, Outcome::Won(winner)) => (wins(winner, "round"), "Next round"),
        (None, _) => ("Nobody wins the round".into(), "Next round"),
    };
    let standings = attempt.wins.iter().enumerate().map(|(snake, rounds)| {
        Row::Feature(
            Picture {
                name: "joint",
                variant: snake,
            },
            format!("{}: {rounds}", name(snake)),
        )
    });
    let note = Row::Note(format!(
        "Round {} · the first to win {ROUNDS_TO_WIN} takes the match",
        attempt.rounds
    ));
    (
        heading,
        [note].into_iter().chain(standings).collect(),
        go_on,
    )
}
