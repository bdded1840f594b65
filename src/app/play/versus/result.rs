//! The result of a round.

use bevy::prelude::*;

use super::Match;
use crate::app::play::common::words::{crash, is_yours, snake_name};
use crate::app::play::common::{Attempt, Home, Verdict, result_menu};
use crate::app::states::Menu;
use crate::app::ui::{feature, grid, note};
use crate::app::view::Picture;
use crate::net::protocol::ROUNDS_TO_WIN;
use crate::sim::game::modes::target::TARGET;
use crate::sim::game::{Ending, Move, Outcome, Score, Snake};
use crate::sim::rules::Rules;
use crate::words::text::counted;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Result), spawn_result);
}

fn spawn_result(
    attempt: Single<(&Attempt, &Match, &Verdict)>,
    snakes: Query<(&Snake, &Move, &Score)>,
    home: Res<Home>,
    mut commands: Commands,
) {
    let (Attempt { rules, round, .. }, rounds, verdict) = *attempt;
    let wins = |snake, what| match is_yours(rules, snake) {
        true => format!("You win the {what}!"),
        false => format!("{} wins the {what}", snake_name(rules, snake)),
    };
    let (title, go_on) = match (rounds.winner(), verdict.outcome) {
        (Some(winner), _) => (wins(winner, "match"), "Rematch"),
        (None, Outcome::Won(winner)) => (wins(winner, "round"), "Next round"),
        (None, _) => ("The round is a draw".into(), "Next round"),
    };
    let mut snakes: Vec<_> = snakes.iter().collect();
    snakes.sort_by_key(|(snake, ..)| snake.index);
    let standing = |(snake, wins)| {
        feature(
            Picture::new("joint", snake),
            &format!("{}: {wins}", snake_name(rules, snake)),
        )
    };
    let standings: Vec<_> = rounds.wins.iter().enumerate().map(standing).collect();
    let count = format!("Round {round} · the first to win {ROUNDS_TO_WIN} takes the match");
    let lines = (
        Spawn(note(&format!(
            "{}\n{count}",
            causes(rules, verdict, &snakes).join(" ")
        ))),
        Spawn((grid(2), Children::spawn(SpawnIter(standings.into_iter())))),
    );
    commands.spawn(result_menu(verdict, *home, &title, go_on, lines));
}

/// What ended the round and, where points decided it, how they stood.
fn causes(rules: &Rules, verdict: &Verdict, snakes: &[(&Snake, &Move, &Score)]) -> Vec<String> {
    let name = |snake: &Snake| snake_name(rules, snake.index);
    let crashes = snakes.iter().filter_map(|(snake, made, _)| {
        Some(format!(
            "{} {}.",
            name(snake),
            crash(made.crash?.obstacle, is_yours(rules, snake.index))
        ))
    });
    let mut causes: Vec<String> = crashes.collect();
    let target = rules.options.get(&TARGET).unwrap_or(0);
    causes.extend(match verdict.ending {
        Ending::Goal => Some(format!(
            "The target of {} was reached.",
            counted(target, "apple")
        )),
        Ending::FullBoard => Some("The board is full.".into()),
        Ending::Stalemate => Some("Nobody has eaten for too long.".into()),
        Ending::Crash | Ending::PeopleOut => None,
    });
    let living: Vec<_> = snakes
        .iter()
        .filter(|(snake, ..)| snake.is_alive())
        .collect();
    if let Some(best) = living
        .iter()
        .map(|(.., score)| score.points)
        .max()
        .filter(|_| living.len() > 1)
    {
        let leaders = living.iter().filter(|(.., score)| score.points == best);
        let leaders: Vec<String> = leaders.map(|(snake, ..)| name(snake)).collect();
        let how = if leaders.len() > 1 {
            "were level on"
        } else {
            "led with"
        };
        causes.push(format!(
            "{} {how} {}.",
            leaders.join(" and "),
            counted(best, "point")
        ));
    }
    causes
}
