//! Collision: every head is judged as if all snakes had already moved.

use bevy::prelude::*;

use super::{Grid, Hook, Move, Occupant, Pieces, Segment, Snake, Step};
use crate::rules::Cell;
use crate::rules::options::MAX_SNAKES;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Crashed>().add_systems(
        FixedUpdate,
        (
            judge_moves.before(Hook::Reprieve),
            kill_crashed.after(Hook::Reprieve),
        )
            .in_set(Step::Collision),
    );
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Edge,
    Wall,
    Itself,
    OtherSnake,
    HeadOn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Crash {
    pub obstacle: Obstacle,
    /// The cell that the head tried to enter.
    pub cell: Cell,
}

#[derive(Message, Clone, Copy)]
pub struct Crashed(pub Crash);

#[derive(Clone, Copy)]
struct Plan {
    snake: Entity,
    from: Cell,
    to: Cell,
    leaving_tail: Option<Entity>,
}

fn judge_moves(
    mut snakes: Query<(Entity, &Snake, &mut Move)>,
    segments: Query<&Segment>,
    grid: Res<Grid>,
) {
    let mut plans = [None; MAX_SNAKES];
    for (entity, snake, mut next) in &mut snakes {
        let Some(to) = next.to else { continue };
        next.grows = snake.growing > 0 || matches!(grid.at(to), Some(Occupant::Apple(_)));
        let leaving_tail = (!next.grows).then(|| snake.tail());
        plans[snake.index] = Some(Plan {
            snake: entity,
            from: next.from,
            to,
            leaving_tail,
        });
    }
    for (_, snake, mut next) in &mut snakes {
        let Some(plan) = plans[snake.index] else {
            continue;
        };
        next.crash = obstacle(plan, &plans, &grid, &segments).map(|obstacle| Crash {
            obstacle,
            cell: plan.to,
        });
    }
}

fn obstacle(
    plan: Plan,
    plans: &[Option<Plan>],
    grid: &Grid,
    segments: &Query<&Segment>,
) -> Option<Obstacle> {
    let plans = || plans.iter().flatten();
    let meets =
        |other: &Plan| other.to == plan.to || (other.to == plan.from && other.from == plan.to);
    match grid.at(plan.to) {
        _ if !grid.board().contains(plan.to) => Some(Obstacle::Edge),
        Some(Occupant::Wall(_)) => Some(Obstacle::Wall),
        _ if plans().any(|other| other.snake != plan.snake && meets(other)) => {
            Some(Obstacle::HeadOn)
        }
        Some(Occupant::Segment(hit)) if plans().all(|any| any.leaving_tail != Some(hit)) => {
            let own = segments
                .get(hit)
                .is_ok_and(|segment| segment.snake == plan.snake);
            Some(if own {
                Obstacle::Itself
            } else {
                Obstacle::OtherSnake
            })
        }
        _ => None,
    }
}

fn kill_crashed(
    mut snakes: Query<(&mut Snake, &mut Move)>,
    mut pieces: Pieces,
    mut crashes: MessageWriter<Crashed>,
) {
    for (mut snake, mut next) in &mut snakes {
        let Some(crash) = next.crash else { continue };
        next.to = None;
        snake.death = Some(crash);
        for segment in &snake.body {
            pieces.lift(*segment);
        }
        crashes.write(Crashed(crash));
    }
}
