//! Shows the modes that the player has not met before, each in a small film on the start card.
//!
//! The autopilot plays the film's game in a world of its own. The real game waits meanwhile, and
//! starts at the first press as always.

use bevy::prelude::*;

use super::card_fit::ModeFilm;
use super::start_card::{StartPictures, word_start_card};
use crate::app::session::Attempt;
use crate::app::settings::Settings;
use crate::app::states::{Menu, Screen};
use crate::app::steering::Seats;
use crate::app::ui::{Layout, Ui, Widget};
use crate::app::view::{Art, Awake, Canvas, ReducedMotion, Studio, image};
use crate::sim::game::modes::{OptionalRule, modes};
use crate::sim::game::{Glow, Grid, Move, Tier};
use crate::sim::pilot;
use crate::sim::rules::options::{AUTOPILOT, SIZE};
use crate::sim::rules::{OptionValue, Options, Rules};
use crate::sim::setup::resolve;
use crate::sim::simulation::Simulation;

const BOARD: (i32, i32) = (10, 7);
const CELL_UNITS: f32 = 15.0;
const SEED: u64 = 1;
const STEP_SECONDS: f32 = 0.2;
/// The film stops after this many steps, so that a waiting game can sleep.
const STEPS: u32 = 75;
/// With reduced motion, only the picture of this step is shown.
const STILL_STEP: u32 = 20;
/// A mode counts as met once its film has been in sight for this long.
const MET_SECONDS: f32 = 3.0;
/// After this long, a film makes way for that of the next new mode.
const TURN_SECONDS: f32 = 6.0;

pub(super) fn plugin(app: &mut App) {
    // By this stage the palette is that of the new game.
    let systems = (begin_lesson.before(word_start_card), play_lesson)
        .chain()
        .in_set(Ui::Describe);
    let is_in_sight = || in_state(Screen::Play).and_then(in_state(Menu::None));
    app.add_systems(Update, systems.run_if(is_in_sight()))
        .add_systems(PostUpdate, count_as_met.run_if(is_in_sight()));
}

/// The node that shows the film.
#[derive(Component)]
pub struct Lesson {
    game: Simulation,
    studio: Studio,
    seconds_shown: f32,
}

/// The first mode of a game that the player has not been shown.
fn new_mode(rules: &Rules, settings: &Settings) -> Option<&'static OptionalRule> {
    modes()
        .find(|mode| mode.is_in(&rules.options) && !settings.modes_met.contains(mode.option.name))
}

fn begin_lesson(
    pictures: Single<Entity, With<StartPictures>>,
    films: Query<(Entity, &Lesson)>,
    attempt: Single<(&Attempt, &Seats)>,
    settings: Res<Settings>,
    layout: Res<Layout>,
    art: Art,
    mut commands: Commands,
) -> Result {
    let (attempt, seats) = *attempt;
    let Some(mode) = new_mode(&attempt.rules, &settings) else {
        return Ok(());
    };
    if seats.are_shared() {
        return Ok(());
    }
    for (film, lesson) in &films {
        if lesson.seconds_shown < TURN_SECONDS {
            return Ok(());
        }
        commands.entity(film).despawn();
    }
    let mut options = Options::default().with(&SIZE, BOARD).with(&AUTOPILOT, true);
    options.set_value(mode.option, Some(OptionValue::Switch(true)));
    let rules = resolve(&options.into())?;
    let cell_px = (CELL_UNITS * layout.px_per_unit).round() as i32;
    let studio = Studio::bare(&rules.board, cell_px, &art.palette);
    let mut game = Simulation::new(pilot::plugin);
    game.start(rules, SEED);

    let node = Node {
        margin: px(4).vertical(),
        ..default()
    };
    let lesson = Lesson {
        game,
        studio,
        seconds_shown: 0.0,
    };
    Widget::of(&mut commands, *pictures).child((
        ModeFilm(mode),
        lesson,
        node,
        ImageNode::default(),
    ));
    Ok(())
}

fn play_lesson(
    lesson: Single<(&mut Lesson, &mut ImageNode)>,
    reduced_motion: Res<ReducedMotion>,
    mut art: Art,
    mut awake: ResMut<Awake>,
) {
    let (mut lesson, mut picture) = lesson.into_inner();
    let is_new = lesson.is_added();
    let Lesson {
        game,
        studio,
        seconds_shown,
    } = &mut *lesson;
    *seconds_shown += awake.frame_seconds;
    if *seconds_shown < TURN_SECONDS {
        awake.stay();
    }
    let mut wanted_step = STILL_STEP;
    if !reduced_motion.0 {
        wanted_step = ((*seconds_shown / STEP_SECONDS) as u32).min(STEPS);
        if wanted_step < STEPS {
            awake.stay();
        }
    }
    let shown_step = game.progress().step;
    while game.progress().step < wanted_step && game.progress().can_step() {
        game.step();
    }
    if (is_new || game.progress().step != shown_step)
        && let Some(mut canvas) = studio.shoot(&game.world, &art)
    {
        darken(&mut canvas, &mut game.world);
        picture.image = art.keep(image(
            canvas.size.as_uvec2(),
            canvas.pixels.into_flattened(),
        ));
    }
}

/// A shared picture has the lights on, but a film of Darkness must not.
fn darken(canvas: &mut Canvas, game: &mut World) {
    let mut glowing = game.query::<(&Move, &Glow)>();
    let Ok((last_move, &Glow(tenths))) = glowing.single(game) else {
        return;
    };
    let head = last_move.head();
    let grid = game.resource::<Grid>();
    let cell_px = canvas.size.x / grid.board().width;
    for cell in grid.board().cells() {
        let distance = ivec2(cell.x - head.x, cell.y - head.y).as_vec2().length();
        // This board is about half as large as a real one, and so is the light on it.
        let is_lit = 20.0 * distance <= tenths as f32 || grid.at(cell, Tier::Item).is_some();
        if !is_lit {
            canvas.fill(
                ivec2(cell.x, cell.y) * cell_px,
                IVec2::splat(cell_px),
                Color::BLACK,
            );
        }
    }
}

/// A player who starts at once has not seen the film, and is shown it again before the next game.
fn count_as_met(film: Single<(&Lesson, &ModeFilm)>, mut settings: ResMut<Settings>) {
    let (lesson, ModeFilm(mode)) = *film;
    let name = mode.option.name;
    if lesson.seconds_shown >= MET_SECONDS && !settings.modes_met.contains(name) {
        settings.modes_met.insert(name.into());
    }
}
