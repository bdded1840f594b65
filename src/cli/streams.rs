//! What commands read from their arguments, and print.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::ArgMatches;

use super::failure::Failure;
use crate::game::Snapshot;
use crate::platform::read_at_most;
use crate::replay::{FRAGMENT, Replay};

pub(super) fn file(arguments: &ArgMatches) -> &Path {
    arguments
        .get_one::<PathBuf>("file")
        .expect("clap requires the file")
}

pub(super) fn read_replay(arguments: &ArgMatches) -> Result<Arc<Replay>, Failure> {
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

pub(super) fn print(out: &mut impl Write, snapshot: &Snapshot) -> io::Result<()> {
    serde_json::to_writer(&mut *out, snapshot)?;
    out.write_all(b"\n")
}

/// Unlike `eprintln!`, this does not panic when nobody is listening.
pub(super) fn tell(message: &str) {
    let _ = writeln!(io::stderr(), "snake: {message}");
}
