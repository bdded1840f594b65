//! The menu of a room's players. Its founder also decides here how the room is run, and who stays.

use bevy::prelude::*;
use bevy::ui::Checked;
use bevy::ui_widgets::Activate;

use super::connection::{Heard, Online};
use super::members::{NAME_SIZE, describe, member_list};
use crate::app::states::Menu;
use crate::app::ui::{Adjust, GAP, GoBack, Panel, Reopen, Subject, Widget};
use crate::app::view::Role;
use crate::net::client::{Client, News};
use crate::net::protocol::{Hosting, MemberId, MemberView};
use crate::words::names::member_name;
use crate::words::tr;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(reopen_if_outdated)
        .add_systems(OnEnter(Menu::RoomMembers), spawn_menu)
        .add_systems(OnEnter(Menu::RemoveMember), spawn_question);
}

/// Marks the menu, and holds what its controls were made from. Only the founder's has any.
#[derive(Component, PartialEq)]
struct MadeFrom(Option<(Hosting, Vec<MemberId>)>);

impl MadeFrom {
    fn of(client: &Client) -> Self {
        let ids = client.room.members.iter().map(|member| member.id);
        let contents = (client.room.hosting, ids.collect());
        Self(client.is_founder().then_some(contents))
    }
}

/// The member whom the founder has picked to remove.
#[derive(Resource, Clone)]
struct Unwanted(MemberView);

impl Subject for Unwanted {
    const MENU: Menu = Menu::RemoveMember;
}

/// The lobby shows the list too. Here it stands alone, so that the arrow keys can scroll it.
fn spawn_menu(online: If<Res<Online>>, mut commands: Commands) {
    let client = &online.client;
    let mut menu = Panel::new(&mut commands, Menu::RoomMembers, tr!("players"), 460.0)
        .with(MadeFrom::of(client));
    menu.footer().back_button();
    let mut rows = menu.rows();
    if !client.is_founder() {
        return member_list(&mut rows, client, NAME_SIZE);
    }
    let hosting = client.room.hosting;
    let switch = rows.switch(tr!("host-only")).help(tr!("host-only-help"));
    bind(switch, hosting, |hosting| &mut hosting.only_hosts);
    let switch = rows.switch(tr!("host-close")).help(tr!("host-close-help"));
    bind(switch, hosting, |hosting| &mut hosting.is_closed);

    let mut list = rows.list(1);
    for member in &client.room.members {
        if client.you != Some(member.id) {
            removal_entry(&mut list, member, client);
        }
    }
}

fn removal_entry(list: &mut Widget, member: &MemberView, client: &Client) {
    let mut entry = list
        .pictured_entry(Vec::new(), describe(member, client), "")
        .help(tr!("host-remove"))
        .opens_for(Unwanted(member.clone()));
    // An entry's own value leaves no gap, and a long name would touch it.
    let apart = Node {
        margin: px(GAP).left(),
        flex_shrink: 0.0,
        ..default()
    };
    entry.line(tr!("host-remove"), 14.0, Role::Dim).with(apart);
}

/// The switch shows what the server has said, and asks it for the opposite.
fn bind(switch: Widget, mut hosting: Hosting, part: fn(&mut Hosting) -> &mut bool) {
    let is_on = *part(&mut hosting);
    *part(&mut hosting) = !is_on;
    let switch = switch.observe(move |_: On<Adjust>, mut online: If<ResMut<Online>>| {
        online.client.set_hosting(hosting);
    });
    if is_on {
        switch.with(Checked);
    }
}

fn reopen_if_outdated(
    heard: On<Heard>,
    shown: Single<&MadeFrom>,
    online: If<Res<Online>>,
    mut commands: Commands,
) {
    if heard.0 == News::RoomChanged && **shown != MadeFrom::of(&online.client) {
        commands.trigger(Reopen);
    }
}

fn spawn_question(unwanted: Res<Unwanted>, mut commands: Commands) {
    let title = tr!("host-remove-title", name = member_name(&unwanted.0.name));
    let mut menu = Panel::new(&mut commands, Menu::RemoveMember, title, 360.0);
    menu.rows().note(tr!("host-remove-warning"));
    let mut answers = menu.footer();
    answers.button(tr!("cancel")).goes_back();
    answers.button(tr!("host-remove")).observe(remove);
}

fn remove(
    _: On<Activate>,
    unwanted: Res<Unwanted>,
    mut online: If<ResMut<Online>>,
    mut commands: Commands,
) {
    online.client.remove(unwanted.0.id);
    commands.trigger(GoBack);
}
