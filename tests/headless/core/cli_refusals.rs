//! Bad input on the command line exits 2 and names the cause.

use super::binary::{Folder, Run, snake};

#[test]
fn bad_rules_are_refused_with_or_without_a_window() {
    for (flags, cause) in [
        (
            "--size 0x0",
            "size must be WxH with 4 to 256 cells a side, not \"0x0\"",
        ),
        (
            "--size 99999x5",
            "size must be WxH with 4 to 256 cells a side",
        ),
        ("--size -5x5", "size must be WxH"),
        (
            "--length 9999",
            "length must be from 1 to 624 on this board, not 9999",
        ),
        (
            "--seed -1",
            "seed must be a whole number from 0 to 18446744073709551615",
        ),
        ("--wrap=maybe", "wrap must be yes or no"),
        ("--preset modern", "preset must be one of classic, arcade"),
        ("--rivals 1 --grace", "grace works with one snake only"),
        ("--level gardn", "there is no level \"gardn\"; built in are"),
        ("--level missing.txt", "missing.txt: "),
        (
            "--level garden --size 9x9",
            "size cannot be given with a level",
        ),
        ("--lasers", "--lasers"),
    ] {
        if cfg!(feature = "game") {
            snake(flags).assert_refused(cause);
        }
        snake(&format!("simulate {flags}")).assert_refused(cause);
    }
}

#[cfg(feature = "game")]
#[test]
fn an_unknown_language_is_refused_with_the_list_of_those_there_are() {
    snake("--lang klingon").assert_refused("en, de, es");
}

#[test]
fn the_command_line_speaks_english_on_any_system() {
    let folder = Folder::new();
    let mut command = folder.command("simulate --wrap=maybe");
    command.env("LANGUAGE", "de").env("LC_ALL", "de_DE.UTF-8");
    Run::of(command.output().unwrap()).assert_refused("wrap must be yes or no");
}

#[test]
fn bad_flags_of_simulate_are_refused() {
    for (flags, cause) in [
        ("--moves UX", "character 2 is 'X'"),
        (
            "--moves U --moves D",
            "moves is given 2 times, but players steer 1 snake",
        ),
        ("--games 0", "--games"),
        ("--games 2 --record run.replay", "--record"),
        ("--max-steps -1", "--max-steps"),
        ("--record missing/run.replay", "missing/run.replay: "),
        ("--record .", "record must name a plain file"),
        (
            "--record run.replay --max-steps 10000001",
            "at most 10000000",
        ),
    ] {
        snake(&format!("simulate {flags}")).assert_refused(cause);
    }
}

#[test]
fn a_wrong_level_file_gets_file_line_and_cause() {
    let folder = Folder::new();
    folder.write("maze.txt", "name: Maze\n>...\n..?.\n");
    folder
        .run("simulate --level maze.txt")
        .assert_refused("maze.txt, line 3: unknown character '?'");
    folder.write("huge.txt", &"#".repeat(2 << 20));
    folder
        .run("simulate --level huge.txt")
        .assert_refused("too large");
}

#[cfg(not(feature = "game"))]
#[test]
fn a_build_with_no_window_says_so_and_what_it_does_run() {
    for words in [
        "",
        "--wrap",
        "maze.txt",
        "watch run.replay",
        "import --undo",
        "join http://127.0.0.1:1/#room=ABCD",
    ] {
        snake(words).assert_refused("this build has no window and no saved data; it runs simulate");
    }
}

#[cfg(feature = "game")]
#[test]
fn a_file_or_link_alone_is_opened_as_what_it_is() {
    let (folder, replay) = (Folder::new(), super::replays::short_run());
    folder.write("run", &replay.to_text().unwrap());
    folder.write("rooms.txt", super::levels::TWO_ROOMS);
    for words in [
        "run",
        "rooms.txt",
        "rooms.txt --wrap",
        &super::links::link(&replay),
    ] {
        let run = folder.run(words);
        assert!(
            run.code == Some(1) && run.err.contains("no display"),
            "{run:?}"
        );
    }
    folder.write("notes.txt", "milk");
    folder.write(
        "mine.json",
        include_str!("../../fixtures/store-1/export.json"),
    );
    for (words, cause) in [
        ("notes.txt", "this is not a Snake level"),
        ("import notes.txt", "this is not a Snake export"),
        ("mine.json", "`snake import` merges it"),
        ("simulat", "simulat: this is no command"),
    ] {
        folder.run(words).assert_refused(cause);
    }
}
