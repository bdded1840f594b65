//! The command line. It reads the flags, and then opens a window or runs a command that needs none.
//!
//! Which commands exist depends on the build's features; see `Cargo.toml`.

#[cfg(feature = "headless")]
mod english;
mod failure;
#[cfg(feature = "headless")]
mod headless;
pub mod host;
#[cfg(feature = "game")]
mod window;

use std::process::ExitCode;

use clap::{ArgMatches, Command};
use failure::Failure;
#[cfg(feature = "headless")]
pub use headless::arguments::rules_of_flags;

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
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(),
    }
}

/// Returns the commands and flags that this build knows, except `host`, which every build has.
fn program() -> Command {
    cfg_select! {
        feature = "game" => headless::flags::program(),
        feature = "headless" => headless::flags::program().about(
            "Snake, built with no window. It runs simulate, verify, host and join --headless.",
        ),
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
        "this build has no window and no saved data; it runs simulate, verify, host and \
         join --headless. For the whole game, build it without --no-default-features",
    ))
}
