//! Runs a test on a system that speaks another language. The test still names controls in English.

use std::cell::RefCell;
use std::collections::BTreeMap;

use fluent_syntax::ast::{Entry, Expression, Pattern, PatternElement};
use snake::internal::environment::Environment;
use snake::internal::words::Language;

use crate::fluent::{catalogue, messages};

#[derive(Default)]
struct Locale {
    environment: Environment,
    /// For each English wording, the pieces of text of each message that translates it.
    translations: BTreeMap<String, Vec<Vec<String>>>,
}

thread_local! {
    /// Each test has a thread of its own.
    static LOCALE: RefCell<Locale> = RefCell::default();
}

/// What a new rig is told of its system.
pub fn environment() -> Environment {
    LOCALE.with_borrow(|locale| locale.environment.clone())
}

/// The texts around the variables of each message that is worded like this in English.
pub fn translations_of(english: &str) -> Vec<Vec<String>> {
    LOCALE.with_borrow(|locale| {
        locale
            .translations
            .get(english)
            .cloned()
            .unwrap_or_default()
    })
}

/// Every rig that this test makes from now on finds this language on its system.
pub fn speak(tag: &str) {
    set_locale(tag, Language::built_in_catalogue);
}

/// Like `speak`, for a language that is English with no letter from A to Z left.
pub fn speak_pseudo_language() {
    set_locale("de", |_| Some(pseudo_catalogue()));
}

fn set_locale(tag: &str, find_catalogue: fn(&Language) -> Option<String>) {
    let mut locale = Locale::default();
    locale.environment.languages = vec![tag.into()];
    locale.environment.catalogue = find_catalogue;
    let language = Language::negotiate(&[tag]).unwrap();
    let translated = messages(find_catalogue(language).unwrap());
    for (id, english) in messages(catalogue("en")) {
        let wording = pieces(&english).concat();
        if !wording.is_empty() {
            let same_wording = locale.translations.entry(wording).or_default();
            same_wording.push(pieces(&translated[&id]));
        }
    }
    LOCALE.set(locale);
}

fn pieces(message: &Pattern<String>) -> Vec<String> {
    let mut pieces = Vec::new();
    for element in &message.elements {
        if let PatternElement::TextElement { value } = element {
            pieces.push(value.trim().to_owned());
        }
    }
    pieces
}

fn pseudo_catalogue() -> String {
    let mut resource = fluent_syntax::parser::parse(catalogue("en")).unwrap();
    for entry in &mut resource.body {
        if let Entry::Message(message) = entry {
            disguise(message.value.as_mut().unwrap());
        }
    }
    fluent_syntax::serializer::serialize(&resource)
}

fn disguise(message: &mut Pattern<String>) {
    for element in &mut message.elements {
        match element {
            PatternElement::TextElement { value } => *value = value.chars().map(accented).collect(),
            PatternElement::Placeable {
                expression: Expression::Select { variants, .. },
            } => {
                for variant in variants {
                    disguise(&mut variant.value);
                }
            }
            PatternElement::Placeable { .. } => {}
        }
    }
}

fn accented(letter: char) -> char {
    match ('a'..='z').position(|plain| plain == letter.to_ascii_lowercase()) {
        Some(place) => ('Ā'..).nth(place).unwrap(),
        None => letter,
    }
}
