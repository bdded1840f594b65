//! The command line: flags in, a window or a headless command out.

mod arguments;
mod failure;
mod simulate;
mod streams;
mod verify;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::ArgMatches;
use failure::Failure;
use indicatif::ProgressBar;
use streams::{file, read_replay, tell};

use crate::platform::{open_window, read_at_most};
use crate::play::Opening;
use crate::replay::{FRAGMENT, Replay, Timeline};
use crate::store::{self, Export};

/// Enough to tell what kind of file it is.
const OPENING_BYTES: usize = 256;

pub fn run() -> ExitCode {
    let arguments = arguments::command().get_matches();
    let result = match arguments.subcommand() {
        Some(("simulate", arguments)) => simulate::run(arguments),
        Some(("verify", arguments)) => verify::run(arguments),
        Some(("watch", arguments)) => watch(arguments),
        Some(("import", arguments)) => import(arguments),
        _ => match arguments.get_one::<PathBuf>("file") {
            Some(path) => open(&arguments, path),
            None => play(&arguments, None),
        },
    };
    let (code, message) = match result {
        Ok(()) | Err(Failure::PipeClosed) => return ExitCode::SUCCESS,
        Err(Failure::Unmet(message)) => (1, message),
        Err(Failure::BadInput(message)) => (2, message),
    };
    tell(&message);
    ExitCode::from(code)
}

/// What a file manager's Open With asks for.
fn open(arguments: &ArgMatches, path: &Path) -> Result<(), Failure> {
    if path.to_string_lossy().contains(FRAGMENT) {
        return watch(arguments);
    }
    let opening = read_at_most(path, OPENING_BYTES).map_err(|error| {
        Failure::in_file(
            path,
            format!("this is no command (see --help), and as a file: {error}"),
        )
    })?;
    if Replay::is_meant(&opening) || path.extension().is_some_and(|end| end == "replay") {
        watch(arguments)
    } else if Export::is_meant(&opening) {
        Err(Failure::in_file(
            path,
            "this is an export; `snake import` merges it into your data",
        ))
    } else {
        play(arguments, Some(path))
    }
}

fn play(arguments: &ArgMatches, level_file: Option<&Path>) -> Result<(), Failure> {
    let rules = arguments::rules(arguments, level_file)?;
    let asked_for_nothing = rules.setup.options.is_empty() && rules.level().is_none();
    let opening = if asked_for_nothing {
        Opening::Title
    } else {
        Opening::Game(Box::new(rules))
    };
    open_window(opening).map_err(Failure::Unmet)
}

fn watch(arguments: &ArgMatches) -> Result<(), Failure> {
    let mut timeline = Timeline::new(read_replay(arguments)?);
    let bar = ProgressBar::new(timeline.replay().claim.steps.into());
    let verdict = loop {
        match timeline.check() {
            Some(verdict) => break verdict,
            None => bar.set_position(timeline.step().into()),
        }
    };
    bar.finish_and_clear();
    verdict.map_err(Failure::bad_input)?;
    open_window(Opening::Replay(Box::new(timeline))).map_err(Failure::Unmet)
}

fn import(arguments: &ArgMatches) -> Result<(), Failure> {
    let path = file(arguments);
    let bytes =
        read_at_most(path, Export::MAX_BYTES).map_err(|error| Failure::in_file(path, error))?;
    let export = Export::read(&bytes).map_err(|error| Failure::in_file(path, error))?;
    for remark in store::import_into(&*store::usual_storage(), export).map_err(Failure::Unmet)? {
        tell(&remark);
    }
    tell("imported");
    Ok(())
}
