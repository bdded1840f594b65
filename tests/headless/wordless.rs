//! `sim` and `net` hold no English for people: they report kinds, which `words` puts into words.

use std::fs;
use std::path::{Path, PathBuf};

use syn::buffer::{Cursor, TokenBuffer};

/// The words in these calls are for a programmer, who only sees them when the code has a bug.
const FOR_PROGRAMMERS: [&str; 7] = [
    "expect",
    "panic",
    "unreachable",
    "assert",
    "assert_eq",
    "debug_assert",
    "debug_assert_eq",
];
/// These read like prose, but are how a replay file and a shell script begin.
const NOT_PROSE: [&str; 2] = ["\"snake replay\"", "\"trap "];

/// Lists the tokens of some code as text, without doc comments and messages for programmers.
fn list_tokens(mut cursor: Cursor, tokens: &mut Vec<String>) {
    while let Some((token, next)) = cursor.token_tree() {
        if let Some((inside, ..)) = cursor.any_group() {
            let is_doc = inside.ident().is_some_and(|(name, _)| name == "doc");
            let callee = tokens.iter().rfind(|token| *token != "!");
            let is_for_programmers =
                callee.is_some_and(|name| FOR_PROGRAMMERS.contains(&name.as_str()));
            tokens.push("(".into());
            if !is_doc && !is_for_programmers {
                list_tokens(inside, tokens);
            }
            tokens.push(")".into());
        } else {
            tokens.push(token.to_string());
        }
        cursor = next;
    }
}

/// A string is prose if it has two words in a row.
fn is_prose(token: &str) -> bool {
    let is_word = |text: &&str| {
        let bare = text.trim_matches(['"', ',', '.', '!', '?']);
        !bare.is_empty()
            && bare
                .chars()
                .all(|mark| mark.is_alphabetic() || mark == '\'')
    };
    let words: Vec<&str> = token.split(' ').collect();
    let is_exempt = NOT_PROSE.iter().any(|opening| token.starts_with(opening));
    token.contains('"') && !is_exempt && words.windows(2).any(|pair| pair.iter().all(is_word))
}

/// Whether these tokens begin with a `Result` whose error is text.
fn is_result_of_text(tokens: &[String]) -> bool {
    if !tokens.starts_with(&["Result".into(), "<".into()]) {
        return false;
    }
    let mut depth = 0;
    let mut written = String::new();
    for token in &tokens[1..] {
        written.push_str(token);
        match token.as_str() {
            "<" => depth += 1,
            ">" if depth == 1 => break,
            ">" => depth -= 1,
            _ => {}
        }
    }
    written.ends_with(",String>") || written.ends_with(",&'staticstr>")
}

fn english_in(code: &str) -> Vec<String> {
    let mut tokens = Vec::new();
    list_tokens(
        TokenBuffer::new2(code.parse().unwrap()).begin(),
        &mut tokens,
    );
    let mut found = Vec::new();
    for (place, token) in tokens.iter().enumerate() {
        if is_prose(token) || is_result_of_text(&tokens[place..]) {
            found.push(token.clone());
        }
    }
    found
}

fn files_under(path: &Path) -> Vec<PathBuf> {
    if path.is_file() {
        return vec![path.to_owned()];
    }
    let entries = fs::read_dir(path).unwrap();
    entries
        .flat_map(|entry| files_under(&entry.unwrap().path()))
        .collect()
}

#[test]
fn sim_and_net_hold_no_prose_and_no_error_that_is_text() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut found = Vec::new();
    for folder in ["sim", "net"] {
        for file in files_under(&source.join(folder)) {
            for english in english_in(&fs::read_to_string(&file).unwrap()) {
                found.push(format!("{}: {english}", file.display()));
            }
        }
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn prose_is_told_from_names_and_from_messages_for_programmers() {
    for code in [
        r#"const WALL: Solid = Solid("a wall");"#,
        r#"fn refuse() { say(format!("{name} is full.")) }"#,
        r#"#[error("too many")] struct Full;"#,
        "fn read() -> Result<Vec<(u8, u8)>, String> {}",
        "fn read() -> Option<Result<(), &'static str>> {}",
    ] {
        assert_eq!(english_in(code).len(), 1, "{code}");
    }
    let plain = r#"
        /// A doc comment is fine.
        fn write() -> Result<String, Full> {
            assert!(is_sound, "it is sound");
            line(format!("seed: {seed}"), "speed-up").expect("the tests write it")
        }"#;
    assert_eq!(english_in(plain), Vec::<String>::new());
}
