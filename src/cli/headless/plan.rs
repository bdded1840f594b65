//! How `simulate` plays one game: its rules, who presses what, and when it stops.

use std::time::Duration;

use clap::ArgMatches;

use super::arguments::{self, all_values};
use super::flags::DEFAULT_MAX_STEPS;
use crate::cli::english::counted;
use crate::cli::failure::{Failure, tell};
use crate::sim::bots::BotPool;
use crate::sim::game::Snapshot;
use crate::sim::rules::{Direction, Rules};
use crate::sim::simulation::Simulation;
use crate::words;

pub(super) struct GamePlan {
    pub rules: Rules,
    moves: Vec<PlayerMoves>,
    /// Whether the moves come line by line from standard input.
    pub is_interactive: bool,
    /// The step to stop after, if `--max-steps` or `--moves` sets one.
    pub step_limit: Option<u32>,
    bot_timeout: Duration,
}

/// What one `--moves` flag says.
struct PlayerMoves {
    seat: usize,
    /// The press before each step, if there is one.
    presses: Vec<Option<Direction>>,
}

impl GamePlan {
    pub fn read(arguments: &ArgMatches) -> Result<Self, Failure> {
        let rules = arguments::rules(arguments, None)?;
        let move_flags = all_values(arguments, "moves");
        let people = rules.people().count();
        if move_flags.len() > people {
            return Err(Failure::bad_input(format!(
                "moves is given {}, but players steer {}",
                counted(move_flags.len() as u32, "time"),
                counted(people as u32, "snake"),
            )));
        }
        let is_interactive = move_flags.contains(&"-");
        if is_interactive && (move_flags.len() > 1 || arguments.contains_id("games")) {
            return Err(Failure::bad_input(
                "--moves - steers all the players, and goes with neither other moves nor --games",
            ));
        }

        let mut moves = Vec::new();
        if !is_interactive {
            for (seat, text) in rules.people().zip(move_flags) {
                let presses = read_moves(text).map_err(Failure::BadInput)?;
                moves.push(PlayerMoves { seat, presses });
            }
        }
        let longest_moves = moves.iter().map(|player| player.presses.len() as u32).max();
        let max_steps = arguments.get_one::<u32>("max-steps").copied();
        let step_limit = [longest_moves, max_steps].into_iter().flatten().min();
        let bot_timeout_ms = arguments.get_one::<u64>("bot-timeout-ms");
        Ok(Self {
            rules,
            moves,
            is_interactive,
            step_limit,
            bot_timeout: Duration::from_millis(*bot_timeout_ms.expect("the flag has a default")),
        })
    }

    pub fn start(&self, game: &mut Simulation, bots: &mut Option<BotPool>, seed: u64) {
        game.start(self.rules.clone(), seed);
        if let Some(bots) = bots {
            bots.begin_game(&self.rules);
        }
    }

    pub fn has_steps_left(&self, game: &Simulation) -> bool {
        let progress = game.progress();
        progress.can_step() && progress.step < self.step_limit.unwrap_or(DEFAULT_MAX_STEPS)
    }

    /// Presses the turns of players and bots, and plays one step.
    pub fn step(&self, game: &mut Simulation, bots: &mut Option<BotPool>) -> Result<(), Failure> {
        let step = game.progress().step as usize;
        for player in &self.moves {
            if let Some(Some(turn)) = player.presses.get(step) {
                game.press(player.seat, *turn);
            }
        }
        if let Some(bots) = bots {
            self.press_bots_turns(game, bots)?;
        }
        game.step();
        Ok(())
    }

    fn press_bots_turns(&self, game: &mut Simulation, bots: &mut BotPool) -> Result<(), Failure> {
        let time_to_start = if game.progress().step == 0 {
            BotPool::TIME_TO_START
        } else {
            Duration::ZERO
        };
        bots.ask(Snapshot::of(&mut game.world));
        if let Some(error) = bots.listen(self.bot_timeout, time_to_start).first() {
            return Err(Failure::BadInput(words::bots::error(error)));
        }
        let answers = bots.take_turns();
        for bot in &answers.newly_late {
            tell(&format!(
                "warning: {}; --bot-timeout-ms gives it longer, and --summary counts how often",
                words::bots::late(bot)
            ));
        }
        for (seat, turn) in answers.turns {
            game.press(seat, turn);
        }
        Ok(())
    }

    /// Tells the bots that the game is over, and returns its last state.
    pub fn end(&self, game: &mut Simulation, bots: &mut Option<BotPool>) -> Snapshot {
        let state = Snapshot::of(&mut game.world);
        if let Some(bots) = bots {
            bots.end_game(state.clone());
        }
        state
    }
}

/// Reads moves such as `..U.L`, in which a dot is no press.
pub(super) fn read_moves(text: &str) -> Result<Vec<Option<Direction>>, String> {
    let mut presses = Vec::new();
    for (index, mark) in text.chars().enumerate() {
        let press = Direction::from_letter(mark);
        if press.is_none() && mark != '.' {
            return Err(format!(
                "moves may only hold U, D, L, R and dots; character {} is {mark:?}",
                index + 1
            ));
        }
        presses.push(press);
    }
    Ok(presses)
}
