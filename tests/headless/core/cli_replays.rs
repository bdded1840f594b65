//! `--record`, `snake verify` and the checks of `snake watch`, through the real program.

use super::binary::{Folder, snake};
use super::levels::TWO_ROOMS;
use super::links::link;
use super::replays::short_run;

#[test]
fn a_recorded_run_verifies_step_for_step_without_its_level_file() {
    let folder = Folder::new();
    folder.write("rooms.txt", TWO_ROOMS);
    let played =
        folder.run("simulate --level rooms.txt --moves ...D.R.U --trace --record run.replay");
    folder.write("rooms.txt", "gone");
    assert_eq!(
        folder.run("verify run.replay --trace").states(),
        played.states()
    );
    assert_eq!(
        Some(folder.run("verify run.replay").state()),
        played.states().pop()
    );
}

#[test]
fn the_computers_turns_are_recorded_like_anyones() {
    let folder = Folder::new();
    let played = folder.run("simulate --seed 3 --level crossroads --autopilot --rivals 1 --max-steps 60 --record run.replay");
    assert!(played.state()["step"].as_u64() > Some(30));
    assert_eq!(folder.run("verify run.replay"), played);
}

#[test]
fn verify_takes_a_link() {
    assert_eq!(
        snake(&format!("verify {}", link(&short_run()))).state()["outcome"],
        "lost"
    );
}

#[test]
fn a_false_claim_exits_1_and_still_prints_what_happens() {
    let folder = Folder::new();
    folder.write(
        "run.replay",
        &short_run()
            .to_text()
            .unwrap()
            .replace("scores: ", "scores: 9"),
    );
    let run = folder.run("verify run.replay");
    assert_eq!(run.code, Some(1));
    assert!(
        run.out.contains(r#""outcome":"lost""#) && run.err.contains("altered"),
        "{run:?}"
    );
    if cfg!(feature = "game") {
        folder.run("watch run.replay").assert_refused("altered");
    }
}

#[test]
fn what_cannot_be_read_exits_2() {
    let folder = Folder::new();
    folder.write("cut.replay", &short_run().to_text().unwrap()[..40]);
    folder.write("level.txt", TWO_ROOMS);
    for (file, cause) in [
        ("cut.replay", "cut.replay: the replay is cut off"),
        ("level.txt", "level.txt: this is not a Snake replay"),
        ("missing.replay", "missing.replay: "),
        (
            "https://games.example/#replay=eJw",
            "the link is cut off or altered",
        ),
    ] {
        folder.run(&format!("verify {file}")).assert_refused(cause);
        if cfg!(feature = "game") {
            folder.run(&format!("watch {file}")).assert_refused(cause);
        }
    }
}

#[cfg(unix)]
#[test]
fn recording_onto_a_full_disk_exits_1() {
    let (folder, script) = (
        Folder::new(),
        "trap '' XFSZ; ulimit -f 0; exec \"$0\" simulate --record run.replay",
    );
    let mut shell = std::process::Command::new("sh");
    let output = shell
        .args(["-c", script, env!("CARGO_BIN_EXE_snake")])
        .current_dir(folder.0.path())
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(output.stderr.starts_with(b"snake: run.replay: "));
}
