//! The catalogues agree with each other and with the code, and the right one is chosen.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::sync::Arc;

use snake::internal::setup::{catalogue as levels, vocabulary};
use snake::internal::words::text::paragraph;
use snake::internal::words::time::date;
use snake::internal::words::{LANGUAGES, Language, Translator, number, options};

use super::fluent::{FOLDER, catalogue, messages, variables, variants};
use super::source::{text_under, tokens_of};

fn variables_by_id(tag: &str) -> BTreeMap<String, BTreeSet<String>> {
    let all = messages(catalogue(tag)).into_iter();
    all.map(|(id, message)| (id, variables(&message))).collect()
}

fn translator(tag: &str, catalogue: String) -> Arc<Translator> {
    let language = Language::negotiate(&[tag]).unwrap();
    Arc::new(Translator::new(language, catalogue))
}

#[test]
fn every_file_is_a_listed_language_and_says_how_it_was_translated() {
    assert_eq!(fs::read_dir(FOLDER).unwrap().count(), LANGUAGES.len());
    for language in &LANGUAGES[1..] {
        let text = catalogue(language.tag);
        let heading = text.lines().next().unwrap();
        assert!(heading.starts_with("### Snake in "), "{heading}");
        assert!(heading.contains("translated"), "{heading}");
    }
}

#[test]
fn every_language_has_every_message_with_the_same_variables() {
    let english = variables_by_id("en");
    let mut faults = Vec::new();
    for Language { tag, .. } in LANGUAGES {
        let mut translated = variables_by_id(tag);
        for (id, expected) in &english {
            match translated.remove(id) {
                None => faults.push(format!("{tag} lacks {id}")),
                Some(found) if found != *expected => {
                    faults.push(format!("{id} in {tag} has {found:?}, not {expected:?}"));
                }
                Some(_) => {}
            }
        }
        for id in translated.keys() {
            faults.push(format!("{tag} has {id}, which English lacks"));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// Fluent would fall back to the default variant, and so say something else in silence.
#[test]
fn every_language_has_every_variant() {
    let english = messages(catalogue("en"));
    for Language { tag, .. } in LANGUAGES {
        for (id, message) in messages(catalogue(tag)) {
            assert_eq!(variants(&message), variants(&english[&id]), "{id} in {tag}");
        }
    }
}

#[test]
fn every_way_to_die_has_its_words() {
    let mut causes = BTreeSet::new();
    for (_, code) in text_under("src/sim/game") {
        for rest in code.split("/// The `cause` in the JSON state.").skip(1) {
            let (function, _) = rest.split_once("\n    }\n").unwrap();
            causes.extend(function.split('"').skip(1).step_by(2).map(String::from));
        }
    }
    let english = messages(catalogue("en"));
    assert_eq!(variants(&english["crash"]), causes);
    assert_eq!(variants(&english["crash-you"]), causes);
}

/// The id and the variables of each `tr!` and `phrase!` in some code.
fn calls_in(code: &str) -> Vec<(String, BTreeSet<String>)> {
    let tokens = tokens_of(code);
    let mut calls = Vec::new();
    for (start, opening) in tokens.windows(4).enumerate() {
        if !["tr", "phrase"].contains(&opening[0].as_str()) || opening[1..3] != ["!", "("] {
            continue;
        }
        let mut names = BTreeSet::new();
        let mut depth = 1;
        for place in start + 3.. {
            match tokens[place].as_str() {
                "(" => depth += 1,
                ")" if depth == 1 => break,
                ")" => depth -= 1,
                "=" if depth == 1 && tokens[place - 2] == "," => {
                    names.insert(tokens[place - 1].clone());
                }
                _ => {}
            }
        }
        calls.push((opening[3].trim_matches('"').to_owned(), names));
    }
    calls
}

/// The ids that the game puts together from the id of an option, a level, a theme, a world or an outfit.
fn ids_of_families() -> Vec<String> {
    let mut ids = Vec::new();
    for entry in levels::all() {
        ids.push(format!("level-name-{}", entry.id));
    }
    for (family, file) in [
        ("theme-name", "themes"),
        ("world-name", "worlds"),
        ("outfit-name", "outfits"),
    ] {
        let json = fs::read_to_string(format!("{FOLDER}/../{file}.json")).unwrap();
        for rest in json.split(r#""id": ""#).skip(1) {
            ids.push(format!("{family}-{}", rest.split('"').next().unwrap()));
        }
    }
    for option in vocabulary::all() {
        ids.push(format!("explain-{}", option.name));
    }
    for rule in snake::internal::game::modes::RULES {
        ids.push(format!("option-{}", rule.option.name));
    }
    ids
}

#[test]
fn the_code_asks_for_exactly_the_messages_that_there_are() {
    let english = variables_by_id("en");
    let mut calls = Vec::new();
    for (_, code) in text_under("src") {
        calls.extend(calls_in(&code));
    }
    for id in ids_of_families() {
        calls.push((id, BTreeSet::new()));
    }
    for (_, script) in text_under("web/src") {
        for rest in script.split("words(\"").skip(1) {
            let (id, rest) = rest.split_once('"').unwrap();
            let name = rest.starts_with(',').then(|| "name".to_owned());
            calls.push((id.to_owned(), BTreeSet::from_iter(name)));
        }
    }

    let mut faults = Vec::new();
    for (id, given) in &calls {
        if english.get(id) != Some(given) {
            faults.push(format!("there is no {id} that takes {given:?}"));
        }
    }
    for id in english.keys() {
        if !calls.iter().any(|(used, _)| used == id) {
            faults.push(format!("{id} is not used"));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// `web/src/words.js` reads these with no Fluent library.
#[test]
fn the_pages_own_messages_are_plain_lines() {
    for Language { tag, .. } in LANGUAGES {
        let text = catalogue(tag);
        let fluent = translator(tag, text.clone());
        for line in text.lines().filter(|line| line.starts_with("page-")) {
            let (id, words) = line.split_once(" = ").expect(line);
            let by_the_page = words.replacen("{ $name }", "a.txt", 1);
            assert_eq!(fluent.message(id, &[("name", &"a.txt")]), Some(by_the_page));
        }
    }
}

#[test]
fn the_first_language_on_the_list_that_the_game_speaks_is_chosen() {
    for (wanted, chosen) in [
        ("es-MX", Some("es")),
        ("pt", Some("pt-BR")),
        ("pt-PT", Some("pt-BR")),
        ("de_AT", Some("de")),
        ("JA", Some("ja")),
        ("zh", Some("zh-CN")),
        ("zh-Hans-CN", Some("zh-CN")),
        ("nl fr-BE en", Some("fr")),
        ("en-GB de", Some("en")),
        ("nl", None),
        ("<b>", None),
        ("", None),
    ] {
        let list: Vec<&str> = wanted.split(' ').collect();
        let found = Language::negotiate(&list).map(|language| language.tag);
        assert_eq!(found, chosen, "{wanted}");
    }
}

#[test]
fn plurals_follow_the_rules_of_each_language() {
    let points = |tag, counts: [u32; 4]| {
        let translator = translator(tag, catalogue(tag));
        counts.map(|count| {
            translator
                .message("point-count", &[("count", &count)])
                .unwrap()
        })
    };
    assert_eq!(
        points("en", [0, 1, 2, 21]),
        ["0 points", "1 point", "2 points", "21 points"]
    );
    assert_eq!(
        points("fr", [0, 1, 2, 21]),
        ["0 point", "1 point", "2 points", "21 points"]
    );
    assert_eq!(
        points("ru", [1, 3, 11, 21]),
        ["1 очко", "3 очка", "11 очков", "21 очко"]
    );
}

#[test]
fn numbers_and_dates_follow_the_language() {
    let ninth_of_march = 1_773_057_600_000;
    for (tag, million, day) in [
        ("en", "1,234,567", "2026-03-09"),
        ("de", "1.234.567", "09.03.2026"),
        ("fr", "1\u{a0}234\u{a0}567", "09/03/2026"),
        ("ja", "1,234,567", "2026/03/09"),
    ] {
        translator(tag, catalogue(tag)).take_over();
        assert_eq!(number(1_234_567_u32), million);
        assert_eq!(date(ninth_of_march), day);
    }
}

#[test]
fn a_name_is_set_apart_if_it_could_reorder_its_sentence() {
    let turkish = translator("tr", "line = { $name } 12".into());
    turkish.clone().take_over();
    for (name, shown) in [
        ("Kim", "Kim"),
        ("علي", "[علي]"),
        ("Kim\u{202e}", "[Kim]"),
        ("\u{2069}דן\u{2067}", "[דן]"),
        ("1. \u{2068}علي", "[1. [علي]]"),
    ] {
        let line = turkish.message("line", &[("name", &name)]).unwrap();
        let marked = line.replace('\u{2068}', "[").replace('\u{2069}', "]");
        assert_eq!(marked, format!("{shown} 12"));
    }
}

#[test]
fn no_space_follows_a_sentence_in_japanese() {
    let sentences = ["One.", "Two!", "三。", "四！", "五。"].map(String::from);
    assert_eq!(paragraph(&sentences), "One. Two! 三。四！五。");
}

#[test]
fn a_message_that_is_missing_or_broken_is_in_english() {
    let [wrap, bonus, keys, boxes] = ["wrap", "bonus", "keys", "boxes"].map(|name| {
        vocabulary::all()
            .find(|option| option.name == name)
            .unwrap()
    });
    let faulty = "option-bonus = { $misspelt }\noption-keys = { unclosed\noption-boxes = Kisten\n";
    translator("de", faulty.into()).take_over();
    let titles = [wrap, bonus, keys, boxes].map(options::title);
    assert_eq!(titles, ["No edges", "Gold", "Keys", "Kisten"]);
}
