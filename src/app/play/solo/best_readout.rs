//! Shows the best score to beat, beside the score.

use bevy::prelude::*;

use super::scored_run::Scoring;
use crate::app::hud::{Readouts, readout};
use crate::app::play::campaign::GamePar;
use crate::app::states::Screen;
use crate::app::store::Records;
use crate::app::ui::{Ui, ValueText, Widget};
use crate::words::number;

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
    let score = ValueText(number(best.score));
    if let Ok(mut value) = shown.single_mut() {
        value.set_if_neq(score);
    } else {
        let mut readouts = Widget::of(&mut commands, *readouts);
        let trophy = readout(&mut readouts, "icon-trophy")
            .with((BestReadout, score))
            .entity;
        readouts.move_child(trophy, 1);
    }
}
