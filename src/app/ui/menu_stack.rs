//! The way back from a menu to those that led to it.

use bevy::input_focus::InputFocus;
use bevy::prelude::*;

use super::{FocusOrder, ScreenShape, Ui};
use crate::app::states::{Menu, pending};

pub(super) fn plugin(app: &mut App) {
    let on_reshape = |mut commands: Commands| commands.trigger(Reopen);
    let is_reshaped = resource_changed::<ScreenShape>.and_eager(not(resource_added::<ScreenShape>));
    app.init_resource::<MenuStack>()
        .add_observer(open)
        .add_observer(go_back)
        .add_observer(reopen)
        .add_systems(Update, on_reshape.in_set(Ui::Show).run_if(is_reshaped));
}

/// Opens a menu from which `GoBack` returns to this one.
#[derive(Event, Clone)]
pub struct Open(pub Menu);

#[derive(Event, Clone)]
pub struct GoBack;

/// Spawns the menu anew and keeps the place of the focus, for when its controls are other ones.
#[derive(Event)]
pub struct Reopen;

/// Each menu with the place of the control that had the focus.
#[derive(Resource, Default)]
struct MenuStack(Vec<(Menu, Option<usize>)>);

fn open(
    open: On<Open>,
    (menu, mut next): (Res<State<Menu>>, ResMut<NextState<Menu>>),
    (order, focus, mut menu_stack): (Res<FocusOrder>, Res<InputFocus>, ResMut<MenuStack>),
) {
    let here = pending(&next).unwrap_or(**menu);
    if here != open.0 {
        // A menu that was left by another way than back is still on the trail.
        menu_stack.0.retain(|(earlier, _)| *earlier != here);
        menu_stack.0.push((here, order.place(&focus)));
        next.set(open.0);
    }
}

fn go_back(
    _: On<GoBack>,
    mut menu_stack: ResMut<MenuStack>,
    mut order: ResMut<FocusOrder>,
    mut next: ResMut<NextState<Menu>>,
) {
    if let Some((menu, place)) = menu_stack.0.pop() {
        order.returning_to = place.map(|place| (menu, place));
        next.set(menu);
    }
}

fn reopen(
    _: On<Reopen>,
    (menu, mut next): (Res<State<Menu>>, ResMut<NextState<Menu>>),
    (mut order, focus): (ResMut<FocusOrder>, Res<InputFocus>),
) {
    if let (None, Some(place)) = (pending(&next), order.place(&focus)) {
        order.returning_to = Some((**menu, place));
        next.set(**menu);
    }
}
