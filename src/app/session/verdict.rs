//! The end of a game that was played: what came of it.

use std::fmt::Debug;
use std::sync::Arc;

use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;

use super::attempt::{Attempt, Entering};
use super::events::{Destination, GoOn, Leave, Play, PlayAgain};
use super::played_level::{PlayedLevel, PlaysOwnLevel};
use super::run_buttons::ShareText;
use crate::app::controls::{Intent, Press};
use crate::app::settings::Command;
use crate::app::states::{Menu, Phase, Screen, pending};
use crate::app::ui::Ui;
use crate::app::view::Awake;
use crate::sim::game::{Ending, Outcome, Progress};
use crate::sim::replay::{Recording, Replay};
use crate::sim::rules::{Level, Setup};
use crate::words::Phrase;

/// The crash gets the board to itself for this long, so that late turns are spent before a menu is up.
const REVEAL_SECONDS: f32 = 0.7;

pub(super) fn plugin(app: &mut App) {
    let stages = (
        VerdictStage::Count,
        VerdictStage::Race,
        VerdictStage::Stars,
        VerdictStage::Medal,
        VerdictStage::Prizes,
    );
    app.configure_sets(Judging, stages.chain());
    app.add_systems(OnEnter(Screen::Play), forget_verdict.in_set(Entering::Game))
        .add_systems(
            OnEnter(Phase::Over),
            add_verdict.run_if(in_state(Screen::Play)),
        )
        .add_systems(
            Update,
            reveal_result.in_set(Ui::Flow).run_if(in_state(Menu::None)),
        )
        .add_observer(go_on)
        .add_observer(skip_result.run_if(in_state(Menu::None).and_then(in_state(Phase::Over))));
}

/// This schedule runs once as a game ends, for the ways to play to fill in its `Verdict`.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Judging;

/// The stages of `Judging`. They run in this order, which is also that of the result's notes.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum VerdictStage {
    /// The run goes into its table, or the round into its match.
    Count,
    /// The run is compared with a ghost's.
    Race,
    /// A campaign's level gives its stars.
    Stars,
    /// A daily challenge gives its medal.
    Medal,
    /// The apples, stars and medals may have earned something to wear.
    Prizes,
}

/// What came of a game. This is added to the `Attempt` as its game ends, and filled in by `Judging`.
#[derive(Component)]
pub struct Verdict {
    pub replay: Arc<Replay>,
    pub outcome: Outcome,
    pub ending: Ending,
    pub level: Option<PlayedLevel>,
    /// A heading for the result, in place of the usual one.
    pub headline: Option<Phrase>,
    /// The drawings of the stars or the medal that the run has earned.
    pub awards: Vec<&'static str>,
    /// What the main button is called and starts, such as the level that has been earned.
    pub next: Option<(Phrase, Setup)>,
    /// Lines for under the result.
    pub notes: Vec<Phrase>,
    /// Whether a race was lost, which is no moment to cheer a best.
    pub is_beaten: bool,
    /// Words to copy with the link, for a result that is made to be shared.
    pub boasts: Vec<ShareText>,
    /// Whether the game was a race against a friend, who waits for an answer.
    pub is_challenge: bool,
    /// Whether the result ends a match. No quick press may skip such a one.
    pub ends_match: bool,
}

/// How long the result has been waiting to be shown. This stands beside the `Verdict`.
#[derive(Component, Default)]
struct Reveal {
    seconds_since_end: f32,
}

impl Verdict {
    /// The level that was played, if the player made it.
    pub(super) fn own_level(&self) -> Option<Arc<Level>> {
        match &self.level {
            Some(PlayedLevel::Own(level)) => Some(level.clone()),
            _ => None,
        }
    }
}

fn forget_verdict(attempt: Single<Entity, With<Attempt>>, mut commands: Commands) {
    commands.entity(*attempt).remove::<(Verdict, Reveal)>();
}

/// Adds the verdict. An attempt that comes back from watching its replay has one already.
fn add_verdict(
    attempt: Single<(Entity, &Attempt, Has<PlaysOwnLevel>), Without<Verdict>>,
    recording: Recording,
    progress: Res<Progress>,
    mut commands: Commands,
) -> Result {
    let (outcome, ending) = progress
        .decision
        .ok_or("a live game only ends by a decision")?;
    let (entity, attempt, is_own_level) = *attempt;
    let verdict = Verdict {
        replay: Arc::new(recording.replay()),
        outcome,
        ending,
        level: PlayedLevel::of(&attempt.rules, is_own_level),
        headline: None,
        awards: Vec::new(),
        next: None,
        notes: Vec::new(),
        is_beaten: false,
        boasts: Vec::new(),
        is_challenge: false,
        // In the arena, one round is the whole match.
        ends_match: attempt.rules.is_arena(),
    };
    commands.entity(entity).insert((verdict, Reveal::default()));
    commands.run_schedule(Judging);
    Ok(())
}

fn reveal_result(
    mut reveal: Single<&mut Reveal>,
    mut awake: ResMut<Awake>,
    mut next_menu: ResMut<NextState<Menu>>,
) {
    awake.stay();
    reveal.seconds_since_end += awake.frame_seconds;
    if reveal.seconds_since_end >= REVEAL_SECONDS && pending(&next_menu).is_none() {
        next_menu.set(Menu::Result);
    }
}

fn go_on(_: On<GoOn>, verdict: Single<&Verdict>, mut commands: Commands) {
    match &verdict.next {
        Some((_, setup)) => commands.trigger(Play(setup.clone())),
        None => commands.trigger(PlayAgain),
    }
}

/// Lets a quick player go on between the crash and the result. Late turns and taps do nothing.
fn skip_result(press: On<Press>, verdicts: Query<&Verdict>, mut commands: Commands) {
    let may_skip = !verdicts.iter().any(|verdict| verdict.ends_match);
    match press.intent {
        Intent::Confirm if may_skip => commands.trigger(GoOn),
        Intent::Command(Command::Restart) if may_skip => commands.trigger(PlayAgain),
        Intent::StepOut => commands.trigger(Leave(Destination::Home)),
        _ => {}
    }
}
