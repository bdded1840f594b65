//! Puts the room's round on the board. The snakes are shown as they are predicted to be. Scores,
//! sounds and the result come only from the known game, so that none is ever taken back.

use bevy::prelude::*;

use super::board_copy::copy_to_board;
use super::connection::{Heard, Online};
use crate::app::environment::TextGiven;
use crate::app::play::versus::Match;
use crate::app::session::{Attempt, Entering, GoHome, Verdict};
use crate::app::states::{Menu, Phase, Screen, SteppedElsewhere, Transitions, pending};
use crate::app::steering::follow_waypoints;
use crate::app::ui::{Notice, TypedText, Ui, WayBack};
use crate::app::view::{Awake, Glide};
use crate::net::client::{News, Round};
use crate::sim::game::{Ended, Score, Snake, TurnQueue};
use crate::words::snakes::snake_name;
use crate::words::tr;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(follow_rounds)
        .add_observer(open_round)
        .add_systems(
            OnEnter(Screen::Play),
            hand_over_stepping.in_set(Entering::Display),
        )
        .add_systems(OnExit(Screen::Play), take_back_stepping)
        .add_systems(Update, (run_client, show_round).chain().in_set(Ui::Flow));
}

/// This component lies beside the `Attempt` that shows a round of the room.
#[derive(Component)]
pub(super) struct OnlineRound {
    pub number: u32,
    /// Whether the client has something newer to show than the board has.
    is_stale: bool,
}

/// Puts the round that is being played on the board.
#[derive(Event)]
pub(super) struct ShowRound;

/// `Single` skips this system unless the attempt is an online round.
fn hand_over_stepping(_: Single<(), With<OnlineRound>>, mut commands: Commands) {
    commands.insert_resource(SteppedElsewhere);
}

fn take_back_stepping(mut commands: Commands) {
    commands.remove_resource::<SteppedElsewhere>();
}

/// Lets the client do what is due, with the presses that wait in the own snake's queue.
fn run_client(
    mut online: If<ResMut<Online>>,
    mut snakes: Query<(&Snake, &mut TurnQueue)>,
    mut shown: Option<Single<&mut OnlineRound, Without<Verdict>>>,
    time: Res<Time<Real>>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    // Nothing wakes the window when a message comes.
    awake.stay();
    let mut own_queue = None;
    if let Some(round) = &online.client.round
        && shown.is_some()
    {
        let mut snakes = snakes.iter_mut();
        own_queue = snakes.find(|(snake, _)| Some(snake.index) == round.seat);
    }
    let steer = |_: &mut World| own_queue.as_mut()?.1.pop();
    for news in online.client.update(time.elapsed(), steer) {
        if news != News::Step {
            commands.trigger(Heard(news));
        } else if let Some(shown) = &mut shown {
            shown.is_stale = true;
        }
    }
}

fn follow_rounds(
    heard: On<Heard>,
    online: If<Res<Online>>,
    unfinished: Query<(), (With<OnlineRound>, Without<Verdict>)>,
    menu: Res<State<Menu>>,
    time: Res<Time<Real>>,
    mut commands: Commands,
) {
    match (&heard.0, &online.client.round) {
        (News::RoundBegan, Some(round)) => {
            let server_ms = online.client.server_time(time.elapsed()).as_millis();
            let is_from_the_start = server_ms < round.start.first_step_at_ms.into();
            let is_waiting = matches!(menu.get(), Menu::Room | Menu::Result | Menu::None);
            // A member with no seat is not pulled out of a menu, and finds Watch in the lobby.
            let watches = is_waiting && (is_from_the_start || round.start.is_arena);
            let takes_part = round.seat.is_some() || online.client.is_host();
            if takes_part || watches || !unfinished.is_empty() {
                commands.trigger(ShowRound);
            }
        }
        (News::Void(cause), _) => {
            if !unfinished.is_empty() {
                commands.trigger(GoHome);
            }
            let words = tr!("room-round-void", cause = cause.to_string());
            commands.trigger(Notice::Problem(words));
        }
        _ => {}
    }
}

fn open_round(
    _: On<ShowRound>,
    mut online: If<ResMut<Online>>,
    mut way_back: ResMut<WayBack>,
    menu: Res<State<Menu>>,
    typed: Res<TypedText>,
    mut commands: Commands,
) {
    let is_host = online.client.is_host();
    let Some(round) = &mut online.client.round else {
        return;
    };
    round.come_back();
    way_back.lead_to(Menu::Room);
    // The round does not wait for a name to be finished, so what has been typed counts.
    if *menu == Menu::Typing {
        commands.trigger(TextGiven(typed.text().into()));
    }
    // What happened before anyone here was looking makes no sound, unless it put them out.
    let unseen = std::mem::take(&mut round.happenings);
    if let Some(seat) = round.seat
        && unseen.dropouts.contains(&seat)
    {
        round.happenings.dropouts.push(seat);
    }
    let attempt = Attempt {
        first_seed: Some(round.start.seed),
        round: round.start.rounds,
        table: None,
        ..Attempt::new(round.rules.clone())
    };
    let shown = OnlineRound {
        number: round.start.number,
        is_stale: true,
    };
    let mut spawned = commands.spawn((attempt, shown));
    if !round.start.is_arena {
        let wins = round.start.wins[..round.rules.steerers.len()].to_vec();
        // Spawning an attempt gives it a new `Match`, which the room's then replaces.
        spawned.insert(Match { wins });
    }
    if round.seat.is_none() && !is_host {
        commands.trigger(Notice::News(tr!("room-watching")));
    }
}

fn show_round(
    mut online: If<ResMut<Online>>,
    mut shown: Single<&mut OnlineRound, Without<Verdict>>,
    phase: Res<State<Phase>>,
    time: Res<Time<Real>>,
    mut next: Transitions,
    mut glide: ResMut<Glide>,
    mut commands: Commands,
) {
    let server_time = online.client.server_time(time.elapsed());
    let Some(round) = &mut online.client.round else {
        return;
    };
    // Until the screen has been entered, the board still holds the last game.
    if round.start.number != shown.number || pending(&next.screen).is_some() {
        return;
    }
    if round.shown_step() == 0 {
        // Before the first step there is nothing to glide from.
        glide.0 = 1.0;
        return;
    }
    glide.0 = round.glide(server_time);
    if *phase == Phase::Countdown {
        next.phase.set(Phase::Playing);
    }
    if shown.is_stale || round.is_decided() {
        shown.is_stale = false;
        commands.run_system_cached_with(copy_to_board, (round.shown(), round.seat));
        commands.run_system_cached(follow_waypoints);
    }
    announce_happenings(round, &mut commands);
    commands.run_system_cached_with(show_scores, round.known_scores());
    if round.is_decided()
        && let Some((outcome, _)) = round.known.progress().decision
    {
        round.replay().record_on(&mut commands);
        commands.write_message(Ended(outcome));
        next.phase.set(Phase::Over);
    }
}

fn announce_happenings(round: &mut Round, commands: &mut Commands) {
    let happenings = std::mem::take(&mut round.happenings);
    for meal in happenings.meals {
        commands.write_message(meal);
    }
    for crash in happenings.crashes {
        commands.write_message(crash);
    }
    for cue in happenings.cues {
        commands.write_message(cue);
    }
    for seat in happenings.dropouts {
        let words = if round.seat == Some(seat) {
            tr!("room-you-dropped-out")
        } else {
            let name = snake_name(&round.rules, seat);
            tr!("room-dropped-out", name = name)
        };
        commands.trigger(Notice::News(words));
    }
}

fn show_scores(In(known): In<Vec<Score>>, snakes: Query<(&Snake, &mut Score)>) {
    for (snake, mut score) in snakes {
        if let Some(known) = known.get(snake.index) {
            score.set_if_neq(*known);
        }
    }
}
