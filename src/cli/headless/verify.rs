//! `snake verify` plays a replay, and compares the result with the one that the replay claims.

use std::io::{self, BufWriter};

use clap::ArgMatches;

use super::streams::{print, print_now, read_replay};
use crate::cli::failure::Failure;
use crate::sim::game::Snapshot;
use crate::sim::replay::Playback;

pub(in crate::cli) fn run(arguments: &ArgMatches) -> Result<(), Failure> {
    let mut playback = Playback::new(read_replay(arguments)?);
    let mut out = BufWriter::new(io::stdout().lock());
    if arguments.get_flag("trace") {
        while playback.game.progress().can_step() {
            print(&mut out, &Snapshot::of(&mut playback.game.world))?;
            playback.advance();
        }
    }
    let verdict = playback.verify();
    let printed = print_now(&mut out, &Snapshot::of(&mut playback.game.world));
    // A false claim comes first, because a closed pipe would end the run with success.
    if let Err(mismatch) = verdict {
        return Err(Failure::Unmet(mismatch.to_string()));
    }
    Ok(printed?)
}
