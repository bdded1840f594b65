//! Which control has the focus, and where each arrow key leads from it.

use std::fmt::Debug;

use bevy::input_focus::directional_navigation::{
    DirectionalNavigationMap, DirectionalNavigationPlugin,
};
use bevy::input_focus::tab_navigation::TabGroup;
use bevy::input_focus::{FocusCause, InputFocus};
use bevy::math::CompassOctant;
use bevy::prelude::*;

use super::{Control, Ui};
use crate::app::states::Menu;
use crate::app::view::{Awake, Palette, Role};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(DirectionalNavigationPlugin)
        .init_resource::<FocusOrder>()
        .add_observer(focus_pointed::<Move>)
        .add_observer(focus_pointed::<Press>)
        .add_observer(forget_closed_menu)
        .add_systems(Update, connect_new_menu.before(Ui::Flow))
        .add_systems(Update, draw_ring.in_set(Ui::Show));
}

/// The root node of the menu that is open.
#[derive(Component, Default)]
#[require(TabGroup)]
pub struct MenuRoot {
    /// Whether a direction has been pressed since the menu opened. Until then, a key that repeats
    /// has been held since before the menu, as into a crash, and must not move the focus.
    pub(super) had_fresh_turn: bool,
}

/// How many of this node's controls stand in one row. Any other control has a row to itself.
#[derive(Component)]
pub struct Columns(pub u16);

/// The controls of the menu that is open, in reading order.
#[derive(Resource, Default)]
pub struct FocusOrder {
    pub controls: Vec<Entity>,
    pub(super) row_count: usize,
    /// Where the focus goes if the next menu to open is the bookmark's, ahead of any `AutoFocus`.
    pub(super) returning_to: Option<Bookmark>,
}

/// A control, named by its menu and its place there, since a menu's entities do not outlive it.
pub(super) struct Bookmark {
    pub menu: Menu,
    pub place: usize,
}

impl FocusOrder {
    /// Lets the next menu begin on its own first choice, even if it is the one that Back led to.
    pub fn forget_bookmark(&mut self) {
        self.returning_to = None;
    }

    /// The index in `controls` of the control that has the focus.
    pub fn place(&self, focus: &InputFocus) -> Option<usize> {
        let focused = focus.get()?;
        self.controls.iter().position(|control| *control == focused)
    }
}

/// Lists the controls of a menu that has just opened, links them up and gives one the focus.
///
/// `Single` skips this system unless exactly one entity matches, so it runs once for each menu.
fn connect_new_menu(
    root: Single<Entity, Added<MenuRoot>>,
    children: Query<&Children>,
    columns: Query<&Columns>,
    control_parents: Query<&ChildOf, With<Control>>,
    menu: Res<State<Menu>>,
    mut order: ResMut<FocusOrder>,
    mut map: ResMut<DirectionalNavigationMap>,
    mut focus: ResMut<InputFocus>,
    mut awake: ResMut<Awake>,
) {
    let mut rows: Vec<Vec<Entity>> = Vec::new();
    let mut last_parent = None;
    for node in children.iter_descendants_depth_first(*root) {
        let Ok(&ChildOf(parent)) = control_parents.get(node) else {
            continue;
        };
        let row_length = columns.get(parent).map_or(1, |columns| columns.0);
        if let Some(row) = rows.last_mut()
            && last_parent == Some(parent)
            && row.len() < usize::from(row_length)
        {
            row.push(node);
        } else {
            rows.push(vec![node]);
        }
        last_parent = Some(parent);
    }
    link_rows(&rows, &mut map);
    order.row_count = rows.len();
    order.controls = rows.concat();

    let place = match order.returning_to.take() {
        Some(bookmark) if bookmark.menu == *menu.get() => bookmark.place,
        _ => order.place(&focus).unwrap_or(0),
    };
    // A menu can come back with fewer controls than it had.
    if let Some(control) = order.controls.get(place).or(order.controls.last()) {
        focus.set(*control, FocusCause::Navigated);
    }
    awake.stay();
}

/// Tells Bevy where each arrow key leads from each control.
///
/// Bevy could work that out from where the controls lie. Going by rows lets the focus wrap round
/// in both directions, and works before the menu has been laid out.
fn link_rows(rows: &[Vec<Entity>], map: &mut DirectionalNavigationMap) {
    map.clear();
    for (index, row) in rows.iter().enumerate() {
        map.add_looping_edges(row, CompassOctant::East);
        let below = &rows[(index + 1) % rows.len()];
        let above = &rows[(index + rows.len() - 1) % rows.len()];
        for (column, control) in row.iter().enumerate() {
            // Rows differ in length, so a control leads to the one that is as far along its row.
            let next_below = below[column * below.len() / row.len()];
            let next_above = above[column * above.len() / row.len()];
            map.add_edge(*control, next_below, CompassOctant::South);
            map.add_edge(*control, next_above, CompassOctant::North);
        }
    }
}

/// Bevy triggers `Remove` for each component of an entity that is despawned.
fn forget_closed_menu(
    _: On<Remove, MenuRoot>,
    mut order: ResMut<FocusOrder>,
    mut focus: ResMut<InputFocus>,
) {
    order.controls.clear();
    focus.clear();
}

/// Gives the focus to the control that the pointer is on, or on a part of.
fn focus_pointed<E: Debug + Clone + Reflect>(
    pointer: On<Pointer<E>>,
    controls: Query<(), With<Control>>,
    parents: Query<&ChildOf>,
    mut focus: ResMut<InputFocus>,
) {
    let mut node = pointer.entity;
    while !controls.contains(node) {
        let Ok(&ChildOf(parent)) = parents.get(node) else {
            return;
        };
        node = parent;
    }
    if focus.get() != Some(node) {
        focus.set(node, FocusCause::Pressed);
    }
}

fn draw_ring(
    controls: Query<(Entity, &mut Outline), With<Control>>,
    focus: Res<InputFocus>,
    palette: Res<Palette>,
) {
    for (control, mut ring) in controls {
        let colour = if focus.get() == Some(control) {
            palette.colour(Role::Text)
        } else {
            Color::NONE
        };
        if ring.color != colour {
            ring.color = colour;
        }
    }
}
