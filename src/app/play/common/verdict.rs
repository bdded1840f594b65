//! The end of a game that was played: what came of it, and the card that says so.

use std::sync::Arc;

use bevy::ecs::spawn::SpawnableList;
use bevy::prelude::*;

use super::{
    Attempt, Entering, Floating, GoOn, Home, Play, PlayAgain, PlayedLevel, PlaysOwnLevel,
    ShareText, keeping_row, replay_buttons,
};
use crate::app::controls::Intent;
use crate::app::settings::Command;
use crate::app::states::{Menu, Phase, Screen, pending};
use crate::app::ui::{
    Shortcuts, Ui, card, frame, heading, note, pictured, primary, row, scroller, triggers,
};
use crate::app::view::Awake;
use crate::sim::game::{Ending, Outcome, Progress};
use crate::sim::replay::{Recording, Replay};
use crate::sim::rules::Setup;

/// The crash gets the board to itself for this long, so that late turns are spent before a menu is up.
const REVEAL_SECONDS: f32 = 0.7;
const CARD_WIDTH: f32 = 410.0;
const CARD_PADDING: f32 = 8.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Play), forget_verdict.in_set(Entering::Game))
        .add_systems(
            OnEnter(Phase::Over),
            add_verdict.run_if(in_state(Screen::Play)),
        )
        .add_systems(
            Update,
            reveal_result.in_set(Ui::Flow).run_if(in_state(Menu::None)),
        )
        .add_observer(go_on);
}

/// What came of a game.
///
/// This is added to the `Attempt` as its game ends. The ways to play observe that, and fill in the
/// rest before the result is shown.
#[derive(Component)]
pub struct Verdict {
    pub replay: Arc<Replay>,
    pub outcome: Outcome,
    pub ending: Ending,
    pub level: Option<PlayedLevel>,
    /// A heading for the result, in place of the usual one.
    pub headline: Option<&'static str>,
    /// What the main button is called and starts, such as the level that has been earned.
    pub next: Option<(&'static str, Setup)>,
    /// Lines for under the result.
    pub notes: Vec<String>,
    /// Whether a race was lost, which is no moment to cheer a best.
    pub is_beaten: bool,
    /// Words to copy with the link, for a result that is made to be shared.
    pub boasts: Vec<ShareText>,
    /// Whether the result ends a match, so that no quick press may skip it.
    pub must_be_seen: bool,
    seconds_since_end: f32,
}

fn forget_verdict(attempt: Single<Entity, With<Attempt>>, mut commands: Commands) {
    commands.entity(*attempt).remove::<Verdict>();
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
    commands.entity(entity).insert(Verdict {
        replay: Arc::new(recording.replay()),
        outcome,
        ending,
        level: PlayedLevel::of(&attempt.rules, is_own_level),
        headline: None,
        next: None,
        notes: Vec::new(),
        is_beaten: false,
        boasts: Vec::new(),
        must_be_seen: false,
        seconds_since_end: 0.0,
    });
    Ok(())
}

fn reveal_result(
    mut verdict: Single<&mut Verdict>,
    mut awake: ResMut<Awake>,
    mut next_menu: ResMut<NextState<Menu>>,
) {
    awake.stay();
    verdict.seconds_since_end += awake.frame_seconds;
    if verdict.seconds_since_end >= REVEAL_SECONDS && pending(&next_menu).is_none() {
        next_menu.set(Menu::Result);
    }
}

fn go_on(_: On<GoOn>, verdict: Single<&Verdict>, mut commands: Commands) {
    match &verdict.next {
        Some((_, setup)) => commands.trigger(Play(setup.clone())),
        None => commands.trigger(PlayAgain),
    }
}

/// The card of a result. `lines` say how the game went, and `go_on` names the main button.
pub fn result_menu<L>(
    verdict: &Verdict,
    home: Home,
    title: &str,
    go_on: &str,
    lines: L,
) -> impl Bundle + use<L>
where
    L: SpawnableList<ChildOf> + Send + Sync + 'static,
{
    let mut notes = Vec::new();
    if !verdict.notes.is_empty() {
        notes.push(note(&verdict.notes.join("\n")));
    }
    let mut keeping = Vec::new();
    let mut own_level = None;
    match &verdict.level {
        Some(PlayedLevel::Shared(level)) => keeping.push(keeping_row(level)),
        Some(PlayedLevel::Own(level)) => own_level = Some(level.clone()),
        Some(PlayedLevel::BuiltIn(_)) | None => {}
    }
    let sharing = replay_buttons(&verdict.replay, &verdict.boasts, own_level);
    // `Children::spawn` takes lists of children. `Spawn` makes a list of one bundle, and `SpawnIter`
    // a list of any number.
    let rows = Children::spawn((
        lines,
        SpawnIter(notes.into_iter()),
        Spawn((row(), ways_on(verdict, home, go_on))),
        Spawn((row(), sharing)),
        SpawnIter(keeping.into_iter()),
    ));
    let title = verdict.headline.unwrap_or(title);
    let card = (
        card(CARD_WIDTH, CARD_PADDING),
        Floating::may_dock(),
        children![heading(title), scroller(rows)],
    );
    frame(Menu::Result, card)
}

/// The buttons that lead away from a result, as the `Children` of a row.
fn ways_on(verdict: &Verdict, home: Home, go_on: &str) -> impl Bundle + use<> {
    const PAUSE: Intent = Intent::Command(Command::Pause);
    const RESTART: Intent = Intent::Command(Command::Restart);
    let main_button = (primary(go_on), triggers(GoOn));
    let leads_elsewhere = verdict.next.is_some();
    Children::spawn(SpawnWith(move |buttons: &mut ChildSpawner| {
        if leads_elsewhere {
            buttons.spawn((main_button, Shortcuts(&[PAUSE])));
            buttons.spawn((
                pictured("icon-again", "Play again"),
                Shortcuts(&[RESTART]),
                triggers(PlayAgain),
            ));
        } else {
            buttons.spawn((main_button, Shortcuts(&[PAUSE, RESTART])));
        }
        buttons.spawn((home.button(), Shortcuts(&[Intent::Back])));
    }))
}
