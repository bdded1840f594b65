//! The command line: flags in, a window or a headless command out.

mod arguments;
mod simulate;
mod verify;

use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;

use clap::ArgMatches;

use crate::game::Snapshot;
use crate::platform::{open_window, read_at_most};
use crate::replay::{FRAGMENT, Playback, Replay};
use crate::screens::Opening;
use crate::store::{self, Export};

/// Why a command stopped early.
enum Failure {
    BadInput(String),
    /// The input was sound, but what it asked for did not come about.
    Unmet(String),
    PipeClosed,
}

impl Failure {
    fn bad_input(cause: impl ToString) -> Self {
        Self::BadInput(cause.to_string())
    }

    fn in_file(path: &Path, cause: impl std::fmt::Display) -> Self {
        Self::BadInput(format!("{}: {cause}", path.display()))
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::BrokenPipe => Self::PipeClosed,
            _ => Self::Unmet(format!("cannot write the output: {error}")),
        }
    }
}

pub fn run() -> ExitCode {
    let arguments = arguments::command().get_matches();
    let result = match arguments.subcommand() {
        Some(("simulate", arguments)) => simulate::run(arguments),
        Some(("verify", arguments)) => verify::run(arguments),
        Some(("watch", arguments)) => watch(arguments),
        Some(("import", arguments)) => import(arguments),
        _ => play(&arguments),
    };
    let (code, message) = match result {
        Ok(()) | Err(Failure::PipeClosed) => return ExitCode::SUCCESS,
        Err(Failure::Unmet(message)) => (1, message),
        Err(Failure::BadInput(message)) => (2, message),
    };
    tell(&message);
    ExitCode::from(code)
}

fn play(arguments: &ArgMatches) -> Result<(), Failure> {
    let rules = arguments::rules(arguments)?;
    let asked_for_nothing = rules.setup.options.is_empty() && rules.level().is_none();
    let opening = if asked_for_nothing {
        Opening::Title
    } else {
        Opening::Game(Box::new(rules))
    };
    open_window(opening).map_err(Failure::Unmet)
}

fn watch(arguments: &ArgMatches) -> Result<(), Failure> {
    let replay = read_replay(arguments)?;
    Playback::new(replay.clone())
        .verify()
        .map_err(Failure::bad_input)?;
    open_window(Opening::Replay(replay)).map_err(Failure::Unmet)
}

fn import(arguments: &ArgMatches) -> Result<(), Failure> {
    let path = file(arguments);
    let bytes =
        read_at_most(path, Export::MAX_BYTES).map_err(|error| Failure::in_file(path, error))?;
    let export = Export::read(&bytes).map_err(|error| Failure::in_file(path, error))?;
    for remark in store::import_into(&*store::usual_shelf(), export).map_err(Failure::Unmet)? {
        tell(&remark);
    }
    tell("imported");
    Ok(())
}

fn file(arguments: &ArgMatches) -> &Path {
    arguments
        .get_one::<PathBuf>("file")
        .expect("clap requires the file")
}

fn read_replay(arguments: &ArgMatches) -> Result<Arc<Replay>, Failure> {
    let path = file(arguments);
    let replay = match path.to_str().filter(|text| text.contains(FRAGMENT)) {
        Some(link) => Replay::from_link(link).map_err(Failure::bad_input)?,
        None => {
            let bytes = read_at_most(path, Replay::MAX_BYTES)
                .map_err(|error| Failure::in_file(path, error))?;
            Replay::read(&bytes).map_err(|error| Failure::in_file(path, error))?
        }
    };
    Ok(Arc::new(replay))
}

fn print(out: &mut impl Write, snapshot: &Snapshot) -> io::Result<()> {
    serde_json::to_writer(&mut *out, snapshot)?;
    out.write_all(b"\n")
}

/// Unlike `eprintln!`, this does not panic when nobody is listening.
fn tell(message: &str) {
    let _ = writeln!(io::stderr(), "snake: {message}");
}
