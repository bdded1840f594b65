//! The colours in use: the chosen theme, as it applies to the current game and its world.

use bevy::prelude::*;

use super::Draw;
use super::colour::Role;
use super::drawings::DRAWINGS;
use super::lands::LANDS;
use super::outfits::{SnakeColours, WARDROBE, WishedOutfits};
use super::picture::FIRST_OUTFIT_VARIANT;
use super::theme::{AskedTheme, THEMES, Theme};
use super::tour::{ShownLand, choose_land};
use crate::app::settings::Settings;
use crate::net::protocol::Outfit;
use crate::sim::rules::options::MAX_SNAKES;
use crate::sim::rules::{Direction, Rules};

/// This part of `Role::Sheen` is white.
const SHEEN: f32 = 0.25;

pub(super) fn plugin(app: &mut App) {
    let first_palette = Palette {
        theme: THEMES[0].clone(),
        land: 0,
        outfits: WishedOutfits::default().granted(1),
        fruit: &WARDROBE.fruits[0].id,
    };
    let is_outdated = resource_changed::<Settings>
        .or_eager(resource_changed::<AskedTheme>)
        .or_eager(resource_changed::<WishedOutfits>)
        .or_eager(resource_changed::<ShownLand>)
        .or_eager(resource_changed::<Rules>);
    let choose = choose_palette.after(choose_land).run_if(is_outdated);
    app.insert_resource(first_palette)
        .init_resource::<AskedTheme>()
        .init_resource::<WishedOutfits>()
        .add_systems(Update, choose.in_set(Draw::Style));
}

/// `Deref` lets code read the theme's fields directly, as in `palette.blocks`.
#[derive(Resource, Clone, PartialEq, Deref)]
pub struct Palette {
    #[deref]
    pub(super) theme: Theme,
    /// The number of the land that is on show. A plain theme has one too, and only does not draw it.
    pub land: usize,
    pub(super) outfits: [Outfit; MAX_SNAKES],
    /// The drawing that is shown for an apple.
    pub(super) fruit: &'static str,
}

impl Palette {
    /// This palette as it would be in another land.
    pub fn in_land(&self, land: usize) -> Self {
        Self {
            land,
            ..self.clone()
        }
    }

    pub fn colour(&self, role: Role) -> Color {
        self.variant(role, 0).into()
    }

    /// The colour of a role for one snake, or for the pieces that share one mark.
    pub fn variant(&self, role: Role, variant: usize) -> Srgba {
        let skin = self.skin_colours(variant);
        match role {
            Role::Body => skin.body.0,
            Role::Sheen => skin.body.0.mix(&Srgba::WHITE, SHEEN),
            Role::Mark => skin.mark.0,
            Role::Outline => skin.outline.unwrap_or(skin.body).0,
            Role::Portal => self.portals[variant % self.portals.len()].0,
            Role::Plain => Srgba::WHITE,
            // What a theme leaves out is the land's to colour.
            _ => match self.colours.get(&role) {
                Some(colour) => colour.0,
                None => LANDS[self.land].colours[&role].0,
            },
        }
    }

    /// What a snake wears, or the outfit that a picture's variant stands for.
    pub fn outfit(&self, variant: usize) -> Outfit {
        let mut outfit = match variant.checked_sub(FIRST_OUTFIT_VARIANT) {
            Some(code) => {
                let [skin, hat] = (code as u16).to_le_bytes();
                Outfit { skin, hat }
            }
            None => self.outfits[variant % MAX_SNAKES],
        };
        // A later release may have more skins than this one.
        if usize::from(outfit.skin) >= WARDROBE.skins.len() {
            outfit.skin = 0;
        }
        outfit
    }

    fn skin_colours(&self, variant: usize) -> SnakeColours {
        let skin = &WARDROBE.skins[usize::from(self.outfit(variant).skin)];
        if self.is_plain {
            self.snakes[skin.family]
        } else {
            skin.colours
        }
    }

    /// The way that the drawing of a head points. A creature stays upright and looks at the player.
    pub fn face_way(&self, heading: Direction) -> Direction {
        if self.is_plain {
            heading
        } else {
            Direction::Down
        }
    }

    /// The drawing of a snake's hat, if it has one.
    pub fn hat(&self, snake: usize) -> Option<&'static str> {
        let place = usize::from(self.outfit(snake).hat);
        // The first of the list is no hat at all.
        let hat = WARDROBE.hats[1..].get(place.checked_sub(1)?)?;
        Some(&hat.id)
    }

    /// The drawing at the tip of a snake's tail, such as a fin, if it has one.
    pub(super) fn tail_ornament(&self, snake: usize) -> Option<&'static str> {
        if self.is_plain {
            return None;
        }
        let skin = &WARDROBE.skins[usize::from(self.outfit(snake).skin)];
        let (name, _) = DRAWINGS.get_key_value(&format!("{}-tail", skin.item.id))?;
        Some(name)
    }
}

fn choose_palette(
    settings: Res<Settings>,
    asked: Res<AskedTheme>,
    rules: Res<Rules>,
    land: Res<ShownLand>,
    wished: Res<WishedOutfits>,
    mut palette: ResMut<Palette>,
) {
    let id = asked.or(&settings);
    let chosen = THEMES.iter().find(|theme| theme.id == id);
    let theme = chosen.unwrap_or(&THEMES[0]).for_preset(rules.preset.name);
    // An equal palette does not count as a change, so nothing is painted again for it.
    palette.set_if_neq(Palette {
        theme,
        land: land.0,
        outfits: wished.granted(rules.steerers.len()),
        fruit: &WARDROBE.fruit(&settings).id,
    });
}
