//! The one way to hand the game a level, a run, a link or an export. `opening` works out which it is.

use bevy::prelude::*;

use crate::app::environment::Request;
use crate::app::states::Menu;
use crate::app::ui::{GoBack, Panel};
use crate::words::tr;

const MENU_WIDTH: f32 = 380.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Open), spawn_menu);
}

fn spawn_menu(mut commands: Commands) {
    let mut menu = Panel::new(&mut commands, Menu::Open, tr!("open"), MENU_WIDTH);
    let mut rows = menu.rows();
    rows.note(tr!("open-help"));
    for (icon, caption, request) in [
        ("icon-link", tr!("open-paste"), Request::Paste),
        ("icon-copy", tr!("open-file"), Request::Open),
    ] {
        // This menu closes first, because a level that arrives in My levels is kept and not played.
        rows.pictured(icon, caption).does(move |commands| {
            commands.trigger(GoBack);
            commands.write_message(request.clone());
        });
    }
    menu.footer().back_button();
}
