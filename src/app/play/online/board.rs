//! Puts the room's round on the board. The snakes are shown as they are predicted to be; scores,
//! sounds and the result come only from what the room knows.

use bevy::prelude::*;
use rand::Rng;

use super::connection::{Heard, Online, ROOM};
use crate::app::play::common::words::snake_name;
use crate::app::play::common::{
    Attempt, Destination, Entering, Generator, GoHome, Home, Leave, Pause, PlayAgain, Verdict,
    follow_waypoints,
};
use crate::app::play::versus::Match;
use crate::app::states::{Menu, Phase, Screen, SteppedElsewhere, Transitions, pending, steps_here};
use crate::app::ui::{Notice, Ui};
use crate::app::view::{Awake, Correction, Glide, centre};
use crate::net::client::{News, Round};
use crate::net::protocol::ToServer;
use crate::sim::game::{Ended, Move, Progress, Score, Snake, TurnQueue};
use crate::sim::rules::Cell;

/// A head that is further than this from where it was shown has jumped by the rules.
const LONGEST_SLIDE_CELLS: f32 = 4.5;

pub(super) fn plugin(app: &mut App) {
    let in_round = || not(steps_here);
    let ask_to_leave =
        |_: On<Pause>, mut commands: Commands| commands.trigger(Leave(Destination::Home));
    app.add_observer(follow_room.run_if(resource_exists::<Online>))
        .add_observer(leave_room_for_other_game)
        .add_observer(step_out)
        .add_observer(ask_to_leave.run_if(in_round().and_then(in_state(Menu::None))))
        .add_observer(
            (|_: On<PlayAgain>, mut commands: Commands| commands.trigger(StartRound))
                .run_if(in_round()),
        )
        .add_observer(start_round)
        .add_systems(
            OnEnter(Screen::Play),
            hand_over_stepping.in_set(Entering::Display),
        )
        .add_systems(OnExit(Screen::Play), |mut commands: Commands| {
            commands.remove_resource::<SteppedElsewhere>()
        })
        .add_systems(
            Update,
            run_round.in_set(Ui::Flow).run_if(resource_exists::<Online>),
        );
}

/// Beside the `Attempt` that shows a round of the room.
#[derive(Component)]
struct OnlineRound;

#[derive(Event, Clone)]
pub(super) struct StartRound;

fn hand_over_stepping(_: Single<(), With<OnlineRound>>, mut commands: Commands) {
    commands.insert_resource(SteppedElsewhere);
}

fn leave_room_for_other_game(
    new: On<Add, Attempt>,
    rounds: Query<(), With<OnlineRound>>,
    mut home: ResMut<Home>,
    mut commands: Commands,
) {
    if !rounds.contains(new.entity) && *home == ROOM {
        commands.remove_resource::<Online>();
        *home = Home::TITLE;
    }
}

fn step_out(
    _: On<Remove, OnlineRound>,
    mut online: If<ResMut<Online>>,
    rounds: Query<(), With<OnlineRound>>,
) {
    // With two of them, the next round is taking over.
    if let Some(guest) = online.guest.as_mut().filter(|_| rounds.count() == 1) {
        guest.send(&ToServer::StepOut);
    }
}

fn start_round(
    _: On<StartRound>,
    mut online: If<ResMut<Online>>,
    mut dice: Generator,
    mut commands: Commands,
) {
    let Some(guest) = &mut online.guest else {
        return commands.trigger(GoHome);
    };
    let started = match guest.next_rules() {
        Ok(rules) if !rules.is_versus() => {
            Err("nobody else is here. Send the link to a friend, or add a rival under Rules".into())
        }
        _ => guest.start_round(dice.next_u64()),
    };
    if let Err(cause) = started {
        commands.trigger(Notice::Problem(format!("The round cannot start: {cause}.")));
    }
}

fn follow_room(
    heard: On<Heard>,
    online: Res<Online>,
    unfinished: Query<(), (With<OnlineRound>, Without<Verdict>)>,
    mut commands: Commands,
) {
    match (
        &heard.0,
        online.guest.as_ref().and_then(|guest| guest.round.as_ref()),
    ) {
        (
            News::RoundBegan,
            Some(Round {
                rules, start, seat, ..
            }),
        ) => {
            let attempt = Attempt {
                first_seed: Some(start.seed),
                round: start.rounds,
                table: None,
                ..Attempt::new(rules.clone())
            };
            let wins = start.wins[..rules.steerers.len()].to_vec();
            commands
                .spawn((attempt, OnlineRound))
                .insert(Match { wins });
            if seat.is_none() {
                commands.trigger(Notice::News(
                    "You are watching, until there is a seat in a later round.".into(),
                ));
            }
        }
        (News::Void(cause), _) => {
            commands.trigger(GoHome);
            commands.trigger(Notice::Problem(format!("The round is void: {cause}.")));
        }
        (News::Lost(_) | News::Refused(_), _) if !unfinished.is_empty() => commands.trigger(GoHome),
        _ => {}
    }
}

/// What the window's copy of a snake has that the round's lacks.
struct Kept {
    index: usize,
    head: Cell,
    /// For the own snake, the presses that wait.
    queue: Option<TurnQueue>,
}

fn run_round(
    mut online: ResMut<Online>,
    mut snakes: Query<(&Snake, &Move, &mut TurnQueue)>,
    unfinished: Query<(), (With<OnlineRound>, Without<Verdict>)>,
    (mut next, mut glide, mut awake): (Transitions, ResMut<Glide>, ResMut<Awake>),
    progress: Res<Progress>,
    mut commands: Commands,
) {
    let Some(guest) = &mut online.guest else {
        return;
    };
    // Nothing wakes the window when a message comes.
    awake.stay();
    let seat = guest.round.as_ref().and_then(|round| round.seat);
    let news = guest.update(|_| {
        snakes
            .iter_mut()
            .find(|(snake, ..)| Some(snake.index) == seat)?
            .2
            .pop()
    });
    let is_shown = !unfinished.is_empty()
        && pending(&next.screen).is_none()
        && !news.contains(&News::RoundBegan);
    if let Some(round) = guest.round.as_mut().filter(|_| is_shown) {
        // Before the first step there is nothing to glide from.
        glide.0 = if progress.step > 0 || news.contains(&News::Step) {
            round.glide()
        } else {
            1.0
        };
        if news.contains(&News::Step) || round.is_decided {
            let keep = |(snake, made, queue): (&Snake, &Move, &TurnQueue)| Kept {
                index: snake.index,
                head: made.to.unwrap_or(made.from),
                queue: (Some(snake.index) == seat).then(|| queue.clone()),
            };
            commands.queue(round.shown());
            commands.run_system_cached_with(put_back, snakes.iter().map(keep).collect());
            commands.run_system_cached(follow_waypoints);
        }
        announce(round, &mut commands);
        if let Some((outcome, _)) = round.known.progress().decision.filter(|_| round.is_decided) {
            round.replay().record_on(&mut commands);
            commands.write_message(Ended(outcome));
            glide.0 = 1.0;
            next.phase.set(Phase::Over);
        }
    }
    news.into_iter()
        .for_each(|news| commands.trigger(Heard(news)));
}

fn put_back(
    In(kept): In<Vec<Kept>>,
    snakes: Query<(&Snake, &Move, &mut TurnQueue, &mut Correction)>,
) {
    for (snake, made, mut queue, mut correction) in snakes {
        let Some(kept) = kept.iter().find(|kept| kept.index == snake.index) else {
            continue;
        };
        let slip = centre(kept.head) - centre(made.from);
        match &kept.queue {
            Some(own) => *queue = own.clone(),
            None if made.to != Some(kept.head) && slip.length() < LONGEST_SLIDE_CELLS => {
                correction.0 += slip
            }
            None => {}
        }
    }
}

fn announce(round: &mut Round, commands: &mut Commands) {
    let happenings = std::mem::take(&mut round.happenings);
    happenings
        .meals
        .into_iter()
        .for_each(|meal| _ = commands.write_message(meal));
    happenings
        .crashes
        .into_iter()
        .for_each(|crash| _ = commands.write_message(crash));
    happenings
        .cues
        .into_iter()
        .for_each(|cue| _ = commands.write_message(cue));
    for seat in happenings.outs {
        commands.trigger(Notice::News(match round.seat == Some(seat) {
            true => "You were away, and are out of this round. You are back for the next.".into(),
            false => format!(
                "{} has dropped out of this round.",
                snake_name(&round.rules, seat)
            ),
        }));
    }
    let known = &mut round.known.world;
    let scores = known
        .query::<(&Snake, &Score)>()
        .iter(known)
        .map(|(snake, score)| (snake.index, *score))
        .collect();
    commands.run_system_cached_with(show_scores, scores);
}

fn show_scores(In(known): In<Vec<(usize, Score)>>, snakes: Query<(&Snake, &mut Score)>) {
    for (snake, mut score) in snakes {
        known
            .iter()
            .filter(|(index, _)| *index == snake.index)
            .for_each(|(_, known)| _ = score.set_if_neq(*known));
    }
}
