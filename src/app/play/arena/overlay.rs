//! The node that lies over the arena, and holds the names, the small map and the news.

use bevy::prelude::*;

use super::standings::in_arena;
use crate::app::session::Entering;
use crate::app::states::{Menu, Screen};
use crate::app::ui::{Layout, Ui, place, set_displayed};
use crate::app::view::{Framing, Palette, Role};

/// How much of what lies under a pane is hidden.
const PANE_OPACITY: f32 = 0.86;

pub(super) fn plugin(app: &mut App) {
    let spawn = || spawn_overlay.in_set(Entering::Display).run_if(in_arena);
    app.add_systems(OnEnter(Screen::Play), spawn())
        .add_systems(OnEnter(Screen::Watch), spawn())
        .add_systems(Update, (place_overlay, tint_panes).in_set(Ui::Show));
}

#[derive(Component)]
#[require(Name::new("Arena overlay"), GlobalZIndex(-1))]
pub(super) struct Overlay;

/// A background through which a snake can still be made out.
#[derive(Component, Default)]
pub(super) struct Pane;

fn spawn_overlay(screen: Res<State<Screen>>, mut commands: Commands) {
    let node = Node {
        overflow: Overflow::clip(),
        ..default()
    };
    commands.spawn((Overlay, DespawnOnExit(*screen.get()), node));
}

/// The podium takes the overlay's place when the result is up.
fn place_overlay(
    mut overlay: Single<&mut Node, With<Overlay>>,
    layout: Res<Layout>,
    framing: Res<Framing>,
    menu: Res<State<Menu>>,
) {
    place(&mut overlay, layout.in_units(framing.view));
    set_displayed(&mut overlay, *menu != Menu::Result);
}

fn tint_panes(panes: Query<&mut BackgroundColor, With<Pane>>, palette: Res<Palette>) {
    for mut background in panes {
        let colour = palette.colour(Role::Panel).with_alpha(PANE_OPACITY);
        background.set_if_neq(BackgroundColor(colour));
    }
}

/// Gives a pane its round corners, and the room round its contents.
pub(super) fn padded(node: Node, across: f32, down: f32) -> Node {
    Node {
        padding: UiRect::axes(px(across), px(down)),
        border_radius: BorderRadius::all(px(8)),
        ..node
    }
}
