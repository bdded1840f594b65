//! What commands read from their arguments, and print.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use atomic_write_file::AtomicWriteFile;
use clap::ArgMatches;
use serde::Serialize;

use crate::cli::failure::Failure;

use crate::files::read_at_most;
use crate::sim::replay::{FRAGMENT, Replay};

pub(in crate::cli) fn file(arguments: &ArgMatches) -> &Path {
    arguments
        .get_one::<PathBuf>("file")
        .expect("clap requires the file")
}

pub(in crate::cli) fn read_replay(arguments: &ArgMatches) -> Result<Arc<Replay>, Failure> {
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

/// The file that `--record` names. It is opened first, so that a bad path is refused before a long
/// game rather than after it.
pub(in crate::cli) struct Record<'a>(&'a Path, AtomicWriteFile);

impl<'a> Record<'a> {
    pub fn open(arguments: &'a ArgMatches) -> Result<Option<Self>, Failure> {
        let Some(path) = arguments.get_one::<PathBuf>("record") else {
            return Ok(None);
        };
        if arguments.get_one::<u32>("max-steps") > Some(&Replay::MAX_STEPS) {
            return Err(Failure::bad_input(format!(
                "with record, max-steps must be at most {}",
                Replay::MAX_STEPS
            )));
        }
        // Saving renames a new file over the path, which would destroy a device or a pipe.
        if path.exists() && !path.is_file() {
            return Err(Failure::in_file(path, "record must name a plain file"));
        }
        let file = AtomicWriteFile::open(path).map_err(|error| Failure::in_writing(path, error))?;
        Ok(Some(Self(path, file)))
    }

    pub fn save(self, replay: &Replay) -> Result<(), Failure> {
        let Self(path, mut file) = self;
        let text = replay
            .to_text()
            .map_err(|error| Failure::in_file(path, error))?;
        let saved = file.write_all(text.as_bytes()).and_then(|()| file.commit());
        saved.map_err(|error| Failure::in_writing(path, error))
    }
}

pub(in crate::cli) fn print(out: &mut impl Write, snapshot: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, snapshot)?;
    out.write_all(b"\n")
}
