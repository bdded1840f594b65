//! One skin, hat or fruit, whichever of the three it is.

use bevy::prelude::*;

use crate::app::settings::Settings;
use crate::app::view::{Item, Picture, WARDROBE};
use crate::net::protocol::Outfit;
use crate::words::tr;

/// One of the three lists to choose from.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Shelf {
    Skins,
    Hats,
    Fruits,
}

#[derive(Component, Clone, Copy, PartialEq)]
pub(super) struct Look {
    shelf: Shelf,
    /// The place in the shelf's list.
    place: usize,
}

impl Shelf {
    pub const ALL: [Self; 3] = [Self::Skins, Self::Hats, Self::Fruits];

    pub fn name(self) -> String {
        match self {
            Self::Skins => tr!("looks-skins"),
            Self::Hats => tr!("looks-hats"),
            Self::Fruits => tr!("looks-fruit"),
        }
    }

    /// The shelf's looks, in the order in which apples earn them.
    pub fn looks(self) -> Vec<Look> {
        let count = match self {
            Self::Skins => WARDROBE.skins.len(),
            Self::Hats => WARDROBE.hats.len(),
            Self::Fruits => WARDROBE.fruits.len(),
        };
        let mut looks = Vec::from_iter((0..count).map(|place| Look { shelf: self, place }));
        looks.sort_by_key(|look| look.item().apples);
        looks
    }
}

impl Look {
    pub fn all() -> impl Iterator<Item = Self> {
        Shelf::ALL.into_iter().flat_map(Shelf::looks)
    }

    pub fn item(self) -> &'static Item {
        match self.shelf {
            Shelf::Skins => &WARDROBE.skins[self.place].item,
            Shelf::Hats => &WARDROBE.hats[self.place],
            Shelf::Fruits => &WARDROBE.fruits[self.place],
        }
    }

    /// The player's outfit, with this look in place of what they wear now.
    fn tried_on(self, settings: &Settings) -> Outfit {
        let mut outfit = WARDROBE.outfit(settings);
        match self.shelf {
            Shelf::Skins => outfit.skin = self.place as u8,
            Shelf::Hats => outfit.hat = self.place as u8,
            Shelf::Fruits => {}
        }
        outfit
    }

    /// A square picture. A hat is shown on the player's own snake.
    pub fn picture(self, settings: &Settings) -> Picture {
        match self.shelf {
            Shelf::Skins => Picture::of_skin(self.place),
            Shelf::Hats => Picture::face(self.tried_on(settings)),
            Shelf::Fruits => self.item().id.as_str().into(),
        }
    }

    /// Where there is room, a skin is shown on a whole snake.
    pub fn large_picture(self, settings: &Settings) -> Picture {
        match self.shelf {
            Shelf::Skins => Picture::dressed(self.tried_on(settings)),
            Shelf::Hats | Shelf::Fruits => self.picture(settings),
        }
    }

    pub fn is_worn(self, settings: &Settings) -> bool {
        match self.shelf {
            Shelf::Skins => usize::from(WARDROBE.outfit(settings).skin) == self.place,
            Shelf::Hats => usize::from(WARDROBE.outfit(settings).hat) == self.place,
            Shelf::Fruits => WARDROBE.fruit(settings).id == self.item().id,
        }
    }

    pub fn wear(self, settings: &mut Settings) {
        let id = self.item().id.clone();
        match self.shelf {
            Shelf::Skins => settings.looks.skin = id,
            Shelf::Hats => settings.looks.hat = id,
            Shelf::Fruits => settings.looks.fruit = id,
        }
    }

    /// What the button says that chooses this look as a prize.
    pub fn call_to_wear(self) -> String {
        match self.shelf {
            Shelf::Skins | Shelf::Hats => tr!("prize-wear"),
            Shelf::Fruits => tr!("prize-eat"),
        }
    }
}
