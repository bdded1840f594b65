//! How a picture is put together from drawings, in the current theme and world.

use super::colour::Role;
use super::drawings::DRAWINGS;
use super::form::UNITS;
use super::lands::LANDS;
use super::outfits::WARDROBE;
use super::palette::Palette;
use super::picture::{HEAD_CELLS, Picture, variant_of};
use super::raster::Figure;
use super::stretch::Stretch;
use crate::net::protocol::Outfit;

/// These drawings are shown `HEAD_CELLS` large.
const FACE: [&str; 5] = ["head", "pupils", "dazed", "dizzy", "mouth"];
/// In a world these pieces get an outline and a shadow, which no scenery on the board has.
const RAISED: [&str; 7] = ["apple", "bonus", "box", "key", "lock", "mine", "poison"];
/// Patterns for marks start over after this many.
const MARKS: usize = 9;
const OUTLINE_CELLS: f32 = 0.06;
/// The outline of a piece or a hat has this part of the weight of a snake's.
const THING_OUTLINE_PART: f32 = 0.75;

impl Picture {
    /// One cell of a snake's body, which faces the way that the snake entered it.
    pub(super) fn of_body(stretch: Stretch, snake: usize, palette: &Palette) -> Self {
        // Snakes in one skin share their pictures.
        let skin = palette.outfit(snake).skin;
        let variant = variant_of(Outfit { skin, hat: 0 });
        if palette.blocks && !stretch.is_thread {
            return Self::new("block", variant);
        }
        Self {
            stretch: Some(stretch),
            ..Self::new("straight", variant)
        }
    }

    /// How many cells high the picture is shown on the board.
    pub fn shown_cells(self, palette: &Palette) -> f32 {
        if FACE.contains(&self.name) && !palette.blocks {
            HEAD_CELLS
        } else {
            self.cells_high()
        }
    }

    /// The drawing with all that the theme, the skin and the mark add to it.
    pub(super) fn figure(self, palette: &Palette) -> Figure<'static> {
        let name = match self.name {
            "apple" if palette.fruit != "fruit-apple" => palette.fruit,
            // The picker needs a name for the apple that means no other fruit.
            "fruit-apple" => "apple",
            name => name,
        };
        let mut recipe = Recipe {
            figure: Figure::default(),
            variant: self.variant,
            palette,
        };
        recipe.figure.joins = self.joins;
        if palette.is_plain {
            recipe.add_plain(name);
        } else {
            recipe.add_illustrated(name, OUTLINE_CELLS / self.shown_cells(palette));
        }
        recipe.add(&format!("{name}-mark-{}", self.variant % MARKS));
        recipe.figure
    }
}

/// Puts one figure together.
struct Recipe<'a> {
    figure: Figure<'static>,
    variant: usize,
    palette: &'a Palette,
}

impl Recipe<'_> {
    /// Adds the drawing of this name, and tells whether there is one.
    fn add(&mut self, name: &str) -> bool {
        let Some(shapes) = DRAWINGS.get(name) else {
            return false;
        };
        let colour_of = |role| self.palette.variant(role, self.variant);
        self.figure.add(shapes, &colour_of);
        true
    }

    /// A plain theme stamps a pattern on each skin, for players who cannot tell the colours apart.
    fn add_plain(&mut self, name: &str) {
        let palette = self.palette;
        // In a theme of one colour, a hat would be lost on the body under it.
        if name.starts_with("hat-") && palette.colour(Role::Body) == palette.colour(Role::Apple) {
            self.add("hat-backing");
        }
        let is_block = palette.blocks && self.add(&format!("block-{name}"));
        if !is_block {
            self.add(name);
        }
        let skin = palette.outfit(self.variant).skin;
        if matches!(name, "straight" | "pattern") || (name == "block" && skin > 0) {
            self.add(&format!("pattern-{skin}"));
        } else if name == "head" && !is_block {
            self.add("eyes");
            self.add("smile");
        }
    }

    /// `outline` is the width of an outline, as a part of the drawing's height.
    fn add_illustrated(&mut self, name: &str, mut outline: f32) {
        let palette = self.palette;
        let skin = &WARDROBE.skins[usize::from(palette.outfit(self.variant).skin)];
        let land = &LANDS[palette.land];
        // A world may have its own way to draw a thing, as each has for a wall.
        if !self.add(&format!("{}-{name}", land.id)) {
            self.add(name);
        }
        let is_raised = RAISED.contains(&name) || name.starts_with("fruit-");
        let outline_role = match name {
            "straight" => {
                self.add(&format!("{}-body", skin.item.id));
                self.add("gloss");
                Role::Outline
            }
            "head" => {
                self.add(&format!("{}-head", skin.item.id));
                self.add("eyes");
                if !self.add(&format!("{}-smile", skin.item.id)) {
                    self.add("smile");
                }
                Role::Outline
            }
            _ if name.ends_with("-tail") => Role::Outline,
            _ if is_raised || name.starts_with("hat-") || name.starts_with("statue") => Role::Pupil,
            _ => return,
        };
        let colour = palette.variant(outline_role, self.variant);
        if outline_role == Role::Pupil {
            outline *= THING_OUTLINE_PART;
        }
        self.figure.outline(colour, outline * UNITS);
        if is_raised {
            self.add("piece-shadow");
        }
    }
}
