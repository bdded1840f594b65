//! Two runs on one chart of apples against time.

use std::sync::Arc;

use bevy::prelude::*;
use bevy::ui_widgets::observe;
use web_time::Instant;

use crate::app::environment::Environment;
use crate::app::states::Menu;
use crate::app::store::Run;
use crate::app::ui::{
    Adjust, Chart, Help, Open, Reopen, Ui, ValueText, back_button, chart, note, panel, stepper,
};
use crate::app::view::{Awake, Graph};
use crate::sim::game::Progress;
use crate::sim::replay::{Playback, Replay, WORK_AT_ONCE};
use crate::words::text::counted;
use crate::words::time::{date, exact_time};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_comparison)
        .add_systems(OnEnter(Menu::Compare), spawn_comparison)
        .add_systems(Update, trace_runs.in_set(Ui::Describe));
}

/// It is compared with the first of the others, of which there is at least one.
#[derive(Event, Clone)]
pub(super) struct Compare {
    pub run: Run,
    pub others: Vec<Run>,
}

#[derive(Resource)]
struct Compared(Compare);

/// For each graph of its chart, the replay that is still being played.
#[derive(Component)]
struct Tracing([Option<Playback>; 2]);

fn open_comparison(compare: On<Compare>, mut commands: Commands) {
    commands.insert_resource(Compared(compare.clone()));
    commands.trigger(Open(Menu::Compare));
}

fn spawn_comparison(
    compared: Res<Compared>,
    environment: Res<Environment>,
    mut commands: Commands,
) {
    let runs = [&compared.0.run, &compared.0.others[0]];
    let [own, other] = runs.map(|run| {
        format!(
            "{} in {}",
            counted(run.score, "point"),
            exact_time(run.time_ms)
        )
    });
    let playbacks = runs.map(|run| {
        Some(Playback::new(Arc::new(
            Replay::unpack(run.replay.as_ref()?).ok()?,
        )))
    });
    let graphs = [false, true].map(|is_dotted| Graph {
        points: vec![Vec2::ZERO],
        is_dotted,
    });
    let turn = |adjust: On<Adjust>, mut compared: ResMut<Compared>, mut commands: Commands| {
        match adjust.by {
            ..0 => compared.0.others.rotate_right(1),
            _ => compared.0.others.rotate_left(1),
        }
        commands.trigger(Reopen);
    };
    let help = Help(format!(
        "The other run, of {}",
        date(environment.local(runs[1].date_ms))
    ));
    let rows = children![
        note(&format!("Apples against time\nSolid: {own}")),
        chart(150.0, (Chart(graphs.into()), Tracing(playbacks))),
        (
            stepper(""),
            ValueText(format!("Dotted: {other}")),
            help,
            observe(turn)
        ),
    ];
    commands.spawn(panel(
        Menu::Compare,
        "Compare",
        460.0,
        rows,
        children![back_button()],
    ));
}

fn trace_runs(chart: Single<(&mut Chart, &mut Tracing)>, mut awake: ResMut<Awake>) {
    let ((mut chart, mut tracing), deadline) = (chart.into_inner(), Instant::now() + WORK_AT_ONCE);
    for (place, playback) in tracing.0.iter_mut().enumerate() {
        playback.take_if(|playback| {
            awake.stay();
            playback.advance_until(deadline, |progress: &Progress| {
                if progress.last_meal_step == progress.step || !progress.can_step() {
                    chart.0[place].points.push(vec2(
                        progress.time.as_secs_f32(),
                        progress.apples_eaten as f32,
                    ));
                }
            })
        });
    }
}
