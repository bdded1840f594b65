//! The languages that the game speaks.

use fluent_langneg::{NegotiationStrategy, convert_vec_str_to_langids_lossy as parsed};

/// A language, whose messages are in `assets/languages/<tag>.ftl`.
#[derive(Debug)]
pub struct Language {
    /// The language's name in BCP 47, which is the form that browsers and systems use.
    pub tag: &'static str,
    pub own_name: &'static str,
    pub english_name: &'static str,
    catalogue: Option<&'static str>,
}

/// This is a macro because `include_str!` needs a path that is known when the game is compiled.
macro_rules! language {
    ($tag:literal, $own_name:literal, $english_name:literal) => {
        Language {
            tag: $tag,
            own_name: $own_name,
            english_name: $english_name,
            catalogue: cfg_select! {
                all(feature = "game", not(target_arch = "wasm32")) => {
                    Some(include_str!(concat!("../../assets/languages/", $tag, ".ftl")))
                }
                _ => None,
            },
        }
    };
}

/// English comes first, and the rest are in the order that Settings lists them.
pub static LANGUAGES: &[Language] = &[
    language!("en", "English", "English"),
    language!("de", "Deutsch", "German"),
    language!("es", "Español", "Spanish"),
    language!("fr", "Français", "French"),
    language!("pt-BR", "Português (Brasil)", "Portuguese"),
    language!("tr", "Türkçe", "Turkish"),
    language!("ru", "Русский", "Russian"),
    language!("ja", "日本語", "Japanese"),
    language!("zh-CN", "简体中文", "Chinese"),
];

impl Language {
    pub fn english() -> &'static Self {
        &LANGUAGES[0]
    }

    /// The text of the catalogue. Only the desktop game has them all built in: the page downloads
    /// just the one that its visitor needs.
    pub fn built_in_catalogue(&self) -> Option<String> {
        self.catalogue.map(String::from)
    }

    /// The language that best suits a list of tags, which has the most wanted one first.
    ///
    /// A tag for another region still counts, so `es-MX` gets Spanish.
    pub fn negotiate(wanted_tags: &[impl AsRef<str>]) -> Option<&'static Self> {
        let wanted = parsed(wanted_tags.iter().map(AsRef::as_ref));
        let offered = parsed(LANGUAGES.iter().map(|language| language.tag));
        let strategy = NegotiationStrategy::Lookup;
        let best = fluent_langneg::negotiate_languages(&wanted, &offered, None, strategy).pop()?;
        let place = offered.iter().position(|tag| tag == best)?;
        Some(&LANGUAGES[place])
    }

    /// The tags of all languages, for a message that says what there is to choose.
    pub fn all_tags() -> String {
        let tags: Vec<&str> = LANGUAGES.iter().map(|language| language.tag).collect();
        tags.join(", ")
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        self.tag == other.tag
    }
}
