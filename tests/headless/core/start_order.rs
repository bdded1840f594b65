//! A level's `start-order` line says which start each snake takes.

use snake::internal::setup::{Draft, LevelError, read_level};

const MAP: &str = "..v...\n.>....\n....<.\n......\n";

fn heads(header: &str) -> Result<Vec<(i32, i32)>, LevelError> {
    let level = read_level("a.txt", format!("{header}\n{MAP}").as_bytes())?;
    let rewritten = read_level("b.txt", level.to_string().as_bytes())?;
    assert_eq!(rewritten.starts, level.starts);
    let stored = serde_json::to_string(&Draft::of(&level)).unwrap();
    let draft: Draft = serde_json::from_str(&stored).unwrap();
    assert_eq!(draft.level()?.starts, level.starts);
    let heads = level.starts.iter().map(|start| start.head);
    Ok(heads.map(|head| (head.x, head.y)).collect())
}

#[test]
fn the_named_starts_come_first_in_a_file_and_in_a_stored_draft() {
    assert_eq!(heads(""), Ok(vec![(2, 0), (1, 1), (4, 2)]));
    assert_eq!(heads("start-order: 3"), Ok(vec![(4, 2), (2, 0), (1, 1)]));
    assert_eq!(heads("Start-Order: 2, 3"), Ok(vec![(1, 1), (4, 2), (2, 0)]));
}

#[test]
fn a_level_in_reading_order_is_written_without_the_line() {
    let level = read_level("a.txt", format!("start-order: 1 2\n{MAP}").as_bytes()).unwrap();
    assert_eq!(level.to_string(), format!("name: a\n{MAP}"));
    let stored = serde_json::to_string(&Draft::of(&level)).unwrap();
    assert!(!stored.contains("start_order"), "{stored}");
}

#[test]
fn an_order_that_names_no_start_or_one_twice_is_refused() {
    for numbers in ["", "0", "4", "1 1", "mine", "-1", "99999999999999999999999"] {
        let error = heads(&format!("start-order: {numbers}")).unwrap_err();
        assert_eq!(
            error.to_string(),
            "a.txt, line 1: start-order must be up to 4 different numbers from 1 to 3"
        );
    }
}
