//! Times one client's rollbacks through a whole round of the arena. A socket in memory plays the
//! server's part, with the turns of a game that was played beforehand.
//!
//! This is an example, so that it can be built for the page too: `cargo run --release --example rollback`.

mod common;

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use snake::internal::client::{Client, Loss, Newcomer, RoomLink, RoomRules, Socket};
use snake::internal::game::RunKind;
use snake::internal::pilot::{self, Adviser};
use snake::internal::protocol::{MOST_MEMBERS, RoundStart, SeatAction, SeatMove, ToClient, encode};
use snake::internal::rules::{Direction, Rules};
use snake::internal::simulation::Simulation;
use web_time::Instant;

const SEED: u64 = 1;
/// A step is closed this many steps after it was shown, which is a little worse than at 150 ms.
const STEPS_BEHIND: u32 = 2;

fn main() {
    log(&format!("{}\n{}", measure(MOST_MEMBERS), measure(2)));
}

#[cfg(not(target_arch = "wasm32"))]
fn log(text: &str) {
    println!("{text}");
}

#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen(js_namespace = console)]
extern "C" {
    fn log(text: &str);
}

#[derive(Clone, Default)]
struct Script(Arc<Mutex<VecDeque<Vec<u8>>>>);

impl Script {
    fn tell(&self, message: &ToClient) {
        self.0.lock().unwrap().push_back(encode(message));
    }
}

impl Socket for Script {
    fn send(&mut self, _: Vec<u8>) {}

    fn receive(&mut self) -> Option<Result<Vec<u8>, Loss>> {
        self.0.lock().unwrap().pop_front().map(Ok)
    }
}

/// Rivals fill the room up. What is timed is all that a frame does for a closed step: it plays that
/// step in the known game, rolls the prediction back, and copies that to the board.
fn measure(people: usize) -> String {
    let room_rules = RoomRules::of(&common::rules("preset=arena").setup);
    let rules = room_rules.rules_for(people).unwrap();
    let moves_by_step = moves_of_a_round(&rules, people);
    let script = Script::default();
    let mut client = watcher(&script, &room_rules, people);
    let mut board = Simulation::new(pilot::plugin);
    board.start_for(RunKind::Live, rules.clone(), SEED);

    let mut times = Vec::new();
    for (moves, step) in moves_by_step.iter().zip(1..) {
        let now = rules.step * (step + STEPS_BEHIND) - rules.step / 2;
        client.update(now, |_| None);
        for made in moves {
            script.tell(&ToClient::Move(*made));
        }
        script.tell(&ToClient::Closed(step));
        let rollbacks_before = client.round.as_ref().unwrap().rollbacks;
        let start = Instant::now();
        client.update(now, |_| None);
        let round = client.round.as_ref().unwrap();
        round.shown().restore(&mut board.world);
        if round.rollbacks > rollbacks_before {
            times.push(start.elapsed());
        }
    }
    times.sort();
    format!(
        "{people} people and {} rivals: {} rollbacks of {STEPS_BEHIND} steps take a median of {:.2?}, and {:.2?} at the 99th percentile",
        rules.steerers.len() - people,
        times.len(),
        times[times.len() / 2],
        times[times.len() * 99 / 100],
    )
}

fn moves_of_a_round(rules: &Rules, people: usize) -> Vec<Vec<SeatMove>> {
    let mut game = Simulation::new(pilot::plugin);
    game.start_for(RunKind::Live, rules.clone(), SEED);
    let mut advisers = Vec::from_iter((0..people).map(Adviser::new));
    let mut moves_by_step = Vec::new();
    while game.progress().can_step() {
        let step = game.progress().step + 1;
        let mut moves = Vec::new();
        for (adviser, seat) in advisers.iter_mut().zip(0..) {
            let Some(way) = adviser.advise(&mut game.world) else {
                continue;
            };
            game.press(usize::from(seat), way);
            let action = match way {
                Direction::Up => SeatAction::Up,
                Direction::Down => SeatAction::Down,
                Direction::Left => SeatAction::Left,
                Direction::Right => SeatAction::Right,
            };
            moves.push(SeatMove { step, seat, action });
        }
        game.step();
        moves_by_step.push(moves);
    }
    moves_by_step
}

/// A client with no seat has to predict every player.
fn watcher(script: &Script, rules: &RoomRules, people: usize) -> Client {
    script.tell(&ToClient::Welcome {
        you: 0,
        clock_ms: 0,
        is_known: false,
        resumes_round: false,
    });
    script.tell(&ToClient::Round(RoundStart {
        number: 1,
        first_step_at_ms: 0,
        seed: SEED,
        rules: serde_json::to_string(rules).unwrap(),
        is_arena: true,
        seats: Vec::from_iter((1..=people as u32).map(|id| (id, id.to_string()))),
        outfits: Vec::new(),
        rounds: 0,
        wins: Default::default(),
    }));
    let newcomer = Newcomer {
        outfit: Default::default(),
        name: String::new(),
        default_name: String::new(),
        secret: 0,
        rules: None,
    };
    let link = RoomLink::new("http://snake.test", "ROOM").unwrap();
    let script = script.clone();
    let mut client = Client::new(&link, newcomer, Arc::new(move |_| Box::new(script.clone())));
    client.update(Duration::ZERO, |_| None);
    client
}
