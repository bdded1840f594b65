//! Online play over loopback: `cargo bench --bench online`.

mod common;
#[path = "common/network.rs"]
mod network;
#[path = "common/party.rs"]
mod party;
#[path = "common/server.rs"]
mod server;

use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use network::Proxy;
use party::{Party, Player};
use server::Server;

const STEP: Duration = Duration::from_millis(135);
const STEPS: u32 = 100;

fn main() {
    for (round_trip_ms, jitter_ms) in [(50, 16), (150, 50), (300, 100)] {
        play(round_trip_ms, jitter_ms);
    }
}

fn play(round_trip_ms: u64, jitter_ms: u64) {
    let (server, mut party) = (Server::start(), Party::default());
    let proxies = [(); 4].map(|()| Proxy::to(&server, round_trip_ms, jitter_ms));
    proxies
        .iter()
        .for_each(|proxy| _ = party.join(&proxy.address, ""));
    party
        .start(&common::rules("size=40x40 apples=20 step-ms=135").setup)
        .until("step 5", |players| players[0].step() >= 5);
    let (start, first, bytes) = (Instant::now(), party.0[0].step(), party.0[0].guest.bytes);
    party.until("the last step", |players| {
        assert!(!players[0].is_done(), "the round is too short to measure");
        players[0].step() >= first + STEPS
    });
    let (taken, sum) = (start.elapsed(), |count: fn(&Player) -> u32| {
        party.0.iter().map(count).sum::<u32>()
    });
    println!(
        "{round_trip_ms} ms to the host, {jitter_ms} ms of jitter: {:.3} of the offline pace; {:.0} bytes a second a player; in 100 steps {} rollbacks and {} stalls a player",
        (STEP * STEPS).div_duration_f32(taken),
        (party.0[0].guest.bytes - bytes) as f32 / taken.as_secs_f32(),
        sum(|player| player.round().rollbacks) / 4,
        sum(|player| player.round().stalls) as f32 / 4.0,
    );
    proxies[3].is_cut.store(true, Ordering::Relaxed);
    let (cut, step) = (Instant::now(), party.0[0].step());
    party.until("the notice", |players| {
        !players[0].round().happenings.outs.is_empty()
    });
    let at_notice = party.0[0].step().max(step);
    party.until("play", |players| players[0].step() > at_notice);
    println!(
        "  after a cut, the next step is known {:.1?} later",
        cut.elapsed()
    );
}
