//! The map of the journey: a path that winds through the worlds, with a stop for each level.

mod path;
mod stop;

use bevy::a11y::AccessibilityNode;
use bevy::input_focus::directional_navigation::DirectionalNavigationMap;
use bevy::math::CompassOctant;
use bevy::prelude::*;

use self::path::{Place, path_row};
use self::stop::{SNAKE_HEIGHT, Standings, signpost, stop};
use super::last_level::LastLevel;
use crate::app::editor::open_my_levels;
use crate::app::settings::Settings;
use crate::app::states::Menu;
use crate::app::store::Records;
use crate::app::ui::{Layout, ScreenShape, Ui, Widget, veiled_card};
use crate::app::view::{Art, Role, WARDROBE, land_of};
use crate::sim::setup::catalogue::{BuiltInLevel, CAMPAIGN};
use crate::words::tr;

/// The width that the map has for each place in a row, where the window has room.
const PLACE_WIDTH: f32 = 230.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Levels), spawn_menu)
        .add_systems(Update, link_stops.in_set(Ui::Flow));
}

fn spawn_menu(
    records: Res<Records>,
    last_level: Res<LastLevel>,
    settings: Res<Settings>,
    shape: Res<ScreenShape>,
    layout: Res<Layout>,
    mut art: Art,
    mut commands: Commands,
) {
    let standings = Standings::new(&records, last_level.0, WARDROBE.outfit(&settings));
    // A world's signpost and its seven stops fill whole rows of either length.
    let columns = if shape.pictures_across >= 4 { 4 } else { 2 };
    let mut card = veiled_card(&mut commands, Menu::Levels, PLACE_WIDTH * columns as f32);
    card.heading(tr!("levels"));
    let mut scroller = card.scroller();
    let mut map = scroller.child(Node {
        flex_direction: FlexDirection::Column,
        flex_shrink: 0.0,
        ..default()
    });
    let mut row = 0;
    for levels in CAMPAIGN.chunk_by(|one, next| land_of(one.id) == land_of(next.id)) {
        let land = land_of(levels[0].id);
        let mut ground = land_band(&mut map, land, &art);
        let mut places: Vec<Option<&BuiltInLevel>> = vec![None];
        places.extend(levels.iter().map(Some));
        for places in places.chunks(columns) {
            let mut path = path_row(&mut ground, row, columns, land, &art.palette);
            for (along, level) in places.iter().enumerate() {
                let place = Place::along(row, along, columns);
                match level {
                    Some(level) => stop(&mut path, level, place, &standings, &layout, &mut art),
                    None => signpost(&mut path, land, levels, &standings),
                }
            }
            row += 1;
        }
    }

    let mut fixed_rows = card.fixed_rows();
    let mut footer = fixed_rows.row();
    footer.back_button();
    footer
        .pictured("icon-edit", tr!("editor"))
        .help(tr!("campaign-editor-help"))
        .observe(open_my_levels);
}

/// The ground of one world, which a screen reader hears as a list.
fn land_band<'a>(map: &'a mut Widget, land: usize, art: &Art) -> Widget<'a> {
    let mut node = Node {
        flex_direction: FlexDirection::Column,
        ..default()
    };
    // The snake needs room on top of the first stops.
    if land == 0 {
        node.padding.top = px(SNAKE_HEIGHT / 2.0);
    }
    let ground = BackgroundColor(art.palette.in_land(land).colour(Role::Ground));
    let heard_as_list = AccessibilityNode(accesskit::Node::new(accesskit::Role::List));
    map.child((node, ground, heard_as_list))
}

/// Makes each arrow key lead to the stop that lies that way. Tab follows the path.
fn link_stops(
    stops: Populated<(Entity, &Place), Added<Place>>,
    mut arrows: ResMut<DirectionalNavigationMap>,
) {
    for (stop, place) in stops.iter() {
        let in_row = stops.iter().filter(|(_, other)| other.row == place.row);
        // The stops to the right come first, and after the last of them the row starts over.
        let right = in_row.min_by_key(|(_, other)| (other.column <= place.column, other.column));
        if let Some((right, _)) = right {
            arrows.add_symmetrical_edge(stop, right, CompassOctant::East);
        }
        let lower = stops
            .iter()
            .filter(|(_, other)| other.column == place.column && other.row > place.row);
        if let Some((below, _)) = lower.min_by_key(|(_, other)| other.row) {
            arrows.add_symmetrical_edge(stop, below, CompassOctant::South);
        }
    }
}
