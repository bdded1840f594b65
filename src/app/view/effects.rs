//! Brief bursts for eating, crashing, winning and what rules do.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::{Art, Awake, Draw, Layer, Picture, ReducedMotion, Role, centre};
use crate::sim::game::{Ate, Crashed, Cue, Ended, InGame};
use crate::sim::rules::Rules;

/// Spreads any number of specks evenly, with no need for a random stream.
const GOLDEN_TURN: f32 = 0.381_966;
const MOST_SPECKS: usize = 200;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (throw_specks, fly_specks).chain().in_set(Draw::Board),
    );
}

#[derive(Component)]
#[require(InGame)]
pub struct Speck {
    from: Vec2,
    flight: Vec2,
    size: f32,
    seconds: f32,
    /// From 0 to 1.
    age: f32,
}

fn throw_specks(
    mut meals: MessageReader<Ate>,
    mut cues: MessageReader<Cue>,
    mut crashes: MessageReader<Crashed>,
    mut endings: MessageReader<Ended>,
    specks: Query<(), With<Speck>>,
    (rules, reduced): (Res<Rules>, Res<ReducedMotion>),
    mut art: Art,
    mut commands: Commands,
) {
    let mut room = if reduced.0 {
        0
    } else {
        MOST_SPECKS.saturating_sub(specks.count())
    };
    // `reach` is in cells.
    let mut burst = |from: Vec2, count: usize, reach: f32, seconds: f32, colours: &[Role]| {
        for number in 0..count.min(room) {
            let spread = (number as f32 * GOLDEN_TURN * 1.7).fract();
            let way = Vec2::from_angle(TAU * GOLDEN_TURN * number as f32 + from.x);
            let flight = way * reach * (0.45 + 0.55 * spread);
            let size = (0.3 - 0.12 * spread) * (reach / 6.0).max(1.0);
            let color = art.palette.colour(colours[number % colours.len()]);
            let speck = Speck {
                from,
                flight,
                size,
                seconds,
                age: 0.0,
            };
            commands.spawn((
                speck,
                Sprite {
                    color,
                    ..art.sprite("disc")
                },
            ));
            room -= 1;
        }
    };
    for meal in meals.read() {
        let flesh = Picture::from(meal.drawn_as.name).main_colour();
        burst(centre(meal.cell), 9, 1.4, 0.4, &[flesh, flesh, Role::Leaf]);
    }
    for (cell, drawing) in cues.read().filter_map(|cue| cue.burst) {
        burst(
            centre(cell),
            6,
            1.0,
            0.45,
            &[Picture::from(drawing).main_colour()],
        );
    }
    for Crashed(crash) in crashes.read() {
        burst(centre(crash.cell), 14, 2.0, 0.55, &[Role::Alarm, Role::Rim]);
    }
    for _ in endings.read().filter(|ended| ended.is_cheered(&rules)) {
        let half = vec2(rules.board.width as f32, -rules.board.height as f32) / 2.0;
        let colours = [Role::Gold, Role::Apple, Role::Body, Role::Text];
        burst(half, 70, half.length(), 1.2, &colours);
    }
}

fn fly_specks(
    specks: Query<(Entity, &mut Speck, &mut Transform)>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    for (entity, mut speck, mut transform) in specks {
        let left = 1.0 - speck.age;
        let at = speck.from + speck.flight * (1.0 - left.powi(3));
        *transform = Layer::Effect
            .at(at)
            .with_scale(Vec3::splat(speck.size * left.sqrt()));
        speck.age += awake.frame_seconds / speck.seconds;
        awake.stay();
        if speck.age >= 1.0 {
            commands.entity(entity).despawn();
        }
    }
}
