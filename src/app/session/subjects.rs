//! What the menus are about that several rooms can open.

use bevy::prelude::*;

use crate::app::states::Menu;
use crate::app::ui::Subject;

/// The key of the table of scores whose history is shown.
#[derive(Resource, Clone)]
pub struct ChosenTable(pub String);

impl Subject for ChosenTable {
    const MENU: Menu = Menu::Table;
}
