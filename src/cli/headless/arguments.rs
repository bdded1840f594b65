//! Turns the flags that were given into rules and bots.

use std::path::Path;
use std::sync::Arc;

use clap::ArgMatches;

use super::flags::only_rules;
use super::streams::read_file;
use crate::cli::failure::{Failure, tell};
use crate::sim::bots::BotPool;
use crate::sim::replay::{LEVEL_FRAGMENT, SharedLevels};
use crate::sim::rules::options::{LEVEL, MAX_SNAKES, PLAYERS, RIVALS};
use crate::sim::rules::pasted::has_link;
use crate::sim::rules::{Level, Options, Rules, Setup, Steerer};
use crate::sim::setup::{
    catalogue, parse_options, resolve, vocabulary, warnings, with_built_in_level,
};
use crate::words;
use crate::words::levels::SHARED_LEVEL;

/// Returns the options and the level that the flags name. `level_file` stands in for `--level`.
pub(in crate::cli) fn setup(
    arguments: &ArgMatches,
    level_file: Option<&Path>,
) -> Result<Setup, Failure> {
    let mut given = Vec::new();
    for spec in vocabulary::all() {
        if let Some(value) = arguments.get_one::<String>(spec.name) {
            given.push((spec.name, value));
        }
    }
    let mut options = parse_options(given).map_err(Failure::bad_input)?;

    let level_name = options.get(&LEVEL);
    let path = match (level_file, &level_name) {
        (Some(path), _) => path,
        (None, Some(name)) if is_file_or_link(name) => Path::new(name),
        _ => return with_built_in_level(options).map_err(Failure::bad_input),
    };
    options.remove(&LEVEL);
    let level = Some(Arc::new(read_first_level(path)?));
    Ok(Setup { options, level })
}

/// A bare word that names no file is a misspelt built-in level, and gets the list of those.
fn is_file_or_link(name: &str) -> bool {
    if catalogue::named(name).is_some() {
        return false;
    }
    name.contains(['.', '/', '\\', '#', '%']) || Path::new(name).exists()
}

/// Reads a file or a link, which may hold several levels, and prints any remarks on the first.
fn read_first_level(path: &Path) -> Result<Level, Failure> {
    let name = path.to_string_lossy();
    let shared = if has_link(&name, LEVEL_FRAGMENT) {
        SharedLevels::read("the link", name.as_bytes(), SHARED_LEVEL)
    } else {
        SharedLevels::read(&name, &read_file(path, Level::MAX_BYTES)?, SHARED_LEVEL)
    };
    let mut shared = shared.map_err(Failure::bad_input)?;

    let is_only_level = shared.levels.len() == 1;
    let level = shared.levels.swap_remove(0);
    for remark in &shared.remarks {
        let remark = remark.to_string();
        if is_only_level || remark.starts_with(&format!("{}:", level.name)) {
            tell(&remark);
        }
    }
    Ok(level)
}

/// Returns the rules that the flags name. Bots take the first seats.
pub(in crate::cli) fn rules(
    arguments: &ArgMatches,
    level_file: Option<&Path>,
) -> Result<Rules, Failure> {
    let mut setup = setup(arguments, level_file)?;
    let bots = all_values(arguments, "bot").len();
    if bots > 0 {
        count_bots_as_players(&mut setup.options, bots as u32)?;
    }
    let mut rules = resolve(&setup).map_err(Failure::bad_input)?;
    if bots > 0 && rules.steerers[0] == Steerer::Autopilot {
        return Err(Failure::bad_input(
            "a bot and the autopilot cannot both steer the first snake",
        ));
    }
    rules.steerers[..bots].fill(Steerer::Bot);
    warn_of_own_level(&rules);
    Ok(rules)
}

/// Returns the rules that the flags of an environment for training name, or else what is wrong.
pub fn rules_of_flags(flags: &[String]) -> Result<Rules, String> {
    let parsed = only_rules().try_get_matches_from(flags);
    let arguments = parsed.map_err(|error| error.to_string())?;
    let setup = setup(&arguments, None).map_err(|failure| failure.to_string())?;
    let rules = resolve(&setup).map_err(|error| error.to_string())?;
    warn_of_own_level(&rules);
    Ok(rules)
}

fn warn_of_own_level(rules: &Rules) {
    if let Some(level) = rules.level()
        && catalogue::all().all(|built_in| *built_in.level != *level)
    {
        for warning in warnings(rules) {
            tell(&format!("warning: {warning}"));
        }
    }
}

/// The options know nothing of bots, so that a bot's game records as an ordinary replay.
fn count_bots_as_players(options: &mut Options, bots: u32) -> Result<(), Failure> {
    let players = bots + options.get(&PLAYERS).unwrap_or(0);
    let snakes = players + options.get(&RIVALS).unwrap_or(0);
    if snakes as usize > MAX_SNAKES {
        return Err(Failure::bad_input(format!(
            "bots, players and rivals must be 1 to {MAX_SNAKES} in all, not {snakes}"
        )));
    }
    options.set(&PLAYERS, players);
    Ok(())
}

/// Starts a process for each `--bot`. Returns `None` if there is no such flag.
pub(in crate::cli) fn start_bots(arguments: &ArgMatches) -> Result<Option<BotPool>, Failure> {
    let commands = all_values(arguments, "bot");
    if commands.is_empty() {
        return Ok(None);
    }
    let mut pool = BotPool::new().map_err(Failure::bad_input)?;
    for command in commands {
        if let Err(error) = pool.add(command) {
            return Err(Failure::BadInput(words::bots::error(&error)));
        }
    }
    Ok(Some(pool))
}

/// Returns the values of a flag that may be given several times.
pub(super) fn all_values<'a>(arguments: &'a ArgMatches, flag: &str) -> Vec<&'a str> {
    let values = arguments.get_many::<String>(flag).unwrap_or_default();
    values.map(String::as_str).collect()
}
