//! What lasts from one game to the next, and how each game is started.

use bevy::prelude::*;
use bevy_rand::prelude::{GlobalRng, WyRand};
use rand::Rng;

use super::{Play, PlayAgain, Seats};
use crate::app::states::{Menu, Phase, Screen, Transitions, steps_here};
use crate::app::store::TableId;
use crate::app::ui::Notice;
use crate::sim::game::{RunKind, StartGame};
use crate::sim::rules::options::{AUTOPILOT, LEVEL, PLAYERS, RIVAL_SKILL, RIVALS, SEED};
use crate::sim::rules::{Options, Rules};
use crate::sim::setup::catalogue;
use crate::words::rules::rules_label;

pub(super) fn plugin(app: &mut App) {
    // The result of a game is also entered from its replay, and then no game starts.
    let is_new = || not(in_state(Phase::Over));
    let sets = (
        Entering::Game.run_if(is_new()),
        Entering::Display,
        Entering::Extras.run_if(is_new()),
    );
    app.configure_sets(OnEnter(Screen::Play), sets.chain())
        .add_systems(OnEnter(Screen::Play), start_game.in_set(Entering::Game))
        .add_observer(play)
        .add_observer(begin)
        .add_observer(play_again.run_if(steps_here));
}

/// In `OnEnter(Screen::Play)`, in this order.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum Entering {
    Game,
    Display,
    Extras,
}

/// What is being played, through all its retries and rounds. Spawning one begins it, and each way
/// to play keeps its own state in a component beside it.
#[derive(Component)]
#[require(Name::new("Attempt"), DespawnOnEnter::<Screen>(Screen::Title))]
pub struct Attempt {
    pub rules: Rules,
    pub seats: Seats,
    /// `None` if it sets no scores.
    pub table: Option<TableId>,
    /// A line for the start card, in place of the usual one.
    pub goal: Option<String>,
    /// How many rounds have been played. It is added to a seed that was asked for.
    pub round: u32,
    /// For its first game only.
    pub first_seed: Option<u64>,
}

/// Those that say what the game is, without its seed and who steers.
pub fn plain_options(rules: &Rules) -> Options {
    let mut options = rules.setup.options.clone();
    for spec in [&*SEED, &*PLAYERS, &*RIVALS, &*RIVAL_SKILL, &*AUTOPILOT] {
        options.set_value(spec, None);
    }
    options
}

pub fn heading_of(rules: &Rules) -> TableId {
    let options = match rules.level() {
        None => Some(plain_options(rules)),
        Some(level) => catalogue::all()
            .find(|entry| *entry.level == *level)
            .map(|entry| plain_options(rules).with(&LEVEL, entry.id.into())),
    };
    let query = |options: Options| {
        Vec::from_iter(
            options
                .iter()
                .map(|(name, value)| format!("{name}={value}")),
        )
        .join("&")
    };
    TableId {
        key: rules.key(),
        label: rules_label(&rules),
        options: options.map(query),
    }
}

impl Attempt {
    pub fn new(rules: Rules) -> Self {
        let is_scored = rules.has_people() && !rules.is_versus();
        Self {
            seats: Seats::new(&rules),
            table: is_scored.then(|| heading_of(&rules)),
            first_seed: None,
            goal: None,
            round: 0,
            rules,
        }
    }

    /// Where its first game begins: people get a look at the board first.
    fn first_phase(&self) -> Phase {
        // A round with people elsewhere waits for nobody.
        match (
            self.rules.has_people() && self.rules.guests.is_empty(),
            self.rules.is_versus(),
        ) {
            (true, _) => Phase::Ready,
            (false, true) => Phase::Countdown,
            (false, false) => Phase::Playing,
        }
    }
}

fn play(play: On<Play>, mut commands: Commands) {
    match play.0.resolve() {
        Ok(rules) => _ = commands.spawn(Attempt::new(rules)),
        Err(error) => commands.trigger(Notice::Problem(error.to_string())),
    }
}

fn begin(
    new: On<Add, Attempt>,
    attempts: Query<(Entity, &Attempt)>,
    mut next: Transitions,
    mut commands: Commands,
) {
    for (entity, attempt) in &attempts {
        if entity == new.entity {
            next.go(Screen::Play, attempt.first_phase(), Menu::None);
        } else {
            commands.entity(entity).despawn();
        }
    }
}

fn play_again(_: On<PlayAgain>, attempt: Single<&Attempt>, mut next: Transitions) {
    let counts_down = attempt.rules.is_versus() && !attempt.seats.is_waiting();
    let phase = if counts_down {
        Phase::Countdown
    } else {
        attempt.first_phase()
    };
    next.go(Screen::Play, phase, Menu::None);
}

pub type Generator<'w, 's> = Single<'w, 's, &'static mut WyRand, With<GlobalRng>>;

fn start_game(mut attempt: Single<&mut Attempt>, mut generator: Generator, mut commands: Commands) {
    let asked = attempt
        .rules
        .seed()
        .map(|seed| seed.wrapping_add(attempt.round.into()));
    commands.trigger(StartGame {
        rules: attempt.rules.clone(),
        seed: attempt
            .first_seed
            .take()
            .or(asked)
            .unwrap_or(generator.next_u64()),
        run_kind: RunKind::Live,
    });
}
