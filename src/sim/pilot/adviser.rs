//! Suggests turns for a snake that a person would steer, as `snake join --headless` needs.
//!
//! An adviser is no part of the game's state, so the other clients in a room need not run one.

use bevy::prelude::*;

use super::brawler::{Brawler, Survey};
use super::forager::Forager;
use super::scratch::ScratchBoard;
use super::sight::Sight;
use crate::sim::game::{Snake, SnakeTraits};
use crate::sim::rules::streams::{Purpose, stream};
use crate::sim::rules::{Direction, Rules, Skill};

/// A pilot that looks at a game from outside, on behalf of one seat. It is a forager or, in the
/// arena, a brawler.
pub struct Adviser {
    seat: usize,
    forager: Forager,
    scratch: Option<ScratchBoard>,
    brawler: Brawler,
    survey: Survey,
}

impl Adviser {
    pub fn new(seat: usize) -> Self {
        let rng = stream(0, Purpose::named("pilot"), seat as u64);
        Self {
            seat,
            forager: Forager::replanning_each_step(rng.clone()),
            scratch: None,
            brawler: Brawler::new(Skill::Normal, rng),
            survey: Survey::default(),
        }
    }

    /// Returns the turn to press before the next step, or `None` to go straight on.
    pub fn advise(&mut self, game: &mut World) -> Option<Direction> {
        game.run_system_cached_with(choose_turn, self).ok()?
    }
}

/// `InMut` is an argument that the caller passes in. Bevy supplies the other parameters.
fn choose_turn(
    InMut(adviser): InMut<Adviser>,
    snakes: Query<&Snake>,
    sight: Sight,
    rules: Res<Rules>,
    traits: Res<SnakeTraits>,
) -> Option<Direction> {
    let snake = snakes
        .iter()
        .find(|snake| snake.index == adviser.seat && snake.is_alive())?;
    let way = if Brawler::suits(&rules) {
        adviser.survey.update(&sight.lookout);
        adviser
            .brawler
            .steer(snake, &mut adviser.survey, &sight.grid)
    } else {
        let scratch = adviser
            .scratch
            .get_or_insert_with(|| ScratchBoard::new(&rules, *traits));
        sight.copy_to(scratch);
        adviser.forager.steer(scratch, snake.index)
    };
    if way == snake.heading {
        return None;
    }
    Some(way)
}

/// Returns the moves that pilots take to be safe for a snake's next step. A test holds these to
/// what a real step does.
pub fn open_ways(game: &mut World, snake: usize) -> Vec<Direction> {
    let ways = game.run_system_cached_with(find_open_ways, snake);
    ways.expect("a game has been started")
}

fn find_open_ways(
    In(snake): In<usize>,
    sight: Sight,
    rules: Res<Rules>,
    traits: Res<SnakeTraits>,
) -> Vec<Direction> {
    let mut scratch = ScratchBoard::new(&rules, *traits);
    sight.copy_to(&mut scratch);
    scratch.open_ways(snake).collect()
}
