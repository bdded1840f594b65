//! Bots and agents, through the real program. The bots are scripts for `sh`.
#![cfg(unix)]

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::os::unix::process::ExitStatusExt;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use super::binary::{Folder, Run, snake};

/// Logs what it is told, and runs `answer` at each step, whose number from 1 is `$n`.
fn bot(answer: &str) -> String {
    format!(
        r#"n=0; while read -r line; do echo "$line" >>log$1; case $line in *'"type":"step"'*) n=$((n+1)); {answer};; esac; done"#
    )
}

fn run_with(folder: &Folder, words: &str, bots: &[&str], input: &str) -> Run {
    let mut command = folder.command(words);
    for bot in bots {
        command.args(["--bot", bot]);
    }
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child
        .stdin
        .take()
        .unwrap()
        .write_all(input.as_bytes())
        .unwrap();
    Run::of(child.wait_with_output().unwrap())
}

fn play(script: &str, flags: &str) -> (Folder, Run) {
    let folder = Folder::new();
    folder.write("my bot.sh", script);
    let run = run_with(
        &folder,
        &format!("simulate --seed 1 --size 10x10 {flags}"),
        &["sh 'my bot.sh'"],
        "",
    );
    (folder, run)
}

fn log(folder: &Folder, name: &str) -> Vec<Value> {
    fs::read_to_string(folder.0.path().join(name))
        .unwrap()
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

#[test]
fn one_process_hears_the_start_each_step_and_the_end_of_every_game_but_never_the_seed() {
    let (folder, run) = play(&bot("echo u"), "--games 2 --mines");
    let (told, states) = (log(&folder, "log"), run.states());
    let types = Vec::from_iter(told.iter().map(|message| message["type"].as_str().unwrap()));
    assert_eq!(
        types,
        [&["start"][..], &["step"; 6], &["end"]].concat().repeat(2)
    );
    let options = json!({"apple-every": 1, "length": 4, "mines": true, "players": 1, "preset": "classic", "rivals": 0, "size": "10x10", "step-ms": 83});
    assert_eq!(
        told[0],
        json!({"type": "start", "protocol": 1, "you": 0, "options": options})
    );
    let mut last = states[1].clone();
    last.as_object_mut().unwrap().remove("seed");
    last["type"] = "end".into();
    assert_eq!(
        (
            &told[15],
            &told[1]["snakes"][0]["cause"],
            &last["snakes"][0]["cause"]
        ),
        (&last, &Value::Null, &json!("edge"))
    );
}

#[test]
fn bots_sit_before_players_and_rivals_are_not_asked_once_dead_and_record_plainly() {
    let folder = Folder::new();
    folder.write("bot.sh", &bot("echo $2"));
    let words = "simulate --seed 1 --size 12x12 --players 1 --rivals 1 --moves ......... --record run.replay";
    let state = run_with(&folder, words, &["sh bot.sh 0 U", "sh bot.sh 1 ."], "").state();
    assert_eq!(
        (
            state["snakes"].as_array().unwrap().len(),
            &log(&folder, "log1")[0]["you"]
        ),
        (4, &json!(1))
    );
    assert_eq!(log(&folder, "log0").len(), 1 + 4 + 1);
    assert_eq!(folder.run("verify run.replay").state(), state);
}

#[test]
fn a_late_answer_is_never_taken_for_the_next_step() {
    // It answers step 2 only once it has been asked about step 3.
    let (_, run) = play(
        &bot("case $n in 2) ;; 3) echo U; echo D;; *) echo .;; esac"),
        "--bot-timeout-ms 500 --max-steps 3",
    );
    let state = state_after_one_warning(&run);
    assert_eq!(state["snakes"][0]["body"][0], json!([7, 6]));
}

#[test]
fn a_late_bot_gets_one_warning_and_a_count_in_the_summary() {
    // It answers step 2 of each game only once it has been asked about step 3.
    let (_, run) = play(
        &bot("case $n in 2|5) ;; 3|6) echo .; echo .;; *) echo .;; esac"),
        "--bot-timeout-ms 500 --max-steps 3 --games 2 --summary",
    );
    assert_eq!(state_after_one_warning(&run)["seats"][0]["late_answers"], 2);

    let (_, run) = play(&bot("echo ."), "--rivals 1 --max-steps 3 --summary");
    let seats = &run.state()["seats"];
    assert_eq!(seats[0]["late_answers"], 0);
    assert_eq!(seats[1].get("late_answers"), None);
}

#[track_caller]
fn state_after_one_warning(run: &Run) -> Value {
    let warning = "snake: warning: the bot \"sh 'my bot.sh'\" did not answer in time";
    assert!(run.err.starts_with(warning), "{run:?}");
    assert_eq!((run.code, run.err.lines().count()), (Some(0), 1));
    serde_json::from_str(&run.out).unwrap()
}

#[test]
fn a_bad_bot_is_named_with_the_cause() {
    for (script, cause) in [
        (
            "echo oops >&2; exit 3",
            "oops\nsnake: the bot \"sh 'my bot.sh'\" has exited",
        ),
        (&bot("echo left"), "answered \"left\""),
        ("exec yes U", "more often than it is asked"),
        ("exec cat /dev/zero", "without ending its line"),
    ] {
        play(script, "").1.assert_refused(cause);
    }
    for (bots, cause) in [
        (&["./absent"][..], "the bot \"./absent\" cannot start"),
        (&["sh 'open"], "quote"),
        (&[""], "names no program"),
        (&["true"; 33], "1 to 32 in all"),
    ] {
        run_with(&Folder::new(), "simulate", bots, "").assert_refused(cause);
    }
}

#[test]
fn no_shell_runs_the_command_and_no_level_can_name_one() {
    let folder = Folder::new();
    run_with(&folder, "simulate", &["true; touch made"], "").assert_refused("cannot start");
    folder.write("a.txt", "bot: touch made\n>...\n....\n....\n....");
    folder
        .run("simulate --level a.txt")
        .assert_refused("unknown key");
    assert!(!folder.0.path().join("made").exists());
}

/// The run only ends once all that hold its standard error are gone.
#[test]
fn neither_a_bot_that_will_not_end_nor_its_child_outlives_the_game() {
    let (_, run) = play(
        "sleep 1000 & read -r start; read -r step; echo .; wait",
        "--max-steps 1",
    );
    assert_eq!(run.state()["step"], 1);
}

#[test]
fn no_child_of_a_bot_outlives_a_game_that_is_killed() {
    for signal in [libc::SIGTERM, libc::SIGKILL] {
        let folder = Folder::new();
        let mut command = folder.command("simulate --bot-timeout-ms 86400000 --bot");
        command.arg("sh -c '(sleep 20; echo survived >&2) & echo started >&2; wait'");
        let mut game = command.stderr(Stdio::piped()).spawn().unwrap();
        let mut errors = BufReader::new(game.stderr.take().unwrap());
        let mut said = String::new();
        errors.read_line(&mut said).unwrap();

        let kill = format!("kill -{signal} {}", game.id());
        Command::new("sh").args(["-c", &kill]).status().unwrap();
        assert_eq!(game.wait().unwrap().signal(), Some(signal));
        // The pipe only ends once all who hold it are gone.
        errors.read_to_string(&mut said).unwrap();
        assert_eq!(said, "started\n");
    }
}

#[test]
fn a_bot_that_exits_is_noticed_though_its_child_holds_the_pipes() {
    // With a day to answer, only the exit can end the run. With a millisecond, no wait sees it.
    for timeout_ms in [86_400_000, 1] {
        let (_, run) = play(
            "sleep 1000 & read -r start; read -r step; echo .; exit 3",
            &format!("--wrap --bot-timeout-ms {timeout_ms}"),
        );
        run.assert_refused("has exited before the end (exit status: 3)");
    }
}

#[test]
fn an_agent_gets_a_state_for_each_line_and_can_reset() {
    let flags = "simulate --size 10x10 --players 2";
    let states = run_with(
        &Folder::new(),
        &format!("{flags} --seed 3 --moves -"),
        &[],
        "\nD U\r\nreset 7\nu.\nreset\nquit\nU",
    )
    .states();
    let alone = |more: &str| snake(&format!("{flags} {more}")).state();
    let expected = [
        "--seed 3 --moves .",
        "--seed 3 --moves .D --moves .U",
        "--seed 7 --max-steps 0",
        "--seed 7 --moves U",
        "--seed 8 --max-steps 0",
    ];
    assert_eq!(states, expected.map(alone));
    for (line, cause) in [
        ("X", "character 1"),
        ("UU", "players steer 1 snake"),
        ("reset -1", "the seed must be"),
        (&".".repeat(300), "fewer than 256"),
    ] {
        run_with(&Folder::new(), "simulate --moves -", &[], line).assert_refused(cause);
    }
}

#[test]
fn a_summary_has_the_means_and_intervals_of_the_games() {
    let flags = "simulate --seed 1 --size 8x8 --players 0 --rivals 2 --rival-skill easy --games 10";
    let (games, summary) = (
        snake(flags).states(),
        snake(&format!("{flags} --summary")).state(),
    );
    let scores = Vec::from_iter(
        games
            .iter()
            .map(|game| game["snakes"][1]["score"].as_f64().unwrap()),
    );
    let mean = scores.iter().sum::<f64>() / 10.0;
    let reach = 2.262
        * (scores
            .iter()
            .map(|score| (score - mean).powi(2))
            .sum::<f64>()
            / 90.0)
            .sqrt();
    let seat = &summary["seats"][1];
    assert!(
        reach > 0.0 && (seat["score"]["high"].as_f64().unwrap() - mean - reach).abs() < 1e-3,
        "{seat}"
    );
    assert_eq!(
        seat["wins"],
        games.iter().filter(|game| game["winner"] == 1).count()
    );
    let straight = &snake("simulate --games 10 --summary").state()["seats"][0];
    assert_eq!(
        straight["win_rate"],
        json!({"mean": 0.0, "low": 0.0, "high": 0.2775})
    );
    assert_eq!(
        straight["steps"],
        json!({"mean": 20.0, "low": 20.0, "high": 20.0})
    );
}
