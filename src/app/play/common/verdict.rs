//! The end of a game that was played: what came of it, and the card that says so.

use std::sync::Arc;

use bevy::prelude::*;

use super::{Attempt, Entering, Floating, GoOn, Home, Play, PlayAgain, ShareText, replay_buttons};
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

/// The crash gets the board to itself for this long, and late turns are spent before a menu is up.
const REVEAL_SECONDS: f32 = 0.7;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Play), forget_verdict.in_set(Entering::Game))
        .add_systems(OnEnter(Phase::Over), judge.run_if(in_state(Screen::Play)))
        .add_systems(Update, reveal.in_set(Ui::Flow).run_if(in_state(Menu::None)))
        .add_observer(go_on);
}

/// Added to the `Attempt` as its game ends. The ways to play observe that, and fill in the rest.
#[derive(Component)]
pub struct Verdict {
    pub replay: Arc<Replay>,
    pub outcome: Outcome,
    pub ending: Ending,
    /// In place of the usual heading.
    pub headline: Option<&'static str>,
    /// What the main button is called and starts, such as the level that has been earned.
    pub next: Option<(&'static str, Setup)>,
    /// Lines for under the result.
    pub notes: Vec<String>,
    /// Whether a race was lost, which is no moment to cheer a best.
    pub is_beaten: bool,
    /// Where a result is made to be shared.
    pub boasts: Vec<ShareText>,
    seconds_shown: f32,
}

fn forget_verdict(attempt: Single<Entity, With<Attempt>>, mut commands: Commands) {
    commands.entity(*attempt).remove::<Verdict>();
}

fn judge(
    attempt: Single<Entity, (With<Attempt>, Without<Verdict>)>,
    (recording, progress): (Recording, Res<Progress>),
    mut commands: Commands,
) -> Result {
    let (outcome, ending) = progress
        .decision
        .ok_or("a live game only ends by a decision")?;
    commands.entity(*attempt).insert(Verdict {
        replay: Arc::new(recording.replay()),
        outcome,
        ending,
        headline: None,
        next: None,
        notes: Vec::new(),
        is_beaten: false,
        boasts: Vec::new(),
        seconds_shown: 0.0,
    });
    Ok(())
}

fn reveal(
    mut verdict: Single<&mut Verdict>,
    mut awake: ResMut<Awake>,
    mut menu: ResMut<NextState<Menu>>,
) {
    awake.stay();
    verdict.seconds_shown += awake.frame_seconds;
    if verdict.seconds_shown >= REVEAL_SECONDS && pending(&menu).is_none() {
        menu.set(Menu::Result);
    }
}

fn go_on(_: On<GoOn>, verdict: Single<&Verdict>, mut commands: Commands) {
    match &verdict.next {
        Some((_, setup)) => commands.trigger(Play(setup.clone())),
        None => commands.trigger(PlayAgain),
    }
}

/// `go_on` names the main button, and `lines` are spawned above the buttons.
pub fn result_menu<L>(
    verdict: &Verdict,
    home: Home,
    title: &str,
    go_on: &str,
    lines: L,
) -> impl Bundle + use<L>
where
    L: bevy::ecs::spawn::SpawnableList<ChildOf> + Send + Sync + 'static,
{
    const PAUSE: Intent = Intent::Command(Command::Pause);
    const RESTART: Intent = Intent::Command(Command::Restart);
    let again = verdict.next.as_ref().map(|_| {
        (
            pictured("icon-again", "Play again"),
            Shortcuts(&[RESTART]),
            triggers(PlayAgain),
        )
    });
    let shortcuts = Shortcuts(if again.is_some() {
        &[PAUSE]
    } else {
        &[PAUSE, RESTART]
    });
    let menu = (home.button(), Shortcuts(&[Intent::Back]));
    let go_on = (primary(go_on), shortcuts, triggers(GoOn));
    let ways_on = (
        row(),
        Children::spawn((Spawn(go_on), SpawnIter(again.into_iter()), Spawn(menu))),
    );
    let sharing = (row(), replay_buttons(&verdict.replay, &verdict.boasts));
    let notes = (!verdict.notes.is_empty()).then(|| note(&verdict.notes.join("\n")));
    let rows = scroller(Children::spawn((
        lines,
        SpawnIter(notes.into_iter()),
        Spawn(ways_on),
        Spawn(sharing),
    )));
    let parts = children![heading(verdict.headline.unwrap_or(title)), rows];
    frame(
        Menu::Result,
        (card(410.0, 8.0), Floating::may_dock(), parts),
    )
}
