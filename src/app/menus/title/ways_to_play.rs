//! The title's four pictured tiles, with the stars so far and how the daily challenge stands.

use bevy::prelude::*;
use bevy::ui_widgets::Button;

use super::sizes::Sizes;
use crate::app::environment::Environment;
use crate::app::play::arena::PlayArena;
use crate::app::play::daily::{PlayDaily, is_played, medal_of_day, streak};
use crate::app::states::Menu;
use crate::app::store::Records;
use crate::app::ui::{Columns, GAP, ValueText, Widget, centred};
use crate::app::view::Role;
use crate::words::{number, tr};

const WEEK_DAYS: u64 = 7;
/// The height of the line under a tile's name.
const STATUS_HEIGHT: f32 = 18.0;

/// How one tile looks.
struct Tile {
    name: String,
    picture: &'static str,
    fill: Role,
}

pub(super) fn ways_to_play(
    rows: &mut Widget,
    records: &Records,
    environment: &Environment,
    sizes: &Sizes,
) {
    let mut alone = pair_of_tiles(rows);
    levels_tile(&mut alone, records, sizes);
    daily_tile(&mut alone, records, environment, sizes);

    let mut together = pair_of_tiles(rows);
    let arena = Tile {
        name: tr!("arena"),
        picture: "way-arena",
        fill: Role::TilePink,
    };
    arena
        .spawn(&mut together, sizes, |_| {})
        .help(tr!("title-arena-help"))
        .triggers(PlayArena);
    let versus = Tile {
        name: tr!("versus"),
        picture: "way-versus",
        fill: Role::TileOrange,
    };
    versus
        .spawn(&mut together, sizes, |_| {})
        .help(tr!("title-versus-help"))
        .opens(Menu::Versus);
}

fn pair_of_tiles<'a>(rows: &'a mut Widget) -> Widget<'a> {
    let node = Node {
        flex_shrink: 0.0,
        column_gap: px(GAP),
        ..default()
    };
    rows.child((Columns(2), node))
}

fn levels_tile(tiles: &mut Widget, records: &Records, sizes: &Sizes) {
    let stars = records.star_total();
    let tile = Tile {
        name: tr!("levels"),
        picture: "way-levels",
        fill: Role::TileGreen,
    };
    let mut button = tile.spawn(tiles, sizes, |status| {
        if stars > 0 {
            status.icon("icon-star", STATUS_HEIGHT);
            status.line(number(stars), 13.0, Role::Text);
        }
    });
    if stars > 0 {
        button = button.with(ValueText(tr!("star-count", count = stars)));
    }
    button.help(tr!("title-levels-help")).opens(Menu::Levels);
}

fn daily_tile(tiles: &mut Widget, records: &Records, environment: &Environment, sizes: &Sizes) {
    let today = environment.today();
    let tile = Tile {
        name: tr!("daily-button"),
        picture: "way-daily",
        fill: Role::TileBlue,
    };
    let mut button = tile.spawn(tiles, sizes, |status| {
        for day in week_until(today) {
            let picture = picture_of_day(records, day);
            // On a narrow tile the pictures shrink, so that the week stays on one line.
            status.icon(picture, STATUS_HEIGHT).with(Node {
                max_width: percent(100.0 / WEEK_DAYS as f32),
                ..default()
            });
        }
    });
    if !is_played(records, today) {
        button.badge(tr!("new"));
    }
    button
        .with(ValueText(describe_daily(records, environment)))
        .help(tr!("daily-button-help"))
        .triggers(PlayDaily);
}

fn week_until(today: u64) -> impl Iterator<Item = u64> {
    today.saturating_sub(WEEK_DAYS - 1)..=today
}

fn picture_of_day(records: &Records, day: u64) -> &'static str {
    match medal_of_day(records, day) {
        Some(medal) => medal.picture(),
        None if is_played(records, day) => "day-played",
        None => "day-missed",
    }
}

/// What the Daily's tile shows, in words for a screen reader.
fn describe_daily(records: &Records, environment: &Environment) -> String {
    let today = environment.today();
    let mut parts = Vec::new();
    if !is_played(records, today) {
        parts.push(tr!("new"));
    }
    if let Some(medal) = medal_of_day(records, today) {
        parts.push(tr!("title-medal-today", medal = medal.name()));
    }
    let medals = week_until(today).filter_map(|day| medal_of_day(records, day));
    let medal_count = medals.count() as u32;
    if medal_count > 0 {
        parts.push(tr!("title-week-medals", count = medal_count));
    }
    let days = streak(records, environment);
    if days > 0 {
        parts.push(tr!("title-streak", count = days));
    }
    parts.join(" · ")
}

impl Tile {
    /// `add_status` fills the line under the tile's name.
    fn spawn<'a>(
        self,
        tiles: &'a mut Widget,
        sizes: &Sizes,
        add_status: impl FnOnce(&mut Widget),
    ) -> Widget<'a> {
        let node = Node {
            flex_basis: px(0),
            flex_grow: 1.0,
            padding: UiRect::axes(px(6), px(sizes.tile_padding)),
            ..centred(sizes.tile_direction, 4.0)
        };
        let mut tile = tiles.plate(self.name.clone(), accesskit::Role::Button, self.fill, node);
        tile.icon(self.picture, sizes.tile_picture);
        let mut words = tile.child(Node {
            width: percent(100),
            min_width: px(0),
            ..centred(FlexDirection::Column, 0.0)
        });
        words.text(self.name, sizes.tile_caption, Role::Text);
        let mut status = Node {
            width: percent(100),
            max_height: px(STATUS_HEIGHT),
            ..centred(FlexDirection::Row, 0.0)
        };
        // Upright tiles keep an empty line, so that their pictures and names line up.
        if sizes.tile_direction == FlexDirection::Column {
            status.height = px(STATUS_HEIGHT);
        }
        add_status(&mut words.child(status));
        tile.with(Button)
    }
}
