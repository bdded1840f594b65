//! The command line: flags in, a window or a headless command out.

mod failure;
#[cfg(feature = "headless")]
mod headless;
mod host;
#[cfg(feature = "game")]
mod window;

use std::process::ExitCode;

use clap::{ArgMatches, Command};
use failure::{Failure, tell};

pub fn run() -> ExitCode {
    let arguments = program().subcommand(host::command()).get_matches();
    let result = match arguments.subcommand() {
        Some(("host", arguments)) => return host::run(arguments),
        #[cfg(feature = "headless")]
        Some(("simulate", arguments)) => headless::simulate::run(arguments),
        #[cfg(feature = "headless")]
        Some(("verify", arguments)) => headless::verify::run(arguments),
        #[cfg(feature = "headless")]
        Some(("join", arguments)) if arguments.get_flag("headless") => {
            headless::join::run(arguments)
        }
        _ => run_in_window(&arguments),
    };
    let (code, message) = match result {
        Ok(()) | Err(Failure::PipeClosed) => return ExitCode::SUCCESS,
        Err(Failure::Unmet(message)) => (1, message),
        Err(Failure::BadInput(message)) => (2, message),
    };
    tell(&message);
    ExitCode::from(code)
}

/// The commands and flags that this build knows, except `host`, which every build has.
fn program() -> Command {
    cfg_select! {
        feature = "headless" => headless::arguments::command(),
        _ => Command::new("snake").subcommand_required(true),
    }
}

#[cfg(feature = "game")]
fn run_in_window(arguments: &ArgMatches) -> Result<(), Failure> {
    window::run(arguments)
}

#[cfg(not(feature = "game"))]
fn run_in_window(_arguments: &ArgMatches) -> Result<(), Failure> {
    Err(Failure::bad_input(
        "this build has no window and no saved data; it runs simulate, verify, host and join --headless",
    ))
}
