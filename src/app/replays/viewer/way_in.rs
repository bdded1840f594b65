//! Opens the viewer on a replay that has passed its check.

use std::sync::Arc;

use bevy::prelude::*;

use super::board::Viewer;
use crate::app::replays::check::{Holds, begin_check};
use crate::app::session::{Playthrough, Verdict, Watch};
use crate::app::states::{Menu, Phase, Screen, Whereabouts};
use crate::app::ui::{FocusOrder, WayBack};
use crate::sim::replay::Timeline;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|watched: On<Watch>, mut commands: Commands| {
        watch(Timeline::new(watched.0.clone()), &mut commands);
    });
}

/// Checks the rest of a timeline, and then shows its replay. The check leaves captures along the
/// way, which make seeking quick.
pub fn watch(timeline: Timeline, commands: &mut Commands) {
    begin_check(timeline, commands).observe(open_viewer);
}

fn open_viewer(
    holds: On<Holds>,
    checks: Query<&Playthrough>,
    verdicts: Query<&Verdict>,
    mut here: Whereabouts,
    mut way_back: ResMut<WayBack>,
    mut order: ResMut<FocusOrder>,
    mut commands: Commands,
) -> Result {
    let Holds(check) = *holds;
    let replay = checks.get(check)?.timeline.replay();
    let from = here.coming();
    let is_last_game = verdicts
        .iter()
        .any(|verdict| Arc::ptr_eq(&verdict.replay, replay));
    let leads_to_result = from.menu == Menu::Result && is_last_game;
    let lists_runs = matches!(
        from.menu,
        Menu::Run | Menu::Scores | Menu::Dailies | Menu::Challenge | Menu::Ranking
    );
    if leads_to_result || lists_runs {
        way_back.push(from, None);
    } else {
        way_back.lead_to(Menu::Title);
    }
    // A slow check has just gone back, perhaps to the viewer of another replay.
    order.forget_bookmark();
    here.next.go(Screen::Watch, Phase::Playing, Menu::Viewer);

    // Only a command can take a component away from its entity.
    commands.queue(move |world: &mut World| {
        if let Some(done) = world.entity_mut(check).take::<Playthrough>() {
            world.insert_resource(Viewer::new(done.timeline, leads_to_result));
        }
    });
    Ok(())
}
