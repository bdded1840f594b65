//! What stands on the map's path: a world's signpost, or a level's stop.

use std::collections::BTreeMap;

use bevy::input_focus::AutoFocus;
use bevy::prelude::*;
use bevy::ui_widgets::{Activate, Button};

use super::path::Place;
use crate::app::choices::Choices;
use crate::app::play::campaign::eligible_games::journey_setup;
use crate::app::play::campaign::par::star_pictures;
use crate::app::session::Play;
use crate::app::store::{MOST_STARS, Records};
use crate::app::ui::{Decoration, Fill, Layout, ValueText, Widget, centred};
use crate::app::view::{Art, LANDS, Picture, Role, land_of};
use crate::net::protocol::Outfit;
use crate::sim::game::modes::modes;
use crate::sim::game::modes::target::TARGET;
use crate::sim::rules::Level;
use crate::sim::setup::catalogue::{BuiltInLevel, CAMPAIGN, place_in_campaign};
use crate::words::names::level_name;
use crate::words::text::labelled;
use crate::words::{number, tr};

const LEAST_WIDTH: f32 = 104.0;
/// A stop has a frame this wide, on which the focus ring shows even in a dark world.
const FRAME: f32 = 5.0;
const PICTURE_SIZE: Vec2 = vec2(90.0, 64.0);
pub(super) const SNAKE_HEIGHT: f32 = 48.0;
const STAR_HEIGHT: f32 = 19.0;

/// How far the player has come.
pub(super) struct Standings<'a> {
    stars: BTreeMap<&'a str, u8>,
    /// The id of the first level that has not been won, or else of the last level.
    next: Option<&'static str>,
    focused: Option<&'static str>,
    outfit: Outfit,
}

impl<'a> Standings<'a> {
    pub fn new(records: &'a Records, last_played: Option<&'static str>, outfit: Outfit) -> Self {
        let stars = records.stars();
        let first_unwon = CAMPAIGN.iter().find(|entry| !stars.contains_key(entry.id));
        let next = first_unwon.or(CAMPAIGN.last()).map(|entry| entry.id);
        Self {
            stars,
            next,
            focused: last_played.or(next),
            outfit,
        }
    }

    fn stars_of(&self, entry: &BuiltInLevel) -> u8 {
        self.stars.get(entry.id).copied().unwrap_or(0)
    }
}

/// A world's name, and the stars that have been earned there.
pub(super) fn signpost(
    path: &mut Widget,
    land: usize,
    levels: &[BuiltInLevel],
    standings: &Standings,
) {
    let mut earned = 0;
    let mut most = 0;
    for entry in levels {
        earned += u32::from(standings.stars_of(entry));
        most += u32::from(MOST_STARS);
    }
    let name = LANDS[land].name();
    let node = Node {
        padding: px(8).vertical(),
        ..place_node()
    };
    let mut sign = path.child((Fill(Role::Text, 24.0), node));
    sign.text(&name, 20.0, Role::Panel);
    let mut tally = sign.child(centred(FlexDirection::Row, 3.0));
    // In a theme of one ink, the star would be lost on the sign itself.
    tally.child(Fill(Role::Panel, 9.0)).icon("icon-star", 17.0);
    let count = format!("{}/{}", number(earned), number(most));
    tally.line(count, 13.0, Role::Panel);
    let stars = tr!("campaign-stars-earned", earned = earned, count = most);
    sign.heard_as(&labelled(&name, &stars));
}

pub(super) fn stop(
    path: &mut Widget,
    entry: &'static BuiltInLevel,
    place: Place,
    standings: &Standings,
    layout: &Layout,
    art: &mut Art,
) {
    let play = move |_: On<Activate>, choices: Choices, mut commands: Commands| {
        let pace = choices.for_level(&entry.level);
        commands.trigger(Play(journey_setup(entry, pace)));
    };
    let stars = standings.stars_of(entry);
    let is_next = standings.next == Some(entry.id);
    let fill = if is_next {
        Role::TileOrange
    } else {
        Role::Panel
    };
    let node = Node {
        width: percent(100),
        ..centred(FlexDirection::Column, 0.0)
    };
    let name = level_name(&entry.level.name);
    let mut frame = path.child((Fill(fill, 12.0 + FRAME), place_node()));
    let mut card = frame.plate(name.clone(), accesskit::Role::ListItem, fill, node);
    thumbnail(&mut card, &entry.level, layout, art);
    card.text(name, 13.0, Role::Text);
    if is_next && stars == 0 {
        play_sign(&mut card);
    } else {
        let mut star_row = card.child(centred(FlexDirection::Row, 1.0));
        for picture in star_pictures(stars) {
            star_row.icon(picture, STAR_HEIGHT);
        }
    }
    number_badge(&mut card, entry);
    mode_badge(&mut card, &entry.level);
    if is_next {
        own_snake(&mut card, standings.outfit);
    }
    if stars > 0 {
        card = card.with(ValueText(tr!("star-count", count = stars)));
    }
    if standings.focused == Some(entry.id) {
        card = card.with(AutoFocus);
    }
    card.with((Button, place))
        .help(describe(entry))
        .observe(play);
}

/// Whatever stands on the path grows a little with the map.
fn place_node() -> Node {
    Node {
        width: percent(15),
        min_width: px(LEAST_WIDTH),
        padding: px(FRAME).into(),
        ..centred(FlexDirection::Column, 0.0)
    }
}

fn number_of(entry: &BuiltInLevel) -> u32 {
    place_in_campaign(&entry.level).unwrap_or(0) as u32 + 1
}

fn describe(entry: &BuiltInLevel) -> String {
    let number = number_of(entry);
    let target: u32 = entry.level.options.get(&TARGET).unwrap_or(0);
    let goal = tr!("campaign-level-help", number = number, count = target);
    format!("{} · {goal}", LANDS[land_of(entry.id)].name())
}

fn play_sign(card: &mut Widget) {
    let node = Node {
        padding: UiRect::axes(px(20), px(3)),
        ..default()
    };
    card.child((Fill(Role::Accent, STAR_HEIGHT), node))
        .icon("icon-play", STAR_HEIGHT - 6.0);
}

/// Every second row runs backward, so the numbers show the way.
fn number_badge(card: &mut Widget, entry: &BuiltInLevel) {
    let node = Node {
        position_type: PositionType::Absolute,
        top: px(0),
        left: px(0),
        min_width: px(22),
        height: px(22),
        ..centred(FlexDirection::Row, 0.0)
    };
    card.child((Fill(Role::Text, 11.0), node))
        .line(number(number_of(entry)), 12.0, Role::Panel);
}

/// The player's snake looks out from a disc on top of the next stop.
fn own_snake(card: &mut Widget, outfit: Outfit) {
    let node = Node {
        position_type: PositionType::Absolute,
        top: px(-0.85 * SNAKE_HEIGHT),
        padding: px(3).into(),
        ..default()
    };
    card.child((Fill(Role::Panel, SNAKE_HEIGHT), node))
        .icon(Picture::face(outfit), SNAKE_HEIGHT)
        .with(Decoration);
}

/// The picture of the mode that a level teaches, if it has one.
fn mode_badge(card: &mut Widget, level: &Level) {
    let mode = modes().filter(|mode| mode.is_in(&level.options)).last();
    let Some(picture) = mode.and_then(|mode| mode.picture) else {
        return;
    };
    let node = Node {
        position_type: PositionType::Absolute,
        top: px(40),
        left: px(0),
        padding: px(3).into(),
        ..default()
    };
    card.child((Fill(Role::Panel, 13.0), node))
        .icon(picture, 20.0);
}

/// A small picture of a level in its world.
fn thumbnail(card: &mut Widget, level: &Level, layout: &Layout, art: &mut Art) {
    let cells_with_rim = ivec2(level.width, level.height).as_vec2() + 2.0;
    let room_px = PICTURE_SIZE * layout.px_per_unit;
    let cell_px = (room_px / cells_with_rim).min_element().ceil();
    let node = Node {
        width: px(PICTURE_SIZE.x),
        height: px(PICTURE_SIZE.y),
        ..default()
    };
    let image = art.level_picture(level, cell_px as i32);
    card.child((ImageNode::new(image), node));
}
