//! Says whose snake is whose before a round, and with what they steer.

use bevy::prelude::*;

use super::floating::KeepClear;
use super::tags::spawn_tag;
use crate::app::session::Attempt;
use crate::app::settings::Settings;
use crate::app::states::Phase;
use crate::app::steering::{Seats, controller_name};
use crate::app::ui::{Caption, Layout, Ui};
use crate::app::view::Framing;
use crate::sim::game::{Move, Progress, Score, Snake};
use crate::sim::rules::{Direction, Rules};
use crate::words::snakes::{is_yours, snake_name};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Phase::Ready), spawn_tags)
        .add_systems(OnEnter(Phase::Countdown), spawn_tags)
        .add_systems(Update, name_snakes.in_set(Ui::Describe));
}

#[derive(Component)]
#[require(KeepClear)]
struct NameTag {
    /// The index of the snake that is named.
    snake: usize,
}

/// Only a snake with a `Score` is somebody's own. A mirror twin has none.
fn spawn_tags(
    snakes: Query<(&Snake, &Move), With<Score>>,
    rules: Res<Rules>,
    progress: Res<Progress>,
    phase: Res<State<Phase>>,
    framing: Res<Framing>,
    mut commands: Commands,
) {
    let has_begun = progress.step > 0;
    if snakes.count() < 2 || has_begun {
        return;
    }
    for (snake, last_move) in &snakes {
        // In the arena every snake has its name on it, so only those who share a screen need more.
        let shares_screen = rules.is_steered_here(snake.index) && !is_yours(&rules, snake.index);
        if rules.is_arena() && !shares_screen {
            continue;
        }
        // The tag stays clear of the body, whose pattern it is there to explain.
        let side = if snake.heading == framing.on_board(Direction::Down) {
            Vec2::Y
        } else {
            Vec2::NEG_Y
        };
        spawn_tag(&mut commands, last_move.from, side)
            .with((NameTag { snake: snake.index }, DespawnOnExit(*phase.get())));
    }
}

fn name_snakes(
    tags: Query<(&NameTag, &mut Caption)>,
    attempt: Single<&Attempt>,
    seats: Single<&Seats>,
    settings: Res<Settings>,
    layout: Res<Layout>,
) {
    for (tag, mut caption) in tags {
        // For one frame, the tags can be those of an earlier attempt with more snakes.
        if tag.snake >= attempt.rules.steerers.len() {
            continue;
        }
        let mut words = snake_name(&attempt.rules, tag.snake);
        if let Some(controller) = seats.controller_of(tag.snake) {
            let controller = controller_name(controller, &settings.keys, &layout);
            words = format!("{words} · {controller}");
        }
        caption.set_if_neq(Caption(words));
    }
}
