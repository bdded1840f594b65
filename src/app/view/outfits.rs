//! What a snake can wear and eat, as listed in `assets/outfits.json`. None of it changes a game.

use std::sync::LazyLock;

use bevy::prelude::*;
use serde::Deserialize;

use super::colour::Hex;
use crate::app::settings::Settings;
use crate::net::protocol::Outfit;
use crate::sim::rules::options::MAX_SNAKES;
use crate::words::translator::family_message;

pub static WARDROBE: LazyLock<Wardrobe> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../../assets/outfits.json"))
        .expect("the tests try everything on")
});

/// Skins fall into this many families of colours.
const FAMILIES: usize = 4;
/// The computer's snakes wear the first so many hats. That leaves out the crown, which marks a leader.
const RIVAL_HATS: usize = 6;

/// All that there is to choose. The first of each list is what a new player has.
#[derive(Deserialize)]
pub struct Wardrobe {
    /// A skin's drawings begin with its id. In a plain theme it has the pattern with its number.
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
    /// Which of a plain theme's four snakes this skin is most like in colour.
    pub family: usize,
    pub(super) colours: SnakeColours,
}

/// The colours of one snake.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub(super) struct SnakeColours {
    pub body: Hex,
    pub mark: Hex,
    pub outline: Option<Hex>,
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
pub struct WishedOutfits(pub [Option<Outfit>; MAX_SNAKES]);

impl WishedOutfits {
    /// What each snake gets in a game of this many.
    pub fn granted(&self, snakes: usize) -> [Outfit; MAX_SNAKES] {
        if snakes <= FAMILIES {
            self.among_few()
        } else {
            self.in_a_crowd()
        }
    }

    /// A later release may have more skins than this one.
    fn known_skin(&self, snake: usize) -> Option<(u8, &Skin)> {
        let number = self.0[snake]?.skin;
        Some((number, WARDROBE.skins.get(usize::from(number))?))
    }

    /// No two are of one family of colours, so a snake whose wish is too like an earlier snake's
    /// keeps only its hat.
    fn among_few(&self) -> [Outfit; MAX_SNAKES] {
        let mut skins = [None; FAMILIES];
        let mut free_families = Vec::from_iter(0..FAMILIES);
        for (snake, granted) in skins.iter_mut().enumerate() {
            if let Some((number, skin)) = self.known_skin(snake)
                && free_families.contains(&skin.family)
            {
                free_families.retain(|family| *family != skin.family);
                *granted = Some(number);
            }
        }
        let mut outfits = self.0.map(Option::unwrap_or_default);
        for (outfit, skin) in outfits.iter_mut().zip(skins) {
            // The first skins are the families' own.
            outfit.skin = skin.unwrap_or_else(|| free_families.remove(0) as u8);
        }
        outfits
    }

    /// Everyone gets their wish. The computer's snakes share the skins that nobody has wished for,
    /// and those in one skin wear different hats.
    fn in_a_crowd(&self) -> [Outfit; MAX_SNAKES] {
        let all_skins = 0..WARDROBE.skins.len() as u8;
        let mut spare_skins = Vec::from_iter(all_skins.clone().rev());
        spare_skins.retain(|skin| !self.0.iter().flatten().any(|wish| wish.skin == *skin));
        if spare_skins.is_empty() {
            spare_skins.extend(all_skins);
        }
        let mut outfits = self.0.map(Option::unwrap_or_default);
        let mut dressed = 0;
        for (snake, outfit) in outfits.iter_mut().enumerate() {
            if self.known_skin(snake).is_some() {
                continue;
            }
            let (round, place) = (dressed / spare_skins.len(), dressed % spare_skins.len());
            outfit.skin = spare_skins[place];
            if self.0[snake].is_none() {
                outfit.hat = ((place + round) % RIVAL_HATS) as u8;
            }
            dressed += 1;
        }
        outfits
    }
}
