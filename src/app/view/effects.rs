//! Brief bursts of specks for eating, crashing, winning and what rules do.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::{Art, Awake, Draw, Framing, Layer, Picture, ReducedMotion, Role, centre};
use crate::sim::game::{Ate, Crashed, Cue, Ended, InGame};
use crate::sim::rules::Rules;

/// Turning by this part of a circle spreads any number of specks evenly, as it does a sunflower's
/// seeds. So no random numbers are needed.
const GOLDEN_TURN: f32 = 0.381_966;
/// The distances of specks advance by this part of their range, out of step with their angles.
const DISTANCE_STEP: f32 = GOLDEN_TURN * 1.7;
/// The nearest speck flies this part of a burst's reach.
const SHORTEST_FLIGHT: f32 = 0.45;
const NEAR_SPECK_CELLS: f32 = 0.3;
const FAR_SPECK_CELLS: f32 = 0.18;
/// A burst that reaches further than this has larger specks.
const WIDE_BURST_CELLS: f32 = 6.0;
/// A burst that starts further than this outside the view is left out.
const UNSEEN_CELLS: f32 = 2.0;
const MOST_SPECKS: usize = 200;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<IsRecordRun>();
    app.add_systems(
        Update,
        (throw_specks, fly_specks).chain().in_set(Draw::Board),
    );
}

/// Whether the run on the board has beaten the player's best. Its end is then celebrated.
#[derive(Resource, Default)]
pub struct IsRecordRun(pub bool);

#[derive(Component)]
#[require(InGame)]
pub struct Speck {
    from: Vec2,
    /// The way from where the speck starts to where it ends.
    flight: Vec2,
    size: f32,
    seconds: f32,
    /// This runs from 0 to 1 over the speck's life.
    age: f32,
}

struct Burst {
    from: Vec2,
    specks: usize,
    reach_cells: f32,
    seconds: f32,
    /// The specks take these colours in turn.
    colours: Vec<Role>,
}

impl Burst {
    fn of_meal(meal: &Ate) -> Self {
        let flesh = Picture::from(meal.drawn_as.name).main_colour();
        Self {
            from: centre(meal.cell),
            specks: 9,
            reach_cells: 1.4,
            seconds: 0.4,
            colours: vec![Role::Bone, Role::Leaf, Role::Bone, flesh],
        }
    }

    fn of_cue(cue: &Cue) -> Option<Self> {
        let (cell, drawing) = cue.burst?;
        Some(Self {
            from: centre(cell),
            specks: 6,
            reach_cells: 1.0,
            seconds: 0.45,
            colours: vec![Picture::from(drawing).main_colour()],
        })
    }

    fn of_crash(Crashed { crash, .. }: &Crashed) -> Self {
        Self {
            from: centre(crash.culprit),
            specks: 14,
            reach_cells: 2.0,
            seconds: 0.55,
            colours: vec![Role::Alarm, Role::Rim],
        }
    }

    /// Confetti flies from the middle of the board to its corners.
    fn of_knock_out(Crashed { crash, .. }: &Crashed) -> Self {
        Self {
            from: centre(crash.cell),
            specks: 30,
            reach_cells: 5.0,
            seconds: 0.8,
            colours: vec![Role::Gold, Role::Gold, Role::Shine],
        }
    }

    /// Confetti flies from the middle of the view to its corners.
    fn of_win(view: Rect) -> Self {
        Self {
            from: view.center(),
            specks: 70,
            reach_cells: view.half_size().length(),
            seconds: 1.2,
            colours: vec![Role::Gold, Role::Apple, Role::Body, Role::Text],
        }
    }

    fn speck(&self, number: usize) -> Speck {
        let farness = (number as f32 * DISTANCE_STEP).fract();
        // Adding the column makes bursts on different cells look different.
        let way = Vec2::from_angle(TAU * GOLDEN_TURN * number as f32 + self.from.x);
        let enlargement = (self.reach_cells / WIDE_BURST_CELLS).max(1.0);
        Speck {
            from: self.from,
            flight: way * self.reach_cells * SHORTEST_FLIGHT.lerp(1.0, farness),
            size: NEAR_SPECK_CELLS.lerp(FAR_SPECK_CELLS, farness) * enlargement,
            seconds: self.seconds,
            age: 0.0,
        }
    }
}

/// A `MessageReader` gives each system the messages that it has not seen yet. The game writes them
/// without knowing who listens.
fn throw_specks(
    mut meals: MessageReader<Ate>,
    mut cues: MessageReader<Cue>,
    mut crashes: MessageReader<Crashed>,
    mut endings: MessageReader<Ended>,
    specks: Query<(), With<Speck>>,
    rules: Res<Rules>,
    framing: Res<Framing>,
    is_record: Res<IsRecordRun>,
    reduced_motion: Res<ReducedMotion>,
    mut art: Art,
    mut commands: Commands,
) {
    let mut bursts: Vec<Burst> = meals.read().map(Burst::of_meal).collect();
    bursts.extend(cues.read().filter_map(Burst::of_cue));
    for crashed in crashes.read() {
        bursts.push(Burst::of_crash(crashed));
        if rules.is_arena() && crashed.by.is_some_and(|by| rules.is_steered_here(by)) {
            bursts.push(Burst::of_knock_out(crashed));
        }
    }
    for ended in endings.read() {
        if ended.is_cheered(&rules) || is_record.0 {
            bursts.push(Burst::of_win(framing.seen()));
        }
    }
    if reduced_motion.0 {
        return;
    }

    let in_sight = framing.seen().inflate(UNSEEN_CELLS);
    bursts.retain(|burst| in_sight.contains(burst.from));
    let mut room = MOST_SPECKS.saturating_sub(specks.count());
    for burst in bursts {
        let count = burst.specks.min(room);
        room -= count;
        for number in 0..count {
            let mut sprite = art.sprite("disc");
            sprite.color = art
                .palette
                .colour(burst.colours[number % burst.colours.len()]);
            commands.spawn((burst.speck(number), sprite));
        }
    }
}

/// A speck starts fast, and slows and shrinks as it ages.
fn fly_specks(
    specks: Query<(Entity, &mut Speck, &mut Transform)>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    for (entity, mut speck, mut transform) in specks {
        let life_left = 1.0 - speck.age;
        let point = speck.from + speck.flight * (1.0 - life_left.powi(3));
        let size = speck.size * life_left.sqrt();
        *transform = Layer::Effect.at(point).with_scale(Vec3::splat(size));
        speck.age += awake.frame_seconds / speck.seconds;
        awake.stay();
        if speck.age >= 1.0 {
            commands.entity(entity).despawn();
        }
    }
}
