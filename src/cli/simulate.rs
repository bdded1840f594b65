//! `snake simulate`: games with no window, as fast as they go.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use bevy_rand::prelude::WyRand;
use clap::ArgMatches;
use indicatif::ProgressBar;
use rand::Rng;
use rayon::prelude::*;

use super::arguments::{self, DEFAULT_MAX_STEPS};
use super::failure::Failure;
use super::streams::{print, tell};
use crate::game::Snapshot;
use crate::pilot;
use crate::replay::{self, Replay};
use crate::rules::text::counted;
use crate::rules::{Direction, Rules};
use crate::simulation::Simulation;

/// Results are printed a batch at a time, which keeps them in seed order and memory flat.
const BATCH_GAMES_PER_CORE: usize = 32;

struct Plan {
    rules: Rules,
    /// The index of a snake, and its press before each step.
    moves: Vec<(usize, Vec<Option<Direction>>)>,
    last_step: u32,
    /// Whether only `DEFAULT_MAX_STEPS` would stop a game that goes on.
    is_open_ended: bool,
}

pub(super) fn run(arguments: &ArgMatches) -> Result<(), Failure> {
    let plan = Plan::read(arguments)?;
    let seed = plan
        .rules
        .seed()
        .unwrap_or_else(|| WyRand::default().next_u64());
    let mut out = BufWriter::new(io::stdout().lock());
    let any_unfinished = match arguments.get_one::<u32>("games") {
        Some(games) => play_many(&plan, seed, *games, &mut out)?,
        None => {
            let record = arguments.get_one::<PathBuf>("record").map(PathBuf::as_path);
            play_one(&plan, seed, arguments.get_flag("trace"), record, &mut out)?
        }
    };
    out.flush()?;
    if any_unfinished && plan.is_open_ended {
        tell(&format!(
            "stopped at the limit of {DEFAULT_MAX_STEPS} steps; --max-steps raises it"
        ));
    }
    Ok(())
}

fn play_one(
    plan: &Plan,
    seed: u64,
    trace: bool,
    record: Option<&Path>,
    out: &mut impl Write,
) -> Result<bool, Failure> {
    if record.is_some() && plan.last_step > Replay::MAX_STEPS {
        return Err(Failure::bad_input(format!(
            "with record, max-steps must be at most {}",
            Replay::MAX_STEPS
        )));
    }
    // Opened first, so that a bad path is refused before a long game rather than after it.
    let record = record
        .map(|path| open_record(path).map(|file| (path, file)))
        .transpose()?;
    let mut game = match record {
        Some(_) => Simulation::new((pilot::plugin, replay::record::plugin)),
        None => Simulation::new(pilot::plugin),
    };
    game.start(plan.rules.clone(), seed);
    while plan.has_steps_left(&game) {
        if trace {
            print(out, &Snapshot::of(&mut game.world))?;
        }
        plan.step(&mut game);
    }
    if let Some((path, mut file)) = record {
        let text = Replay::recorded(&mut game.world)
            .to_text()
            .map_err(|error| Failure::in_file(path, error))?;
        let saved = file.write_all(text.as_bytes()).and_then(|()| file.commit());
        saved.map_err(|error| Failure::in_writing(path, error))?;
    }
    print(out, &Snapshot::of(&mut game.world))?;
    Ok(game.progress().can_step())
}

fn open_record(path: &Path) -> Result<AtomicWriteFile, Failure> {
    // Saving renames a new file over the path, which would destroy a device or a pipe.
    if path.exists() && !path.is_file() {
        return Err(Failure::in_file(path, "record must name a plain file"));
    }
    AtomicWriteFile::open(path).map_err(|error| Failure::in_writing(path, error))
}

fn play_many(
    plan: &Plan,
    first_seed: u64,
    games: u32,
    out: &mut impl Write,
) -> Result<bool, Failure> {
    let bar = ProgressBar::new(games.into());
    let batch = BATCH_GAMES_PER_CORE * rayon::current_num_threads();
    let mut any_unfinished = false;
    for first in (0..games).step_by(batch) {
        let results: Vec<(Snapshot, bool)> = (first..games.min(first.saturating_add(batch as u32)))
            .into_par_iter()
            .map_init(
                || Simulation::new(pilot::plugin),
                |game, number| {
                    game.start(plan.rules.clone(), first_seed.wrapping_add(number.into()));
                    while plan.has_steps_left(game) {
                        plan.step(game);
                    }
                    bar.inc(1);
                    (Snapshot::of(&mut game.world), game.progress().can_step())
                },
            )
            .collect();
        any_unfinished |= results.iter().any(|(_, unfinished)| *unfinished);
        bar.suspend(|| {
            results
                .iter()
                .try_for_each(|(snapshot, _)| print(out, snapshot))?;
            out.flush()
        })?;
    }
    bar.finish_and_clear();
    Ok(any_unfinished)
}

impl Plan {
    fn read(arguments: &ArgMatches) -> Result<Self, Failure> {
        let rules = arguments::rules(arguments, None)?;
        let strings: Vec<&String> = arguments.get_many("moves").into_iter().flatten().collect();
        let people: Vec<usize> = rules.people().collect();
        if strings.len() > people.len() {
            let (given, steered) = (
                counted(strings.len() as u32, "time"),
                counted(people.len() as u32, "snake"),
            );
            return Err(Failure::bad_input(format!(
                "moves is given {given}, but players steer {steered}"
            )));
        }
        let presses: Vec<_> = strings
            .into_iter()
            .map(|text| read_moves(text))
            .collect::<Result<_, _>>()?;
        let longest = presses
            .iter()
            .map(|moves: &Vec<_>| moves.len() as u32)
            .max();
        let limit = longest
            .into_iter()
            .chain(arguments.get_one::<u32>("max-steps").copied())
            .min();
        let moves = people.into_iter().zip(presses).collect();
        Ok(Self {
            rules,
            moves,
            last_step: limit.unwrap_or(DEFAULT_MAX_STEPS),
            is_open_ended: limit.is_none(),
        })
    }

    fn has_steps_left(&self, game: &Simulation) -> bool {
        game.progress().can_step() && game.progress().step < self.last_step
    }

    fn step(&self, game: &mut Simulation) {
        let step = game.progress().step as usize;
        for (snake, moves) in &self.moves {
            if let Some(Some(turn)) = moves.get(step) {
                game.press(*snake, *turn);
            }
        }
        game.step();
    }
}

fn read_moves(text: &str) -> Result<Vec<Option<Direction>>, Failure> {
    let read = |(place, mark): (usize, char)| match Direction::from_letter(mark) {
        None if mark != '.' => Err(Failure::bad_input(format!(
            "moves may only hold U, D, L, R and dots; character {place} is {mark:?}"
        ))),
        press => Ok(press),
    };
    (1..).zip(text.chars()).map(read).collect()
}
