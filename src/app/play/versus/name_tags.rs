//! Says whose snake is whose before a round, and with what they steer.

use bevy::prelude::*;

use crate::app::play::common::words::{device_name, snake_name};
use crate::app::play::common::{Attempt, KeepClear, Tag};
use crate::app::settings::Settings;
use crate::app::states::Phase;
use crate::app::ui::{Caption, Ui};
use crate::sim::game::{Move, Progress, Score, Snake};
use crate::sim::rules::Direction;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Phase::Ready), spawn_tags)
        .add_systems(OnEnter(Phase::Countdown), spawn_tags)
        .add_systems(Update, name_snakes.in_set(Ui::Describe));
}

/// With the index of its snake.
#[derive(Component)]
#[require(KeepClear)]
struct NameTag(usize);

fn spawn_tags(
    snakes: Query<(&Snake, &Move), With<Score>>,
    progress: Res<Progress>,
    phase: Res<State<Phase>>,
    mut commands: Commands,
) {
    for (snake, made) in snakes
        .iter()
        .filter(|_| snakes.count() > 1 && progress.step == 0)
    {
        // Clear of the body, whose pattern the tag is there to explain.
        let side = if snake.heading == Direction::Down {
            Vec2::Y
        } else {
            Vec2::NEG_Y
        };
        commands.spawn((
            NameTag(snake.index),
            Tag::beside(made.from, side),
            DespawnOnExit(**phase),
        ));
    }
}

fn name_snakes(
    tags: Query<(&NameTag, &mut Caption)>,
    attempt: Single<&Attempt>,
    settings: Res<Settings>,
) {
    let seats = attempt.rules.steerers.len();
    for (&NameTag(snake), mut caption) in tags.into_iter().filter(|(tag, _)| tag.0 < seats) {
        let name = snake_name(&attempt.rules, snake);
        caption.set_if_neq(Caption(match attempt.seats.device_of(snake) {
            Some(device) => format!("{name} · {}", device_name(device, &settings.keys)),
            None => name,
        }));
    }
}
