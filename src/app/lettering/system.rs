//! Finds a font on the desktop for a letter that the game's own font lacks.
//!
//! Bevy does the same for the texts that it shows. This file serves the pictures that the game
//! paints itself, and tells beforehand whether a language can be shown at all.

use std::cell::RefCell;
use std::collections::BTreeSet;

use bevy::text::FontCx;
use fontique::{
    Attributes, Collection, CollectionOptions, FallbackKey, FontWeight, QueryFont, QueryStatus,
    Script, SourceCache,
};
use icu_properties::{CodePointMapData, PropertyNamesShort, props};

use super::has_all_letters;
use crate::words::languages::Language;
use crate::words::translator::Translator;

/// Chinese and Japanese share the letters of this script, but draw many of them differently.
const HAN: Script = Script::from_bytes(*b"Hani");

struct SystemFonts {
    collection: Collection,
    files: SourceCache,
}

thread_local! {
    /// The system's fonts are listed when a letter is first missed, which for most players is never.
    static FONTS: RefCell<SystemFonts> = RefCell::new(SystemFonts {
        collection: Collection::new(CollectionOptions::default()),
        files: SourceCache::default(),
    });
}

/// The font that the system suggests for this letter in the player's language, if it has one.
pub fn font_with(letter: char) -> Option<QueryFont> {
    let translator = Translator::in_use().unwrap_or_else(Translator::english);
    font_in(translator.language, letter)
}

/// Whether there is a font for every letter of a text in this language.
pub fn can_draw(language: &Language, text: &str) -> bool {
    let letters: BTreeSet<char> = text.chars().filter(|mark| mark.is_alphabetic()).collect();
    letters.into_iter().all(|letter| {
        has_all_letters(letter.encode_utf8(&mut [0; 4])) || font_in(language, letter).is_some()
    })
}

/// Has Bevy draw Han letters in the font for this language. Bevy itself knows no language.
pub fn choose_han_font(language: &Language, bevy_fonts: &mut FontCx) {
    if has_all_letters(language.own_name) {
        return;
    }
    let mut families = Vec::new();
    FONTS.with_borrow_mut(|SystemFonts { collection, .. }| {
        let suggested: Vec<_> = collection.fallback_families(key(HAN, language)).collect();
        for family in suggested {
            // Each collection numbers the families in its own way, so they are matched by name.
            if let Some(name) = collection.family_name(family) {
                families.extend(bevy_fonts.collection.family_id(name));
            }
        }
    });
    let any_language = FallbackKey::new(HAN, None);
    bevy_fonts
        .collection
        .set_fallbacks(any_language, families.into_iter());
}

fn font_in(language: &Language, letter: char) -> Option<QueryFont> {
    let mut found = None;
    FONTS.with_borrow_mut(|SystemFonts { collection, files }| {
        let mut query = collection.query(files);
        query.set_fallbacks(key(script_of(letter), language));
        query.set_attributes(Attributes {
            weight: FontWeight::BOLD,
            ..Attributes::default()
        });
        query.matches_with(|font| {
            let glyph = font.charmap().and_then(|glyphs| glyphs.map(letter));
            if glyph.is_none_or(|glyph| glyph == 0) {
                return QueryStatus::Continue;
            }
            found = Some(font.clone());
            QueryStatus::Stop
        });
    });
    found
}

fn key(script: Script, language: &Language) -> FallbackKey {
    let locale = fontique::Language::parse(language.tag).ok();
    FallbackKey::new(script, locale.as_ref())
}

fn script_of(letter: char) -> Script {
    let script = CodePointMapData::<props::Script>::new().get(letter);
    let code = PropertyNamesShort::new().get(script).unwrap_or_default();
    Script::parse(code).unwrap_or(Script::UNKNOWN)
}
