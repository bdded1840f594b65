//! Four real clients play through slow proxies on loopback: `cargo bench --bench online`.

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
use snake::internal::client::{
    Client, Newcomer, RoomLink, RoomRules, Round, fresh_random, open_socket,
};
use snake::internal::pilot::Adviser;

const OPTIONS: &str = "size=40x40 apples=20 step-ms=135";
const STEP: Duration = Duration::from_millis(135);
const PLAYERS: usize = 4;
const STEPS: u32 = 100;
const STEPS_AFTER_CUT: u32 = 20;

fn main() {
    for (round_trip_ms, jitter_ms) in [(50, 16), (150, 50), (300, 100)] {
        measure(round_trip_ms, jitter_ms);
    }
}

struct Party {
    players: Vec<(Client, Adviser)>,
    start: Instant,
}

impl Party {
    fn join(&mut self, proxy: &Proxy) {
        let link = RoomLink::new(&format!("http://{}", proxy.address), "ROOM").unwrap();
        let newcomer = Newcomer {
            outfit: Default::default(),
            name: String::new(),
            default_name: String::new(),
            secret: fresh_random(),
            rules: Some(RoomRules::of(&common::rules(OPTIONS).setup)),
        };
        let mut client = Client::new(&link, newcomer, Arc::new(open_socket));
        client.get_ready(1, PLAYERS);
        let seat = self.players.len();
        self.players.push((client, Adviser::new(seat)));
        while self.players[seat].0.you.is_none() {
            self.update();
        }
    }

    fn update(&mut self) {
        assert!(self.start.elapsed().as_secs() < 120, "the round is stuck");
        for (client, adviser) in &mut self.players {
            client.update(self.start.elapsed(), |game| adviser.advise(game));
        }
        std::thread::sleep(Duration::from_millis(2));
    }

    fn shown_step(&self) -> u32 {
        self.players[0]
            .0
            .round
            .as_ref()
            .map_or(0, Round::shown_step)
    }

    /// Returns the longest time that the first player had to wait for a step.
    fn play(&mut self, steps: u32) -> Duration {
        let mut longest_wait = Duration::ZERO;
        for _ in 0..steps {
            let step = self.shown_step();
            let since = Instant::now();
            while self.shown_step() == step {
                self.update();
            }
            longest_wait = longest_wait.max(since.elapsed());
        }
        longest_wait
    }

    fn mean(&self, count: fn(&Client) -> usize) -> f32 {
        let counts = self.players.iter().map(|(client, _)| count(client));
        counts.sum::<usize>() as f32 / PLAYERS as f32
    }
}

fn round(client: &Client) -> &Round {
    client.running_round().expect("the round lasts long enough")
}

fn measure(round_trip_ms: u64, jitter_ms: u64) {
    let server = Server::start();
    let mut party = Party {
        players: Vec::new(),
        start: Instant::now(),
    };
    let proxies = [(); PLAYERS].map(|()| Proxy::to(&server, round_trip_ms, jitter_ms));
    for proxy in &proxies {
        party.join(proxy);
    }
    party.play(1);

    let start = Instant::now();
    let bytes_before = party.mean(Client::bytes);
    party.play(STEPS);
    let taken = start.elapsed();
    let pace = (STEP * STEPS).div_duration_f32(taken);
    let bytes = (party.mean(Client::bytes) - bytes_before) / taken.as_secs_f32();
    let rollbacks = party.mean(|client| round(client).rollbacks as usize);
    let stalls = party.mean(|client| round(client).stalls as usize);
    println!(
        "{round_trip_ms} ms to the server, {jitter_ms} ms of jitter: {pace:.3} of the offline pace; {bytes:.0} bytes a second a player; in {STEPS} steps {rollbacks:.0} rollbacks and {stalls} stalls a player"
    );

    proxies[PLAYERS - 1].is_cut.store(true, Ordering::Relaxed);
    let longest_step = party.play(STEPS_AFTER_CUT).div_duration_f32(STEP);
    println!(
        "  after a player is cut off, another's longest step takes {longest_step:.2} of the usual"
    );
}
