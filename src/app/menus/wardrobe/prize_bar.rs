//! The bar that apples fill toward the next prize.

use bevy::prelude::*;

use super::earnings::Earnings;
use super::look::Look;
use crate::app::session::CeremonyClock;
use crate::app::settings::Settings;
use crate::app::ui::{Fill, Ui, Widget, centred};
use crate::app::view::{Awake, ReducedMotion, Role};
use crate::words::{number, tr};

const FILLING_SECONDS: f32 = 0.9;
const THICKNESS: f32 = 12.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, fill_bar.in_set(Ui::Describe));
}

/// The filled part of a bar, with its share of the bar before the last game and after it.
#[derive(Component)]
struct Filling {
    from: f32,
    to: f32,
}

/// How many apples the next prize takes, as a sentence. There is none once all are earned.
pub(super) fn describe_next_prize(earnings: Earnings) -> Option<String> {
    let item = earnings.next_prize()?.item();
    let missing = item.apples - earnings.apples;
    Some(tr!("prize-next", count = missing, name = item.name()))
}

/// How far the bar has come toward the next prize, such as `15/25`.
pub(super) fn count_toward(prize: Look, earnings: Earnings) -> String {
    let start = earnings.last_milestone();
    let eaten = number(earnings.apples - start);
    format!("{eaten}/{}", number(prize.item().apples - start))
}

/// An apple, the bar, the count and the next prize. On a result the bar rises from `apples_before`.
pub(super) fn prize_row(
    rows: &mut Widget,
    earnings: Earnings,
    apples_before: u32,
    settings: &Settings,
) {
    let Some(prize) = earnings.next_prize() else {
        return;
    };
    let mut row = rows.child(Node {
        width: percent(100),
        flex_shrink: 0.0,
        ..centred(FlexDirection::Row, 6.0)
    });
    row.icon("apple", 22.0);
    prize_bar(&mut row, earnings, apples_before);
    row.line(count_toward(prize, earnings), 14.0, Role::Text);
    row.icon(prize.picture(settings), 32.0);
    row.heard_as(&describe_next_prize(earnings).unwrap_or_default());
}

/// The bar alone, which takes all the width that its row has to spare.
pub(super) fn prize_bar(row: &mut Widget, earnings: Earnings, apples_before: u32) {
    let Some(prize) = earnings.next_prize() else {
        return;
    };
    let start = earnings.last_milestone();
    let length = prize.item().apples - start;
    let share_at = |apples: u32| apples.saturating_sub(start) as f32 / length as f32;
    let filling = Filling {
        from: share_at(apples_before),
        to: share_at(earnings.apples),
    };
    let track = Node {
        flex_grow: 1.0,
        min_width: px(3.0 * THICKNESS),
        height: px(THICKNESS),
        border: px(1).into(),
        ..default()
    };
    row.child((Fill(Role::Backdrop, THICKNESS), track))
        .child((filling, Fill(Role::Apple, THICKNESS)));
}

fn fill_bar(
    bar: Single<(&Filling, &mut Node)>,
    clock: Res<CeremonyClock>,
    reduced_motion: Res<ReducedMotion>,
    mut awake: ResMut<Awake>,
) {
    let (filling, mut node) = bar.into_inner();
    let mut share = filling.to;
    if filling.from != filling.to && clock.0 < FILLING_SECONDS && !reduced_motion.0 {
        share = filling.from.lerp(filling.to, clock.0 / FILLING_SECONDS);
        awake.stay();
    }
    let width = percent(100.0 * share);
    if node.width != width {
        node.width = width;
    }
}
