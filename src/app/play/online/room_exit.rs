//! Leaving the room from its lobby, which asks first if that gives something up.

use bevy::prelude::*;
use bevy::ui_widgets::Activate;

use super::connection::Online;
use crate::app::controls::Intent;
use crate::app::states::Menu;
use crate::app::ui::{GoBack, Open, Panel, Widget};
use crate::words::tr;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::LeaveRoom), spawn_question);
}

pub(super) fn leave_button(footer: &mut Widget) {
    footer
        .pictured("icon-left", tr!("lobby-leave"))
        .shortcuts(&[Intent::Back])
        .observe(leave_or_ask);
}

fn leave_or_ask(_: On<Activate>, online: Option<Res<Online>>, mut commands: Commands) {
    if online.is_some_and(|online| has_something_to_lose(&online)) {
        commands.trigger(Open(Menu::LeaveRoom));
    } else {
        commands.trigger(GoBack);
    }
}

/// A place is worth something only while others wait for one.
fn has_something_to_lose(online: &Online) -> bool {
    let Some(own) = online.client.own_view() else {
        return false;
    };
    let room = &online.client.room;
    let has_wins = own.round_wins > 0 || own.match_wins > 0 || own.points > 0;
    let has_class = online.client.is_host() && room.players().next().is_some();
    let is_awaited = room.queued().any(|member| member.id != own.id);
    online.has_room() && (has_wins || has_class || is_awaited)
}

fn spawn_question(online: If<Res<Online>>, mut commands: Commands) {
    let warning = if online.client.is_host() {
        tr!("host-leave-warning")
    } else {
        tr!("lobby-leave-warning")
    };
    let title = tr!("lobby-leave-title");
    let mut menu = Panel::new(&mut commands, Menu::LeaveRoom, title, 360.0);
    menu.rows().note(warning);
    let mut answers = menu.footer();
    answers.button(tr!("lobby-stay")).goes_back();
    answers.button(tr!("lobby-leave")).observe(leave);
}

/// Whoever comes to the title has left their room.
fn leave(_: On<Activate>, mut menu: ResMut<NextState<Menu>>) {
    menu.set(Menu::Title);
}
