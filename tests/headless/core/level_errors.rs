//! Level files that are wrong: each gets its file, line and cause.

use snake::internal::rules::Level;
use snake::internal::setup::read_level;

use super::levels::{NSNAKE, TWO_ROOMS};
use super::picture::resolve;

const NOT_A_LEVEL: &str = "this is not a Snake level, which is plain text with a map of . and #";

/// In `text`, a `/` ends a line.
#[track_caller]
fn assert_refused(words: &str, text: &str, line: usize, cause: &str) {
    for line_end in ["\n", "\r\n"] {
        let error = resolve(words, Some(&text.replace('/', line_end))).unwrap_err();
        assert_eq!(error.to_string(), format!("test.txt, line {line}: {cause}"));
    }
}

fn refusal(file: &str, bytes: &[u8]) -> String {
    read_level(file, bytes).unwrap_err().to_string()
}

#[test]
fn faults_in_the_header() {
    for (header, line, cause) in [
        ("; hello//colour: red", 3, "unknown key \"colour\""),
        (
            "apples: 0",
            1,
            "apples must be a whole number from 1 to 100, not \"0\"",
        ),
        ("wrap: true", 1, "wrap must be yes or no, not \"true\""),
        ("wrap:", 1, "wrap must be yes or no"),
        ("name: A/NAME: B", 2, "name is already given on line 1"),
        (
            "size: 4x4",
            1,
            "size cannot be given: the map is the whole board",
        ),
        ("level: garden", 1, "a level cannot name another level"),
        (
            "name: A/length: 16",
            2,
            "length must be from 1 to 15 on this board, not 16",
        ),
        (
            "name: A/players: 0",
            2,
            "players and rivals must be 1 to 32 in all, not 0",
        ),
        ("rivals: 1/grace: yes", 2, "grace works with one snake only"),
        ("wrap", 1, r#""wrap" should look like "wrap: yes""#),
        (
            "target 5/name: a",
            1,
            r#""target 5" should look like "target: 5""#,
        ),
        (
            "wrap: no/name = a: b",
            2,
            r#""name = a: b" should look like "name: a: b""#,
        ),
        (
            "# my level/name: a",
            1,
            r##"a comment starts with a semicolon: "# my level" should look like "; my level""##,
        ),
        (
            "My level/name: a",
            1,
            r#""My level" is no row of the map, no "key: value" and no "; comment""#,
        ),
    ] {
        assert_refused("", &format!("{header}/>.../..../..../...."), line, cause);
    }
}

#[test]
fn faults_in_the_map() {
    for (text, line, cause) in [
        ("", 1, NOT_A_LEVEL),
        ("name: A/wrap: yes", 2, "there is no map"),
        (
            ">.../....//.../....",
            4,
            "this row has 3 cells, but line 1 has 4",
        ),
        (
            ">.../...../..../....",
            2,
            "this row has 5 cells, but line 1 has 4",
        ),
        (
            ">.../..0./..../....",
            2,
            "unknown character '0' in column 3 of the map",
        ),
        (
            ">.../#  #/..../....",
            2,
            "unknown character ' ' in column 2 of the map",
        ),
        (
            "name: A/..../..../..../....",
            2,
            "the map has no start (> < ^ v, or @ in a .nsnake file)",
        ),
        (
            ">.../..../....",
            1,
            "the map is 4x3; it must be WxH with 4 to 256 cells a side",
        ),
        (
            &">.../".repeat(257),
            1,
            "the map is 4x257; it must be WxH with 4 to 256 cells a side",
        ),
        (">.../..../.7../....", 3, "portal 7 has no twin"),
        (">..1/..../.1../...1", 4, "portal 1 appears more than twice"),
        (
            ">..1/..../.12./2...",
            3,
            "the portal in column 2 touches another portal",
        ),
        (
            ">.../..../..../..../wrap: yes",
            5,
            "\"key: value\" lines belong above the map, which starts on line 1",
        ),
        (
            "####/>.../####/####",
            2,
            "the map has no apple cell: the snake can reach no loop to go round",
        ),
        (
            ">.../..../.###/..*#",
            4,
            "the apple in column 3 is in a dead end or a sealed room",
        ),
        (
            ">.##/..##/####/####",
            1,
            "length must be from 1 to 3 on this board, not 4",
        ),
    ] {
        assert_refused("", text, line, cause);
    }
}

#[test]
fn faults_that_only_a_flag_brings_out() {
    let map = ">.../1..1/..../....";
    assert!(resolve("", Some(&map.replace('/', "\n"))).is_ok());
    assert_refused(
        "wrap",
        map,
        2,
        "the portal in column 1 touches another portal",
    );
    assert_refused(
        "rivals=1",
        map,
        1,
        "the map has 1 start, too few for 2 snakes",
    );
}

#[test]
fn faults_in_an_nsnake_file() {
    for (from, to, message) in [
        (
            "\nstart\n",
            "\n",
            "line 1: there is no line \"start\" before the map",
        ),
        (
            "end\n",
            "",
            "line 5: the map that starts here has no line \"end\"",
        ),
        (
            "# @   #",
            &"@".repeat(999),
            "line 6: the map is 257x4; it must be WxH with 4 to 256 cells a side",
        ),
        (
            "@",
            " ",
            "line 6: the map has no start (> < ^ v, or @ in a .nsnake file)",
        ),
    ] {
        assert_eq!(
            refusal("a.nsnake", NSNAKE.replace(from, to).as_bytes()),
            format!("a.nsnake, {message}")
        );
    }
}

#[test]
fn files_that_are_not_utf8_text() {
    let utf16: Vec<u8> = format!("\u{feff}{TWO_ROOMS}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let files: [(&[u8], usize); 3] = [(&utf16, 1), (b">...\n\0\0", 2), (b"\n\nname: Zo\xeb", 3)];
    for (bytes, line) in files {
        let expected =
            format!("a.txt, line {line}: this is binary, or text that is not saved as UTF-8");
        assert_eq!(refusal("a.txt", bytes), expected);
    }
}

#[test]
fn a_file_over_a_mebibyte() {
    let message = refusal("a.txt", &vec![b'.'; Level::MAX_BYTES + 1]);
    assert_eq!(
        message,
        "a.txt, line 1: the file is too large: a level may have 1 MiB"
    );
}

#[test]
fn a_photo_notes_or_rich_text_is_no_level() {
    let photo = [
        b"\xff\xd8\xff\xe0\0\x10JFIF\n....\n".as_slice(),
        &vec![7; 3 << 20],
    ]
    .concat();
    let files: [&[u8]; 3] = [
        &photo,
        b"To do: milk\n1. eggs",
        b"{\\rtf1\\ansi\n....\\\n.>..\\\n}",
    ];
    for bytes in files {
        assert_eq!(refusal("a", bytes), format!("a, line 1: {NOT_A_LEVEL}"));
    }
}
