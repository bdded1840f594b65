//! Why a command stopped early, and the exit code for each reason.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::process::ExitCode;

const UNMET_CODE: u8 = 1;
const BAD_INPUT_CODE: u8 = 2;

#[derive(Debug, thiserror::Error)]
pub(super) enum Failure {
    /// A flag, a file or a bot is wrong.
    #[error("{0}")]
    BadInput(String),
    /// The input was sound, but what it asked for did not come about.
    #[error("{0}")]
    Unmet(String),
    /// The program that reads the output has had enough, as `head` does. That is no error.
    #[error("the output is closed")]
    PipeClosed,
}

impl Failure {
    pub fn bad_input(cause: impl ToString) -> Self {
        Self::BadInput(cause.to_string())
    }

    /// Blames a file that was named on the command line.
    pub fn in_file(path: &Path, cause: impl Display) -> Self {
        Self::BadInput(format!("{}: {cause}", path.display()))
    }

    /// A folder that does not exist is a fault of the input, but a full disk is not.
    pub fn in_writing(path: &Path, error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::NotFound
            | ErrorKind::NotADirectory
            | ErrorKind::InvalidFilename
            | ErrorKind::InvalidInput => Self::in_file(path, error),
            _ => Self::Unmet(format!("{}: {error}", path.display())),
        }
    }

    /// Prints the message, and returns the code to exit with.
    pub fn report(self) -> ExitCode {
        match self {
            Self::BadInput(message) => {
                tell(&message);
                ExitCode::from(BAD_INPUT_CODE)
            }
            Self::Unmet(message) => {
                tell(&message);
                ExitCode::from(UNMET_CODE)
            }
            Self::PipeClosed => ExitCode::SUCCESS,
        }
    }
}

/// This lets `?` pass on an error in printing.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::BrokenPipe => Self::PipeClosed,
            _ => Self::Unmet(format!("cannot write the output: {error}")),
        }
    }
}

/// Prints a message on standard error.
pub(super) fn tell(message: &str) {
    // If standard error is closed there is nobody to tell. `eprintln!` would panic there.
    let _ = writeln!(io::stderr(), "snake: {message}");
}
