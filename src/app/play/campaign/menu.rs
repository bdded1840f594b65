//! The list of levels, with a small picture of each.

use std::sync::Arc;

use bevy::input_focus::AutoFocus;
use bevy::prelude::*;
use bevy::ui_widgets::{Activate, Button, observe};

use crate::app::choices::Choices;
use crate::app::environment::Request;
use crate::app::play::common::Play;
use crate::app::states::Menu;
use crate::app::store::Records;
use crate::app::ui::{
    Fill, Help, Icon, Layout, ScreenShape, ValueText, back_button, button, centred, list, note,
    panel, plate, requests, text,
};
use crate::app::view::{Art, Role};
use crate::sim::game::modes::modes;
use crate::sim::game::modes::target::TARGET;
use crate::sim::rules::{Cell, Level, Setup, Tile};
use crate::sim::setup::catalogue::{Entry, campaigns};
use crate::words::text::counted;

const PICTURE_SIZE: Vec2 = vec2(88.0, 64.0);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Levels), spawn_menu);
}

fn spawn_menu(
    records: Res<Records>,
    (shape, layout): (Res<ScreenShape>, Res<Layout>),
    mut art: Art,
    mut commands: Commands,
) {
    let mut rows = Vec::new();
    let is_won = |entry: &Entry| records.levels_won.contains(entry.id);
    let first_unwon = campaigns()
        .into_iter()
        .flat_map(|(_, levels)| levels)
        .find(|entry| !is_won(entry));
    for (name, levels) in campaigns() {
        let won = levels.iter().filter(|entry| is_won(entry)).count();
        let cards = commands.spawn(list(shape.pictures_across)).id();
        rows.extend([
            commands
                .spawn(note(&format!("{name} · {won} of {} won", levels.len())))
                .id(),
            cards,
        ]);
        for (number, entry) in (1..).zip(levels) {
            let mut card = commands.spawn((
                ChildOf(cards),
                level_card(number, &entry.level, &layout, &mut art),
            ));
            card.insert_if(AutoFocus, || {
                first_unwon.is_some_and(|first| first.id == entry.id)
            });
            if let Some(mode) = modes()
                .filter(|mode| mode.is_in(&entry.level.options))
                .last()
                .and_then(|mode| mode.picture)
            {
                card.with_child(badge(mode, false));
            }
            if is_won(entry) {
                card.insert(ValueText("won".into()))
                    .with_child(badge("icon-check", true));
            }
        }
    }
    let help = Help::new("A level of your own, or one from nSnake");
    let paste = (
        button("Paste"),
        Help::new("A level's link, or a Google Snake share code"),
        requests(Request::Paste),
    );
    let footer = children![
        back_button(),
        (button("Open a file…"), help, requests(Request::Open)),
        paste
    ];
    let width = 140.0 * f32::from(shape.pictures_across);
    commands.spawn(panel(
        Menu::Levels,
        "Levels",
        width,
        Children::spawn(WithRelated::new(rows)),
        footer,
    ));
}

fn level_card(
    number: u32,
    level: &Arc<Level>,
    layout: &Layout,
    art: &mut Art,
) -> impl Bundle + use<> {
    let chosen = level.clone();
    let play = move |_: On<Activate>, choices: Choices, mut commands: Commands| {
        commands.trigger(Play(Setup {
            options: choices.for_level(&chosen),
            level: Some(chosen.clone()),
        }));
    };
    let node = Node {
        padding: px(6).vertical(),
        ..centred(FlexDirection::Column, 0.0)
    };
    let target = counted(level.options.get(&TARGET).unwrap_or(0), "apple");
    (
        Button,
        plate(&level.name, accesskit::Role::ListItem, Role::Button, node),
        Help(format!("Level {number}: eat {target}")),
        observe(play),
        children![
            picture(level, layout, art),
            text(&level.name, 13.0, Role::Text)
        ],
    )
}

/// In a top corner of a card.
fn badge(drawing: &'static str, is_right: bool) -> impl Bundle {
    let (left, right) = if is_right {
        (Val::Auto, px(2))
    } else {
        (px(2), Val::Auto)
    };
    let corner = Node {
        position_type: PositionType::Absolute,
        left,
        right,
        top: px(2),
        padding: px(3).into(),
        ..default()
    };
    (
        Fill(Role::Panel, 12.0),
        corner,
        children![Icon::new(drawing, 20.0)],
    )
}

fn picture(level: &Level, layout: &Layout, art: &mut Art) -> impl Bundle + use<> {
    let cells = ivec2(level.width, level.height).as_vec2();
    let cell_px = (PICTURE_SIZE * layout.px_per_unit / cells)
        .min_element()
        .floor()
        .max(1.0);
    let size = cells * cell_px / layout.px_per_unit;
    let colours = (0..).zip(&level.tiles).map(|(place, tile)| {
        let cell = Cell::new(place % level.width, place / level.width);
        art.palette.colour(match tile {
            Tile::Wall => Role::Wall,
            Tile::Link { .. } => Role::Mark,
            Tile::Floor if level.starts[0].head == cell => Role::Body,
            Tile::Floor if level.apples.contains(&cell) => Role::Apple,
            Tile::Floor => Role::Backdrop,
        })
    });
    let colours: Vec<Color> = colours.collect();
    let margin = px((PICTURE_SIZE.y + 4.0 - size.y) / 2.0).vertical();
    let node = Node {
        width: px(size.x),
        height: px(size.y),
        margin,
        ..default()
    };
    (
        ImageNode::new(art.mosaic(level.width, colours.into_iter())),
        node,
    )
}
