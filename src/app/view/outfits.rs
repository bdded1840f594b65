//! What a snake can wear and eat, as listed in `assets/outfits.json`. None of it changes a game.

use std::sync::LazyLock;

use bevy::prelude::*;
use serde::Deserialize;

use super::colour::Hex;
use crate::app::settings::Settings;
use crate::net::protocol::Outfit;
use crate::sim::rules::options::MAX_ON_ONE_SCREEN;
use crate::words::translator::family_message;

pub static WARDROBE: LazyLock<Wardrobe> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../../assets/outfits.json"))
        .expect("the tests try everything on")
});

/// All that there is to choose. The first of each list is what a new player has.
#[derive(Deserialize)]
pub struct Wardrobe {
    /// A skin has the pattern with its own number. The first four are the theme's own snakes.
    pub skins: Vec<Skin>,
    /// The id of a hat or a fruit is the name of its drawing.
    pub hats: Vec<Item>,
    pub fruits: Vec<Item>,
}

#[derive(Deserialize)]
pub struct Item {
    pub id: String,
    /// How many apples earn the item. One that takes none is there from the start.
    #[serde(default)]
    pub apples: u32,
    /// Another way to earn it.
    pub price: Option<Price>,
}

impl Item {
    pub fn name(&self) -> String {
        family_message("outfit-name", &self.id).unwrap_or_default()
    }
}

/// What a player must have earned to use an item. Nothing is ever spent.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Price {
    Stars(u32),
    Medals(u32),
    GoldMedals(u32),
}

#[derive(Deserialize)]
pub struct Skin {
    #[serde(flatten)]
    pub item: Item,
    /// Which of the theme's four snakes this skin is most like in colour.
    pub family: usize,
    /// The body's colour on a dark floor.
    pub(super) bright: Option<Hex>,
    /// The body's colour on a light floor.
    pub(super) deep: Option<Hex>,
}

impl Wardrobe {
    /// The skin and hat of the settings. An id from a later release gives the first of its list.
    pub fn outfit(&self, settings: &Settings) -> Outfit {
        let chosen = &settings.looks;
        let skin = self
            .skins
            .iter()
            .position(|skin| skin.item.id == chosen.skin);
        let hat = self.hats.iter().position(|hat| hat.id == chosen.hat);
        Outfit {
            skin: skin.unwrap_or(0) as u8,
            hat: hat.unwrap_or(0) as u8,
        }
    }

    pub fn fruit(&self, settings: &Settings) -> &Item {
        let chosen = self
            .fruits
            .iter()
            .find(|fruit| fruit.id == settings.looks.fruit);
        chosen.unwrap_or(&self.fruits[0])
    }
}

/// What each snake on the board would like to wear. The computer's snakes have no wish.
#[derive(Resource, Default, PartialEq)]
pub struct WishedOutfits(pub [Option<Outfit>; MAX_ON_ONE_SCREEN]);

impl WishedOutfits {
    /// What each snake gets. No two are of one family of colours, so a snake whose wish is too
    /// like an earlier snake's keeps only its hat.
    pub fn granted(&self) -> [Outfit; MAX_ON_ONE_SCREEN] {
        let mut skins = [None; MAX_ON_ONE_SCREEN];
        let mut free_families = Vec::from_iter(0..MAX_ON_ONE_SCREEN);
        for (snake, wish) in self.0.iter().enumerate() {
            if let Some(wish) = wish
                && let Some(skin) = WARDROBE.skins.get(usize::from(wish.skin))
                && free_families.contains(&skin.family)
            {
                free_families.retain(|family| *family != skin.family);
                skins[snake] = Some(wish.skin);
            }
        }
        let mut outfits = self.0.map(Option::unwrap_or_default);
        for (outfit, skin) in outfits.iter_mut().zip(skins) {
            outfit.skin = match skin {
                Some(skin) => skin,
                None => free_families.remove(0) as u8,
            };
        }
        outfits
    }
}
