//! The list of levels, with a small picture of each.

use bevy::input_focus::AutoFocus;
use bevy::prelude::*;
use bevy::ui_widgets::{Activate, Button};

use super::eligible_games::journey_setup;
use super::last_level::LastLevel;
use super::par::star_pictures;
use crate::app::choices::Choices;
use crate::app::editor::open_my_levels;
use crate::app::environment::Request;
use crate::app::session::Play;
use crate::app::states::Menu;
use crate::app::store::{MOST_STARS, Records};
use crate::app::ui::{Fill, Layout, Panel, ScreenShape, ValueText, Widget, centred};
use crate::app::view::{Art, Role};
use crate::sim::game::modes::modes;
use crate::sim::game::modes::target::TARGET;
use crate::sim::rules::{Cell, Level, Tile};
use crate::sim::setup::catalogue::{BuiltInLevel, CAMPAIGN};
use crate::words::names::level_name;
use crate::words::tr;

const PICTURE_SIZE: Vec2 = vec2(88.0, 64.0);
const PICTURE_MARGIN: f32 = 2.0;
/// The width that the menu has for each card in a row.
const CARD_WIDTH: f32 = 140.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Levels), spawn_menu);
}

fn spawn_menu(
    records: Res<Records>,
    last_level: Res<LastLevel>,
    shape: Res<ScreenShape>,
    layout: Res<Layout>,
    mut art: Art,
    mut commands: Commands,
) {
    let is_won = |entry: &BuiltInLevel| records.levels_won.contains(entry.id);
    let stars = records.stars();
    let first_unwon = CAMPAIGN.iter().find(|entry| !is_won(entry));
    let focused_id = last_level.0.or(first_unwon.map(|entry| entry.id));

    let width = CARD_WIDTH * f32::from(shape.pictures_across);
    let mut menu = Panel::new(&mut commands, Menu::Levels, tr!("levels"), width);
    let mut rows = menu.rows();
    for levels in [&CAMPAIGN] {
        let stars_of = |entry: &BuiltInLevel| stars.get(entry.id).copied().unwrap_or(0);
        let earned: usize = levels
            .iter()
            .map(|entry| usize::from(stars_of(entry)))
            .sum();
        let most = usize::from(MOST_STARS) * levels.len();
        let tally = tr!("campaign-stars-earned", earned = earned, count = most);
        rows.note(tally);

        let mut cards = rows.list(shape.pictures_across);
        for (number, entry) in (1..).zip(levels.iter()) {
            let mut card = level_card(&mut cards, number, entry, &layout, &mut art);
            star_row(&mut card, stars_of(entry));
            if is_won(entry) {
                card = card.with(ValueText(tr!("star-count", count = stars_of(entry))));
            }
            if focused_id == Some(entry.id) {
                card.with(AutoFocus);
            }
        }
    }
    let mut buttons = rows.row();
    buttons
        .button(tr!("open-file"))
        .help(tr!("campaign-open-help"))
        .requests(Request::Open);
    buttons
        .button(tr!("paste"))
        .help(tr!("campaign-paste-help"))
        .requests(Request::Paste);

    let mut footer = menu.footer();
    footer.back_button();
    footer
        .pictured("icon-edit", tr!("editor"))
        .help(tr!("campaign-editor-help"))
        .observe(open_my_levels);
}

/// The picture of the mode that a level teaches.
fn mode_picture(level: &Level) -> Option<&'static str> {
    let mode = modes().filter(|mode| mode.is_in(&level.options)).last()?;
    mode.picture
}

fn level_card<'a>(
    cards: &'a mut Widget,
    number: u32,
    entry: &'static BuiltInLevel,
    layout: &Layout,
    art: &mut Art,
) -> Widget<'a> {
    let level = &entry.level;
    let play = move |_: On<Activate>, choices: Choices, mut commands: Commands| {
        commands.trigger(Play(journey_setup(entry, choices.for_level(level))));
    };
    let node = Node {
        padding: px(6).vertical(),
        ..centred(FlexDirection::Column, 0.0)
    };
    let name = level_name(&level.name);
    let target: u32 = level.options.get(&TARGET).unwrap_or(0);
    let mut card = cards.plate(name.clone(), accesskit::Role::ListItem, Role::Button, node);
    thumbnail(&mut card, level, layout, art);
    card.text(name, 13.0, Role::Text);
    if let Some(picture) = mode_picture(level) {
        badge(&mut card, picture);
    }
    card.with(Button)
        .help(tr!("campaign-level-help", number = number, count = target))
        .observe(play)
}

fn star_row(card: &mut Widget, stars: u8) {
    let mut row = card.child(centred(FlexDirection::Row, 2.0));
    for picture in star_pictures(stars) {
        row.icon(picture, 14.0);
    }
}

fn badge(card: &mut Widget, drawing: &'static str) {
    let node = Node {
        position_type: PositionType::Absolute,
        top: px(2),
        left: px(2),
        padding: px(3).into(),
        ..default()
    };
    card.child((Fill(Role::Panel, 12.0), node))
        .icon(drawing, 20.0);
}

/// A small map of a level. Each cell takes a whole number of pixels, so that it stays sharp.
fn thumbnail(card: &mut Widget, level: &Level, layout: &Layout, art: &mut Art) {
    let cells = ivec2(level.width, level.height).as_vec2();
    let room_px = PICTURE_SIZE * layout.px_per_unit;
    let cell_px = (room_px / cells).min_element().floor().max(1.0);
    let size = cells * cell_px / layout.px_per_unit;

    let mut colours = Vec::new();
    for (place, tile) in (0..).zip(&level.tiles) {
        let cell = Cell::new(place % level.width, place / level.width);
        let role = match tile {
            Tile::Wall => Role::Wall,
            Tile::Link { .. } => Role::Mark,
            Tile::Floor if level.starts[0].head == cell => Role::Body,
            Tile::Floor if level.apples.contains(&cell) => Role::Apple,
            Tile::Floor => Role::Backdrop,
        };
        colours.push(art.palette.colour(role));
    }
    let node = Node {
        width: px(size.x),
        height: px(size.y),
        // The margins make every picture as high as the highest, so that the names line up.
        margin: px((PICTURE_SIZE.y - size.y) / 2.0 + PICTURE_MARGIN).vertical(),
        ..default()
    };
    let image = art.mosaic(level.width, colours.into_iter());
    card.child((ImageNode::new(image), node));
}
