//! The list of the player's own levels, with a small picture of each.

use bevy::platform::collections::HashSet;
use bevy::prelude::*;
use bevy::ui_widgets::{Activate, Button};

use super::level_menu::ChosenLevelId;
use super::open_level::EditLevel;
use crate::app::environment::Environment;
use crate::app::states::Menu;
use crate::app::store::OwnLevels;
use crate::app::ui::{Notice, Panel, Reopen, ScreenShape, ValueText, Widget, centred};
use crate::app::view::{Art, Role, land_of};
use crate::sim::rules::options::PRESET;
use crate::sim::rules::text::shortened;
use crate::sim::rules::{Cell, Options};
use crate::sim::setup::Draft;
use crate::words::levels::NEW_LEVEL;
use crate::words::names::level_name;
use crate::words::tr;

const NEW_SIZE: (i32, i32) = (12, 10);
const NEW_SIZE_ON_A_TALL_SCREEN: (i32, i32) = (10, 10);
/// A new level's snake starts in this column, which leaves room for its body.
const NEW_START_COLUMN: i32 = 3;
const LISTED_NAME_CHARS: usize = 40;
const PICTURE_SIDE: f32 = 48.0;
/// A larger board is pictured by a sample of its cells, so that a long list opens quickly.
const MOST_PICTURED_CELLS_A_SIDE: u32 = 48;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::MyLevels), spawn_list);
}

/// An empty list would offer nothing but a new level, so the editor opens in its place.
pub fn open_my_levels(
    _: On<Activate>,
    levels: Res<OwnLevels>,
    mut menu: ResMut<NextState<Menu>>,
    mut commands: Commands,
) {
    if levels.list(false).is_empty() && levels.list(true).is_empty() {
        commands.run_system_cached(begin_level);
    } else {
        menu.set(Menu::MyLevels);
    }
}

fn begin_level(levels: Res<OwnLevels>, shape: Res<ScreenShape>, mut commands: Commands) {
    let (width, height) = if shape.is_tall {
        NEW_SIZE_ON_A_TALL_SCREEN
    } else {
        NEW_SIZE
    };
    let name = levels.unused_name(NEW_LEVEL);
    let options = Options::default().with(&PRESET, "casual".into());
    let mut draft = Draft::blank(&name, options, (width, height));
    draft.set(Cell::new(NEW_START_COLUMN, height / 2), '>');
    commands.trigger(EditLevel { id: None, draft });
}

fn spawn_list(levels: Res<OwnLevels>, mut art: Art, mut commands: Commands) {
    let mut menu = Panel::new(&mut commands, Menu::MyLevels, tr!("my-levels"), 460.0);
    let mut rows = menu.rows();
    rows.pictured("icon-edit", tr!("mine-new"))
        .does(|commands| commands.run_system_cached(begin_level));

    let mut kept = rows.list(1);
    for (id, draft, name) in with_distinct_names(levels.list(false)) {
        let (width, height) = draft.size();
        level_entry(
            &mut kept,
            draft,
            name,
            format!("{width}x{height}"),
            &mut art,
        )
        .opens_for(ChosenLevelId(id));
    }

    let deleted = with_distinct_names(levels.list(true));
    if !deleted.is_empty() {
        rows.note(tr!("mine-deleted"));
        let mut bin = rows.list(1);
        for (id, draft, name) in deleted {
            level_entry(&mut bin, draft, name, tr!("mine-bring-back"), &mut art)
                .does(move |commands| commands.run_system_cached_with(bring_back, id));
        }
    }

    let mut footer = menu.footer();
    footer.back_button();
    footer
        .button(tr!("open"))
        .help(tr!("open-help"))
        .opens(Menu::Open);
}

/// Each level with the name that its row shows. Imports, renaming and shortening can all make two
/// names equal, and then the older level's row gets a number.
fn with_distinct_names(levels: Vec<(u64, &Draft)>) -> Vec<(u64, &Draft, String)> {
    let mut shown = HashSet::new();
    let mut named = Vec::new();
    for (id, draft) in levels {
        let short = shortened(&level_name(&draft.name), LISTED_NAME_CHARS);
        let mut name = short.clone();
        let mut number = 1;
        while !shown.insert(name.clone()) {
            number += 1;
            name = format!("{short} ({number})");
        }
        named.push((id, draft, name));
    }
    named
}

fn bring_back(
    In(id): In<u64>,
    mut levels: ResMut<OwnLevels>,
    environment: Res<Environment>,
    mut commands: Commands,
) {
    match levels.bring_back(id, environment.now_ms()) {
        Ok(()) => commands.trigger(Reopen),
        Err(full) => commands.trigger(Notice::Problem(full.to_string())),
    }
}

/// A row with the level's picture, and its name over one more line.
fn level_entry<'a>(
    list: &'a mut Widget,
    draft: &Draft,
    name: String,
    detail: String,
    art: &mut Art,
) -> Widget<'a> {
    let row = Node {
        padding: px(6).into(),
        ..centred(FlexDirection::Row, 8.0)
    };
    let picture_box = Node {
        width: px(PICTURE_SIDE),
        height: px(PICTURE_SIDE),
        flex_shrink: 0.0,
        ..centred(FlexDirection::Row, 0.0)
    };
    let words_box = Node {
        flex_direction: FlexDirection::Column,
        flex_grow: 1.0,
        flex_basis: px(0),
        min_width: px(0),
        ..default()
    };
    let mut entry = list.plate(name.clone(), accesskit::Role::ListItem, Role::Button, row);
    thumbnail(&mut entry.child(picture_box), draft, art);
    let mut words = entry.child(words_box);
    words.text(name, 16.0, Role::Text);
    words.text(&detail, 13.0, Role::Dim);
    entry.with((Button, ValueText(detail)))
}

fn thumbnail(parent: &mut Widget, draft: &Draft, art: &mut Art) {
    let cells = IVec2::from(draft.size()).as_uvec2();
    let stride = cells.max_element().div_ceil(MOST_PICTURED_CELLS_A_SIDE);
    let palette = art.palette.in_land(land_of(&draft.name));
    let mut colours = Vec::new();
    for y in (0..cells.y).step_by(stride as usize) {
        for x in (0..cells.x).step_by(stride as usize) {
            let role = match draft.mark(Cell::new(x as i32, y as i32)) {
                None | Some(Draft::FLOOR) => Role::Floor,
                Some(Draft::WALL) => Role::Wall,
                Some(Draft::APPLE) => Role::Apple,
                Some('1'..='9') => Role::Portal,
                Some(_) => Role::Body,
            };
            colours.push(palette.colour(role));
        }
    }
    let image = art.mosaic(cells.x.div_ceil(stride) as i32, colours.into_iter());
    let size = cells.as_vec2() * PICTURE_SIDE / cells.max_element() as f32;
    let node = Node {
        width: px(size.x),
        height: px(size.y),
        ..default()
    };
    parent.child((ImageNode::new(image), node));
}
