//! The list of a room's members: who plays, who waits for a seat, who is away, and their score.

use bevy::prelude::*;

use super::connection::{Heard, Online};
use crate::app::ui::{Fill, Spoken, Widget, centred};
use crate::app::view::Role;
use crate::net::client::{Client, News};
use crate::net::protocol::MemberView;
use crate::words::names::member_name;
use crate::words::text::labelled;
use crate::words::{number, tr};

pub(super) const NAME_SIZE: f32 = 16.0;
/// A tile of the arena's list is at least this many times as wide as its letters are high.
const TILE_WIDTH: f32 = 8.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(refresh_list);
}

/// Marks the list, and holds the size of its names.
#[derive(Component)]
struct MemberList(f32);

pub(super) fn member_list(rows: &mut Widget, client: &Client, name_size: f32) {
    let node = Node {
        flex_shrink: 0.0,
        align_items: AlignItems::Stretch,
        ..centred(FlexDirection::Column, 2.0)
    };
    let mut list = rows.child((MemberList(name_size), node));
    fill_list(&mut list, client, name_size);
}

fn refresh_list(
    heard: On<Heard>,
    list: Single<(Entity, &MemberList)>,
    online: If<Res<Online>>,
    mut commands: Commands,
) {
    if heard.0 == News::RoomChanged {
        let (list, &MemberList(name_size)) = *list;
        commands.entity(list).despawn_children();
        let mut list = Widget::of(&mut commands, list);
        fill_list(&mut list, &online.client, name_size);
    }
}

fn fill_list(list: &mut Widget, client: &Client, name_size: f32) {
    if client.room.is_arena {
        ranking(list, client, name_size);
    } else {
        lines(list, client, name_size);
    }
}

fn lines(list: &mut Widget, client: &Client, name_size: f32) {
    let room = &client.room;
    let mut playing = Vec::new();
    for member in room.seated() {
        playing.push(describe(member, client));
    }
    let mut waiting = Vec::new();
    for (place, member) in room.queued().enumerate() {
        let line = describe(member, client);
        waiting.push(tr!("room-queued", place = place + 1, member = line));
    }
    let mut away = Vec::new();
    for member in room.players() {
        if !member.is_present {
            away.push(describe(member, client));
        }
    }

    for (heading, members) in [
        (tr!("room-playing"), playing),
        (tr!("room-waiting"), waiting),
        (tr!("room-away"), away),
    ] {
        if !members.is_empty() {
            list.text(heading, 13.0, Role::Dim).with(Spoken);
        }
        for member in members {
            list.text(member, name_size, Role::Text).with(Spoken);
        }
    }
}

/// A whole class takes less room as tiles, which are in the order of the points.
fn ranking(list: &mut Widget, client: &Client, name_size: f32) {
    for (heading, are_present) in [(tr!("room-playing"), true), (tr!("room-away"), false)] {
        let mut members = client.room.ranking();
        members.retain(|(_, member)| member.is_present == are_present);
        if members.is_empty() {
            continue;
        }
        let heading = labelled(&heading, &members.len().to_string());
        list.text(heading, name_size - 2.0, Role::Dim).with(Spoken);
        tiles(list, &members, client, name_size);
    }
}

/// A tile for each of these members, with their place and their points if they have any.
pub(super) fn tiles(
    parent: &mut Widget,
    members: &[(usize, &MemberView)],
    client: &Client,
    name_size: f32,
) {
    let mut row = parent.child(Node {
        flex_wrap: FlexWrap::Wrap,
        justify_content: JustifyContent::Center,
        column_gap: px(4),
        row_gap: px(4),
        flex_shrink: 0.0,
        ..default()
    });
    for &(place, member) in members {
        tile(&mut row, place, member, client, name_size);
    }
}

fn tile(row: &mut Widget, place: usize, member: &MemberView, client: &Client, name_size: f32) {
    let fill = if client.you == Some(member.id) {
        Role::Chosen
    } else {
        Role::Button
    };
    let mut name = name_of(member, client);
    if member.points > 0 {
        name = tr!("room-queued", place = place, member = name);
    }
    let plate = Node {
        padding: UiRect::axes(px(6), px(3)),
        min_width: px(TILE_WIDTH * name_size),
        max_width: percent(100),
        justify_content: JustifyContent::SpaceBetween,
        ..centred(FlexDirection::Row, 4.0)
    };
    let mut tile = row.child((Fill(fill, 8.0), plate));
    // A usual text ties a number to the word before it, and a long name would then break inside its number.
    tile.text("", name_size, Role::Text)
        .with((Text(name), Spoken));
    if member.is_ready {
        tile.icon("icon-check", name_size);
    }
    if member.points > 0 {
        let points = number(member.points);
        tile.line(points, name_size, Role::Text).with(Spoken);
    }
}

fn name_of(member: &MemberView, client: &Client) -> String {
    let name = member_name(&member.name);
    if client.you == Some(member.id) {
        return tr!("room-member-you", name = name);
    }
    name
}

/// Such as `Ann (you) · ready · won 2 rounds · won 1 match`.
pub(super) fn describe(member: &MemberView, client: &Client) -> String {
    let mut parts = vec![name_of(member, client)];
    if member.is_ready {
        parts.push(tr!("room-member-ready"));
    }
    if member.round_wins > 0 {
        parts.push(tr!("room-round-wins", count = member.round_wins));
    }
    if member.match_wins > 0 {
        parts.push(tr!("room-match-wins", count = member.match_wins));
    }
    if member.points > 0 {
        parts.push(tr!("point-count", count = member.points));
    }
    parts.join(" · ")
}
