//! Two runs on one chart of apples against time.

use std::sync::Arc;

use bevy::prelude::*;
use web_time::Instant;

use crate::app::environment::Environment;
use crate::app::states::Menu;
use crate::app::store::Run;
use crate::app::ui::{Across, Adjust, Chart, Panel, Reopen, Subject, Ui, ValueText};
use crate::app::view::{Awake, Graph};
use crate::sim::game::Progress;
use crate::sim::replay::{Playback, Replay, WORK_AT_ONCE};
use crate::words::time::{date, run_time};
use crate::words::tr;

const MENU_WIDTH: f32 = 460.0;
const CHART_HEIGHT: f32 = 150.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Compare), spawn_comparison)
        .add_systems(Update, trace_runs.in_set(Ui::Describe));
}

/// Compares `run` with the first of the `others`, of which there must be at least one.
#[derive(Resource, Clone)]
pub(super) struct Comparison {
    pub run: Run,
    pub others: Vec<Run>,
    pub has_hundredths: bool,
}

impl Subject for Comparison {
    const MENU: Menu = Menu::Compare;
}

/// For each graph of the chart, the replay that gives its points, until that has been played out.
#[derive(Component)]
struct Tracing([Option<Playback>; 2]);

/// A result such as `12 points in 0:31`.
pub(super) fn points_in_time(run: &Run, has_hundredths: bool) -> String {
    let time = run_time(run.time_ms, has_hundredths);
    tr!("scores-points-in-time", count = run.score, time = time)
}

fn spawn_comparison(
    compared: Res<Comparison>,
    environment: Res<Environment>,
    mut commands: Commands,
) {
    let own = &compared.run;
    let other = &compared.others[0];
    let new_graph = |is_dotted| Graph {
        points: vec![Vec2::ZERO],
        is_dotted,
    };
    let graphs = vec![new_graph(false), new_graph(true)];
    let own_result = points_in_time(own, compared.has_hundredths);
    let other_result = points_in_time(other, compared.has_hundredths);
    let other_date = date(environment.local(other.date_ms));
    let mut menu = Panel::new(
        &mut commands,
        Menu::Compare,
        tr!("compare-title"),
        MENU_WIDTH,
    );
    let mut rows = menu.rows();
    rows.chart(tr!("compare-chart"), CHART_HEIGHT, Across::Seconds, graphs)
        .with(Tracing([playback_of(own), playback_of(other)]));
    rows.note(tr!("compare-solid", result = own_result));
    let dotted = tr!("compare-dotted", result = other_result);
    if compared.others.len() > 1 {
        rows.stepper("")
            .with(ValueText(dotted))
            .help(tr!("compare-other-help", date = other_date))
            .observe(choose_other_run);
    } else {
        rows.note(dotted);
    }
    menu.footer().back_button();
}

fn playback_of(run: &Run) -> Option<Playback> {
    let replay = Replay::unpack(run.replay.as_ref()?).ok()?;
    Some(Playback::new(Arc::new(replay)))
}

fn choose_other_run(adjust: On<Adjust>, mut compared: ResMut<Comparison>, mut commands: Commands) {
    if adjust.by < 0 {
        compared.others.rotate_right(1);
    } else {
        compared.others.rotate_left(1);
    }
    commands.trigger(Reopen);
}

/// Plays a little of both replays in each frame, and adds a point for each meal and for the end.
fn trace_runs(chart: Single<(&mut Chart, &mut Tracing)>, mut awake: ResMut<Awake>) {
    let (mut chart, mut tracing) = chart.into_inner();
    let deadline = Instant::now() + WORK_AT_ONCE;
    for (place, slot) in tracing.0.iter_mut().enumerate() {
        let Some(playback) = slot else {
            continue;
        };
        awake.stay();
        let points = &mut chart.0[place].points;
        let has_ended = playback.advance_until(deadline, |progress: &Progress| {
            if progress.last_meal_step == progress.step || !progress.can_step() {
                let seconds = progress.time.as_secs_f32();
                points.push(vec2(seconds, progress.apples_eaten as f32));
            }
        });
        if has_ended {
            *slot = None;
        }
    }
}
