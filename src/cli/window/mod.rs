//! The commands that open a window or touch a player's saved data.

mod import;

use std::path::{Path, PathBuf};

use clap::ArgMatches;
use indicatif::ProgressBar;

use super::failure::Failure;
use super::headless::arguments;
use super::headless::join::Visit;
use super::headless::streams::read_replay;
use crate::app::environment::{Environment, Opened};
use crate::app::platform::open_window;
use crate::app::play::Opening;
use crate::app::play::online::JoinRoom;
use crate::app::store::Export;
use crate::files::read_at_most;
use crate::net::client::{ROOM_FRAGMENT, RoomRules};
use crate::sim::replay::{FRAGMENT, LEVEL_FRAGMENT, Replay, Timeline};

/// Enough to tell what kind of file it is.
const OPENING_BYTES: usize = 256;

pub(super) fn run(arguments: &ArgMatches) -> Result<(), Failure> {
    match arguments.subcommand() {
        Some(("watch", arguments)) => watch(arguments),
        Some(("import", arguments)) => import::run(arguments),
        Some(("join", arguments)) => join(arguments),
        _ => match arguments.get_one::<PathBuf>("file") {
            Some(path) => open(arguments, path),
            None => play(arguments, None),
        },
    }
}

fn join(arguments: &ArgMatches) -> Result<(), Failure> {
    let visit = Visit::read(arguments)?;
    let mut join = JoinRoom::new(visit.link);
    if visit.terms != RoomRules::default() {
        join.terms = Some(visit.terms);
    }
    open_window(Opening::Room(Box::new(join)), None).map_err(Failure::Unmet)
}

/// What a file manager's Open With asks for.
fn open(arguments: &ArgMatches, path: &Path) -> Result<(), Failure> {
    let text = path.to_string_lossy();
    if text.contains(FRAGMENT) {
        return watch(arguments);
    } else if text.contains(LEVEL_FRAGMENT) {
        return play(arguments, Some(path));
    } else if text.contains(ROOM_FRAGMENT) {
        let link = Environment::default()
            .room_link(&text)
            .map_err(Failure::BadInput)?;
        return open_window(Opening::Room(Box::new(JoinRoom::new(link))), None)
            .map_err(Failure::Unmet);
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
    let link = level_file
        .and_then(Path::to_str)
        .filter(|text| text.contains(LEVEL_FRAGMENT));
    let opening = match (rules.setup.options.is_empty(), link) {
        // That way its ghost comes too.
        (true, Some(link)) => Opening::File(Opened {
            name: "The link".into(),
            bytes: link.into(),
        }),
        (true, None) if rules.level().is_none() => Opening::Title,
        _ => Opening::Game(Box::new(rules)),
    };
    open_window(opening, arguments::start_bots(arguments)?).map_err(Failure::Unmet)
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
    open_window(Opening::Replay(Box::new(timeline)), None).map_err(Failure::Unmet)
}
