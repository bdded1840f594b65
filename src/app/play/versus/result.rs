//! The result of a round.

use bevy::prelude::*;

use super::rounds::Match;
use crate::app::session::{Attempt, ResultCard, Verdict};
use crate::app::states::Menu;
use crate::app::view::Picture;
use crate::net::protocol::ROUNDS_TO_WIN;
use crate::sim::game::modes::target::TARGET;
use crate::sim::game::{Ending, Move, Outcome, Score, Snake};
use crate::sim::rules::Rules;
use crate::words::snakes::{crash_of, is_yours, snake_name, your_crash};
use crate::words::text::{labelled, paragraph, sentence};
use crate::words::tr;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Result), spawn_result);
}

/// `Single` skips this system unless the attempt has a `Match`, so a solo game never gets this card.
fn spawn_result(
    attempt: Single<(&Attempt, &Match, &Verdict)>,
    snakes: Query<(&Snake, &Move, &Score)>,
    mut card: ResultCard,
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
        sentences.push(tie_break_sentence(rules, winner));
    }
    let round = tr!("versus-round", round = attempt.round, count = ROUNDS_TO_WIN);
    let story = format!("{}\n{round}", paragraph(&sentences));

    let title = title(rules, standings, verdict.outcome);
    let go_on = match standings.winner() {
        Some(_) => tr!("versus-rematch"),
        None => tr!("versus-next-round"),
    };
    card.spawn(title, go_on, |rows| {
        rows.note(story);
        let mut entries = rows.wrapping_row();
        for (snake, wins) in standings.wins.iter().enumerate() {
            let line = labelled(&snake_name(rules, snake), &wins.to_string());
            entries.feature(Picture::new("face", snake), line);
        }
    });
}

fn title(rules: &Rules, standings: &Match, outcome: Outcome) -> String {
    match (standings.winner(), outcome) {
        (Some(winner), _) if is_yours(rules, winner) => tr!("versus-you-win-match"),
        (Some(winner), _) => tr!("versus-wins-match", name = snake_name(rules, winner)),
        (None, Outcome::Won(winner)) if is_yours(rules, winner) => tr!("versus-you-win-round"),
        (None, Outcome::Won(winner)) => tr!("versus-wins-round", name = snake_name(rules, winner)),
        (None, _) => tr!("versus-draw"),
    }
}

/// A sentence for each snake that crashed in the last step.
fn crash_sentences(rules: &Rules, snakes: &[(&Snake, &Move, &Score)]) -> Vec<String> {
    let mut sentences = Vec::new();
    for (snake, last_move, _) in snakes {
        if let Some(accident) = last_move.crash {
            let words = if is_yours(rules, snake.index) {
                your_crash(accident.obstacle)
            } else {
                crash_of(&snake_name(rules, snake.index), accident.obstacle)
            };
            sentences.push(sentence(&words));
        }
    }
    sentences
}

/// What ended the round, unless a crash did.
fn ending_sentence(rules: &Rules, ending: Ending) -> Option<String> {
    match ending {
        Ending::Goal => {
            let apples = rules.options.get(&TARGET).unwrap_or(0);
            Some(tr!("versus-target-reached", count = apples))
        }
        Ending::FullBoard => Some(tr!("versus-board-full")),
        Ending::Time => Some(tr!("versus-time-up")),
        Ending::Stalemate => Some(tr!("versus-stalemate")),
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
    let mut are_you_leading = false;
    let mut others = Vec::new();
    for (snake, _, score) in living {
        if score.points < most_points {
            continue;
        }
        if is_yours(rules, snake.index) {
            are_you_leading = true;
        } else {
            others.push(snake_name(rules, snake.index));
        }
    }
    let names = joined_names(&others);
    let words = match (are_you_leading, others.len()) {
        (true, 0) => tr!("versus-you-led", count = most_points),
        (true, _) => tr!("versus-you-were-level", names = names, count = most_points),
        (false, 1) => tr!("versus-led", name = names, count = most_points),
        (false, _) => tr!("versus-were-level", names = names, count = most_points),
    };
    Some(words)
}

/// Any number of names, such as "Rival 1 and Rival 2".
fn joined_names(names: &[String]) -> String {
    let mut joined = names.first().cloned().unwrap_or_default();
    for name in names.iter().skip(1) {
        joined = tr!("versus-and", start = joined, next = name);
    }
    joined
}

/// Why a snake has won although it crashed too.
fn tie_break_sentence(rules: &Rules, winner: usize) -> String {
    if is_yours(rules, winner) {
        tr!("versus-you-had-more")
    } else {
        tr!("versus-had-more", name = snake_name(rules, winner))
    }
}
