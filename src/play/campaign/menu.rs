//! The list of levels, with a small picture of each.

use bevy::input_focus::AutoFocus;
use bevy::prelude::*;
use bevy::ui_widgets::{Activate, Button, observe};

use crate::choices::Choices;
use crate::game::optional::target::TARGET;
use crate::host::{Host, Request};
use crate::play::common::Play;
use crate::rules::text::counted;
use crate::rules::{Cell, Level, Setup, Tile};
use crate::setup::catalogue::CAMPAIGN;
use crate::states::Menu;
use crate::store::Records;
use crate::ui::{
    Fill, Help, Icon, Layout, Shape, Value, back_button, button, centred, list, panel, plate,
    requests, text,
};
use crate::view::{Art, Role};

const PICTURE_SIZE: Vec2 = vec2(88.0, 64.0);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Levels), spawn_menu);
}

fn spawn_menu(
    (records, host): (Res<Records>, Res<Host>),
    (shape, layout): (Res<Shape>, Res<Layout>),
    mut art: Art,
    mut commands: Commands,
) {
    let cards = commands.spawn(list(shape.pictures_across)).id();
    let first_unwon = CAMPAIGN
        .iter()
        .position(|entry| !records.levels_won.contains(entry.id));
    for (place, entry) in CAMPAIGN.iter().enumerate() {
        let play = |_: On<Activate>, choices: Choices, mut commands: Commands| {
            commands.trigger(Play(Setup {
                options: choices.for_levels(),
                level: Some(entry.level.clone()),
            }));
        };
        let (level, node) = (
            &entry.level,
            Node {
                padding: px(6).vertical(),
                ..centred(FlexDirection::Column, 0.0)
            },
        );
        let target = counted(level.options.get(&TARGET).unwrap_or(0), "apple");
        let mut card = commands.spawn((
            (
                ChildOf(cards),
                Button,
                plate(&level.name, accesskit::Role::ListItem, Role::Button, node),
            ),
            (
                Help(format!("Level {}: eat {target}", place + 1)),
                observe(play),
            ),
            children![
                picture(level, &layout, &mut art),
                text(&level.name, 13.0, Role::Text)
            ],
        ));
        card.insert_if(AutoFocus, || first_unwon == Some(place));
        if records.levels_won.contains(entry.id) {
            let corner = Node {
                position_type: PositionType::Absolute,
                right: px(2),
                top: px(2),
                padding: px(4).into(),
                ..default()
            };
            let tick = (
                Fill(Role::Panel, 12.0),
                corner,
                children![Icon::new("icon-check", 16.0)],
            );
            card.insert(Value("won".into())).with_child(tick);
        }
    }
    let help = Help::new("A level of your own, or one from nSnake");
    let picker = host
        .is_page
        .then(|| (button("Open a file…"), help, requests(Request::Open)));
    let footer = Children::spawn((Spawn(back_button()), SpawnIter(picker.into_iter())));
    let width = 140.0 * f32::from(shape.pictures_across);
    commands.spawn(panel(
        Menu::Levels,
        "Levels",
        width,
        Children::spawn(WithOneRelated(cards)),
        footer,
    ));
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
