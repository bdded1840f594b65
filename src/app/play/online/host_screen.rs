//! The lobby of a member who only hosts. It fills the window, for a projector and its back row.

use bevy::input_focus::AutoFocus;
use bevy::prelude::*;

use super::connection::Online;
use super::members::member_list;
use super::qr_code::qr_code;
use super::room_exit::leave_button;
use super::status::{main_button, status_line};
use crate::app::environment::{Request, is_loopback};
use crate::app::states::Menu;
use crate::app::ui::{Spoken, Widget, centred, veiled_card};
use crate::app::view::Role;
use crate::words::tr;

/// A wide capital is about this wide, as a share of the text's size.
const LETTER_WIDTH: f32 = 0.85;
const SMALL_LETTER_WIDTH: f32 = 0.62;
/// People have to copy the address, so it is up to this much larger than the other words.
const ADDRESS_SCALE: f32 = 1.8;
const LEAST_ADDRESS_SIZE: f32 = 11.0;
const LINE_HEIGHT: f32 = 1.2;
/// What the card's padding and its buttons take of the height.
const FRAME_HEIGHT: f32 = 100.0;
const FRAME_WIDTH: f32 = 46.0;
/// From this width on, all the buttons fit in one row.
const WIDTH_FOR_ONE_ROW: f32 = 760.0;

/// Spawns the menu for a window with this much room, and returns its card.
pub(super) fn spawn_host_screen<'a>(
    commands: &'a mut Commands,
    online: &Online,
    link: &str,
    size: Vec2,
    images: &mut Assets<Image>,
) -> Widget<'a> {
    let mut card = veiled_card(commands, Menu::Room, size.x);
    let code = online.link.spaced_code();
    let widest_code_size = size.x / (LETTER_WIDTH * (code.len() + 1) as f32);
    let code_size = widest_code_size.min(size.y / 5.0).floor();
    let code_row = Node {
        flex_shrink: 0.0,
        ..centred(FlexDirection::Row, 0.0)
    };
    let mut code_row = card.child(code_row);
    code_row.text(code, code_size, Role::Text).with(Spoken);

    let mut rows = card.scroller();
    let below_code = vec2(size.x, size.y - LINE_HEIGHT * code_size - FRAME_HEIGHT);
    invitation_and_members(&mut rows, online, link, below_code, images);
    let has_one_row = size.x >= WIDTH_FOR_ONE_ROW;
    if !has_one_row {
        room_buttons(&mut rows.row(), link);
    }

    let mut fixed_rows = card.fixed_rows();
    let mut footer = fixed_rows.row();
    leave_button(&mut footer);
    if has_one_row {
        room_buttons(&mut footer, link);
    }
    main_button(&mut footer).with(AutoFocus);
    card
}

/// The QR code, and the words beside it or under it.
fn invitation_and_members(
    rows: &mut Widget,
    online: &Online,
    link: &str,
    room: Vec2,
    images: &mut Assets<Image>,
) {
    let mut whole = Node {
        flex_shrink: 0.0,
        ..centred(FlexDirection::Column, 16.0)
    };
    let mut words = Node {
        flex_direction: FlexDirection::Column,
        width: percent(100),
        min_width: px(0),
        row_gap: px(8),
        ..default()
    };
    let mut qr_side = 0.6 * room.min_element();
    let mut words_width = room.x - FRAME_WIDTH;
    if room.x > room.y {
        whole.flex_direction = FlexDirection::Row;
        whole.align_items = AlignItems::Start;
        words.flex_basis = px(0);
        words.flex_grow = 1.0;
        qr_side = room.y.min(0.45 * room.x);
        words_width -= qr_side;
    }
    let text_size = (room.x / 70.0).clamp(15.0, 24.0).floor();

    let mut whole = rows.child(whole);
    if !is_loopback(link) {
        qr_code(&mut whole, link, qr_side, images);
    }
    let mut words = whole.child(words);
    status_line(&mut words, text_size);
    way_in(&mut words, link, text_size, words_width);
    member_list(&mut words, &online.client, text_size);
}

/// How to come in without a camera.
fn way_in(words: &mut Widget, link: &str, text_size: f32, width: f32) {
    if is_loopback(link) {
        words.note(tr!("link-only-here"));
        return;
    }
    let (address, _) = link.split_once('#').unwrap_or_default();
    let address = address.trim_end_matches('/');
    let widest_size = width / (SMALL_LETTER_WIDTH * address.len() as f32);
    let address_size = widest_size
        .clamp(LEAST_ADDRESS_SIZE, ADDRESS_SCALE * text_size)
        .floor();
    let menus = [tr!("versus"), tr!("online"), tr!("join-room")].join(" > ");
    let mut lines = words.child(Node {
        flex_direction: FlexDirection::Column,
        ..default()
    });
    for (line, size, role) in [
        (tr!("host-scan"), text_size, Role::Dim),
        (address.into(), address_size, Role::Text),
        (tr!("host-way-in", menus = menus), text_size, Role::Dim),
    ] {
        lines.text(line, size, role).with(Spoken);
    }
}

fn room_buttons(buttons: &mut Widget, link: &str) {
    buttons
        .button(tr!("copy-link"))
        .requests(Request::Copy(link.into()));
    buttons.button(tr!("rules")).opens(Menu::RoomRules);
    buttons.button(tr!("players")).opens(Menu::RoomMembers);
}
