//! Why a command stopped early.

use std::io::{self, ErrorKind, Write};
use std::path::Path;

pub(super) enum Failure {
    BadInput(String),
    /// The input was sound, but what it asked for did not come about.
    Unmet(String),
    PipeClosed,
}

impl Failure {
    pub fn bad_input(cause: impl ToString) -> Self {
        Self::BadInput(cause.to_string())
    }

    /// A full disk is no fault of the input; a folder that does not exist is.
    pub fn in_writing(path: &Path, error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::NotFound
            | ErrorKind::NotADirectory
            | ErrorKind::InvalidFilename
            | ErrorKind::InvalidInput => Self::in_file(path, error),
            _ => Self::Unmet(format!("{}: {error}", path.display())),
        }
    }

    pub fn in_file(path: &Path, cause: impl std::fmt::Display) -> Self {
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

/// Unlike `eprintln!`, this does not panic when nobody is listening.
pub(super) fn tell(message: &str) {
    let _ = writeln!(io::stderr(), "snake: {message}");
}
