//! `respawn`: a crashed snake leaves the board, and soon comes back at its starting length. Its
//! score is the greatest length that it has reached.

mod spots;

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use spots::Scout;
pub use spots::{LONGEST_START, most_snakes};

use super::OptionalRule;
use crate::sim::game::new_game::lay_snake;
use crate::sim::game::{
    CaptureApp, DiedOn, Hook, Move, Pieces, Progress, RuleApp, Score, Seed, Serving, Snake,
    SnakeTraits, Tier, TurnQueue,
};
use crate::sim::rules::options::{MAX_ON_ONE_SCREEN, OptionOf, switch};
use crate::sim::rules::streams::{Purpose, stream};
use crate::sim::rules::{Cell, Direction, Rules, Start};

pub const RESPAWN: OptionOf<bool> = switch("respawn");
pub const RULE: OptionalRule = OptionalRule {
    suits_respawn: true,
    is_offered: false,
    ..OptionalRule::new(&RESPAWN.0, plugin)
};
/// How long a snake is off the board.
const WAIT: Duration = Duration::from_millis(1500);
/// A snake whose spot is no longer safe is shown another, and waits this much longer.
const NOTICE: Duration = Duration::from_millis(450);
const MOST_NOTICE_STEPS: u32 = 3;

fn plugin(rule: &mut RuleApp) {
    rule.capture::<Returning>();
    rule.capture::<Longest>();
    rule.on(Hook::Start, score_starting_lengths);
    rule.on(Hook::Fed, score_lengths);
    rule.on(Hook::Fed, take_off_the_board);
    rule.on(Hook::Fed, bring_back);
}

impl Rules {
    pub fn respawns(&self) -> bool {
        self.options.is_on(&RESPAWN)
    }

    /// Whether this is one round that ranks a crowd, and not a round of a match.
    pub fn is_arena(&self) -> bool {
        self.is_versus() && (self.respawns() || self.steerers.len() > MAX_ON_ONE_SCREEN)
    }
}

/// Where and when a snake that is off the board means to come back. One that has given up has none.
#[derive(Component, Clone, Copy, Debug, PartialEq, Hash)]
pub struct Returning {
    /// The snake is on the board again at the end of this step.
    pub step: u32,
    pub head: Cell,
    pub heading: Direction,
}

impl Returning {
    fn to(spot: Start, step: u32) -> Self {
        Self {
            step,
            head: spot.head,
            heading: spot.heading,
        }
    }

    fn spot(self) -> Start {
        Start {
            head: self.head,
            heading: self.heading,
        }
    }
}

/// The greatest length that a snake has reached.
#[derive(Component, Clone, Hash)]
struct Longest(u32);

fn score_starting_lengths(
    scores: Query<(Entity, &mut Score)>,
    rules: Res<Rules>,
    mut traits: ResMut<SnakeTraits>,
    mut commands: Commands,
) {
    traits.respawns = true;
    for (snake, mut score) in scores {
        score.points = rules.length;
        commands.entity(snake).insert(Longest(rules.length));
    }
}

/// This replaces the points that eating has given.
fn score_lengths(snakes: Query<(&Snake, &mut Longest, &mut Score)>) {
    for (snake, mut longest, mut score) in snakes {
        longest.0 = longest.0.max(snake.body.len() as u32);
        if score.points != longest.0 {
            score.points = longest.0;
        }
    }
}

fn take_off_the_board(
    snakes: Query<(Entity, &mut Snake, &mut TurnQueue, Has<Returning>)>,
    mut commands: Commands,
) {
    for (entity, mut snake, mut queue, is_returning) in snakes {
        if !snake.is_alive() && !snake.body.is_empty() {
            // Collision has taken the segments out of the grid already.
            for segment in snake.body.drain(..) {
                commands.entity(segment).despawn();
            }
            // These turns were meant for another place.
            queue.clear();
        }
        if queue.gives_up && is_returning {
            commands.entity(entity).remove::<Returning>();
        }
    }
}

/// Promises a spot to each snake that has none, and lays those whose time has come.
fn bring_back(
    snakes: Query<(Entity, &Snake, &TurnQueue, Option<&Returning>)>,
    seed: Res<Seed>,
    progress: Res<Progress>,
    mut ground: Ground,
    mut commands: Commands,
) {
    let now = progress.step;
    let mut due = Vec::new();
    for (entity, snake, queue, returning) in &snakes {
        let is_waiting = !snake.is_alive() && !queue.gives_up;
        if is_waiting && returning.is_none_or(|returning| returning.step <= now) {
            due.push((snake.index, entity, returning.copied()));
        }
    }
    if due.is_empty() {
        return;
    }
    due.sort_by_key(|(index, ..)| *index);

    // A promised spot counts as a head, so that no two snakes come back beside each other.
    let mut heads = vec![None; ground.rules.steerers.len()];
    for (_, snake, _, returning) in &snakes {
        heads[snake.index] = match snake.body.front() {
            Some(head) => Some(ground.pieces.cell_of(*head)),
            None => returning.map(|returning| returning.head),
        };
    }

    let steps_in = |time: Duration| (time.as_micros() / progress.step_time.as_micros()) as u32;
    let notice = steps_in(NOTICE).clamp(1, MOST_NOTICE_STEPS);
    for (index, entity, promised) in due {
        heads[index] = None;
        let scout = Scout::new(&ground.rules, ground.pieces.grid(), &heads);
        let number = (u64::from(now) << 32) | index as u64;
        let draws = stream(seed.0, Purpose::named(RESPAWN.name), number);
        let returning = match promised.map(Returning::spot) {
            None => {
                let spot = scout.lonely_spot(draws);
                let spot = spot.unwrap_or(ground.rules.starts[index]);
                Returning::to(spot, now + steps_in(WAIT))
            }
            Some(spot) if scout.is_safe(spot, 0) => {
                heads[index] = Some(spot.head);
                let snake = ground.lay(index, spot);
                commands
                    .entity(entity)
                    .insert(snake)
                    .remove::<(Returning, DiedOn)>();
                continue;
            }
            Some(spoiled) => {
                let spot = scout.spot_near(spoiled, notice);
                let spot = spot.or_else(|| scout.lonely_spot(draws));
                Returning::to(spot.unwrap_or(spoiled), now + notice)
            }
        };
        heads[index] = Some(returning.head);
        commands.entity(entity).insert(returning);
    }
}

/// The board, as a place to put a snake on.
#[derive(SystemParam)]
struct Ground<'w, 's> {
    pieces: Pieces<'w, 's>,
    rules: Res<'w, Rules>,
    servings: Query<'w, 's, (Entity, &'static Serving)>,
}

impl Ground<'_, '_> {
    fn lay(&mut self, index: usize, spot: Start) -> (Snake, Move) {
        let length = self.rules.length;
        let cells: Vec<Cell> = spots::body_on(spot, length).collect();
        for cell in &cells {
            self.clear_food(*cell);
        }
        lay_snake(index, spot.heading, &cells, length, &mut self.pieces)
    }

    /// Food gives way to a snake. An apple goes with its whole serving, and so is served anew.
    fn clear_food(&mut self, cell: Cell) {
        let Some(food) = self.pieces.grid().at(cell, Tier::Item) else {
            return;
        };
        self.pieces.despawn(food);
        let Ok((_, covered)) = self.servings.get(food) else {
            return;
        };
        for (piece, serving) in &self.servings {
            if serving == covered {
                self.pieces.despawn(piece);
            }
        }
    }
}
