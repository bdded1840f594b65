//! The commands that open a window or touch a player's saved data.

mod import;
mod message_box;

use std::path::{Path, PathBuf};

use clap::ArgMatches;
use indicatif::ProgressBar;

use super::failure::Failure;
use super::headless::arguments;
use super::headless::join::Visit;
use super::headless::streams::{read_replay, text_or_file};
use crate::app::environment::{Environment, Opened};
use crate::app::language::AskedLanguage;
use crate::app::opening::Opening;
use crate::app::platform::{open_window, speak_first_language};
use crate::app::session::JoinRoom;
use crate::app::store::Export;
use crate::files::read_at_most;
use crate::net::client::{ROOM_FRAGMENT, RoomRules};
use crate::sim::bots::BotPool;
use crate::sim::replay::{FRAGMENT, LEVEL_FRAGMENT, Replay, Timeline};
use crate::sim::rules::pasted::has_link;
use crate::sim::setup::{for_one_screen, read_level};
use crate::words::languages::Language;

/// This much of a file's start is enough to tell what kind of file it is.
const OPENING_BYTES: usize = 256;

pub(super) fn run(arguments: &ArgMatches) -> Result<(), Failure> {
    match arguments.subcommand() {
        Some(("watch", arguments)) => watch(arguments),
        Some(("import", arguments)) => import::run(arguments),
        Some(("join", arguments)) => join(arguments),
        _ if message_box::is_needed() => start_from_desktop(arguments),
        _ => start(arguments),
    }
}

fn start(arguments: &ArgMatches) -> Result<(), Failure> {
    match arguments.get_one::<PathBuf>("file") {
        Some(path) => open(arguments, path),
        None => play(arguments, None),
    }
}

fn start_from_desktop(arguments: &ArgMatches) -> Result<(), Failure> {
    speak_first_language(&asked_language(arguments));
    let result = start(arguments);
    if let Err(failure) = &result {
        message_box::show(&failure.to_string());
    }
    result
}

fn join(arguments: &ArgMatches) -> Result<(), Failure> {
    let visit = Visit::read(arguments)?;
    let mut join = JoinRoom::new(visit.link);
    if visit.rules != RoomRules::default() {
        join.rules = Some(visit.rules);
    }
    show(arguments, Opening::Room(Box::new(join)), None)
}

/// Opens whatever `path` turns out to be, as a file manager's Open With asks.
fn open(arguments: &ArgMatches, path: &Path) -> Result<(), Failure> {
    let text = links_of(path);
    if has_link(&text, LEVEL_FRAGMENT) {
        play(arguments, Some(path))
    } else if has_link(&text, FRAGMENT) {
        watch(arguments)
    } else if has_link(&text, ROOM_FRAGMENT) {
        open_room_link(arguments, &text)
    } else {
        open_file(arguments, path)
    }
}

/// The text in which to look for links. A link in the name or a comment of a level, a replay or an
/// export is not what that file is about.
fn links_of(path: &Path) -> String {
    let text = text_or_file(path);
    let bytes = text.as_bytes();
    let is_level = read_level(&path.to_string_lossy(), bytes).is_ok();
    if is_level || Replay::is_meant(bytes) || Export::is_meant(bytes) {
        return String::new();
    }
    text
}

fn open_room_link(arguments: &ArgMatches, text: &str) -> Result<(), Failure> {
    let link = Environment::default()
        .room_link(text)
        .map_err(Failure::bad_input)?;
    show(
        arguments,
        Opening::Room(Box::new(JoinRoom::new(link))),
        None,
    )
}

fn open_file(arguments: &ArgMatches, path: &Path) -> Result<(), Failure> {
    let start = read_at_most(path, OPENING_BYTES).map_err(|error| {
        let cause = format!("this is no command (see --help), and as a file: {error}");
        Failure::in_file(path, cause)
    })?;
    let is_named_replay = path.extension().is_some_and(|ending| ending == "replay");
    if is_named_replay || Replay::is_meant(&start) {
        watch(arguments)
    } else if Export::is_meant(&start) {
        let cause = "this is an export; `snake import` merges it into your data";
        Err(Failure::in_file(path, cause))
    } else {
        play(arguments, Some(path))
    }
}

/// Opens the game that the flags name, or the title screen if they name none.
fn play(arguments: &ArgMatches, level_file: Option<&Path>) -> Result<(), Failure> {
    let rules = arguments::rules(arguments, level_file)?;
    let rules = for_one_screen(rules).map_err(Failure::bad_input)?;
    let text = level_file.map(links_of).unwrap_or_default();
    let has_options = !rules.setup.options.is_empty();
    let opening = if !has_options && has_link(&text, LEVEL_FRAGMENT) {
        // The window reads the link again by itself, so that a ghost in the link comes too.
        Opening::File(Opened {
            name: "The link".into(),
            bytes: text.into(),
        })
    } else if has_options || rules.level().is_some() {
        Opening::Game(Box::new(rules))
    } else {
        Opening::Title
    };
    let bots = arguments::start_bots(arguments)?;
    show(arguments, opening, bots)
}

/// Checks a replay to its end, and then shows it.
fn watch(arguments: &ArgMatches) -> Result<(), Failure> {
    let mut timeline = Timeline::new(read_replay(arguments)?);
    let bar = ProgressBar::new(timeline.replay().claim.steps.into());
    let verdict = loop {
        if let Some(verdict) = timeline.check() {
            break verdict;
        }
        bar.set_position(timeline.step().into());
    };
    bar.finish_and_clear();
    verdict.map_err(Failure::bad_input)?;
    show(arguments, Opening::Replay(Box::new(timeline)), None)
}

fn show(arguments: &ArgMatches, opening: Opening, bots: Option<BotPool>) -> Result<(), Failure> {
    let shown = open_window(opening, asked_language(arguments), bots);
    shown.map_err(|breakdown| Failure::Unmet(breakdown.to_string()))
}

fn asked_language(arguments: &ArgMatches) -> AskedLanguage {
    AskedLanguage(arguments.get_one::<&Language>("lang").copied())
}
