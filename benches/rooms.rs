//! How many rooms a server holds: `cargo bench --no-default-features --bench rooms`, with 9,000 open
//! files. Each client here sends what a real one does, but runs no game.

#[path = "common/server.rs"]
mod server;

use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};
use server::Server;
use snake::internal::protocol::{
    Hello, PROTOCOL, PlayerInput, RulesOffer, SEATS, STEPS_BETWEEN_CHECKSUMS, SeatAction,
    StartRequest, ToClient, ToServer, append, decode_frame,
};
use tokio::net::TcpStream;
use tokio::time::{Instant, interval_at};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

const STEP: Duration = Duration::from_millis(135);
const STEPS: u32 = 100;
/// The rounds start within this many steps' time, which is not measured.
const WARM_UP_TICKS: u32 = 24;
/// A client in the lobby pings twice a second, and one in a round every two seconds.
const TICKS_BETWEEN_LOBBY_PINGS: u32 = 4;
const STEPS_BETWEEN_PINGS: u32 = 15;
/// The computer turns about this often in the `online` benchmark.
const SHARE_OF_STEPS_WITH_A_TURN: f64 = 0.2;
/// The players of a room take each step together, give or take this much.
const SPREAD_IN_A_ROOM: Duration = Duration::from_millis(16);
const MOST_DELAY: Duration = Duration::from_millis(10);
/// Linux counts a process's time in hundredths of a second.
const TICKS_A_SECOND: f32 = 100.0;

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let mut held = 0;
    for rooms in [10, 250, 500, 750, 1000] {
        if load(rooms).await < MOST_DELAY {
            held = rooms;
        }
    }
    println!("the most rooms held with under {MOST_DELAY:?} at the 99th percentile: {held}");
}

/// Returns the delay that the server adds to a turn, at the 99th percentile.
async fn load(rooms: usize) -> Duration {
    let server = Server::start();
    let mut clients = Vec::new();
    for number in 0..rooms * SEATS {
        clients.push(LoadClient::join(&server, number).await);
    }
    let begin = Instant::now();
    let busy_before = busy_seconds(&server);
    let mut dice = SmallRng::seed_from_u64(0);
    let mut tasks = Vec::new();
    for _ in 0..rooms {
        let room_begins = begin + STEP.mul_f32(dice.random());
        let first_ticks =
            [(); SEATS].map(|()| room_begins + SPREAD_IN_A_ROOM.mul_f32(dice.random()));
        for client in clients.drain(..SEATS) {
            tasks.push(tokio::spawn(client.play(first_ticks)));
        }
    }

    let mut delays = Vec::new();
    let mut bytes = 0;
    for task in tasks {
        let client = task.await.unwrap();
        delays.extend(client.delays);
        bytes += client.bytes;
    }
    delays.sort();
    let median = delays[delays.len() / 2];
    let slowest = delays[delays.len() * 99 / 100];
    let bytes = bytes as f32 / (rooms * SEATS) as f32 / (STEP * STEPS).as_secs_f32();
    let cores = (busy_seconds(&server) - busy_before) / begin.elapsed().as_secs_f32();
    println!(
        "{rooms} rooms: {} turns take a median of {median:.1?}, {slowest:.1?} at the 99th percentile; {bytes:.0} bytes a second a player; the server takes {} and {cores:.2} of a core",
        delays.len(),
        most_memory(&server),
    );
    slowest
}

fn process_file(server: &Server, name: &str) -> String {
    std::fs::read_to_string(format!("/proc/{}/{name}", server.process.id())).unwrap()
}

fn most_memory(server: &Server) -> String {
    let status = process_file(server, "status");
    let figure = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
    figure.unwrap().trim().into()
}

/// The 14th and 15th fields are the time spent in the program and in the system.
fn busy_seconds(server: &Server) -> f32 {
    let stat = process_file(server, "stat");
    let fields = stat.split(' ').skip(13).take(2);
    let ticks: f32 = fields.map(|ticks| ticks.parse::<f32>().unwrap()).sum();
    ticks / TICKS_A_SECOND
}

struct LoadClient {
    socket: WebSocketStream<MaybeTlsStream<TcpStream>>,
    seat: usize,
    dice: SmallRng,
    is_in_round: bool,
    closed_step: u32,
    checked_step: u32,
    /// How long each of the others' turns took to get here. That is counted from when the turn was
    /// due, and so includes what the clients' own thread adds.
    delays: Vec<Duration>,
    /// Sent and received in the round, without the framing of WebSocket and TCP.
    bytes: usize,
}

impl LoadClient {
    async fn join(server: &Server, number: usize) -> Self {
        let address = format!("ws://{}/rooms/ROOM{}", server.address, number / SEATS);
        let small = WebSocketConfig::default().read_buffer_size(2048);
        let connecting = connect_async_with_config(address, Some(small), true);
        let mut client = Self {
            socket: connecting.await.unwrap().0,
            seat: number % SEATS,
            dice: SmallRng::seed_from_u64(number as u64),
            is_in_round: false,
            closed_step: 0,
            checked_step: 0,
            delays: Vec::new(),
            bytes: 0,
        };
        let hello = Hello {
            protocol: PROTOCOL,
            secret: number as u64,
            rules: Some(RulesOffer {
                text: String::new(),
                seats: SEATS as u8,
                is_arena: false,
            }),
            ..Hello::default()
        };
        client.send(&[ToServer::Hello(hello)]).await;
        client.socket.next().await.unwrap().unwrap();
        client
    }

    async fn send(&mut self, messages: &[ToServer]) {
        let mut frame = Vec::new();
        for message in messages {
            append(&mut frame, message);
        }
        self.bytes += frame.len();
        self.socket.send(Message::binary(frame)).await.unwrap();
    }

    /// `first_ticks` says for each seat of the room when its clock starts.
    async fn play(mut self, first_ticks: [Instant; SEATS]) -> Self {
        let mut ticks = interval_at(first_ticks[self.seat], STEP);
        let mut tick = 0;
        while tick < WARM_UP_TICKS + STEPS {
            tokio::select! {
                _ = ticks.tick() => {
                    if tick < WARM_UP_TICKS {
                        self.wait_in_lobby(tick).await;
                    } else {
                        self.take_step(tick - WARM_UP_TICKS + 1).await;
                    }
                    tick += 1;
                }
                message = self.socket.next() => {
                    self.hear(&message.unwrap().unwrap().into_data(), &first_ticks);
                }
            }
        }
        self
    }

    async fn wait_in_lobby(&mut self, tick: u32) {
        if tick == TICKS_BETWEEN_LOBBY_PINGS {
            let request = StartRequest {
                seed: 0,
                fewest_players: SEATS as u8,
            };
            self.send(&[ToServer::Ready(Some(request))]).await;
        } else if tick.is_multiple_of(TICKS_BETWEEN_LOBBY_PINGS) {
            self.send(&[ToServer::Ping(0)]).await;
        }
        self.bytes = 0;
    }

    async fn take_step(&mut self, step: u32) {
        assert!(self.is_in_round, "a round did not start under load");
        let play = |input| ToServer::Play { round: 1, input };
        let mut messages = Vec::new();
        if self.dice.random_bool(SHARE_OF_STEPS_WITH_A_TURN) {
            let action = SeatAction::Up;
            messages.push(play(PlayerInput::Move { step, action }));
        }
        messages.push(play(PlayerInput::Reached(step)));
        if self.closed_step >= self.checked_step + STEPS_BETWEEN_CHECKSUMS {
            self.checked_step += STEPS_BETWEEN_CHECKSUMS;
            messages.push(play(PlayerInput::Checksum {
                step: self.checked_step,
                checksum: u64::MAX,
            }));
        }
        if step.is_multiple_of(STEPS_BETWEEN_PINGS) {
            messages.push(ToServer::Ping(0));
        }
        self.send(&messages).await;
    }

    fn hear(&mut self, frame: &[u8], first_ticks: &[Instant; SEATS]) {
        self.bytes += frame.len();
        for message in decode_frame(frame).unwrap() {
            match message {
                ToClient::Round(_) => self.is_in_round = true,
                ToClient::Closed(step) => self.closed_step = step,
                ToClient::Move(made) if usize::from(made.seat) != self.seat => {
                    let tick = WARM_UP_TICKS + made.step - 1;
                    let due = first_ticks[usize::from(made.seat)] + STEP * tick;
                    self.delays.push(due.elapsed());
                }
                ToClient::Void(_) | ToClient::Refused(_) => panic!("under load: {message:?}"),
                _ => {}
            }
        }
    }
}
