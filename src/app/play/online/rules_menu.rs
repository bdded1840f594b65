//! The rules of a room: its maker changes them, and everyone else can read them.

use bevy::prelude::*;

use super::connection::{Heard, Online, arena_rules, match_rules};
use crate::app::choices::{Choices, RoomChoices, SavedSetup, choice, toggle};
use crate::app::play::versus::rule_rows;
use crate::app::session::GoHome;
use crate::app::states::Menu;
use crate::app::ui::{Adjust, Notice, Panel, Reopen, Ui, Widget};
use crate::net::client::{Client, News, RoomRules, makes_arena};
use crate::net::protocol::SEATS;
use crate::sim::game::modes::{in_force, modes};
use crate::sim::rules::options::RIVALS;
use crate::words::names::{member_name, pace_name};
use crate::words::options::{help, title};
use crate::words::summary::RulesSummary;
use crate::words::text::{capitalised, labelled, sentence};
use crate::words::tr;

const WIDTH: f32 = 460.0;

pub(super) fn plugin(app: &mut App) {
    let is_choosing = || in_state(Menu::RoomRules).or_else(in_state(Menu::Modes));
    // `and_eager` asks `resource_changed` on every frame, so that an old change never counts as new.
    let has_chosen = resource_changed::<RoomChoices>.and_eager(is_choosing());
    app.add_observer(stop_choosing.run_if(is_choosing()))
        .add_systems(OnEnter(Menu::RoomRules), spawn_menu)
        .add_systems(
            Update,
            (
                copy_room_rules.run_if(not(is_choosing())),
                offer_choices.ambiguous_with_all().run_if(has_chosen),
            )
                .chain()
                .in_set(Ui::Arrange),
        );
}

/// Marks the menu in which the rules are only read.
#[derive(Component)]
struct ReadOnly;

/// The rules in a line, and then a line for each mode that explains it.
pub(super) fn describe_rules(client: &Client) -> String {
    let Some(room_rules) = &client.rules else {
        return tr!("room-rules-unreadable");
    };
    let people = client.room.seated().count().max(1);
    let rules = match room_rules.rules_for(people) {
        Ok(rules) => rules,
        Err(error) => return sentence(&capitalised(&error.to_string())),
    };
    let label = if rules.respawns() {
        let pace = pace_name(rules.step.as_millis() as u32);
        format!("{} · {pace}", tr!("arena"))
    } else {
        RulesSummary::of(&rules).to_string()
    };
    let mut lines = vec![match rules.options.get(&RIVALS).unwrap_or(0) {
        0 => label,
        rivals => format!("{label} · {}", tr!("room-rival-count", count = rivals)),
    }];
    if rules.respawns() {
        lines.push(tr!("room-arena-rules"));
    }
    for mode in modes() {
        if mode.is_in(&rules.options) {
            let line = labelled(&title(mode.option), &help(mode.option));
            lines.push(sentence(&line));
        }
    }
    lines.join("\n")
}

/// The pictures of the modes that the room plays with.
pub(super) fn mode_pictures(client: &Client) -> Vec<&'static str> {
    let Some(rules) = &client.rules else {
        return Vec::new();
    };
    in_force(&rules.options)
        .filter_map(|rule| rule.picture)
        .collect()
}

/// In a room, the controls of Versus show the room's rules in place of the player's own.
fn copy_room_rules(online: Option<Res<Online>>, mut choices: ResMut<RoomChoices>) {
    let rules = online
        .as_ref()
        .and_then(|online| online.client.rules.as_ref());
    choices.set_if_neq(RoomChoices(rules.map(RoomRules::choices)));
}

fn spawn_menu(online: If<Res<Online>>, choices: Choices, mut commands: Commands) {
    let client = &online.client;
    let mut menu = Panel::new(&mut commands, Menu::RoomRules, tr!("rules"), WIDTH);
    menu.footer().back_button();
    let mut rows = menu.rows();
    if client.is_maker() {
        arena_switch(&mut rows);
        if choices.room.0.as_ref().is_some_and(makes_arena) {
            rows.stepper(tr!("speed")).with(SavedSetup::Versus.pace());
        } else {
            rivals_stepper(&mut rows);
            rule_rows(&mut rows, &choices);
        }
        return;
    }
    let maker = client.room.maker().map_or("", |maker| &maker.name);
    rows.pictured_note(mode_pictures(client), describe_rules(client));
    if client.room.hosting.only_hosts {
        rows.note(tr!("room-host-starts"));
    } else {
        rows.note(tr!("room-maker-picks", name = member_name(maker)));
    }
    menu.with(ReadOnly);
}

/// The arena and a match have other rows, so the switch spawns the menu anew.
fn arena_switch(rows: &mut Widget) {
    let is_on = |choices: &Choices| choices.room.0.as_ref().is_some_and(makes_arena);
    let flip = move |choices: &mut Choices| {
        let was_on = is_on(choices);
        // Without the room's options in their place, those of Versus are the player's own.
        choices.room.0 = None;
        let rules = if was_on {
            match_rules(choices)
        } else {
            arena_rules()
        };
        choices.room.0 = Some(rules.choices());
    };
    rows.switch(tr!("room-all-at-once"))
        .with(toggle(is_on, flip))
        .help(tr!("room-all-at-once-help"))
        .observe(|_: On<Adjust>, mut commands: Commands| commands.trigger(Reopen));
}

fn rivals_stepper(rows: &mut Widget) {
    let list = |choices: &Choices| {
        let counts = (0..SEATS as u32).map(|count| (count, count.to_string()));
        let current = SavedSetup::Versus.read(choices).get(&RIVALS);
        (counts.collect(), current.unwrap_or(0))
    };
    let choose = |choices: &mut Choices, count: u32| {
        SavedSetup::Versus.edit(choices, |options| options.set(&RIVALS, count));
    };
    rows.stepper(tr!("rivals"))
        .with(choice(list, choose))
        .help(tr!("room-rivals-help"));
}

fn offer_choices(choices: Choices, mut online: If<ResMut<Online>>, mut commands: Commands) {
    let Some(rules) = &online.client.rules else {
        return;
    };
    match rules.with_choices(SavedSetup::Versus.read(&choices)) {
        Ok(chosen) => online.client.set_rules(&chosen),
        Err(error) => commands.trigger(Notice::Problem(error.to_string())),
    }
}

/// Returns to the lobby when the menu no longer fits, because the room has another maker now.
fn stop_choosing(
    heard: On<Heard>,
    online: If<Res<Online>>,
    read_only: Query<(), With<ReadOnly>>,
    mut commands: Commands,
) {
    let is_editing = read_only.is_empty();
    if heard.0 == News::RoomChanged && is_editing != online.client.is_maker() {
        commands.trigger(GoHome);
    }
}
