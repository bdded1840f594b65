//! Racing a replay: a game with its rules and seed, and the recorded snake alongside as a ghost.

mod ghost_name;
mod opponent;

use std::cmp::Ordering;
use std::sync::Arc;

use bevy::prelude::*;

use self::ghost_name::spawn_name_tag;
use self::opponent::Opponent;
use crate::app::hud::{Readouts, readout};
use crate::app::session::{
    Attempt, Entering, Judging, PlayedThrough, Playthrough, Race, Verdict, VerdictStage,
};
use crate::app::states::{Phase, Screen};
use crate::app::store::Friends;
use crate::app::ui::{CaptionPhrase, Notice, Ui, ValueText, Widget};
use crate::app::view::Ghost;
use crate::sim::game::Score;
use crate::sim::replay::{Playback, Replay};
use crate::sim::rules::options::{AUTOPILOT, PLAYERS, RIVALS, SEED};
use crate::sim::setup::resolve;
use crate::words::tr;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(ghost_name::plugin)
        .add_observer(begin_race)
        .add_observer(start_check)
        .add_observer(show_ghost)
        .add_systems(OnEnter(Screen::Play), bring_ghost.in_set(Entering::Race))
        .add_systems(OnExit(Screen::Play), remove_ghost)
        .add_systems(Judging, judge_race.in_set(VerdictStage::Race))
        .add_systems(
            Update,
            show_lead
                .in_set(Ui::Describe)
                .run_if(resource_exists::<Ghost>),
        );
}

/// Beside an `Attempt` that races this run.
#[derive(Component)]
pub struct Racing(pub Arc<Replay>);

/// Shows a ghost in the game that has just been started.
#[derive(Event)]
pub struct ShowGhost(pub Arc<Replay>);

/// Marks the readout that says how far the player is ahead of the ghost.
#[derive(Component)]
struct LeadReadout;

fn begin_race(race: On<Race>, mut commands: Commands) {
    let replay = &race.0;
    let mut setup = replay.rules.setup.clone();
    setup.options.set(&SEED, replay.seed);
    setup.options.set(&AUTOPILOT, false);
    setup.options.set(&PLAYERS, 1);
    setup.options.set(&RIVALS, 0);
    match resolve(&setup) {
        Ok(mut rules) => {
            // Under another edition, the pieces could lie elsewhere than the ghost's did.
            rules.edition = replay.rules.edition;
            commands.spawn((Attempt::new(rules), Racing(replay.clone())));
        }
        Err(error) => commands.trigger(Notice::Problem(error.to_string())),
    }
}

/// A link's ghost may claim any score, and only playing its whole run shows whether that is true.
/// On a large board that takes long, so the race begins at once and the check runs beside it.
fn start_check(race: On<Add, Racing>, races: Query<&Racing>, mut commands: Commands) -> Result {
    let Racing(ghost) = races.get(race.entity)?;
    // As the attempt's child, the check ends with it.
    let check = (
        ChildOf(race.entity),
        Playthrough::in_background(ghost.clone()),
    );
    commands.spawn(check).observe(drop_false_ghost);
    Ok(())
}

/// The game goes on, as a plain one.
fn drop_false_ghost(
    played: On<PlayedThrough>,
    attempt: Single<(Entity, &mut Attempt)>,
    readouts: Query<Entity, With<LeadReadout>>,
    mut commands: Commands,
) {
    if played.check.is_ok() {
        return;
    }
    let (entity, mut attempt) = attempt.into_inner();
    attempt.race = None;
    commands.entity(entity).remove::<Racing>();
    commands.remove_resource::<Ghost>();
    for readout in &readouts {
        commands.entity(readout).despawn();
    }
    let news = tr!("ghost-left-out", cause = tr!("replay-false"));
    commands.trigger(Notice::News(news));
}

/// Every game of a race gets a ghost that starts from the beginning.
fn bring_ghost(
    attempt: Single<(&Racing, &mut Attempt)>,
    friends: Res<Friends>,
    mut commands: Commands,
) {
    let (Racing(ghost), mut attempt) = attempt.into_inner();
    let opponent = Opponent::of(ghost, &friends);
    attempt.race = Some(opponent.announcement(ghost.claim.scores[0]));
    commands.trigger(ShowGhost(ghost.clone()));
}

fn show_ghost(
    show: On<ShowGhost>,
    readouts: Single<Entity, With<Readouts>>,
    friends: Res<Friends>,
    mut commands: Commands,
) {
    let Some(ghost) = Ghost::new(Playback::new(show.0.clone())) else {
        return;
    };
    let sender = Opponent::of(&show.0, &friends).name();
    if let Some(name) = &sender {
        spawn_name_tag(name.clone(), &ghost, &mut commands);
    }
    commands.insert_resource(ghost);
    let name = CaptionPhrase(sender.unwrap_or_default());
    let mut readouts = Widget::of(&mut commands, *readouts);
    let lead = readout(&mut readouts, "icon-ghost")
        .with((LeadReadout, name))
        .entity;
    readouts.move_child(lead, 1);
}

fn remove_ghost(mut commands: Commands) {
    commands.remove_resource::<Ghost>();
}

/// Shows the lead in apples so far or, once the game is over, in points over the ghost's whole run.
fn show_lead(
    mut shown: Single<&mut ValueText, With<LeadReadout>>,
    score: Single<&Score>,
    ghost: Res<Ghost>,
    phase: Res<State<Phase>>,
) {
    let lead = if *phase == Phase::Over {
        i64::from(score.points) - i64::from(ghost.replay().claim.scores[0])
    } else {
        i64::from(score.apples) - i64::from(ghost.apples())
    };
    shown.set_if_neq(ValueText(format!("{lead:+}")));
}

/// Says how the run compares with the ghost's.
fn judge_race(
    attempt: Single<(&mut Verdict, Has<Racing>)>,
    ghost: Option<Res<Ghost>>,
    friends: Res<Friends>,
) {
    let Some(ghost) = ghost else {
        return;
    };
    let (mut verdict, is_race) = attempt.into_inner();
    let own = &verdict.replay.claim;
    let other = &ghost.replay().claim;
    // With no points, being first to crash is no win.
    let order = if own.scores[0] == 0 && other.scores[0] == 0 {
        Ordering::Equal
    } else {
        own.standing().cmp(&other.standing())
    };
    let opponent = Opponent::of(ghost.replay(), &friends);
    let comparison = opponent.comparison(order, own, other);
    verdict.notes.push(comparison);
    // A daily challenge has a ghost too, but keeps its usual heading.
    if is_race {
        verdict.is_beaten = order != Ordering::Less;
        verdict.headline = Some(opponent.headline(order));
    }
    verdict.is_challenge = opponent.name().is_some();
}
