//! The flags, built from the table of options.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};

use crate::cli::failure::{Failure, tell};
use crate::files::read_at_most;
use crate::sim::bots::BotPool;
use crate::sim::replay::{LEVEL_FRAGMENT, Replay, SharedLevels};
use crate::sim::rules::options::{self, Kind, Spec};
use crate::sim::rules::{Level, Options, Rules, Setup, Steerer};
use crate::sim::setup::{catalogue, vocabulary};
use crate::words;

pub(in crate::cli) const DEFAULT_MAX_STEPS: u32 = 1_000_000;

pub(in crate::cli) fn command() -> Command {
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
    let switch = |name: &'static str, help: &'static str| {
        Arg::new(name)
            .long(name)
            .action(ArgAction::SetTrue)
            .help(help)
    };
    let bot = || {
        flag("bot", "COMMAND")
            .action(ArgAction::Append)
            .help("A program that steers a snake; once for each seat that it takes")
    };
    let max_steps = || flag("max-steps", "N").value_parser(value_parser!(u32));
    let record = || {
        flag("record", "FILE")
            .value_parser(value_parser!(PathBuf))
            .help(format!(
                "Save the replay, of up to {} steps",
                Replay::MAX_STEPS
            ))
    };
    let join = Command::new("join")
        .about("Play in an online room; the first to come makes it, with these rules")
        .args([
            Arg::new("link")
                .value_name("LINK")
                .required(true)
                .help("http://HOST:PORT/#room=CODE, or https"),
            switch(
                "headless",
                "No window: the computer steers one round, once --players N have come",
            ),
            max_steps().requires("headless").help("Stop after N steps"),
            record().requires("headless"),
        ]);
    let import = Command::new("import")
        .about("Merge an export file into the saved data")
        .args([
            file("A file written by Settings > Export")
                .required(false)
                .required_unless_present("undo"),
            switch("settings", "Take its settings too"),
            switch("preview", "Only say what it would change"),
            switch("undo", "Take the last import back").exclusive(true),
        ]);
    let simulate = Command::new("simulate")
        .about("Play with no window and print the last state as JSON")
        .args([
            flag("moves", "STRING").action(ArgAction::Append).help(
                "Once for each player: a character a step, U D L R for a press before that step and . for none. With -, a line of standard input a step",
            ),
            trace(),
            flag("games", "N")
                .value_parser(value_parser!(u32).range(1..))
                .conflicts_with_all(["trace", "record"])
                .help("Play N games, with seeds counting up from --seed"),
            switch("summary", "Print one line of wins and means, with 95% intervals, in place of the states").conflicts_with_all(["trace", "record"]),
            max_steps().help(format!("Stop after N steps [default: {DEFAULT_MAX_STEPS}]")),
            record(),
            bot(),
            flag("bot-timeout-ms", "N").value_parser(value_parser!(u64).range(1..=86_400_000)).default_value("1000").help("How long a bot has to answer, before it goes straight on"),
        ])
        .args(vocabulary::all().map(rule_flag));
    Command::new("snake")
        .version(env!("CARGO_PKG_VERSION"))
        .about("Snake. With no options it opens the title screen; with some, that game.")
        .args_conflicts_with_subcommands(true)
        .args_override_self(true)
        .arg(file("A level or replay file, or a link, to open").required(false).conflicts_with(options::LEVEL.name))
        .arg(bot()).args(vocabulary::all().map(rule_flag)).subcommands([
            simulate,
            Command::new("verify")
                .about("Play a replay with no window; exit 1 if its claimed result is not what happens")
                .args([replay(), trace()]),
            Command::new("watch").about("Show a replay").arg(replay()),
            import,
join.args(vocabulary::all().map(rule_flag)),
])
}

/// Values stay text here, so that flags, queries and level headers are judged by the same code.
fn rule_flag(spec: &Spec) -> Arg {
    let flag = Arg::new(spec.name)
        .long(spec.name)
        .help_heading("Rules")
        .help(words::options::help(spec));
    match spec.kind {
        Kind::Switch => flag
            .value_name("yes|no")
            .num_args(0..=1)
            .require_equals(true)
            .default_missing_value("yes"),
        Kind::Number { min, max } => flag
            .value_name("N")
            .allow_negative_numbers(true)
            .help(format!("{} ({min} to {max})", words::options::help(spec))),
        Kind::Size => flag
            .value_name("WxH")
            .allow_hyphen_values(true)
            .help(format!("{} ({})", words::options::help(spec), spec.range())),
        Kind::Choice(words) => flag.value_name(words.join("|")),
        Kind::Name => flag.value_name("NAME|FILE|LINK"),
    }
}

/// `level_file` stands in for `--level`.
pub(in crate::cli) fn setup(
    arguments: &ArgMatches,
    level_file: Option<&Path>,
) -> Result<Setup, Failure> {
    let given = vocabulary::all()
        .filter_map(|spec| Some((spec.name, arguments.get_one::<String>(spec.name)?)));
    let mut options = Options::from_pairs(given).map_err(Failure::bad_input)?;
    let named = options.get(&options::LEVEL).filter(|name| is_file(name));
    let Some(path) = level_file.or(named.as_deref().map(Path::new)) else {
        return Setup::with_built_in_level(options).map_err(Failure::bad_input);
    };
    options.remove(&options::LEVEL);
    let name = path.to_string_lossy();
    let shared = match name.contains(LEVEL_FRAGMENT) {
        true => SharedLevels::read("the link", name.as_bytes()),
        false => SharedLevels::read(
            &name,
            &read_at_most(path, Level::MAX_BYTES).map_err(|error| Failure::in_file(path, error))?,
        ),
    };
    let SharedLevels {
        mut levels,
        remarks,
        ..
    } = shared.map_err(Failure::BadInput)?;
    let is_about_first =
        |remark: &&String| levels.len() == 1 || remark.starts_with(&format!("{}:", levels[0].name));
    remarks
        .iter()
        .filter(is_about_first)
        .for_each(|remark| tell(remark));
    Ok(Setup {
        options,
        level: Some(Arc::new(levels.swap_remove(0))),
    })
}

/// Bots take the first seats, and are players as far as a replay knows.
pub(in crate::cli) fn rules(
    arguments: &ArgMatches,
    level_file: Option<&Path>,
) -> Result<Rules, Failure> {
    let mut setup = setup(arguments, level_file)?;
    let bots = arguments
        .get_many::<String>("bot")
        .map_or(0, Iterator::count);
    if bots > 0 {
        let people = setup.options.get(&options::PLAYERS).unwrap_or(0);
        let snakes = bots as u32 + people + setup.options.get(&options::RIVALS).unwrap_or(0);
        if snakes as usize > options::MAX_SNAKES {
            return Err(Failure::bad_input(format!(
                "bots, players and rivals must be 1 to {} in all, not {snakes}",
                options::MAX_SNAKES
            )));
        }
        setup.options.set(&options::PLAYERS, bots as u32 + people);
    }
    let mut rules = setup.resolve().map_err(Failure::bad_input)?;
    if bots > 0 && rules.steerers[0] == Steerer::Autopilot {
        return Err(Failure::bad_input(
            "a bot and the autopilot cannot both steer the first snake",
        ));
    }
    rules.steerers[..bots].fill(Steerer::Bot);
    let is_own_level = rules
        .level()
        .is_some_and(|level| catalogue::all().all(|entry| *entry.level != *level));
    rules
        .warnings()
        .iter()
        .filter(|_| is_own_level)
        .for_each(|warning| tell(&format!("warning: {}", warning.words)));
    Ok(rules)
}

pub(in crate::cli) fn start_bots(arguments: &ArgMatches) -> Result<Option<BotPool>, Failure> {
    arguments
        .get_many::<String>("bot")
        .map(BotPool::start)
        .transpose()
        .map_err(Failure::BadInput)
}

/// A bare word that names no file is a misspelt built-in level, and gets the list of those.
fn is_file(name: &str) -> bool {
    catalogue::named(name).is_none()
        && (name.contains(['.', '/', '\\', '#']) || Path::new(name).exists())
}
