//! Colours. The themes are listed in `assets/themes.json`, and the `Palette` is the chosen theme as
//! it applies to the current game.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use bevy::prelude::*;
use serde::Deserialize;

use super::Draw;
use crate::app::settings::Settings;
use crate::sim::rules::Rules;

pub static THEMES: LazyLock<Vec<Theme>> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../../assets/themes.json"))
        .expect("the tests load every theme")
});

/// This part of `Role::Sheen` is white.
const SHEEN: f32 = 0.25;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Palette(THEMES[0].clone()))
        .init_resource::<AskedTheme>()
        .add_systems(
            Update,
            choose_palette.in_set(Draw::Style).run_if(
                resource_changed::<Settings>
                    .or_eager(resource_changed::<AskedTheme>)
                    .or_eager(resource_changed::<Rules>),
            ),
        );
}

/// What a colour is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    Backdrop,
    Panel,
    Button,
    /// A tile that is switched on.
    Chosen,
    Text,
    Dim,
    Accent,
    OnAccent,
    Trophy,
    Floor,
    FloorAlt,
    Rim,
    Wall,
    Mortar,
    Apple,
    Leaf,
    Stem,
    Gold,
    OnGold,
    Eye,
    Pupil,
    Shine,
    Alarm,
    PortalCore,
    Stone,
    OnStone,
    Steel,
    Poison,
    Bone,
    OnBone,
    Fire,
    Wing,
    Night,
    Ghost,
    /// This colour differs from snake to snake, and so do the next three.
    Body,
    /// The lighter stripe along a body's back.
    Sheen,
    Mark,
    Outline,
    /// This colour differs from one pair of pieces to the next.
    Portal,
    /// White, for a picture that is tinted where it is used.
    Plain,
}

/// A colour that is written in hexadecimal, such as `#33aa55`.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(try_from = "String")]
struct Hex(Srgba);

impl TryFrom<String> for Hex {
    type Error = bevy::color::HexColorError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Srgba::hex(text).map(Self)
    }
}

/// The pattern of the floor.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Floor {
    Chequer,
    Grid,
    Plain,
}

/// The colours of one snake.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
struct Skin {
    body: Hex,
    mark: Hex,
    outline: Option<Hex>,
}

/// What a theme changes for the games of one preset.
#[derive(Clone, Debug, PartialEq, Deserialize)]
struct PresetLook {
    floor: Floor,
    colours: BTreeMap<Role, Hex>,
    snake: Skin,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Theme {
    pub id: String,
    pub name: String,
    /// Whether snakes are flat blocks that jump from cell to cell, and not bodies that glide.
    pub blocks: bool,
    pub floor: Floor,
    colours: BTreeMap<Role, Hex>,
    snakes: [Skin; 4],
    portals: Vec<Hex>,
    #[serde(default)]
    presets: BTreeMap<String, PresetLook>,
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

/// The colours in use. `Deref` lets code read the theme's fields directly, as in `palette.blocks`.
#[derive(Resource, PartialEq, Deref)]
pub struct Palette(Theme);

impl Palette {
    pub fn colour(&self, role: Role) -> Color {
        self.variant(role, 0).into()
    }

    /// The colour of a role for one snake, or for the pieces that share one mark.
    pub fn variant(&self, role: Role, variant: usize) -> Srgba {
        let skin = self.snakes[variant % self.snakes.len()];
        match role {
            Role::Body => skin.body.0,
            Role::Sheen => skin.body.0.mix(&Srgba::WHITE, SHEEN),
            Role::Mark => skin.mark.0,
            Role::Outline => skin.outline.unwrap_or(skin.body).0,
            Role::Portal => self.portals[variant % self.portals.len()].0,
            Role::Plain => Srgba::WHITE,
            _ => self.colours[&role].0,
        }
    }
}

fn choose_palette(
    settings: Res<Settings>,
    asked: Res<AskedTheme>,
    rules: Res<Rules>,
    mut palette: ResMut<Palette>,
    mut clear: ResMut<ClearColor>,
) {
    let id = asked.or(&settings);
    let chosen = THEMES.iter().find(|theme| theme.id == id);
    let mut theme = chosen.unwrap_or(&THEMES[0]).clone();
    if let Some(look) = theme.presets.remove(rules.preset.name) {
        theme.floor = look.floor;
        theme.colours.extend(look.colours);
        theme.snakes[0] = look.snake;
    }
    // An equal palette does not count as a change, so nothing is painted again for it.
    palette.set_if_neq(Palette(theme));
    clear.0 = palette.colour(Role::Backdrop);
}
