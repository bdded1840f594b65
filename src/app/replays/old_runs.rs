//! Works out from their replays what earlier releases did not store with a run: its splits, its
//! table's options, and the stars of a win. It only works behind the menus.

use std::sync::Arc;

use bevy::platform::collections::HashSet;
use bevy::prelude::*;

use crate::app::play::campaign::campaign_game;
use crate::app::session::{PlayedThrough, Playthrough, table_of};
use crate::app::states::Screen;
use crate::app::store::{LevelStars, Records};
use crate::app::view::Awake;
use crate::sim::game::{Outcome, Splits};
use crate::sim::pilot::Par;
use crate::sim::replay::Replay;
use crate::sim::setup::catalogue::CAMPAIGN;

/// The key of a level's table holds this, and that of a level with a target holds the second too.
const CAMPAIGN_KEY_PARTS: [&str; 2] = [" map=", " target="];

pub(super) fn plugin(app: &mut App) {
    let go_on = (
        find_old_runs,
        take_up_next.run_if(not(any_with_component::<OldRunInHand>)),
    );
    app.init_resource::<Backlog>()
        .add_systems(PostUpdate, go_on.chain().run_if(in_state(Screen::Title)));
}

#[derive(Resource, Default)]
struct Backlog {
    /// The last of these is the one that is being played.
    waiting: Vec<OldRun>,
    /// These are written to the records all at once, because each change of the records is a save.
    done: Vec<OldRun>,
    /// The keys of the tables whose wins have been looked at for stars.
    rated_tables: HashSet<String>,
}

/// A stored run, with what has been found out about it.
#[derive(Default)]
struct OldRun {
    key: String,
    date_ms: u64,
    packed_replay: Arc<str>,
    needs_stars: bool,
    splits: Splits,
    options: Option<String>,
    stars: Option<LevelStars>,
}

/// This stands beside the `Playthrough` of an old run. After a game, that run is begun again.
#[derive(Component)]
#[require(DespawnOnExit::<Screen>(Screen::Title))]
struct OldRunInHand;

fn find_old_runs(records: Res<Records>, mut backlog: ResMut<Backlog>) {
    if !records.is_changed() || !backlog.waiting.is_empty() {
        return;
    }
    for (key, table) in &records.tables {
        let may_be_campaign = CAMPAIGN_KEY_PARTS.iter().all(|part| key.contains(part));
        let may_lack_stars =
            may_be_campaign && table.stars.is_none() && !records.levels_won.is_empty();
        let needs_stars = may_lack_stars && backlog.rated_tables.insert(key.clone());
        for run in &table.runs {
            if (needs_stars || run.splits.is_none())
                && let Some(replay) = &run.replay
            {
                backlog.waiting.push(OldRun {
                    key: key.clone(),
                    date_ms: run.date_ms,
                    packed_replay: replay.clone(),
                    needs_stars,
                    ..default()
                });
            }
        }
    }
}

/// Begins to play the next run that needs it, or writes down what was found once none is left.
fn take_up_next(
    mut backlog: ResMut<Backlog>,
    mut records: ResMut<Records>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    while let Some(mut run) = backlog.waiting.pop() {
        if let Ok(replay) = Replay::unpack(&run.packed_replay) {
            run.options = table_of(&replay.rules).options;
            if is_won(&replay) || replay.claim.scores[0] >= Splits::FEWEST_APPLES {
                backlog.waiting.push(run);
                let unseen = Playthrough::in_background(Arc::new(replay));
                commands
                    .spawn((OldRunInHand, unseen))
                    .observe(note_findings);
                awake.stay();
                return;
            }
        }
        backlog.done.push(run);
    }
    for found in backlog.done.drain(..) {
        found.write_to(&mut records);
    }
}

fn note_findings(
    played: On<PlayedThrough>,
    jobs: Query<&Playthrough>,
    mut backlog: ResMut<Backlog>,
    mut commands: Commands,
) -> Result {
    let timeline = &jobs.get(played.entity)?.timeline;
    if let Some(mut run) = backlog.waiting.pop() {
        run.splits = *timeline.world().resource::<Splits>();
        if run.needs_stars && is_won(timeline.replay()) {
            run.stars = stars_of(timeline.replay());
        }
        backlog.done.push(run);
    }
    commands.run_system_cached(take_up_next);
    Ok(())
}

fn is_won(replay: &Replay) -> bool {
    replay.claim.outcome == Outcome::Won(0)
}

fn stars_of(win: &Replay) -> Option<LevelStars> {
    let game = campaign_game(&win.rules)?;
    Some(LevelStars {
        count: Par::of(&win.rules, win.seed).stars(win.claim.steps),
        level: CAMPAIGN[game.place].id.into(),
    })
}

impl OldRun {
    fn write_to(self, records: &mut Records) {
        let Some(table) = records.tables.get_mut(&self.key) else {
            return;
        };
        table.options = table.options.take().or(self.options);
        // The run may have come with an import, so undoing that takes these stars away again.
        table.stars = table.stars.take().max(self.stars);
        for run in &mut table.runs {
            if run.date_ms == self.date_ms && run.splits.is_none() {
                run.splits = Some(self.splits);
            }
        }
    }
}
