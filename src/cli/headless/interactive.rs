//! `snake simulate --moves -`: a state for each line that is read, for an agent that is the parent.

use std::io::{self, BufRead, Read, Write};

use super::plan::{Plan, read_moves};
use super::streams::print;
use crate::cli::failure::Failure;
use crate::sim::bots::BotPool;
use crate::sim::game::Snapshot;
use crate::sim::rules::Direction;
use crate::sim::simulation::Simulation;
use crate::words::text::{counted, quoted};

const LONGEST_LINE_BYTES: u64 = 256;

enum Order {
    /// With no seed, the next one.
    Reset(Option<u64>),
    Step(Vec<Option<Direction>>),
}

pub(super) fn follow_lines(
    plan: &Plan,
    game: &mut Simulation,
    bots: &mut Option<BotPool>,
    mut seed: u64,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let (mut input, people) = (io::stdin().lock(), Vec::from_iter(plan.rules.people()));
    plan.start(game, bots, seed);
    for number in 1u64.. {
        let mut line = Vec::new();
        let read = input
            .by_ref()
            .take(LONGEST_LINE_BYTES)
            .read_until(b'\n', &mut line);
        if read.map_err(|error| Failure::bad_input(format!("cannot read the moves: {error}")))? == 0
        {
            break;
        }
        match read_order(&line, people.len())
            .map_err(|cause| Failure::bad_input(format!("line {number} of the moves: {cause}")))?
        {
            Order::Reset(asked) => {
                seed = asked.unwrap_or(seed.wrapping_add(1));
                plan.end(game, bots);
                plan.start(game, bots, seed);
            }
            Order::Step(presses) if plan.has_steps_left(game) => {
                for (snake, press) in people.iter().zip(presses) {
                    press.inspect(|turn| game.press(*snake, *turn));
                }
                plan.step(game, bots)?;
            }
            Order::Step(_) => {}
        }
        print(out, &Snapshot::of(&mut game.world))?;
        out.flush()?;
    }
    plan.end(game, bots);
    Ok(())
}

fn read_order(line: &[u8], people: usize) -> Result<Order, String> {
    if line.len() as u64 == LONGEST_LINE_BYTES {
        return Err(format!(
            "a line must have fewer than {LONGEST_LINE_BYTES} bytes"
        ));
    }
    let line = String::from_utf8_lossy(line);
    let line = line
        .trim_start_matches('\u{feff}')
        .trim()
        .to_ascii_lowercase();
    match line.strip_prefix("reset").map(str::trim) {
        Some("") => Ok(Order::Reset(None)),
        Some(seed) => (seed.parse().map(|seed| Order::Reset(Some(seed)))).map_err(|_| {
            format!(
                "the seed must be a whole number from 0 to {}, not {}",
                u64::MAX,
                quoted(seed)
            )
        }),
        None => Some(read_moves(&line.replace(char::is_whitespace, ""))?)
            .filter(|presses| presses.len() <= people)
            .map(Order::Step)
            .ok_or(format!(
                "a line is one step, and players steer {}",
                counted(people as u32, "snake")
            )),
    }
}
