//! Colours. The themes are listed in `assets/themes.json`, and the `Palette` is the chosen theme as
//! it applies to the current game.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use bevy::prelude::*;
use serde::Deserialize;

use super::Draw;
use super::colour::Hex;
use super::outfits::{WARDROBE, WishedOutfits};
use crate::app::settings::Settings;
use crate::net::protocol::Outfit;
use crate::sim::rules::Rules;
use crate::sim::rules::options::MAX_ON_ONE_SCREEN;
use crate::sim::setup::catalogue::place_in_campaign;
use crate::words::translator::family_message;

pub static THEMES: LazyLock<Vec<Theme>> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../../assets/themes.json"))
        .expect("the tests load every theme")
});

/// This part of `Role::Sheen` is white.
const SHEEN: f32 = 0.25;
/// This part of a skin's pattern is black on a bright body, and white on a deep one.
const MARK_CONTRAST: f32 = 0.6;
/// A campaign moves on to the theme's next place after this many levels.
const LEVELS_IN_A_PLACE: usize = 4;
/// A picture's variant is a snake's index or a mark. From here on, it is this plus a skin's number.
pub(super) const FIRST_SKIN_VARIANT: usize = 100;

pub(super) fn plugin(app: &mut App) {
    let first_palette = Palette {
        theme: THEMES[0].clone(),
        outfits: WishedOutfits::default().granted(),
        fruit: &WARDROBE.fruits[0].id,
    };
    app.insert_resource(first_palette)
        .init_resource::<AskedTheme>()
        .init_resource::<WishedOutfits>()
        .add_systems(
            Update,
            choose_palette.in_set(Draw::Style).run_if(
                resource_changed::<Settings>
                    .or_eager(resource_changed::<AskedTheme>)
                    .or_eager(resource_changed::<WishedOutfits>)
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
    /// The four ways to play each have one of these on the title.
    TileGreen,
    TileBlue,
    TilePink,
    TileOrange,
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
struct SnakeColours {
    body: Hex,
    mark: Hex,
    outline: Option<Hex>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Lightness {
    Dark,
    Light,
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
    /// Whether snakes are flat blocks that jump from cell to cell, and not bodies that glide.
    pub blocks: bool,
    pub floor: Floor,
    colours: BTreeMap<Role, Hex>,
    snakes: [SnakeColours; 4],
    /// A theme that leaves this out draws every skin in the colour of the skin's family.
    floor_is: Option<Lightness>,
    /// The floors and walls of a campaign's later levels.
    #[serde(default)]
    places: Vec<BTreeMap<Role, Hex>>,
    portals: Vec<Hex>,
    #[serde(default)]
    presets: BTreeMap<String, PresetLook>,
}

impl Theme {
    pub fn name(&self) -> String {
        family_message("theme-name", &self.id).unwrap_or_default()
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

/// The colours in use. `Deref` lets code read the theme's fields directly, as in `palette.blocks`.
#[derive(Resource, PartialEq, Deref)]
pub struct Palette {
    #[deref]
    theme: Theme,
    outfits: [Outfit; MAX_ON_ONE_SCREEN],
    /// The drawing that is shown for an apple.
    pub(super) fruit: &'static str,
}

impl Palette {
    pub fn colour(&self, role: Role) -> Color {
        self.variant(role, 0).into()
    }

    /// The colour of a role for one snake, or for the pieces that share one mark.
    pub fn variant(&self, role: Role, variant: usize) -> Srgba {
        let skin = self.skin_colours(self.skin_of(variant));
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

    /// The number of the skin that a picture's variant stands for.
    pub(super) fn skin_of(&self, variant: usize) -> usize {
        match variant.checked_sub(FIRST_SKIN_VARIANT) {
            Some(skin) => skin,
            None => self.outfits[variant % MAX_ON_ONE_SCREEN].skin.into(),
        }
    }

    fn skin_colours(&self, number: usize) -> SnakeColours {
        let skin = &WARDROBE.skins[number];
        let (body, shade) = match self.floor_is {
            Some(Lightness::Dark) => (skin.bright, Srgba::BLACK),
            Some(Lightness::Light) => (skin.deep, Srgba::WHITE),
            None => (None, Srgba::BLACK),
        };
        let Some(body) = body else {
            return self.snakes[skin.family];
        };
        SnakeColours {
            body,
            mark: Hex(body.0.mix(&shade, MARK_CONTRAST)),
            outline: None,
        }
    }

    /// The drawing of a snake's hat, if it has one.
    pub fn hat(&self, snake: usize) -> Option<&'static str> {
        let place = usize::from(self.outfits[snake % MAX_ON_ONE_SCREEN].hat);
        // The first of the list is no hat at all.
        let hat = WARDROBE.hats[1..].get(place.checked_sub(1)?)?;
        Some(&hat.id)
    }
}

fn choose_palette(
    settings: Res<Settings>,
    asked: Res<AskedTheme>,
    rules: Res<Rules>,
    wished: Res<WishedOutfits>,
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
    if let Some(level_place) = rules.level().and_then(place_in_campaign)
        && let Some(place) = (level_place / LEVELS_IN_A_PLACE).checked_sub(1)
        && let Some(colours) = theme.places.get(place).cloned()
    {
        theme.colours.extend(colours);
    }
    // An equal palette does not count as a change, so nothing is painted again for it.
    palette.set_if_neq(Palette {
        theme,
        outfits: wished.granted(),
        fruit: &WARDROBE.fruit(&settings).id,
    });
    clear.0 = palette.colour(Role::Backdrop);
}
