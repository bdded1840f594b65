//! Real clients play through slow proxies on loopback: `cargo bench --bench online`. An argument of
//! `match` or `arena` picks one part.

mod common;
#[path = "common/network.rs"]
mod network;
#[path = "common/server.rs"]
mod server;

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use network::Proxy;
use server::Server;
use snake::internal::client::{Client, Newcomer, RoomLink, RoomRules, Round, open_socket};
use snake::internal::pilot::Adviser;
use snake::internal::protocol::{MOST_MEMBERS, SEATS};

const MATCH: &str = "size=40x40 apples=20 step-ms=135";
const ARENA: &str = "preset=arena step-ms=135 time-limit=190";
const STEP: Duration = Duration::from_millis(135);
const STEPS: u32 = 100;
const STEPS_AFTER_CUT: u32 = 20;
/// This is long enough for a snake to leave the arena, and then to be back on the board.
const STEPS_AWAY: u32 = 40;

fn main() {
    let parts = Vec::from_iter(std::env::args().skip(1).filter(|word| word != "--bench"));
    let is_wanted = |name: &str| parts.is_empty() || parts.iter().any(|part| part == name);
    if is_wanted("match") {
        for (round_trip_ms, jitter_ms) in [(50, 16), (150, 50), (300, 100)] {
            measure_match(round_trip_ms, jitter_ms);
        }
    }
    if is_wanted("arena") {
        measure_arena();
    }
}

struct Player {
    client: Client,
    adviser: Adviser,
    proxy: Proxy,
    is_hidden: bool,
}

struct Party {
    server: Server,
    players: Vec<Player>,
    rules: RoomRules,
    round_trip_ms: u64,
    jitter_ms: u64,
    start: Instant,
}

impl Party {
    /// A room whose round has come to its first step.
    fn playing(people: usize, options: &str, round_trip_ms: u64, jitter_ms: u64) -> Self {
        let mut party = Self {
            server: Server::start(),
            players: Vec::new(),
            rules: RoomRules::of(&common::rules(options).setup),
            round_trip_ms,
            jitter_ms,
            start: Instant::now(),
        };
        for seat in 0..people {
            let mut player = party.new_player(seat);
            player.client.get_ready(1, people);
            party.players.push(player);
            while party.players[seat].client.you.is_none() {
                party.update();
            }
        }
        party.play(1);
        party
    }

    /// A second player for a seat has the first one's secret, as a page has after a reload.
    fn new_player(&self, seat: usize) -> Player {
        let proxy = Proxy::to(&self.server, self.round_trip_ms, self.jitter_ms);
        let link = RoomLink::new(&format!("http://{}", proxy.address), "ROOM").unwrap();
        let newcomer = Newcomer {
            outfit: Default::default(),
            name: String::new(),
            default_name: "Player".into(),
            secret: seat as u64,
            rules: Some(self.rules.clone()),
        };
        Player {
            client: Client::new(&link, newcomer, Arc::new(open_socket)),
            adviser: Adviser::new(seat),
            proxy,
            is_hidden: false,
        }
    }

    fn update(&mut self) {
        assert!(self.start.elapsed().as_secs() < 120, "the round is stuck");
        for player in &mut self.players {
            if !player.is_hidden {
                let steer = |game: &mut _| player.adviser.advise(game);
                player.client.update(self.start.elapsed(), steer);
            }
        }
        std::thread::sleep(Duration::from_millis(2));
    }

    fn shown_step(&self) -> u32 {
        let round = self.players[0].client.round.as_ref();
        round.map_or(0, Round::shown_step)
    }

    /// Returns the longest time that the first player had to wait for a step, in usual steps.
    fn play(&mut self, steps: u32) -> f32 {
        let mut longest_wait = Duration::ZERO;
        let last_step = self.shown_step() + steps;
        while self.shown_step() < last_step {
            let step = self.shown_step();
            let since = Instant::now();
            while self.shown_step() == step {
                self.update();
            }
            longest_wait = longest_wait.max(since.elapsed());
        }
        longest_wait.div_duration_f32(STEP)
    }

    fn mean(&self, count: fn(&Client) -> usize) -> f32 {
        let counts = self.players.iter().map(|player| count(&player.client));
        counts.sum::<usize>() as f32 / self.players.len() as f32
    }

    fn measure_steady_play(&mut self) {
        let start = Instant::now();
        let bytes_before = self.mean(Client::bytes);
        self.play(STEPS);
        let taken = start.elapsed();
        let pace = (STEP * STEPS).div_duration_f32(taken);
        let bytes = (self.mean(Client::bytes) - bytes_before) / taken.as_secs_f32();
        let rollbacks = self.mean(|client| round(client).rollbacks as usize);
        let stalls = self.mean(|client| round(client).stalls as usize);
        let (people, round_trip_ms) = (self.players.len(), self.round_trip_ms);
        println!(
            "{people} at {round_trip_ms} ms to the server: {pace:.3} of the offline pace; {bytes:.0} bytes a second a player; in {STEPS} steps {rollbacks:.0} rollbacks and {stalls} stalls a player"
        );
    }

    fn cut_off(&self, seat: usize) {
        let proxy = &self.players[seat].proxy;
        proxy.is_cut.store(true, Ordering::Relaxed);
    }
}

fn round(client: &Client) -> &Round {
    client.running_round().expect("the round lasts long enough")
}

fn measure_match(round_trip_ms: u64, jitter_ms: u64) {
    let mut party = Party::playing(SEATS, MATCH, round_trip_ms, jitter_ms);
    party.measure_steady_play();
    party.cut_off(SEATS - 1);
    let longest_step = party.play(STEPS_AFTER_CUT);
    println!(
        "  after a player is cut off, another's longest step takes {longest_step:.2} of the usual"
    );
}

fn measure_arena() {
    let mut party = Party::playing(MOST_MEMBERS, ARENA, 150, 50);
    party.measure_steady_play();
    let (hidden, cut) = ([28, 29], [30, 31]);
    for (hidden, cut) in hidden.into_iter().zip(cut) {
        party.players[hidden].is_hidden = true;
        party.cut_off(cut);
    }
    let while_away = party.play(STEPS_AWAY);
    for (hidden, cut) in hidden.into_iter().zip(cut) {
        party.players[hidden].is_hidden = false;
        party.players[cut] = party.new_player(cut);
    }
    let while_returning = party.play(STEPS_AWAY);
    let steering = party.mean(|client| round(client).is_steering().into());
    assert_eq!(steering, 1.0, "everyone has their snake back");
    // A round is decided only if the checksums agree, and it is gone if they do not.
    let is_decided = |player: &Player| player.client.round.as_ref().unwrap().is_decided();
    while !party.players.iter().all(is_decided) {
        party.update();
    }
    println!(
        "  with two hidden and two cut off, another's longest step takes {while_away:.2} of the usual, and {while_returning:.2} as they return; all agree"
    );
}
