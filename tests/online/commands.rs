//! `snake host` and `snake join --headless`.

use std::process::{Child, Command, Output, Stdio};

use serde_json::Value;

use crate::server::Server;

fn snake(words: &str) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_snake"));
    command
        .args(words.split(' '))
        .env_remove("DISPLAY")
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

fn ended(child: Child) -> (Option<i32>, String) {
    let Output {
        status,
        stdout,
        stderr,
    } = child.wait_with_output().unwrap();
    (
        status.code(),
        String::from_utf8(if status.success() { stdout } else { stderr }).unwrap(),
    )
}

#[test]
fn two_headless_guests_print_one_state_and_record_one_replay() {
    for flags in [
        "--level crossroads --rivals 1 --target 3 --boxes",
        "--size 30x30 --max-steps 25",
    ] {
        let (server, folder) = (Server::start(), tempfile::tempdir().unwrap());
        let file = |code| folder.path().join(code).display().to_string();
        let join = |code| {
            snake(&format!(
                "join http://{}/#room={code} --headless --players 2 --step-ms 20 {flags} --record {}",
                server.address,
                file(code)
            ))
        };
        let mut states = ["abcd", "AB-CD"].map(join).map(|guest| {
            let (code, text) = ended(guest);
            assert_eq!(code, Some(0), "{text}");
            serde_json::from_str::<serde_json::Map<String, Value>>(&text).unwrap()
        });
        assert_ne!(states[0].remove("seat"), states[1].remove("seat"));
        for state in &mut states {
            assert!(state.remove("rollbacks").unwrap().is_u64());
        }
        let verified =
            serde_json::from_str(&ended(snake(&format!("verify {}", file("abcd")))).1).unwrap();
        assert_eq!([&states[0], &states[1]], [&verified; 2]);
        assert_eq!(
            std::fs::read(file("abcd")).unwrap(),
            std::fs::read(file("AB-CD")).unwrap()
        );
    }
}

#[test]
fn an_arena_for_32_headless_guests_starts_when_all_have_come() {
    let server = Server::start();
    let words = format!(
        "join http://{}/#room=CLASS --headless --preset arena --players 32 --time-limit 5",
        server.address
    );
    let guests = Vec::from_iter((0..32).map(|_| snake(&words)));
    let mut seats = Vec::new();
    let mut boards = Vec::new();
    for guest in guests {
        let (code, text) = ended(guest);
        assert_eq!(code, Some(0), "{text}");
        let state: Value = serde_json::from_str(&text).unwrap();
        seats.push(state["seat"].as_u64().unwrap());
        boards.push(state["snakes"].clone());
    }
    seats.sort_unstable();
    assert_eq!(seats, Vec::from_iter(0..32));
    boards.dedup();
    assert_eq!(boards.len(), 1);
}

#[test]
fn what_cannot_work_says_why() {
    let server = Server::start();
    let gone = Server::start().address.clone();
    for (words, code, cause) in [
        (
            format!("join http://{gone}/#room=ABCD --headless"),
            1,
            "cannot be reached",
        ),
        (
            format!("join http://{}/#room=A! --headless", server.address),
            2,
            "letters and digits",
        ),
        (
            format!(
                "join http://{}/#room=ABCD --headless --grace",
                server.address
            ),
            2,
            "one snake only",
        ),
        (
            format!("join http://{gone}/#room=ABCD --headless --size 60x60 --players 5"),
            2,
            "with --preset arena",
        ),
        ("join ABCD --headless".into(), 2, "a room's link looks like"),
        (
            format!("host --listen {}", server.address),
            1,
            "cannot serve on",
        ),
        ("host --page src".into(), 2, "no index.html"),
    ] {
        let (found, message) = ended(snake(&words));
        assert!(
            found == Some(code) && message.contains(cause),
            "{words}: {message}"
        );
    }
}
