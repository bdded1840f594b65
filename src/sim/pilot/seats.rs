//! Chooses a pilot for each snake that the computer steers, and asks it for a turn before every
//! step.

use bevy::prelude::*;
use bevy_rand::prelude::WyRand;

use super::brawler::{Brawler, Survey};
use super::fill::Filler;
use super::forager::Forager;
use super::hunter::Hunter;
use super::novice::Novice;
use super::odd_board_lap::OddBoardLap;
use super::scratch::{Food, ScratchBoard};
use super::sight::Sight;
use super::tour::find_tour;
use super::tour_follower::TourFollower;
use crate::sim::game::modes::target::TARGET;
use crate::sim::game::modes::{RULES, in_force};
use crate::sim::game::{
    CaptureApp, NewGame, RunKind, Score, Settled, Snake, SnakeTraits, TurnQueue, Turns,
};
use crate::sim::rules::options::BASIC;
use crate::sim::rules::streams::{Purpose, stream};
use crate::sim::rules::{Cell, Direction, OptionValue, Rules, Skill, Steerer};

pub fn plugin(app: &mut App) {
    app.capture_unsummed::<Pilot>()
        .add_systems(NewGame, seat_pilots.in_set(Settled))
        .add_systems(FixedUpdate, press_turns.in_set(Turns::Steer));
}

/// A component on each snake that the computer steers. It holds what the pilot remembers.
#[derive(Component, Clone)]
enum Pilot {
    Filler(Filler),
    OddBoardLap(OddBoardLap),
    TourFollower(TourFollower),
    Novice(Novice),
    Forager(Forager),
    Hunter(Hunter),
    Brawler(Brawler),
}

/// The one scratch board. All pilots can share it, because each takes back the moves that it tries.
/// Brawlers try no moves, and share a survey instead.
#[derive(Resource, Default)]
struct SharedScratch {
    /// The board is made when a pilot first needs it. Both are boxed, because Bevy sets aside room
    /// for 64 of each resource.
    board: Option<Box<ScratchBoard>>,
    survey: Box<Survey>,
    /// Whether the board, or in a game of brawlers the survey, shows the present step.
    is_up_to_date: bool,
}

impl SharedScratch {
    /// Returns the scratch board, onto which the game is copied at most once a step.
    fn get(&mut self, sight: &Sight, rules: &Rules, traits: SnakeTraits) -> &mut ScratchBoard {
        let board = self
            .board
            .get_or_insert_with(|| Box::new(ScratchBoard::new(rules, traits)));
        if !self.is_up_to_date {
            sight.copy_to(board);
            self.is_up_to_date = true;
        }
        board
    }

    /// Returns the survey, which is made at most once a step.
    fn survey(&mut self, sight: &Sight) -> &mut Survey {
        if !self.is_up_to_date {
            self.survey.update(&sight.lookout);
            self.is_up_to_date = true;
        }
        &mut self.survey
    }
}

fn seat_pilots(
    snakes: Query<(Entity, &Snake), With<Score>>,
    rules: Res<Rules>,
    run_kind: Res<RunKind>,
    sight: Sight,
    mut commands: Commands,
) {
    commands.insert_resource(SharedScratch::default());
    // A replay holds the pilots' turns along with everyone else's.
    if matches!(*run_kind, RunKind::Replay(_)) {
        return;
    }
    for (entity, snake) in &snakes {
        if let Some(pilot) = choose_pilot(snake, &rules, &sight) {
            commands.entity(entity).insert(pilot);
        }
    }
}

/// Returns `None` for a snake that a person or a bot steers.
fn choose_pilot(snake: &Snake, rules: &Rules, sight: &Sight) -> Option<Pilot> {
    // A pilot's random numbers are the same in every game. They differ between seats, because two
    // snakes with one sequence would mirror each other for ever.
    let rng = stream(0, Purpose::named("pilot"), snake.index as u64);
    let pilot = match rules.steerers[snake.index] {
        Steerer::Person | Steerer::Bot => return None,
        Steerer::Rival(skill) if Brawler::suits(rules) => Pilot::Brawler(Brawler::new(skill, rng)),
        Steerer::Autopilot if Brawler::suits(rules) => {
            Pilot::Brawler(Brawler::new(Skill::Hard, rng))
        }
        Steerer::Autopilot | Steerer::Rival(Skill::Hard) if rules.is_versus() => {
            Pilot::Hunter(Hunter::new(rng))
        }
        Steerer::Autopilot => lone_autopilot(snake, rules, sight, rng),
        Steerer::Rival(Skill::Easy) => Pilot::Novice(Novice::new(rng)),
        Steerer::Rival(_) => Pilot::Forager(forager_for(rules, rng)),
    };
    Some(pilot)
}

/// Returns the pilot that is surest to fill the board.
fn lone_autopilot(snake: &Snake, rules: &Rules, sight: &Sight, rng: WyRand) -> Pilot {
    let board = &rules.board;
    if suits_filler(rules) {
        let body: Vec<Cell> = sight.cells_of(snake).collect();
        let apples = sight.cells_with(Food::Apple).len();
        let lap = OddBoardLap::where_needed(board, &body, snake.heading, snake.growing, apples);
        return match lap {
            Some(lap) => Pilot::OddBoardLap(lap),
            None => Pilot::Filler(Filler::new(board, &body, snake.heading, snake.growing)),
        };
    }
    if let Some(tour) = tour_to_take(rules) {
        let forager = Forager::replanning_each_step(rng);
        return Pilot::TourFollower(TourFollower::new(board, &tour, forager));
    }
    Pilot::Forager(forager_for(rules, rng))
}

fn forager_for(rules: &Rules, rng: WyRand) -> Forager {
    if in_force(&rules.options).all(|rule| rule.suits_filler) {
        Forager::new(rng)
    } else {
        Forager::replanning_each_step(rng)
    }
}

/// The filler's plan only holds alone on an open board, under rules that it is known to suit.
pub fn suits_filler(rules: &Rules) -> bool {
    rules.level().is_none() && is_plain_solo_game(rules)
}

/// A tour is slow, so it is kept for a level of which most has to be filled.
fn tour_to_take(rules: &Rules) -> Option<Vec<Cell>> {
    let floor = rules.board.apple_cells().len();
    let target = rules.options.get(&TARGET);
    let is_won_early = target.is_some_and(|apples| 2 * apples as usize <= floor);
    if is_won_early || !is_plain_solo_game(rules) {
        return None;
    }
    find_tour(&rules.board)
}

/// Returns whether there is one snake, and no option is on that could spoil a fixed route.
fn is_plain_solo_game(rules: &Rules) -> bool {
    if rules.is_versus() {
        return false;
    }
    for (name, value) in rules.options.iter() {
        let is_off = *value == OptionValue::Switch(false);
        let is_basic = BASIC.iter().any(|option| option.name == name);
        let is_harmless = RULES
            .iter()
            .any(|rule| rule.option.name == name && rule.suits_filler);
        if !(is_off || is_basic || is_harmless) {
            return false;
        }
    }
    true
}

/// With `Populated`, Bevy skips the system in a game that has no pilot.
fn press_turns(
    mut pilots: Populated<(&Snake, &mut Pilot, &mut TurnQueue)>,
    sight: Sight,
    rules: Res<Rules>,
    traits: Res<SnakeTraits>,
    mut shared: ResMut<SharedScratch>,
) {
    shared.is_up_to_date = false;
    for (snake, mut pilot, mut queue) in pilots.iter_mut() {
        if !snake.is_alive() {
            continue;
        }
        let turn = pilot.steer(snake, &sight, &rules, *traits, &mut shared);
        // A rule may have held the pilot's last turn back.
        queue.clear();
        queue.press(turn, snake);
    }
}

impl Pilot {
    fn steer(
        &mut self,
        snake: &Snake,
        sight: &Sight,
        rules: &Rules,
        traits: SnakeTraits,
        shared: &mut SharedScratch,
    ) -> Direction {
        let me = snake.index;
        match self {
            Self::Novice(novice) => novice.steer(shared.get(sight, rules, traits), me),
            Self::Forager(forager) => forager.steer(shared.get(sight, rules, traits), me),
            Self::Hunter(hunter) => hunter.steer(shared.get(sight, rules, traits), me),
            Self::Brawler(brawler) => brawler.steer(snake, shared.survey(sight), &sight.grid),
            Self::Filler(filler) => {
                let apples = sight.cells_with(Food::Apple);
                filler.steer(snake.body.len(), snake.growing, &apples)
            }
            Self::OddBoardLap(lap) => lap.steer(snake, sight),
            Self::TourFollower(follower) => {
                match follower.steer(&rules.board, sight.cells_of(snake), snake.growing) {
                    Some(way) => way,
                    None => follower.forager.steer(shared.get(sight, rules, traits), me),
                }
            }
        }
    }
}
