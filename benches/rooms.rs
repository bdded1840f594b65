//! How many rooms a host holds: `cargo bench --no-default-features --bench rooms`, with 9,000 open files.

#[path = "common/server.rs"]
mod server;

use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use rand::{RngExt, SeedableRng, rngs::SmallRng};
use server::Server;
use snake::internal::protocol::packet::{Body, Inputs, Packet};
use snake::internal::protocol::{PROTOCOL, ToClient, ToServer, Turn, decode_each, encode};
use tokio::net::TcpStream;
use tokio::time::{Instant, interval_at};
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Bytes, Message};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

const STEP: Duration = Duration::from_millis(135);
const STEPS: u32 = 130;
/// The rounds start within this time, which is not measured.
const WARM_UP: Duration = Duration::from_secs(4);
/// As the computer steers, in the `online` benchmark.
const SHARE_OF_STEPS_WITH_A_TURN: f64 = 0.2;
const STEPS_BETWEEN_PINGS: u32 = 15;

type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

#[tokio::main(flavor = "current_thread")]
async fn main() {
    for rooms in [10, 250, 500, 750, 1000] {
        load(rooms).await;
    }
}

async fn load(rooms: u32) {
    let (server, mut sockets) = (Server::start(), Vec::new());
    for number in 0..4 * rooms {
        sockets.push(join(&server, number / 4).await);
    }
    let (begin, mut dice) = (Instant::now(), SmallRng::seed_from_u64(0));
    let guests = sockets.into_iter().zip(0..).map(|(socket, number)| {
        tokio::spawn(guest(socket, number, begin, STEP.mul_f32(dice.random())))
    });
    let mut delays = Vec::new();
    for guest in guests.collect::<Vec<_>>() {
        delays.extend(guest.await.unwrap());
    }
    delays.sort();
    let process = |file: &str| {
        std::fs::read_to_string(format!("/proc/{}/{file}", server.process.id())).unwrap()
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
        "{rooms} rooms: {} turns take a median of {:.1?}, {:.1?} at the 99th percentile; the host takes {memory} and {:.2} of a core",
        delays.len(),
        delays[delays.len() / 2],
        delays[delays.len() * 99 / 100],
        ticks / 100.0 / begin.elapsed().as_secs_f32(),
    );
}

async fn send(socket: &mut Socket, message: ToServer) {
    socket
        .send(Message::binary(encode(&message)))
        .await
        .unwrap();
}

async fn hear(socket: &mut Socket) -> Bytes {
    socket.next().await.unwrap().unwrap().into_data()
}

async fn join(server: &Server, room: u32) -> Socket {
    let address = format!("ws://{}/rooms/ROOM{room}", server.address);
    let small = WebSocketConfig::default().read_buffer_size(2048);
    let (mut socket, _) = connect_async_with_config(address, Some(small), true)
        .await
        .unwrap();
    let hello = ToServer::Hello {
        protocol: PROTOCOL,
        version: String::new(),
        name: String::new(),
        may_make_room: true,
    };
    send(&mut socket, hello).await;
    hear(&mut socket).await;
    socket
}

/// Sends what a real guest does, and returns how long the others' turns took to reach it. That is
/// counted from when they were due, and so includes what the guests' own thread adds.
async fn guest(mut socket: Socket, number: u32, begin: Instant, offset: Duration) -> Vec<Duration> {
    let (mut ticks, mut dice) = (
        interval_at(begin + offset, STEP),
        SmallRng::seed_from_u64(number.into()),
    );
    let (mut step, mut epoch, mut delays) = (0, None, Vec::new());
    while step < STEPS {
        tokio::select! {
            due = ticks.tick() => {
                step += 1;
                // By now all have been heard, and none counts as away.
                if step == STEPS_BETWEEN_PINGS + 5 && number.is_multiple_of(4) {
                    send(&mut socket, ToServer::SetRules("{}".into())).await;
                    send(&mut socket, ToServer::Start { seed: 0 }).await;
                }
                if let Some(epoch) = epoch {
                    let turn = dice.random_bool(SHARE_OF_STEPS_WITH_A_TURN).into();
                    let is_timed = turn != 0 && due > begin + WARM_UP;
                    let stamp = if is_timed { (due - begin).as_micros() } else { 0 };
                    send(&mut socket, play(epoch, (number % 4) as u8, turn, stamp)).await;
                }
                if (step + number).is_multiple_of(STEPS_BETWEEN_PINGS) {
                    send(&mut socket, ToServer::Ping(0)).await;
                }
            }
            bytes = hear(&mut socket) => for message in decode_each(&bytes) {
                match message.unwrap() {
                    ToClient::Round(start) => epoch = Some(start.epoch),
                    ToClient::Packet { packet: Packet { body: Body::QualityReport { sent_ms: stamp @ 1.., .. }, .. }, .. } => {
                        delays.push(begin.elapsed() - Duration::from_micros(stamp as u64));
                    }
                    ToClient::Out { .. } | ToClient::Void(_) => assert!(step + 15 > STEPS, "a guest was lost under load"),
                    _ => {}
                }
            }
        }
    }
    delays
}

/// Inputs and a report for each other seat, which is a little more than a real step has.
fn play(epoch: u32, seat: u8, turn: Turn, stamp: u128) -> ToServer {
    let inputs = Body::Input(Inputs {
        players: vec![(false, 500); 4],
        runs: vec![6, 1, 0, turn],
        ..Inputs::default()
    });
    let report = Body::QualityReport {
        frames_behind: 0,
        sent_ms: stamp,
    };
    let packets = (0..4).filter(|to| *to != seat).flat_map(|to| {
        [inputs.clone(), report.clone()].map(|body| (to, Packet { magic: 1000, body }))
    });
    ToServer::Play {
        epoch,
        turns: vec![turn],
        packets: packets.collect(),
    }
}
