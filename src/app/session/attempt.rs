//! What lasts from one game to the next, and how each game is started.

use bevy::prelude::*;
use bevy_rand::prelude::{GlobalRng, WyRand};
use rand::Rng;

use super::events::{Play, PlayAgain};
use crate::app::states::{Menu, Phase, Screen, Transitions, steps_here};
use crate::app::steering::Seats;
use crate::app::store::TableId;
use crate::app::ui::Notice;
use crate::sim::game::{RunKind, StartGame};
use crate::sim::rules::options::{AUTOPILOT, LEVEL, PLAYERS, RIVAL_SKILL, RIVALS, SEED};
use crate::sim::rules::{Options, Rules};
use crate::sim::setup::{catalogue, for_one_screen, resolve, seed_with_apple_ahead};
use crate::words::Phrase;
use crate::words::rules::rules_label;

pub(super) fn plugin(app: &mut App) {
    // A player who comes back to a result from its replay enters this screen too, but then no game
    // starts.
    let extras = (
        Entering::Run,
        Entering::Race,
        Entering::Stars,
        Entering::Medals,
    );
    let stages = (
        Entering::Game.run_if(not(in_state(Phase::Over))),
        Entering::Display,
        extras.chain().run_if(not(in_state(Phase::Over))),
    );
    app.configure_sets(OnEnter(Screen::Play), stages.chain())
        .add_systems(OnEnter(Screen::Play), start_game.in_set(Entering::Game))
        .add_observer(spawn_attempt)
        .add_observer(begin_attempt)
        .add_observer(play_again.run_if(steps_here));
}

/// The stages of `OnEnter(Screen::Play)`, which run in this order.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum Entering {
    /// The game is started.
    Game,
    /// The score display is spawned.
    Display,
    /// The run gets its table and its date, or is taken up again.
    Run,
    /// A race brings its ghost.
    Race,
    /// A campaign's level sets its par.
    Stars,
    /// A daily challenge says what its medals take.
    Medals,
}

/// What is being played, through all its retries and rounds.
///
/// Spawning an attempt begins it. Each way to play keeps its own state in another component on the
/// same entity.
#[derive(Component)]
#[require(Name::new("Attempt"), DespawnOnEnter::<Screen>(Screen::Title))]
pub struct Attempt {
    pub rules: Rules,
    /// The table that its scores go in, or `None` if it sets no scores.
    pub table: Option<TableId>,
    /// A line for the start card, in place of the usual one.
    pub goal: Option<Phrase>,
    /// What a screen reader adds to the start card, on what there is to earn.
    pub prize: Option<Phrase>,
    /// A line for the start card on who is being raced, which comes before the goal's.
    pub race: Option<Phrase>,
    /// How many rounds have been played.
    pub round: u32,
    /// A seed for the first game only.
    pub first_seed: Option<u64>,
    /// Whether a random seed is chosen so that the first apple lies straight ahead.
    pub has_easy_start: bool,
}

impl Attempt {
    pub fn new(rules: Rules) -> Self {
        let mut table = None;
        // A score in the arena is one's own only against the computer, and where nobody is ever out.
        let is_alone = rules.guests.is_empty() && rules.people().eq([0]);
        if is_alone && (!rules.is_versus() || rules.respawns()) {
            table = Some(table_of(&rules));
        }
        Self {
            table,
            goal: None,
            prize: None,
            race: None,
            round: 0,
            first_seed: None,
            has_easy_start: false,
            rules,
        }
    }

    /// People get a look at the board first, but an online round waits for nobody.
    fn first_phase(&self) -> Phase {
        let is_online = !self.rules.guests.is_empty();
        if self.rules.has_people() && !is_online {
            Phase::Ready
        } else if self.rules.is_versus() {
            Phase::Countdown
        } else {
            Phase::Playing
        }
    }

    /// The seed for the next game, if it is not to be a random one.
    fn take_fixed_seed(&mut self) -> Option<u64> {
        if let Some(seed) = self.first_seed.take() {
            return Some(seed);
        }
        // The rounds of a match differ, even when the player has asked for a seed.
        let asked_seed = self.rules.seed()?;
        Some(asked_seed.wrapping_add(self.round.into()))
    }
}

/// The options that say what the game is, without its seed and who steers.
pub fn plain_options(rules: &Rules) -> Options {
    let mut options = rules.setup.options.clone();
    for spec in [&*SEED, &*PLAYERS, &*RIVALS, &*RIVAL_SKILL, &*AUTOPILOT] {
        options.set_value(spec, None);
    }
    options
}

/// The table of scores that games with these rules are filed in.
pub fn table_of(rules: &Rules) -> TableId {
    let mut key = rules.key();
    if let Some(skill) = rules.setup.options.get(&RIVAL_SKILL)
        && rules.is_versus()
    {
        key = format!("{key} rivals={skill}");
    }
    TableId {
        key,
        label: rules_label(rules),
        options: query_for(rules),
    }
}

/// A query such as `size=10x10&wrap=yes` that starts these rules. No query can name a level of the
/// player's own.
fn query_for(rules: &Rules) -> Option<String> {
    let mut options = plain_options(rules);
    if rules.is_versus() {
        for spec in [&*RIVALS, &*RIVAL_SKILL] {
            options.set_value(spec, rules.setup.options.value(spec).cloned());
        }
    }
    if let Some(level) = rules.level() {
        let built_in = catalogue::all().find(|entry| *entry.level == *level)?;
        options = options.with(&LEVEL, built_in.id.into());
    }
    let mut pairs = Vec::new();
    for (name, value) in options.iter() {
        pairs.push(format!("{name}={value}"));
    }
    Some(pairs.join("&"))
}

fn spawn_attempt(play: On<Play>, mut commands: Commands) {
    match resolve(&play.0).and_then(for_one_screen) {
        Ok(rules) => {
            commands.spawn(Attempt::new(rules));
        }
        Err(error) => commands.trigger(Notice::Problem(error.to_string())),
    }
}

/// Goes to a new attempt, and ends the one before. Bevy triggers `Add` by itself, whenever an
/// entity gets the component.
fn begin_attempt(
    new: On<Add, Attempt>,
    attempts: Query<(Entity, &Attempt)>,
    mut next: Transitions,
    mut commands: Commands,
) {
    for (entity, attempt) in &attempts {
        if entity == new.entity {
            commands.entity(entity).insert(Seats::new(&attempt.rules));
            next.go(Screen::Play, attempt.first_phase(), Menu::None);
        } else {
            commands.entity(entity).despawn();
        }
    }
}

fn play_again(_: On<PlayAgain>, attempt: Single<(&Attempt, &Seats)>, mut next: Transitions) {
    let (attempt, seats) = *attempt;
    let counts_down = attempt.rules.is_versus() && !seats.is_waiting();
    let phase = if counts_down {
        Phase::Countdown
    } else {
        attempt.first_phase()
    };
    next.go(Screen::Play, phase, Menu::None);
}

/// The app's own source of random numbers, which seeds are drawn from.
pub type Generator<'w, 's> = Single<'w, 's, &'static mut WyRand, With<GlobalRng>>;

fn start_game(mut attempt: Single<&mut Attempt>, mut generator: Generator, mut commands: Commands) {
    let mut random_seed = generator.next_u64();
    if attempt.has_easy_start {
        random_seed = seed_with_apple_ahead(&attempt.rules, random_seed);
    }
    commands.trigger(StartGame {
        rules: attempt.rules.clone(),
        seed: attempt.take_fixed_seed().unwrap_or(random_seed),
        run_kind: RunKind::Live,
    });
}
