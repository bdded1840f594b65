//! `snake simulate --moves -` prints a state for each line that it reads. This lets a program that
//! trains an agent drive the game.

use std::io::{self, BufRead, Read, Write};

use super::plan::{GamePlan, read_moves};
use super::streams::print_now;
use crate::cli::english::counted;
use crate::cli::failure::Failure;
use crate::sim::bots::BotPool;
use crate::sim::game::Snapshot;
use crate::sim::rules::Direction;
use crate::sim::simulation::Simulation;
use crate::words::text::quoted;

const LONGEST_LINE_BYTES: u64 = 256;
/// Some Windows programs write this character at the start of their output.
const BYTE_ORDER_MARK: char = '\u{feff}';

/// What one line of the input asks for.
enum Instruction {
    /// A new game, with this seed or else the next one.
    Reset(Option<u64>),
    /// One step, with a press or none for each player.
    Step(Vec<Option<Direction>>),
    /// The end. Closing the input says the same, but cannot work while a forked copy of the
    /// writer still holds the pipe.
    Quit,
}

/// Plays until standard input ends, or says `quit`.
pub(super) fn follow_lines(
    plan: &GamePlan,
    game: &mut Simulation,
    bots: &mut Option<BotPool>,
    mut seed: u64,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let people: Vec<usize> = plan.rules.people().collect();
    let mut line_number: u64 = 0;
    plan.start(game, bots, seed);
    while let Some(line) = read_line()? {
        line_number += 1;
        let instruction = parse_line(&line, people.len()).map_err(|cause| {
            Failure::bad_input(format!("line {line_number} of the moves: {cause}"))
        })?;
        match instruction {
            Instruction::Reset(new_seed) => {
                seed = new_seed.unwrap_or(seed.wrapping_add(1));
                plan.end(game, bots);
                plan.start(game, bots, seed);
            }
            Instruction::Step(presses) if plan.has_steps_left(game) => {
                for (&seat, press) in people.iter().zip(presses) {
                    if let Some(turn) = press {
                        game.press(seat, turn);
                    }
                }
                plan.step(game, bots)?;
            }
            // A step after the end of the game changes nothing.
            Instruction::Step(_) => {}
            Instruction::Quit => break,
        }
        print_now(out, &Snapshot::of(&mut game.world))?;
    }
    plan.end(game, bots);
    Ok(())
}

/// Returns the next line, cut off at `LONGEST_LINE_BYTES`, or `None` at the end of the input.
fn read_line() -> Result<Option<Vec<u8>>, Failure> {
    let mut input = io::stdin().lock().take(LONGEST_LINE_BYTES);
    let mut line = Vec::new();
    match input.read_until(b'\n', &mut line) {
        Ok(0) => Ok(None),
        Ok(_) => Ok(Some(line)),
        Err(error) => Err(Failure::bad_input(format!(
            "cannot read the moves: {error}"
        ))),
    }
}

fn parse_line(bytes: &[u8], people: usize) -> Result<Instruction, String> {
    if bytes.len() as u64 == LONGEST_LINE_BYTES {
        return Err(format!(
            "a line must have fewer than {LONGEST_LINE_BYTES} bytes"
        ));
    }
    let text = String::from_utf8_lossy(bytes).to_ascii_lowercase();
    let line = text.trim_start_matches(BYTE_ORDER_MARK).trim();
    if line == "quit" {
        return Ok(Instruction::Quit);
    }
    if let Some(seed) = line.strip_prefix("reset") {
        return parse_seed(seed.trim()).map(Instruction::Reset);
    }

    let presses = read_moves(&line.replace(char::is_whitespace, ""))?;
    if presses.len() > people {
        return Err(format!(
            "a line is one step, and players steer {}",
            counted(people as u32, "snake")
        ));
    }
    Ok(Instruction::Step(presses))
}

fn parse_seed(text: &str) -> Result<Option<u64>, String> {
    if text.is_empty() {
        return Ok(None);
    }
    match text.parse() {
        Ok(seed) => Ok(Some(seed)),
        Err(_) => Err(format!(
            "the seed must be a whole number from 0 to {}, not {}",
            u64::MAX,
            quoted(text)
        )),
    }
}
