//! `snake verify`: plays a replay and compares the result with its claim.

use std::io::{self, BufWriter, Write};

use clap::ArgMatches;

use super::streams::{print, read_replay};
use crate::cli::failure::Failure;
use crate::sim::game::Snapshot;
use crate::sim::replay::Playback;

pub(in crate::cli) fn run(arguments: &ArgMatches) -> Result<(), Failure> {
    let mut playback = Playback::new(read_replay(arguments)?);
    let mut out = BufWriter::new(io::stdout().lock());
    while arguments.get_flag("trace") && playback.game.progress().can_step() {
        print(&mut out, &Snapshot::of(&mut playback.game.world))?;
        playback.advance();
    }
    let verdict = playback.verify();
    let printed =
        print(&mut out, &Snapshot::of(&mut playback.game.world)).and_then(|()| out.flush());
    verdict.map_err(|mismatch| Failure::Unmet(mismatch.to_string()))?;
    Ok(printed?)
}
