//! How `simulate` plays one game: its rules, who presses what, and when it stops.

use std::time::Duration;

use clap::ArgMatches;

use super::arguments::{self, DEFAULT_MAX_STEPS};
use crate::cli::failure::Failure;
use crate::sim::bots::BotPool;
use crate::sim::game::Snapshot;
use crate::sim::rules::{Direction, Rules};
use crate::sim::simulation::Simulation;
use crate::words::text::counted;

pub(super) struct Plan {
    pub rules: Rules,
    /// The index of a snake, and its press before each step.
    moves: Vec<(usize, Vec<Option<Direction>>)>,
    /// Whether the moves come line by line from standard input.
    pub is_interactive: bool,
    pub last_step: u32,
    /// Whether only `DEFAULT_MAX_STEPS` would stop a game that goes on.
    pub is_open_ended: bool,
    bot_timeout: Duration,
}

impl Plan {
    pub fn read(arguments: &ArgMatches) -> Result<Self, Failure> {
        let rules = arguments::rules(arguments, None)?;
        let mut strings: Vec<&String> = arguments.get_many("moves").into_iter().flatten().collect();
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
        let is_interactive = strings.iter().any(|text| *text == "-");
        if is_interactive && (strings.len() > 1 || arguments.contains_id("games")) {
            return Err(Failure::bad_input(
                "--moves - steers all the players, and goes with neither other moves nor --games",
            ));
        }
        strings.retain(|_| !is_interactive);
        let presses: Vec<_> = strings
            .into_iter()
            .map(|text| read_moves(text))
            .collect::<Result<_, _>>()
            .map_err(Failure::BadInput)?;
        let longest = presses
            .iter()
            .map(|moves: &Vec<_>| moves.len() as u32)
            .max();
        let limit = longest
            .into_iter()
            .chain(arguments.get_one::<u32>("max-steps").copied())
            .min();
        Ok(Self {
            rules,
            moves: people.into_iter().zip(presses).collect(),
            is_interactive,
            last_step: limit.unwrap_or(DEFAULT_MAX_STEPS),
            is_open_ended: limit.is_none(),
            bot_timeout: Duration::from_millis(
                *arguments
                    .get_one("bot-timeout-ms")
                    .expect("it has a default"),
            ),
        })
    }

    pub fn start(&self, game: &mut Simulation, bots: &mut Option<BotPool>, seed: u64) {
        game.start(self.rules.clone(), seed);
        bots.iter_mut()
            .for_each(|bots| bots.begin_game(&self.rules));
    }

    pub fn has_steps_left(&self, game: &Simulation) -> bool {
        game.progress().can_step() && game.progress().step < self.last_step
    }

    pub fn step(&self, game: &mut Simulation, bots: &mut Option<BotPool>) -> Result<(), Failure> {
        let step = game.progress().step as usize;
        for (snake, moves) in &self.moves {
            if let Some(Some(turn)) = moves.get(step) {
                game.press(*snake, *turn);
            }
        }
        if let Some(bots) = bots {
            bots.ask(Snapshot::of(&mut game.world));
            let patience = |has_answered| {
                self.bot_timeout
                    + if has_answered || step > 0 {
                        Duration::ZERO
                    } else {
                        BotPool::TIME_TO_START
                    }
            };
            if let Some(failure) = bots.listen(patience).into_iter().next() {
                return Err(Failure::BadInput(failure));
            }
            bots.take_turns()
                .into_iter()
                .for_each(|(seat, turn)| game.press(seat, turn));
        }
        game.step();
        Ok(())
    }

    /// Returns the last state.
    pub fn end(&self, game: &mut Simulation, bots: &mut Option<BotPool>) -> Snapshot {
        let state = Snapshot::of(&mut game.world);
        bots.iter_mut()
            .for_each(|bots| bots.end_game(state.clone()));
        state
    }
}

pub(super) fn read_moves(text: &str) -> Result<Vec<Option<Direction>>, String> {
    let read = |(place, mark): (usize, char)| match Direction::from_letter(mark) {
        None if mark != '.' => Err(format!(
            "moves may only hold U, D, L, R and dots; character {place} is {mark:?}"
        )),
        press => Ok(press),
    };
    (1..).zip(text.chars()).map(read).collect()
}
