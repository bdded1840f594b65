//! `snake simulate` plays games with no window, as fast as they go.

use std::cell::RefCell;
use std::io::{self, BufWriter, Write};
use std::ops::Range;

use bevy_rand::prelude::WyRand;
use clap::ArgMatches;
use indicatif::ProgressBar;
use rand::Rng;
use rayon::prelude::*;

use super::flags::DEFAULT_MAX_STEPS;
use super::plan::GamePlan;
use super::streams::{Record, print, print_now};
use super::summary::{PlayedGame, Summary};
use super::{arguments, interactive};
use crate::cli::failure::{Failure, tell};
use crate::sim::bots::BotPool;
use crate::sim::game::Snapshot;
use crate::sim::pilot;
use crate::sim::replay::{self, Replay};
use crate::sim::simulation::Simulation;

/// Results are printed a batch at a time, which keeps them in seed order and memory flat.
const BATCH_GAMES_PER_CORE: usize = 32;

thread_local! {
    /// A thread plays all its games in one simulation, which takes far longer to make than to restart.
    static GAME: RefCell<Simulation> = RefCell::new(Simulation::new(pilot::plugin));
}

pub(in crate::cli) fn run(arguments: &ArgMatches) -> Result<(), Failure> {
    let plan = GamePlan::read(arguments)?;
    let record = Record::open(arguments)?;
    let bots = arguments::start_bots(arguments)?;
    let seed = match plan.rules.seed() {
        Some(seed) => seed,
        None => WyRand::default().next_u64(),
    };
    let mut out = BufWriter::new(io::stdout().lock());

    let games = arguments.get_one::<u32>("games").copied();
    let wants_summary = arguments.get_flag("summary");
    if games.is_none() && !wants_summary {
        let wants_trace = arguments.get_flag("trace");
        return play_one(&plan, bots, seed, wants_trace, record, &mut out);
    }
    let games = games.unwrap_or(1);
    let series = GameSeries {
        plan: &plan,
        first_seed: seed,
        games,
        bar: ProgressBar::new(games.into()),
    };
    series.play(bots, wants_summary, &mut out)
}

fn play_one(
    plan: &GamePlan,
    mut bots: Option<BotPool>,
    seed: u64,
    wants_trace: bool,
    record: Option<Record>,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let mut game = match record {
        Some(_) => Simulation::new((pilot::plugin, replay::record::plugin)),
        None => Simulation::new(pilot::plugin),
    };
    if plan.is_interactive {
        interactive::follow_lines(plan, &mut game, &mut bots, seed, out)?;
        return save_replay(record, &mut game);
    }

    plan.start(&mut game, &mut bots, seed);
    while plan.has_steps_left(&game) {
        if wants_trace {
            print(out, &Snapshot::of(&mut game.world))?;
        }
        plan.step(&mut game, &mut bots)?;
    }
    save_replay(record, &mut game)?;
    print_now(out, &plan.end(&mut game, &mut bots))?;
    if game.progress().can_step() {
        explain_early_stop(plan);
    }
    Ok(())
}

fn save_replay(record: Option<Record>, game: &mut Simulation) -> Result<(), Failure> {
    match record {
        Some(record) => record.save(&Replay::recorded(&mut game.world)),
        None => Ok(()),
    }
}

/// A game that was stopped before its end needs a word only if nobody asked for that.
fn explain_early_stop(plan: &GamePlan) {
    if plan.step_limit.is_none() {
        tell(&format!(
            "stopped at the limit of {DEFAULT_MAX_STEPS} steps; --max-steps raises it"
        ));
    }
}

/// The games of `--games`. They are numbered from 0, and their seeds count up.
struct GameSeries<'a> {
    plan: &'a GamePlan,
    first_seed: u64,
    games: u32,
    bar: ProgressBar,
}

impl GameSeries<'_> {
    fn play(
        &self,
        mut bots: Option<BotPool>,
        wants_summary: bool,
        out: &mut impl Write,
    ) -> Result<(), Failure> {
        let mut summary = Summary::new(self.plan.rules.steerers.len());
        let mut has_stopped_early = false;
        let mut next_number = 0;
        while next_number < self.games {
            // A bot is one process, and so plays one game at a time.
            let batch = if bots.is_some() {
                vec![GAME.with_borrow_mut(|game| self.play_game(game, &mut bots, next_number))?]
            } else {
                self.play_on_all_cores(self.batch_from(next_number))?
            };
            next_number += batch.len() as u32;
            for played in &batch {
                summary.add(played);
                has_stopped_early |= played.is_unfinished;
            }
            if !wants_summary {
                self.bar.suspend(|| print_states(&batch, out))?;
            }
        }

        self.bar.finish_and_clear();
        if wants_summary {
            print_now(out, &summary.report(bots.as_ref()))?;
        }
        if has_stopped_early {
            explain_early_stop(self.plan);
        }
        Ok(())
    }

    /// Returns the numbers of the games in the batch that starts with `first`.
    fn batch_from(&self, first: u32) -> Range<u32> {
        let size = BATCH_GAMES_PER_CORE * rayon::current_num_threads();
        let games_left = self.games - first;
        first..first + games_left.min(size as u32)
    }

    fn play_on_all_cores(&self, numbers: Range<u32>) -> Result<Vec<PlayedGame>, Failure> {
        let play = |number| GAME.with_borrow_mut(|game| self.play_game(game, &mut None, number));
        numbers.into_par_iter().map(play).collect()
    }

    fn play_game(
        &self,
        game: &mut Simulation,
        bots: &mut Option<BotPool>,
        number: u32,
    ) -> Result<PlayedGame, Failure> {
        let seed = self.first_seed.wrapping_add(number.into());
        self.plan.start(game, bots, seed);
        while self.plan.has_steps_left(game) {
            self.plan.step(game, bots)?;
        }
        self.bar.inc(1);
        let last_state = self.plan.end(game, bots);
        Ok(PlayedGame::new(last_state, game))
    }
}

fn print_states(batch: &[PlayedGame], out: &mut impl Write) -> io::Result<()> {
    for played in batch {
        print(out, &played.state)?;
    }
    out.flush()
}
