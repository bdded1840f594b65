//! How the language is chosen, and that it reaches every screen and nothing that is stored.

use std::collections::BTreeSet;
use std::sync::Arc;

use bevy::a11y::AccessibilityNode;
use bevy::prelude::KeyCode::*;
use bevy::prelude::*;
use bevy::text::FontAtlasSet;
use snake::internal::environment::{Environment, Request};
use snake::internal::language::{AskedLanguage, Speech};
use snake::internal::lettering::has_all_letters;
use snake::internal::settings::Settings;
use snake::internal::states::Menu;
use snake::internal::ui::Say;
use snake::internal::words::{LANGUAGES, Language};

use super::fit::tour_of_games;
use super::locale::{speak, speak_pseudo_language};
use super::menus::{LONG_NAMES, tour};
use super::online::tour_of_a_room;
use super::rig::{Rig, TWO_APPLES};
use super::storage::Memory;
use crate::fluent::catalogue;

fn spoken(rig: &Rig) -> &'static str {
    rig.get::<Speech>().language().tag
}

#[test]
fn the_systems_language_is_spoken_until_the_player_chooses_another() {
    speak("es-MX");
    let storage = Arc::new(Memory::default());
    let mut rig = Rig::saving_to(storage.clone());
    rig.shows_just("Jugar");
    rig.choose(&["Settings", "Language", "Deutsch"]).frame(0);
    assert_eq!(rig.menu(), Menu::Settings);
    rig.shows_just("Sprache")
        .key(Escape)
        .shows_just("Spielen")
        .quit();

    let mut rig = Rig::saving_to(storage);
    assert_eq!(spoken(&rig), "de");
    speak("de");
    rig.choose(&["Settings", "Language", "Automatic"]).frame(0);
    rig.shows_just("Idioma");
}

#[test]
fn a_language_is_saved_only_once_it_has_been_downloaded() {
    let storage = Arc::new(Memory::default());
    let mut rig = Rig::saving_to(storage.clone());
    rig.choose(&["Settings", "Language", "Deutsch"]).quit();
    speak("de");
    let choose_french_offline = || {
        let mut rig = Rig::saving_to(storage.clone());
        rig.world().resource_mut::<Environment>().catalogue = |_| None;
        rig.choose(&["Settings", "Language", "Français"]).frame(0);
        assert_eq!(spoken(rig.shows_just("Deutsch")), "de");
        rig
    };
    choose_french_offline().quit();
    assert_eq!(
        Rig::saving_to(storage.clone()).get::<Settings>().language,
        "de"
    );

    let mut rig = choose_french_offline();
    rig.world().resource_mut::<Environment>().catalogue = Language::built_in_catalogue;
    assert_eq!(spoken(rig.frame(0).quit()), "fr");
    assert_eq!(spoken(&Rig::saving_to(storage)), "fr");
}

#[test]
fn each_language_is_offered_by_its_own_name() {
    let mut rig = Rig::title();
    rig.choose(&["Settings", "Language"]);
    for name in ["English", "Español", "Русский", "日本語", "简体中文"] {
        rig.shows_just(name);
    }
}

#[test]
fn a_language_that_is_asked_for_lasts_one_visit_and_gives_way_to_a_choice() {
    let mut rig = Rig::title();
    rig.world().resource_mut::<Settings>().language = "de".into();
    rig.app
        .insert_resource(AskedLanguage(Language::negotiate(&["fr"])));
    assert_eq!(spoken(rig.frame(0)), "fr");
    assert_eq!(rig.get::<Settings>().language, "de");
    speak("fr");
    rig.choose(&["Settings", "Language", "English"]).frame(0);
    assert_eq!(spoken(&rig), "en");
}

#[test]
fn a_saved_language_that_this_release_lacks_gives_the_systems() {
    speak("tr");
    let mut rig = Rig::title();
    rig.world().resource_mut::<Settings>().language = "nl".into();
    assert_eq!(spoken(rig.frame(0)), "tr");
}

#[test]
fn with_no_font_for_a_language_the_game_says_so_in_english() {
    let mut rig = Rig::title();
    let mut environment = rig.world().resource_mut::<Environment>();
    environment.can_draw = |_, text| has_all_letters(text);
    environment.languages = vec!["ja".into()];
    rig.frame(0).frame(0).shows_just("Play");
    assert!(rig.notices().contains("no font for Japanese"));

    rig.choose(&["Settings", "Language", "Russian (no font)"]);
    assert!(rig.notices().contains("no font for Russian"));
    assert!(rig.texts().iter().all(|text| has_all_letters(text)));
    assert_eq!(rig.get::<Settings>().language, "");
}

#[test]
fn menus_in_a_borrowed_font_take_no_more_memory_the_second_time() {
    speak("ru");
    let mut rig = Rig::title();
    let mut letter_images_after_a_visit = || {
        rig.choose(&["Settings"]).laid_out().key(Escape).laid_out();
        rig.get::<FontAtlasSet>().len()
    };
    let at_first = letter_images_after_a_visit();
    assert_eq!(letter_images_after_a_visit(), at_first);
}

#[test]
fn a_word_that_is_too_wide_is_smaller_only_while_it_must_be() {
    speak("es");
    let mut rig = Rig::title();
    rig.choose(&["Versus"]);
    let mut size_in = |width, height| {
        rig.resize(width, height).laid_out().laid_out();
        let texts = rig.all::<Text>();
        let (start, _) = texts.iter().find(|(_, text)| text.0 == "Empezar").unwrap();
        let font = rig.app.world().get::<TextFont>(*start).unwrap();
        font.font_size.eval(Vec2::ZERO, 0.0)
    };
    let full_size = size_in(380.0, 640.0);
    assert!(size_in(320.0, 568.0) < full_size);
    assert_eq!(size_in(380.0, 640.0), full_size);
}

#[test]
fn the_games_own_font_has_every_letter_of_the_languages_that_it_is_for() {
    for language in LANGUAGES {
        if !has_all_letters(language.own_name) {
            continue;
        }
        let mut lacking = catalogue(language.tag);
        lacking.retain(|letter| !has_all_letters(&letter.to_string()));
        assert_eq!(lacking, "", "in {}", language.tag);
    }
}

/// All that the player can see or hear now.
fn all_words(rig: &mut Rig) -> Vec<String> {
    let mut words = rig.texts();
    for (_, node) in rig.all::<AccessibilityNode>() {
        let heard = [node.label(), node.value(), node.description()];
        words.extend(heard.into_iter().flatten().map(String::from));
    }
    for said in rig.take::<Say>() {
        let (Say::Focus(said) | Say::News(said)) = said;
        words.push(said);
    }
    words
}

#[test]
fn no_screen_has_words_from_outside_the_catalogue() {
    // These are what the tours type and open, what is printed on keys, and the languages' own names.
    let room_link = "https://games.example/snake/#room=CLASS http://rooms.test/";
    let mut given = format!("{LONG_NAMES} WASD HJKL export.json {room_link}");
    for language in LANGUAGES {
        given = format!("{given} {}", language.own_name);
    }
    let is_no_letter = |mark: char| !mark.is_ascii_alphabetic();
    let given: Vec<&str> = given.split(is_no_letter).collect();

    speak_pseudo_language();
    let mut strays = BTreeSet::new();
    let mut look = |rig: &mut Rig| {
        for text in all_words(rig) {
            for word in text.split(is_no_letter) {
                // A long name may be cut short, so it is known by how it begins.
                let is_long_name = ["WWW", "Www", "Mmm"]
                    .iter()
                    .any(|start| word.starts_with(start));
                if word.len() > 1 && !is_long_name && !given.contains(&word) {
                    strays.insert(format!("{word} on {:?}", rig.menu()));
                }
            }
        }
    };
    tour(vec2(860.0, 720.0), &mut look);
    tour_of_games(&mut look);
    tour_of_a_room(&mut look);
    assert!(strays.is_empty(), "{strays:#?}");
}

#[test]
fn nothing_that_is_stored_or_sent_is_translated() {
    speak_pseudo_language();
    let storage = Arc::new(Memory::default());
    let mut rig = Rig::saving_to(storage.clone());
    for path in [&["Play"][..], &["Daily"], &["Levels", "Garden"]] {
        rig.choose(path).key(Enter).until_result();
        rig.until("the title", |rig| rig.key(Escape).menu() == Menu::Title);
    }
    rig.open("pond.txt", TWO_APPLES).key(Escape);
    rig.choose(&["Edit a copy", "Back", "pond", "Make a copy"]);
    let requests = rig.choose(&["Copy of", "Copy link"]).take::<Request>();
    let [Request::Copy(link)] = &requests[..] else {
        panic!("{requests:?}")
    };

    rig.quit();
    for name in ["settings", "scores", "levels"] {
        let text = storage.text(name);
        assert!(
            !text.contains(|letter| ('Ā'..='ę').contains(&letter)),
            "{text}"
        );
    }
    speak("en");
    Rig::title().open("link", link).shows("Copy of pond");
}

#[test]
fn news_stays_as_long_in_any_script() {
    let frames_shown = |words: &str| {
        let mut rig = Rig::title();
        rig.world()
            .trigger(snake::internal::ui::Notice::News(words.into()));
        (0..200)
            .find(|_| rig.frame(100).notices().is_empty())
            .unwrap()
    };
    assert_eq!(frames_shown("Звук выключен"), frames_shown("Sound is off."));
}
