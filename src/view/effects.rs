//! Brief bursts for eating, crashing and winning.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::sketch::Sketch;
use super::{Awake, Draw, Layer, Palette, Role, centre};
use crate::game::{Ate, Crashed, Ended, Game, NewGame};

/// Spreads any number of specks evenly, with no need for a random stream.
const GOLDEN_TURN: f32 = 0.381_966;
const MOST_SPECKS: usize = 200;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Specks>()
        .init_resource::<Calm>()
        .init_resource::<Quiet>();
    app.add_systems(NewGame, |mut specks: ResMut<Specks>| specks.0.clear());
    app.add_systems(
        Update,
        (throw_specks, draw_specks).chain().in_set(Draw::Board),
    );
}

/// Motion is reduced: only what the game itself needs moves.
#[derive(Resource, Default, PartialEq)]
pub struct Calm(pub bool);

/// The game on the board is a backdrop, and makes no sound.
#[derive(Resource, Default, PartialEq)]
pub struct Quiet(pub bool);

struct Speck {
    from: Vec2,
    flight: Vec2,
    size: f32,
    colour: Color,
    seconds: f32,
    /// From 0 to 1.
    age: f32,
}

#[derive(Resource, Default)]
struct Specks(Vec<Speck>);

impl Specks {
    /// `reach` is in cells.
    fn burst(&mut self, from: Vec2, count: usize, reach: f32, seconds: f32, colours: &[Color]) {
        for number in 0..count.min(MOST_SPECKS - self.0.len()) {
            let spread = (number as f32 * GOLDEN_TURN * 1.7).fract();
            let flight = Vec2::from_angle(TAU * GOLDEN_TURN * number as f32 + from.x)
                * reach
                * (0.45 + 0.55 * spread);
            let size = (0.3 - 0.12 * spread) * (reach / 6.0).max(1.0);
            self.0.push(Speck {
                from,
                flight,
                size,
                colour: colours[number % colours.len()],
                seconds,
                age: 0.0,
            });
        }
    }
}

fn throw_specks(
    mut meals: MessageReader<Ate>,
    mut crashes: MessageReader<Crashed>,
    mut endings: MessageReader<Ended>,
    game: Res<Game>,
    palette: Res<Palette>,
    calm: Res<Calm>,
    mut specks: ResMut<Specks>,
) {
    let colour = |role| palette.colour(role);
    for meal in meals.read() {
        let flesh = colour(if meal.golden { Role::Gold } else { Role::Apple });
        specks.burst(
            centre(meal.cell),
            9,
            1.4,
            0.4,
            &[flesh, flesh, colour(Role::Leaf)],
        );
    }
    for Crashed(crash) in crashes.read() {
        specks.burst(
            centre(crash.cell),
            14,
            2.0,
            0.55,
            &[colour(Role::Alarm), colour(Role::Rim)],
        );
    }
    for _ in endings
        .read()
        .filter(|Ended(outcome)| outcome.winner().is_some())
    {
        let half = vec2(game.board.width as f32, -game.board.height as f32) / 2.0;
        specks.burst(
            half,
            70,
            half.length(),
            1.2,
            &[Role::Gold, Role::Apple, Role::Body, Role::Text].map(colour),
        );
    }
    if calm.0 {
        specks.0.clear();
    }
}

fn draw_specks(mut specks: ResMut<Specks>, mut awake: ResMut<Awake>, mut sketch: ResMut<Sketch>) {
    specks.0.retain(|speck| speck.age < 1.0);
    for speck in &mut specks.0 {
        let left = 1.0 - speck.age;
        let at = speck.from + speck.flight * (1.0 - left.powi(3));
        sketch
            .draw(
                "disc",
                Layer::Effect
                    .at(at)
                    .with_scale(Vec3::splat(speck.size * left.sqrt())),
            )
            .tint = speck.colour;
        speck.age += awake.frame_seconds / speck.seconds;
        awake.stay();
    }
}
