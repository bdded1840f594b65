//! The flags, built from the table of options.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};

use super::failure::Failure;
use crate::platform::read_at_most;
use crate::replay::Replay;
use crate::rules::options::{self, Kind, Spec};
use crate::rules::{Level, Options, Rules, Setup};
use crate::setup::{catalogue, vocabulary};

pub(super) const DEFAULT_MAX_STEPS: u32 = 1_000_000;

pub(super) fn command() -> Command {
    let file = |help: &'static str| {
        Arg::new("file")
            .value_name("FILE")
            .required(true)
            .value_parser(value_parser!(PathBuf))
            .help(help)
    };
    let replay = || file("A replay file, or a link that carries one");
    let trace = || {
        Arg::new("trace")
            .long("trace")
            .action(ArgAction::SetTrue)
            .help("Print step 0 and every step, a line each")
    };
    let flag = |name: &'static str, value: &'static str| {
        Arg::new(name)
            .long(name)
            .value_name(value)
            .allow_negative_numbers(true)
    };
    let simulate = Command::new("simulate")
        .about("Play with no window and print the last state as JSON")
        .args([
            flag("moves", "STRING").action(ArgAction::Append).help(
                "Once for each player: a character a step, U D L R for a press before that step and . for none",
            ),
            trace(),
            flag("games", "N")
                .value_parser(value_parser!(u32).range(1..))
                .conflicts_with_all(["trace", "record"])
                .help("Play N games, with seeds counting up from --seed"),
            flag("max-steps", "N")
                .value_parser(value_parser!(u32))
                .help(format!("Stop after N steps [default: {DEFAULT_MAX_STEPS}]")),
            flag("record", "FILE")
                .value_parser(value_parser!(PathBuf))
                .help(format!("Save the replay, of up to {} steps", Replay::MAX_STEPS)),
        ])
        .args(vocabulary::all().map(rule_flag));
    Command::new("snake")
        .version(env!("CARGO_PKG_VERSION"))
        .about("Snake. With no options it opens the title screen; with some, that game.")
        .args_conflicts_with_subcommands(true)
        .args_override_self(true)
        .arg(file("A level or replay file, or a link, to open").required(false).conflicts_with(options::LEVEL.name))
        .args(vocabulary::all().map(rule_flag))
        .subcommands([
            simulate,
            Command::new("verify")
                .about("Play a replay with no window; exit 1 if its claimed result is not what happens")
                .args([replay(), trace()]),
            Command::new("watch").about("Show a replay").arg(replay()),
            Command::new("import")
                .about("Merge an export file into the saved data")
                .arg(file("A file written by Settings > Export")),
        ])
}

/// Values stay text here, so that flags, queries and level headers are judged by the same code.
fn rule_flag(spec: &Spec) -> Arg {
    let flag = Arg::new(spec.name)
        .long(spec.name)
        .help_heading("Rules")
        .help(spec.help);
    match spec.kind {
        Kind::Switch => flag
            .value_name("yes|no")
            .num_args(0..=1)
            .require_equals(true)
            .default_missing_value("yes"),
        Kind::Number { min, max } => flag
            .value_name("N")
            .allow_negative_numbers(true)
            .help(format!("{} ({min} to {max})", spec.help)),
        Kind::Size => flag
            .value_name("WxH")
            .allow_hyphen_values(true)
            .help(format!("{} ({})", spec.help, spec.range())),
        Kind::Choice(words) => flag.value_name(words.join("|")),
        Kind::Name => flag.value_name("NAME|FILE"),
    }
}

/// `level_file` stands in for `--level`.
pub(super) fn rules(arguments: &ArgMatches, level_file: Option<&Path>) -> Result<Rules, Failure> {
    let given = vocabulary::all()
        .filter_map(|spec| Some((spec.name, arguments.get_one::<String>(spec.name)?)));
    let mut options = Options::from_pairs(given).map_err(Failure::bad_input)?;
    let named = options.get(&options::LEVEL).filter(|name| is_file(name));
    let setup = match level_file.or(named.as_deref().map(Path::new)) {
        None => Setup::with_built_in_level(options).map_err(Failure::bad_input)?,
        Some(path) => {
            options.remove(&options::LEVEL);
            let bytes = read_at_most(path, Level::MAX_BYTES)
                .map_err(|error| Failure::in_file(path, error))?;
            Setup {
                options,
                level: Some(Arc::new(
                    Level::read(&path.to_string_lossy(), &bytes).map_err(Failure::bad_input)?,
                )),
            }
        }
    };
    setup.resolve().map_err(Failure::bad_input)
}

/// A bare word that names no file is a misspelt built-in level, and gets the list of those.
fn is_file(name: &str) -> bool {
    catalogue::named(name).is_none()
        && (name.contains(['.', '/', '\\']) || Path::new(name).exists())
}
