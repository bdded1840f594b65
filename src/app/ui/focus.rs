//! Which control has the focus, and the ways from one to the next.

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
        .add_systems(
            Update,
            (
                connect_new_menu.before(Ui::Flow),
                draw_ring.in_set(Ui::Show),
            ),
        );
}

/// The root of the menu that is up.
#[derive(Component, Default)]
#[require(TabGroup)]
pub struct MenuRoot {
    /// Until then a repeating key was held from before the menu, as into a crash.
    pub(super) had_fresh_turn: bool,
}

/// Its controls lie this many to a row. Any other control has a row to itself.
#[derive(Component)]
pub struct Columns(pub u16);

/// The controls of the menu that is up, in reading order.
#[derive(Resource, Default)]
pub struct FocusOrder {
    pub controls: Vec<Entity>,
    pub(super) rows: usize,
    /// The place that gets the focus if that menu is the next, ahead of its `AutoFocus`.
    pub(super) returning_to: Option<(Menu, usize)>,
}

impl FocusOrder {
    pub fn place(&self, focus: &InputFocus) -> Option<usize> {
        self.controls
            .iter()
            .position(|control| Some(*control) == focus.get())
    }
}

/// It goes by rows rather than by geometry, so that both ways go round and no layout is waited for.
fn connect_new_menu(
    root: Single<Entity, Added<MenuRoot>>,
    (children, columns): (Query<&Children>, Query<&Columns>),
    parents: Query<&ChildOf, With<Control>>,
    (mut order, mut map): (ResMut<FocusOrder>, ResMut<DirectionalNavigationMap>),
    (menu, mut focus, mut awake): (Res<State<Menu>>, ResMut<InputFocus>, ResMut<Awake>),
) {
    let nodes = children.iter_descendants_depth_first(*root);
    let controls: Vec<Entity> = nodes.filter(|node| parents.contains(*node)).collect();
    let parent = |control: &Entity| parents.get(*control).map_or(*root, ChildOf::parent);
    let rows: Vec<&[Entity]> = controls
        .chunk_by(|one, other| parent(one) == parent(other))
        .flat_map(|group| {
            group.chunks(
                columns
                    .get(parent(&group[0]))
                    .map_or(1, |across| across.0.into()),
            )
        })
        .collect();
    map.clear();
    for (number, row) in rows.iter().enumerate() {
        map.add_looping_edges(row, CompassOctant::East);
        for (way, by) in [
            (CompassOctant::South, 1),
            (CompassOctant::North, rows.len() - 1),
        ] {
            let next = rows[(number + by) % rows.len()];
            for (column, control) in row.iter().enumerate() {
                map.add_edge(*control, next[column * next.len() / row.len()], way);
            }
        }
    }
    (order.rows, order.controls) = (rows.len(), controls);
    let returning = order.returning_to.take().filter(|(to, _)| to == menu.get());
    let place = returning
        .map(|(_, place)| place)
        .or(order.place(&focus))
        .unwrap_or(0);
    if let Some(control) = order.controls.get(place).or(order.controls.last()) {
        focus.set(*control, FocusCause::Navigated);
    }
    awake.stay();
}

fn forget_closed_menu(
    _: On<Remove, MenuRoot>,
    mut order: ResMut<FocusOrder>,
    mut focus: ResMut<InputFocus>,
) {
    order.controls.clear();
    focus.clear();
}

fn focus_pointed<E: std::fmt::Debug + Clone + Reflect>(
    pointer: On<Pointer<E>>,
    (controls, parents): (Query<(), With<Control>>, Query<&ChildOf>),
    mut focus: ResMut<InputFocus>,
) {
    let mut chain = [pointer.entity]
        .into_iter()
        .chain(parents.iter_ancestors(pointer.entity));
    if let Some(control) = chain.find(|node| controls.contains(*node))
        && focus.get() != Some(control)
    {
        focus.set(control, FocusCause::Pressed);
    }
}

fn draw_ring(
    controls: Query<(Entity, &mut Outline), With<Control>>,
    focus: Res<InputFocus>,
    palette: Res<Palette>,
) {
    for (control, ring) in controls {
        let colour = if focus.get() == Some(control) {
            palette.colour(Role::Text)
        } else {
            Color::NONE
        };
        ring.map_unchanged(|ring| &mut ring.color)
            .set_if_neq(colour);
    }
}
