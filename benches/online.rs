//! Online play over loopback: `cargo bench --bench online`. The load needs 9,000 open files.

mod common;
#[path = "common/host.rs"]
mod host;
#[path = "common/network.rs"]
mod network;
#[path = "common/party.rs"]
mod party;

use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use futures_util::{SinkExt, StreamExt};
use host::Host;
use network::Proxy;
use party::{Party, Player};
use snake::internal::rooms::protocol::{PROTOCOL, ToGuest, ToHost, decode, encode};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

const STEP: Duration = Duration::from_millis(135);
const STEPS: u32 = 100;

fn main() {
    for (round_trip_ms, jitter_ms) in [(50, 16), (150, 50), (300, 100)] {
        play(round_trip_ms, jitter_ms);
    }
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()
        .unwrap();
    for rooms in [10, 250, 500, 1000] {
        runtime.block_on(load(rooms));
    }
}

fn play(round_trip_ms: u64, jitter_ms: u64) {
    let (host, mut party) = (Host::start(), Party::default());
    let proxies = [(); 4].map(|()| Proxy::to(&host, round_trip_ms, jitter_ms));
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

type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

async fn send(socket: &mut Socket, messages: &[ToHost]) {
    for message in messages {
        socket.feed(Message::binary(encode(message))).await.unwrap();
    }
    socket.flush().await.unwrap();
}

async fn hear(socket: &mut Socket) -> ToGuest {
    decode(&socket.next().await.unwrap().unwrap().into_data()).unwrap()
}

/// Rooms of four that send what real guests do, in number and about in size. What is timed is a ping,
/// which waits in the same queues, and includes what the guests' own thread adds.
async fn load(rooms: u32) {
    let (host, mut sockets) = (Host::start(), Vec::new());
    for number in 0..4 * rooms {
        let address = format!("ws://{}/rooms/ROOM{}", host.address, number / 4);
        let small = WebSocketConfig::default().read_buffer_size(2048);
        let (mut socket, _) = connect_async_with_config(address, Some(small), true)
            .await
            .unwrap();
        send(
            &mut socket,
            &[ToHost::Hello {
                protocol: PROTOCOL,
                version: String::new(),
                name: String::new(),
                may_make_room: true,
            }],
        )
        .await;
        hear(&mut socket).await;
        sockets.push(socket);
    }
    let begin = tokio::time::Instant::now();
    let guests = sockets.into_iter().zip(0..).map(|(socket, number)| {
        tokio::spawn(guest(socket, number, begin + STEP * number / (4 * rooms)))
    });
    let mut delays = Vec::new();
    for guest in guests.collect::<Vec<_>>() {
        delays.extend(guest.await.unwrap());
    }
    delays.sort();
    let process = |file: &str| {
        std::fs::read_to_string(format!("/proc/{}/{file}", host.process.id())).unwrap()
    };
    let status = process("status");
    let memory = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:"))
        .unwrap()
        .trim();
    let ticks: f32 = process("stat")
        .split(' ')
        .skip(13)
        .take(2)
        .map(|ticks| ticks.parse::<f32>().unwrap())
        .sum();
    println!(
        "{rooms} rooms: a median of {:.1?}, {:.1?} at the 99th percentile; the host takes {memory} and {:.2} of a core",
        delays[delays.len() / 2],
        delays[delays.len() * 99 / 100],
        ticks / 100.0 / begin.elapsed().as_secs_f32(),
    );
}

async fn guest(mut socket: Socket, number: u32, first_tick: tokio::time::Instant) -> Vec<Duration> {
    // An input packet of GGRS, with the status of four peers and one turn.
    let packet: ggrs::Message = decode(&[
        251, 1, 1, 2, 4, 0, 90, 0, 90, 0, 90, 0, 90, 0, 90, 90, 4, 6, 1, 0, 1,
    ])
    .unwrap();
    let (mut ticks, mut delays) = (tokio::time::interval_at(first_tick, STEP), Vec::new());
    let (mut step, mut epoch, mut pinged) = (0, None, std::collections::VecDeque::new());
    while step < STEPS {
        tokio::select! {
            _ = ticks.tick() => {
                step += 1;
                let mut messages = Vec::new();
                if step == 8 && number.is_multiple_of(4) {
                    messages.extend([ToHost::SetRules("{}".into()), ToHost::Start { seed: 0 }]);
                }
                if let Some(epoch) = epoch {
                    let others = (0..4).filter(|to| *to != (number % 4) as u8);
                    messages.extend(others.map(|to| ToHost::Packet { epoch, to, packet: packet.clone() }));
                    messages.push(ToHost::Turn { epoch, turn: 0 });
                }
                if (step + number).is_multiple_of(4) {
                    messages.push(ToHost::Ping(0));
                    pinged.push_back(Instant::now());
                }
                send(&mut socket, &messages).await;
            }
            message = hear(&mut socket) => match message {
                ToGuest::Round(start) => epoch = Some(start.epoch),
                ToGuest::Pong(_) => delays.extend(pinged.pop_front().filter(|_| step > 20).map(|sent| sent.elapsed())),
                ToGuest::Out { .. } | ToGuest::Void(_) => assert!(step + 15 > STEPS, "a guest was lost under load"),
                _ => {}
            }
        }
    }
    delays
}
