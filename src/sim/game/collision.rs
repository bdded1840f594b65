//! Collision: every head is judged as if all snakes had already moved.

use bevy::prelude::*;

use super::hooks::run_hooks;
use super::{
    Crash, DiedOn, Edible, Grid, Hook, Move, Obstacle, Pieces, Progress, Segment, Snake,
    SnakeTraits, Solid, Step, Tier,
};
use crate::sim::rules::Cell;
use crate::sim::rules::options::MAX_SNAKES;

pub(super) fn plugin(app: &mut App) {
    let systems = (
        judge_moves,
        run_hooks(Hook::Judge..=Hook::Reprieve),
        kill_crashed,
    );
    app.add_message::<Crashed>()
        .add_systems(FixedUpdate, systems.chain().in_set(Step::Collision));
}

#[derive(Message, Clone, Copy)]
pub struct Crashed(pub Crash);

#[derive(Clone, Copy)]
struct Plan {
    snake: usize,
    from: Cell,
    to: Cell,
    leaving_tail: Option<Entity>,
    solid: Option<Solid>,
}

fn judge_moves(
    mut snakes: Query<(&Snake, &mut Move)>,
    segments: Query<&Segment>,
    items: Query<AnyOf<(&Solid, &Edible)>>,
    (grid, traits): (Res<Grid>, Res<SnakeTraits>),
) {
    let mut plans = [None; MAX_SNAKES];
    for (snake, mut next) in &mut snakes {
        let Some(to) = next.to else { continue };
        let item = grid
            .at(to, Tier::Item)
            .and_then(|item| items.get(item).ok());
        let (solid, edible) = item.unwrap_or_default();
        next.grows = snake.growing > 0 || edible.is_some_and(|edible| edible.is_apple);
        plans[snake.index] = Some(Plan {
            snake: snake.index,
            from: next.from,
            to,
            leaving_tail: (!next.grows).then(|| snake.tail()),
            solid: solid.copied(),
        });
    }
    for (snake, mut next) in &mut snakes {
        if let Some(plan @ Plan { to: cell, .. }) = plans[snake.index] {
            let obstacle = obstacle(plan, &plans, &grid, &traits, &segments);
            next.crash = next
                .crash
                .or(obstacle.map(|obstacle| Crash { obstacle, cell }));
        }
    }
}

fn obstacle(
    plan: Plan,
    plans: &[Option<Plan>],
    grid: &Grid,
    traits: &SnakeTraits,
    segments: &Query<&Segment>,
) -> Option<Obstacle> {
    let plans = || plans.iter().flatten();
    let meets =
        |other: &Plan| other.to == plan.to || (other.to == plan.from && other.from == plan.to);
    if !grid.board().contains(plan.to) {
        return Some(Obstacle::Edge);
    } else if let Some(Solid(name)) = plan.solid {
        return Some(Obstacle::Solid(name));
    } else if plans().any(|other| other.snake != plan.snake && meets(other)) {
        return Some(Obstacle::HeadOn);
    } else if traits.can_cross(plan.to) {
        return None;
    }
    let stays = |segment: &Entity| plans().all(|any| any.leaving_tail != Some(*segment));
    let hit = grid.all_at(plan.to, Tier::Segment).find(stays)?;
    match segments.get(hit).ok()?.snake == plan.snake {
        true => Some(Obstacle::Itself),
        false => Some(Obstacle::OtherSnake),
    }
}

fn kill_crashed(
    mut snakes: Query<(Entity, &mut Snake, &mut Move)>,
    (mut pieces, progress): (Pieces, Res<Progress>),
    mut crashes: MessageWriter<Crashed>,
    mut commands: Commands,
) {
    for (entity, mut snake, mut next) in &mut snakes {
        let Some(crash) = next.crash else { continue };
        next.to = None;
        snake.death = Some(crash);
        commands.entity(entity).insert(DiedOn(progress.step));
        for segment in &snake.body {
            pieces.lift(*segment);
        }
        crashes.write(Crashed(crash));
    }
}
