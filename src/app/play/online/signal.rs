//! Shows each player's connection in the score display, as bars.

use bevy::prelude::*;

use super::connection::Online;
use crate::app::play::common::Readout;
use crate::app::states::steps_here;
use crate::app::ui::{Icon, Ui};

const BARS: [(u16, &str); 3] = [(100, "signal-3"), (250, "signal-2"), (u16::MAX, "signal-1")];
const SIZE: f32 = 15.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (add_bars, show_bars)
            .chain()
            .in_set(Ui::Describe)
            .run_if(not(steps_here)),
    );
}

/// With its seat.
#[derive(Component)]
struct Signal(usize);

fn add_bars(
    readouts: Query<(&Readout, &Children), Added<Readout>>,
    rules: Res<crate::sim::rules::Rules>,
    mut commands: Commands,
) {
    for (readout, parts) in readouts {
        if let Readout::Points(seat) = *readout
            && seat < rules.guests.len()
        {
            let corner = Node {
                position_type: PositionType::Absolute,
                right: px(-3),
                bottom: px(-9),
                ..default()
            };
            commands.spawn((
                ChildOf(parts[0]),
                Signal(seat),
                Icon::new(BARS[0].1, SIZE),
                corner,
            ));
        }
    }
}

fn show_bars(signals: Query<(&Signal, &mut Icon)>, online: If<Res<Online>>) {
    for (Signal(seat), mut icon) in signals {
        let ping = online.guest.as_ref().and_then(|guest| {
            let (id, _) = guest.round.as_ref()?.start.seats.get(*seat)?;
            guest.present().find(|member| member.id == *id)?;
            Some(
                guest
                    .pings
                    .iter()
                    .find(|(other, _)| other == id)
                    .map_or(0, |(_, ms)| *ms),
            )
        });
        let bars = ping.and_then(|ping| BARS.iter().find(|(most, _)| ping <= *most));
        icon.set_if_neq(Icon::new(
            bars.map_or("signal-0", |(_, picture)| picture),
            SIZE,
        ));
    }
}
