//! Declares the commands and their flags to `clap`, which parses them and writes `--help`.
//!
//! The flags for rules are made from the table of options, so a new rule needs nothing here.

use std::path::PathBuf;

use clap::{Arg, ArgAction, Command, value_parser};

use crate::sim::replay::Replay;
use crate::sim::rules::options::{self, Kind, Spec};
use crate::sim::setup::vocabulary;
use crate::words;
use crate::words::languages::Language;

pub(super) const DEFAULT_MAX_STEPS: u32 = 1_000_000;
const DAY_MS: u64 = 24 * 60 * 60 * 1000;

pub(in crate::cli) fn program() -> Command {
    Command::new("snake")
        .version(env!("CARGO_PKG_VERSION"))
        .about("Snake. With no options it opens the title screen; with some, that game.")
        .args_conflicts_with_subcommands(true)
        .args_override_self(true)
        .arg(file("A level or replay file, or a link, to open").conflicts_with(options::LEVEL.name))
        .args([bot(), lang()])
        .args(rule_flags())
        .subcommands([simulate(), verify(), watch(), import(), join()])
}

/// The flags for rules, with no command around them.
pub(super) fn only_rules() -> Command {
    Command::new("flags")
        .no_binary_name(true)
        .disable_help_flag(true)
        .args_override_self(true)
        .args(rule_flags())
}

fn simulate() -> Command {
    let moves = flag("moves", "STRING").action(ArgAction::Append).help(
        "Once for each player: a character a step, U D L R for a press before that step and . for \
         none. With -, a line of standard input a step",
    );
    let games = flag("games", "N")
        .value_parser(value_parser!(u32).range(1..))
        .conflicts_with_all(["trace", "record"])
        .help("Play N games, with seeds counting up from --seed");
    let summary = switch("summary")
        .conflicts_with_all(["trace", "record"])
        .help("Print one line of wins and means, with 95% intervals, in place of the states");
    let max_steps = max_steps().help(format!("Stop after N steps [default: {DEFAULT_MAX_STEPS}]"));
    let bot_timeout = flag("bot-timeout-ms", "N")
        .value_parser(value_parser!(u64).range(1..=DAY_MS))
        .default_value("1000")
        .help("How long a bot has to answer, before it goes straight on");
    Command::new("simulate")
        .about("Play with no window and print the last state as JSON")
        .args([moves, trace(), games, summary, max_steps, record()])
        .args([bot(), bot_timeout])
        .args(rule_flags())
}

fn verify() -> Command {
    Command::new("verify")
        .about("Play a replay with no window; exit 1 if its claimed result is not what happens")
        .args([replay(), trace()])
}

fn watch() -> Command {
    Command::new("watch")
        .about("Show a replay")
        .args([replay(), lang()])
}

fn import() -> Command {
    let export = file("A file written by Settings > Export").required_unless_present("undo");
    let settings = switch("settings").help("Take its settings too");
    let preview = switch("preview").help("Only say what it would change");
    let undo = switch("undo")
        .exclusive(true)
        .help("Take the last import back");
    Command::new("import")
        .about("Merge an export file into the saved data")
        .args([export, settings, preview, undo])
}

fn join() -> Command {
    let link = Arg::new("link")
        .value_name("LINK")
        .required(true)
        .help("http://HOST:PORT/#room=CODE, or https");
    let headless = switch("headless")
        .help("No window: the computer steers one round, once --players N have come");
    let max_steps = max_steps().requires("headless").help("Stop after N steps");
    Command::new("join")
        .about("Play in an online room; the first to come makes it, with these rules")
        .args([link, headless, max_steps, record().requires("headless")])
        .arg(lang().conflicts_with("headless"))
        .args(rule_flags())
}

fn replay() -> Arg {
    file("A replay file, or a link that carries one").required(true)
}

fn trace() -> Arg {
    switch("trace").help("Print step 0 and every step, a line each")
}

fn bot() -> Arg {
    flag("bot", "COMMAND")
        .action(ArgAction::Append)
        .help("A program that steers a snake; once for each seat that it takes")
}

fn lang() -> Arg {
    let tags = Language::all_tags();
    let help = format!("The window's language, for this once: {tags}");
    let read = move |tag: &str| match Language::negotiate(&[tag]) {
        Some(language) => Ok(language),
        None => Err(format!("it must be one of {tags}")),
    };
    flag("lang", "TAG").value_parser(read).help(help)
}

fn max_steps() -> Arg {
    flag("max-steps", "N").value_parser(value_parser!(u32))
}

fn record() -> Arg {
    let help = format!("Save the replay, of up to {} steps", Replay::MAX_STEPS);
    flag("record", "FILE")
        .value_parser(value_parser!(PathBuf))
        .help(help)
}

/// Returns the argument that has no flag in front of it.
fn file(help: &'static str) -> Arg {
    Arg::new("file")
        .value_name("FILE")
        .value_parser(value_parser!(PathBuf))
        .help(help)
}

/// Returns a flag that takes a value. A negative number is let in, to be refused as a value rather
/// than as an unknown flag.
fn flag(name: &'static str, value_name: &'static str) -> Arg {
    Arg::new(name)
        .long(name)
        .value_name(value_name)
        .allow_negative_numbers(true)
}

/// Returns a flag that takes no value.
fn switch(name: &'static str) -> Arg {
    Arg::new(name).long(name).action(ArgAction::SetTrue)
}

fn rule_flags() -> impl Iterator<Item = Arg> {
    vocabulary::all().map(rule_flag)
}

/// Values stay text here, so that flags, queries and level headers are judged by the same code.
fn rule_flag(spec: &Spec) -> Arg {
    let help = words::options::help(spec);
    let flag = Arg::new(spec.name).long(spec.name).help_heading("Rules");
    match spec.kind {
        Kind::Switch => flag
            .value_name("yes|no")
            .num_args(0..=1)
            .require_equals(true)
            .default_missing_value("yes")
            .help(help),
        Kind::Number { min, max } => flag
            .value_name("N")
            .allow_negative_numbers(true)
            .help(format!("{help} ({min} to {max})")),
        Kind::Size => flag
            .value_name("WxH")
            .allow_hyphen_values(true)
            .help(format!("{help} ({})", words::refusals::range(spec))),
        Kind::Choice(choices) => flag.value_name(choices.join("|")).help(help),
        Kind::Name => flag.value_name("NAME|FILE|LINK").help(help),
    }
}
