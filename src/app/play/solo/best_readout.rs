//! Shows the best score or time to beat, beside the score.

use bevy::prelude::*;

use super::scored_run::Scoring;
use crate::app::hud::{Readouts, readout};
use crate::app::play::campaign::GamePar;
use crate::app::states::Screen;
use crate::app::store::Records;
use crate::app::ui::{Ui, ValueText, Widget};
use crate::sim::game::Splits;
use crate::sim::game::modes::target::TARGET;
use crate::sim::rules::Rules;
use crate::words::number;
use crate::words::time::exact_time;

pub(super) fn plugin(app: &mut App) {
    // A level has its stars to beat instead.
    let has_best_to_beat = in_state(Screen::Play).and_then(not(any_with_component::<GamePar>));
    app.add_systems(Update, show_best.in_set(Ui::Flow).run_if(has_best_to_beat));
}

#[derive(Component)]
struct BestReadout;

fn show_best(
    readouts: Single<Entity, With<Readouts>>,
    mut shown: Query<&mut ValueText, With<BestReadout>>,
    scoring: Res<Scoring>,
    records: Res<Records>,
    rules: Res<Rules>,
    mut commands: Commands,
) {
    let Some(run) = &scoring.0 else {
        return;
    };
    // A run that has been continued is in its table already, but is no best for itself to beat.
    let except = if run.is_filed {
        None
    } else {
        Some(run.date_ms)
    };
    let Some(best) = records.best_but(&run.table.key, except) else {
        return;
    };
    // Every speedrun that reaches its target has the same score, so there the time is to be beaten.
    let target = rules.options.get(&TARGET);
    let last_split = Splits::APPLES
        .iter()
        .position(|apples| Some(*apples) == target);
    let to_beat = match last_split.and_then(|which| best.split(which)) {
        Some(time_ms) => ValueText(exact_time(time_ms)),
        None => ValueText(number(best.score)),
    };
    if let Ok(mut value) = shown.single_mut() {
        value.set_if_neq(to_beat);
    } else {
        let mut readouts = Widget::of(&mut commands, *readouts);
        let trophy = readout(&mut readouts, "icon-trophy")
            .with((BestReadout, to_beat))
            .entity;
        readouts.move_child(trophy, 1);
    }
}
