//! The themes, which are listed in `assets/themes.json`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use bevy::prelude::*;
use serde::Deserialize;

use super::colour::{Hex, Role};
use super::outfits::SnakeColours;
use crate::app::settings::Settings;
use crate::words::translator::family_message;

pub static THEMES: LazyLock<Vec<Theme>> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../../assets/themes.json"))
        .expect("the tests load every theme")
});

/// The pattern of the floor.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Floor {
    Chequer,
    Grid,
    Plain,
}

/// What a theme changes for the games of one preset.
#[derive(Clone, Debug, PartialEq, Deserialize)]
struct PresetLook {
    floor: Floor,
    colours: BTreeMap<Role, Hex>,
    snake: SnakeColours,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Theme {
    pub id: String,
    /// Whether the theme does without worlds and creatures, and has its own floor, walls and snakes.
    pub is_plain: bool,
    /// Whether snakes are flat blocks that jump from cell to cell, and not bodies that glide.
    pub blocks: bool,
    pub floor: Floor,
    pub(super) colours: BTreeMap<Role, Hex>,
    /// A plain theme draws each skin in the colours of the skin's family.
    #[serde(default)]
    pub(super) snakes: Vec<SnakeColours>,
    pub(super) portals: Vec<Hex>,
    #[serde(default)]
    presets: BTreeMap<String, PresetLook>,
}

impl Theme {
    pub fn name(&self) -> String {
        family_message("theme-name", &self.id).unwrap_or_default()
    }

    /// The theme as it is in the games of one preset.
    pub(super) fn for_preset(&self, preset: &str) -> Self {
        let mut theme = self.clone();
        if let Some(look) = theme.presets.remove(preset) {
            theme.floor = look.floor;
            theme.colours.extend(look.colours);
            theme.snakes[0] = look.snake;
        }
        theme
    }
}

/// The theme that the page's address asks for. It is not saved, and it gives way once the player
/// chooses a theme.
#[derive(Resource, Default)]
pub struct AskedTheme(pub Option<String>);

impl AskedTheme {
    /// The id of the asked theme, or else that of the one in the settings.
    pub fn or<'a>(&'a self, settings: &'a Settings) -> &'a str {
        self.0.as_ref().unwrap_or(&settings.theme)
    }
}
