//! The result of a round.

use bevy::prelude::*;

use super::Match;
use crate::app::play::common::words::{crash, is_yours, snake_name};
use crate::app::play::common::{Attempt, Home, Verdict, result_menu};
use crate::app::states::Menu;
use crate::app::ui::{ScreenShape, feature, note, wrapping_row};
use crate::app::view::Picture;
use crate::net::protocol::ROUNDS_TO_WIN;
use crate::sim::game::modes::target::TARGET;
use crate::sim::game::{Ending, Move, Outcome, Score, Snake};
use crate::sim::rules::Rules;
use crate::words::text::counted;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Result), spawn_result);
}

/// `Single` skips this system unless the attempt has a `Match`, so a solo game never gets this card.
fn spawn_result(
    attempt: Single<(&Attempt, &Match, &Verdict)>,
    snakes: Query<(&Snake, &Move, &Score)>,
    home: Res<Home>,
    shape: Res<ScreenShape>,
    mut commands: Commands,
) {
    let (attempt, standings, verdict) = *attempt;
    let rules = &attempt.rules;
    let mut snakes: Vec<_> = snakes.iter().collect();
    snakes.sort_by_key(|(snake, ..)| snake.index);

    let mut sentences = crash_sentences(rules, &snakes);
    sentences.extend(ending_sentence(rules, verdict.ending));
    sentences.extend(points_sentence(rules, &snakes));
    if let Some(winner) = verdict.outcome.winner()
        && !snakes[winner].0.is_alive()
    {
        sentences.push(format!("{} had more points.", snake_name(rules, winner)));
    }
    let story = format!(
        "{}\nRound {} · the first to win {ROUNDS_TO_WIN} takes the match",
        sentences.join(" "),
        attempt.round
    );

    let mut entries = Vec::new();
    for (snake, wins) in standings.wins.iter().enumerate() {
        let words = format!("{}: {wins}", snake_name(rules, snake));
        entries.push(feature(Picture::new("joint", snake), &words));
    }
    let lines = (
        Spawn(note(&story)),
        Spawn((
            wrapping_row(),
            Children::spawn(SpawnIter(entries.into_iter())),
        )),
    );

    let title = title(rules, standings, verdict.outcome);
    let go_on = match standings.winner() {
        Some(_) => "Rematch",
        None => "Next round",
    };
    commands.spawn(result_menu(verdict, *home, &shape, &title, go_on, lines));
}

fn title(rules: &Rules, standings: &Match, outcome: Outcome) -> String {
    match (standings.winner(), outcome) {
        (Some(winner), _) if is_yours(rules, winner) => "You win the match!".into(),
        (Some(winner), _) => format!("{} wins the match", snake_name(rules, winner)),
        (None, Outcome::Won(winner)) if is_yours(rules, winner) => "You win the round!".into(),
        (None, Outcome::Won(winner)) => format!("{} wins the round", snake_name(rules, winner)),
        (None, _) => "The round is a draw".into(),
    }
}

/// A sentence for each snake that crashed in the last step.
fn crash_sentences(rules: &Rules, snakes: &[(&Snake, &Move, &Score)]) -> Vec<String> {
    let mut sentences = Vec::new();
    for (snake, last_move, _) in snakes {
        if let Some(accident) = last_move.crash {
            let name = snake_name(rules, snake.index);
            let deed = crash(accident.obstacle, is_yours(rules, snake.index));
            sentences.push(format!("{name} {deed}."));
        }
    }
    sentences
}

/// What ended the round, unless a crash did.
fn ending_sentence(rules: &Rules, ending: Ending) -> Option<String> {
    match ending {
        Ending::Goal => {
            let apples = counted(rules.options.get(&TARGET).unwrap_or(0), "apple");
            Some(format!("The target of {apples} was reached."))
        }
        Ending::FullBoard => Some("The board is full.".into()),
        Ending::Stalemate => Some("Nobody has eaten for too long.".into()),
        Ending::Crash | Ending::PeopleOut => None,
    }
}

/// How the points stood, if several snakes were still alive and so the points decided.
fn points_sentence(rules: &Rules, snakes: &[(&Snake, &Move, &Score)]) -> Option<String> {
    let living: Vec<_> = snakes
        .iter()
        .filter(|(snake, ..)| snake.is_alive())
        .collect();
    if living.len() < 2 {
        return None;
    }
    let most_points = living.iter().map(|(.., score)| score.points).max()?;
    let mut leaders = Vec::new();
    for (snake, _, score) in living {
        if score.points == most_points {
            leaders.push(snake_name(rules, snake.index));
        }
    }
    let names = leaders.join(" and ");
    let points = counted(most_points, "point");
    if leaders.len() > 1 {
        Some(format!("{names} were level on {points}."))
    } else {
        Some(format!("{names} led with {points}."))
    }
}
