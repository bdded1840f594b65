//! A level's par, and the display that shows it: the goal, and three stars that drain step by step.

use bevy::prelude::*;

use super::eligible_games::campaign_game;
use crate::app::hud::{Readout, Readouts, readout};
use crate::app::session::{Attempt, Entering};
use crate::app::states::Screen;
use crate::app::store::MOST_STARS;
use crate::app::ui::{Decoration, Say, Ui, Widget, centred};
use crate::sim::game::modes::target::TARGET;
use crate::sim::game::{Outcome, Progress, Seed};
use crate::sim::pilot::Par;
use crate::words::{phrase, tr};

/// On a narrow screen, a second line of readouts has to fit under the stars.
const STAR_HEIGHT: f32 = 24.0;
/// A star's drawing reaches this far up its square. One that is about to go still shows its legs.
const FULL_PERCENT: f32 = 94.0;
const NEARLY_EMPTY_PERCENT: f32 = 42.0;

pub(super) fn plugin(app: &mut App) {
    // The display is also spawned anew for a player who comes back from the replay.
    let on_entering = (
        set_par.in_set(Entering::Stars),
        replace_readouts.after(Entering::Medals),
    );
    app.add_systems(OnEnter(Screen::Play), on_entering)
        .add_systems(Update, drain_stars.in_set(Ui::Describe));
}

/// Beside an `Attempt` at a campaign's level, with the par of the game on the board.
#[derive(Component)]
pub struct GamePar(pub Par);

/// The golden part of the first, second or third star, which is cut off at this node's height.
#[derive(Component)]
pub struct StarGauge(pub u8);

/// The names of three drawings, of which this many are full stars.
pub(super) fn star_pictures(stars: u8) -> Vec<&'static str> {
    let mut pictures = vec!["icon-star"; stars.into()];
    pictures.resize(MOST_STARS.into(), "icon-no-star");
    pictures
}

fn set_par(attempt: Single<(Entity, &mut Attempt)>, seed: Res<Seed>, mut commands: Commands) {
    let (entity, mut attempt) = attempt.into_inner();
    if campaign_game(&attempt.rules).is_none() {
        return;
    }
    let par = Par::of(&attempt.rules, seed.0);
    attempt.prize = Some(phrase!(
        "stars-par",
        three = par.three_stars,
        two = par.two_stars
    ));
    commands.entity(entity).insert(GamePar(par));
}

fn replace_readouts(
    attempt: Single<&Attempt, With<GamePar>>,
    readouts: Single<Entity, With<Readouts>>,
    usual_readouts: Query<Entity, With<Readout>>,
    mut commands: Commands,
) {
    for usual in &usual_readouts {
        commands.entity(usual).despawn();
    }
    let target = attempt.rules.options.get(&TARGET).unwrap_or(0);
    let mut readouts = Widget::of(&mut commands, *readouts);
    let mut goal = readout(&mut readouts, "apple").with(Readout::Target(target));
    let mut stars = goal.child(Node {
        margin: UiRect::left(px(12)),
        ..centred(FlexDirection::Row, 2.0)
    });
    for star in 1..=MOST_STARS {
        draining_star(&mut stars, star);
    }
    let goal = goal.entity;
    readouts.move_child(goal, 0);
}

fn draining_star(stars: &mut Widget, star: u8) {
    let mut holder = stars.child(Node::default());
    holder.icon("icon-no-star", STAR_HEIGHT);
    let at_the_bottom = Node {
        position_type: PositionType::Absolute,
        bottom: px(0),
        width: px(STAR_HEIGHT),
        ..default()
    };
    let gauge = Node {
        overflow: Overflow::clip(),
        ..at_the_bottom.clone()
    };
    holder
        .child((StarGauge(star), gauge))
        .icon("icon-star", STAR_HEIGHT)
        .with((Decoration, at_the_bottom));
}

fn drain_stars(
    gauges: Query<(&StarGauge, &mut Node)>,
    par: Single<&GamePar>,
    progress: Res<Progress>,
    mut say: MessageWriter<Say>,
    mut last_stars: Local<u8>,
) {
    if gauges.is_empty() {
        return;
    }
    let GamePar(par) = **par;
    let stars = par.stars(progress.step);
    if stars < *last_stars {
        say.write(Say::News(tr!("star-count", count = stars)));
    }
    *last_stars = stars;

    for (&StarGauge(star), mut node) in gauges {
        let mut height = 0.0;
        if star <= stars && progress.outcome == Outcome::Won(0) {
            height = FULL_PERCENT;
        } else if star <= stars {
            let share = share_left(par, star, progress.step);
            height = NEARLY_EMPTY_PERCENT.lerp(FULL_PERCENT, share);
        }
        if node.height != percent(height) {
            node.height = percent(height);
        }
    }
}

/// The third star drains first, and then the second. Any win earns the first.
fn share_left(par: Par, star: u8, step: u32) -> f32 {
    let (first_step, last_step) = match star {
        3 => (0, par.three_stars),
        2 => (par.three_stars, par.two_stars),
        _ => return 1.0,
    };
    let drained_steps = step.saturating_sub(first_step);
    1.0 - drained_steps as f32 / (last_step - first_step).max(1) as f32
}
