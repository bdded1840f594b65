//! `snake simulate`: games with no window, as fast as they go.

use std::io::{self, BufWriter, Write};

use bevy_rand::prelude::WyRand;
use clap::ArgMatches;
use indicatif::ProgressBar;
use rand::Rng;
use rayon::prelude::*;

use super::arguments::{self, DEFAULT_MAX_STEPS};
use super::interactive;
use super::plan::Plan;
use super::streams::{Record, print};
use super::summary::{Played, Summary};
use crate::cli::failure::{Failure, tell};
use crate::sim::bots::BotPool;
use crate::sim::game::Snapshot;
use crate::sim::pilot;
use crate::sim::replay::{self, Replay};
use crate::sim::simulation::Simulation;

/// Results are printed a batch at a time, which keeps them in seed order and memory flat.
const BATCH_GAMES_PER_CORE: usize = 32;

pub(in crate::cli) fn run(arguments: &ArgMatches) -> Result<(), Failure> {
    let plan = Plan::read(arguments)?;
    let record = Record::open(arguments)?;
    let mut bots = arguments::start_bots(arguments)?;
    let seed = plan
        .rules
        .seed()
        .unwrap_or_else(|| WyRand::default().next_u64());
    let mut out = BufWriter::new(io::stdout().lock());
    let any_unfinished = match (
        arguments.get_one::<u32>("games"),
        arguments.get_flag("summary"),
    ) {
        (None, false) => play_one(
            &plan,
            &mut bots,
            seed,
            arguments.get_flag("trace"),
            record,
            &mut out,
        )?,
        (games, sums_up) => play_many(
            &plan,
            &mut bots,
            seed,
            games.copied().unwrap_or(1),
            sums_up,
            &mut out,
        )?,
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
    bots: &mut Option<BotPool>,
    seed: u64,
    trace: bool,
    record: Option<Record>,
    out: &mut impl Write,
) -> Result<bool, Failure> {
    let mut game = match record {
        Some(_) => Simulation::new((pilot::plugin, replay::record::plugin)),
        None => Simulation::new(pilot::plugin),
    };
    if plan.is_interactive {
        interactive::follow_lines(plan, &mut game, bots, seed, out)?;
        return record
            .map_or(Ok(()), |record| {
                record.save(&Replay::recorded(&mut game.world))
            })
            .map(|()| false);
    }
    plan.start(&mut game, bots, seed);
    while plan.has_steps_left(&game) {
        if trace {
            print(out, &Snapshot::of(&mut game.world))?;
        }
        plan.step(&mut game, bots)?;
    }
    if let Some(record) = record {
        record.save(&Replay::recorded(&mut game.world))?;
    }
    print(out, &plan.end(&mut game, bots))?;
    Ok(game.progress().can_step())
}

fn play_many(
    plan: &Plan,
    bots: &mut Option<BotPool>,
    first_seed: u64,
    games: u32,
    sums_up: bool,
    out: &mut impl Write,
) -> Result<bool, Failure> {
    let bar = ProgressBar::new(games.into());
    let play = |game: &mut Simulation, bots: &mut Option<BotPool>, number: u32| {
        plan.start(game, bots, first_seed.wrapping_add(number.into()));
        while plan.has_steps_left(game) {
            plan.step(game, bots)?;
        }
        bar.inc(1);
        Ok::<_, Failure>(Played::new(plan.end(game, bots), game))
    };
    // A bot is one process, and so plays one game at a time.
    let mut bots_game = bots.is_some().then(|| Simulation::new(pilot::plugin));
    let batch = if bots.is_some() {
        1
    } else {
        BATCH_GAMES_PER_CORE * rayon::current_num_threads()
    };
    let (mut summary, mut any_unfinished) = (Summary::new(plan.rules.steerers.len()), false);
    for first in (0..games).step_by(batch) {
        let numbers = first..games.min(first.saturating_add(batch as u32));
        let results: Vec<Played> = match &mut bots_game {
            Some(game) => vec![play(game, bots, first)?],
            None => (numbers.into_par_iter())
                .map_init(
                    || Simulation::new(pilot::plugin),
                    |game, number| play(game, &mut None, number),
                )
                .collect::<Result<_, _>>()?,
        };
        any_unfinished |= results.iter().any(|played| played.is_unfinished);
        results.iter().for_each(|played| summary.add(played));
        if !sums_up {
            bar.suspend(|| {
                results
                    .iter()
                    .try_for_each(|played| print(out, &played.state))
                    .and_then(|()| out.flush())
            })?;
        }
    }
    bar.finish_and_clear();
    if sums_up {
        print(out, &summary.report())?;
    }
    Ok(any_unfinished)
}
