//! Shows each player's connection in the score display, as bars.

use bevy::prelude::*;

use super::connection::Online;
use crate::app::hud::Readout;
use crate::app::states::steps_here;
use crate::app::ui::{Icon, Ui, Widget};
use crate::net::client::Client;
use crate::sim::rules::Rules;

const ICON_SIZE: f32 = 12.0;

pub(super) fn plugin(app: &mut App) {
    let systems = (add_bars, show_bars).chain();
    app.add_systems(Update, systems.in_set(Ui::Describe).run_if(not(steps_here)));
}

/// Marks the bars of the player in this seat.
#[derive(Component)]
struct Signal(usize);

fn add_bars(
    readouts: Query<(Entity, &Readout), Added<Readout>>,
    rules: Res<Rules>,
    mut commands: Commands,
) {
    for (entity, readout) in readouts {
        if let Readout::Rounds(seat) = *readout
            && seat < rules.guests.len()
        {
            let mut readout = Widget::of(&mut commands, entity);
            readout.icon("signal-3", ICON_SIZE).with(Signal(seat));
        }
    }
}

fn show_bars(signals: Query<(&Signal, &mut Icon)>, online: If<Res<Online>>) {
    for (Signal(seat), mut icon) in signals {
        let picture = match round_trip_ms(&online.client, *seat) {
            Some(..=100) => "signal-3",
            Some(..=250) => "signal-2",
            Some(_) => "signal-1",
            None => "signal-0",
        };
        icon.set_if_neq(Icon::new(picture, ICON_SIZE));
    }
}

/// `None` while that player is away, or our own connection is lost.
fn round_trip_ms(client: &Client, seat: usize) -> Option<u16> {
    let (id, _) = client.round.as_ref()?.start.seats.get(seat)?;
    if client.is_connected() && client.room.member(*id)?.is_present {
        client.pings.get(seat).copied()
    } else {
        None
    }
}
