//! Adds the prize bar to every result, and hands a prize over on a large card beside it.
//!
//! The card is part of the result's menu, and comes last in it. So the focus stays on the result's
//! main button, and whatever ends the result takes the card away too.

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, Button};

use super::basket::{Basket, NewLooks};
use super::earnings::Earnings;
use super::look::Look;
use super::prize_bar::prize_row;
use crate::app::environment::Environment;
use crate::app::session::{Arrives, BEAT_SECONDS, CeremonyClock, ResultExtras, Verdict};
use crate::app::settings::Settings;
use crate::app::states::{Menu, Screen};
use crate::app::store::Records;
use crate::app::ui::{Area, Decoration, Fill, Shows, Spoken, Widget, card_node, centred};
use crate::app::view::{Role, Sound};
use crate::words::tr;

const WIDTH: f32 = 420.0;
const HEIGHT: f32 = 400.0;
/// The picture's height on a card of full size. On a smaller card it shrinks.
const PICTURE_HEIGHT: f32 = 190.0;
const RAYS_HEIGHT: f32 = 270.0;
/// The prize waits this long after the last star or medal.
const PAUSE_SECONDS: f32 = 0.4;
/// The card covers the arena's podium, which gets this much time first.
const PODIUM_SECONDS: f32 = 3.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(add_bar)
        .add_observer(add_card)
        .add_systems(OnExit(Screen::Play), forget_seen_prize);
}

fn add_bar(
    extras: On<Add, ResultExtras>,
    verdict: Single<&Verdict>,
    basket: Res<Basket>,
    records: Res<Records>,
    environment: Res<Environment>,
    settings: Res<Settings>,
    mut commands: Commands,
) {
    if verdict.replay.rules.people().next().is_some() {
        let earnings = Earnings::of(&records, &environment);
        let mut extras = Widget::of(&mut commands, extras.entity);
        prize_row(&mut extras, earnings, basket.before.apples, &settings);
    }
}

fn add_card(
    extras: On<Add, ResultExtras>,
    parents: Query<&ChildOf>,
    verdict: Single<&Verdict>,
    clock: Res<CeremonyClock>,
    settings: Res<Settings>,
    mut new_looks: ResMut<NewLooks>,
    mut commands: Commands,
) {
    let Some(&look) = new_looks.waiting.first() else {
        return;
    };
    let mut after_awards = verdict.awards.len() as f32 * BEAT_SECONDS + PAUSE_SECONDS;
    if verdict.replay.rules.is_arena() {
        after_awards += PODIUM_SECONDS;
    }
    let at_seconds = *new_looks
        .arrives_at_seconds
        .get_or_insert(after_awards.max(clock.0));
    let arrives = Arrives {
        at_seconds,
        sound: Some(Sound::named("prize")),
        grows: false,
    };
    let node = Node {
        height: px(HEIGHT),
        align_items: AlignItems::Center,
        row_gap: px(4),
        ..card_node(WIDTH, 8.0)
    };
    let mut card = Widget::of(&mut commands, parents.root_ancestor(extras.entity))
        .into_child((Area::Stage, centred(FlexDirection::Row, 0.0)))
        .into_child((arrives, Fill(Role::Panel, 22.0), node));
    let heading = tr!("prize-new", name = look.item().name());
    card.text(heading, 24.0, Role::Text).with(Spoken);
    picture_in_rays(&mut card, look, at_seconds, &settings);
    wear_button(&mut card, look);
}

/// The picture takes whatever height the words and the button leave.
fn picture_in_rays(card: &mut Widget, look: Look, at_seconds: f32, settings: &Settings) {
    let arrives = Arrives {
        at_seconds,
        sound: None,
        grows: true,
    };
    let node = Node {
        width: percent(100),
        flex_grow: 1.0,
        ..centred(FlexDirection::Row, 0.0)
    };
    let within = |most_percent: f32| Node {
        position_type: PositionType::Absolute,
        max_width: percent(most_percent),
        max_height: percent(most_percent),
        ..default()
    };
    let mut frame = card.child((arrives, node));
    frame
        .icon("prize-rays", RAYS_HEIGHT)
        .with((Decoration, within(100.0)));
    frame
        .icon(look.large_picture(settings), PICTURE_HEIGHT)
        .with(within(85.0));
}

fn wear_button(card: &mut Widget, look: Look) {
    let node = Node {
        width: px(220),
        max_width: percent(100),
        ..centred(FlexDirection::Row, 0.0)
    };
    let caption = look.call_to_wear();
    let mut button = card.plate(caption, accesskit::Role::Button, Role::TileGreen, node);
    button.text("", 20.0, Role::Text).with(Shows::Caption);
    button.with(Button).help(look.item().name()).observe(wear);
}

/// The result is spawned anew, with the focus on its main button and with the next prize, if any.
fn wear(
    _: On<Activate>,
    mut new_looks: ResMut<NewLooks>,
    mut settings: ResMut<Settings>,
    mut menu: ResMut<NextState<Menu>>,
) {
    if let Some(look) = new_looks.take_handed_over() {
        look.wear(&mut settings);
        menu.set(Menu::Result);
    }
}

/// A prize that the player was too quick for comes again with the next result.
fn forget_seen_prize(clock: Res<CeremonyClock>, mut new_looks: ResMut<NewLooks>) {
    const SEEN_AFTER_SECONDS: f32 = 0.5;
    if let Some(at_seconds) = new_looks.arrives_at_seconds
        && clock.0 > at_seconds + SEEN_AFTER_SECONDS
    {
        new_looks.take_handed_over();
    }
    new_looks.arrives_at_seconds = None;
}
