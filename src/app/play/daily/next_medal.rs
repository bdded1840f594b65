//! Shows the next medal and the score that it takes, in place of the snake's length.

use bevy::prelude::*;

use super::medals::Daily;
use crate::app::hud::{Readout, Readouts, readout};
use crate::app::session::Entering;
use crate::app::states::Screen;
use crate::app::ui::{Icon, Ui, ValueText, Widget};
use crate::sim::game::Score;
use crate::sim::setup::daily::{Medal, medal_scores};
use crate::words::number;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Play), add_readout.after(Entering::Medals))
        .add_systems(Update, show_next_medal.in_set(Ui::Describe));
}

/// The readout, with the score that each of the day's medals takes.
#[derive(Component)]
struct NextMedal([(Medal, u32); 3]);

fn add_readout(
    daily: Single<&Daily>,
    readouts: Single<Entity, With<Readouts>>,
    usual_readouts: Query<(Entity, &Readout)>,
    mut commands: Commands,
) {
    for (usual, shown) in &usual_readouts {
        if *shown == Readout::Length {
            commands.entity(usual).despawn();
        }
    }
    let mut readouts = Widget::of(&mut commands, *readouts);
    let next_medal = NextMedal(medal_scores(daily.0));
    let added = readout(&mut readouts, Medal::Bronze.picture()).with(next_medal);
    let added = added.entity;
    readouts.move_child(added, 1);
}

fn show_next_medal(
    readout: Single<(&NextMedal, &Children, &mut ValueText)>,
    score: Single<&Score>,
    mut icons: Query<&mut Icon>,
) -> Result {
    let (NextMedal(medals), parts, mut value) = readout.into_inner();
    let [.., gold] = medals;
    let unwon = medals.iter().find(|(_, needed)| score.points < *needed);
    let (medal, needed) = unwon.unwrap_or(gold);
    value.set_if_neq(ValueText(number(*needed)));
    let mut icon = icons.get_mut(parts[0])?;
    let height = icon.1;
    icon.set_if_neq(Icon::new(medal.picture(), height));
    Ok(())
}
