//! How many rooms a server holds: `cargo bench --no-default-features --bench rooms`, with 9,000 open
//! files. Each client here sends what a real one does, but runs no game. Arguments such as
//! `-- 1000x4 50x32` give other numbers of rooms and of players in each.

#[path = "common/server.rs"]
mod server;

use std::sync::Arc;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};
use server::Server;
use snake::internal::protocol::{
    Hello, MOST_MEMBERS, PROTOCOL, PlayerInput, RulesOffer, SEATS, STEPS_BETWEEN_CHECKSUMS,
    SeatAction, StartRequest, ToClient, ToServer, append, decode_frame,
};
use tokio::net::TcpStream;
use tokio::time::{Instant, interval_at, sleep_until};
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
/// Linux counts a process's time in hundredths of a second.
const TICKS_A_SECOND: f32 = 100.0;

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let mut loads = Vec::new();
    for argument in std::env::args() {
        if let Some((rooms, seats)) = argument.split_once('x')
            && let (Ok(rooms), Ok(seats)) = (rooms.parse(), seats.parse())
        {
            loads.push((rooms, seats));
        }
    }
    if loads.is_empty() {
        loads = vec![(10, SEATS), (750, SEATS), (1000, SEATS), (50, MOST_MEMBERS)];
    }
    for (rooms, seats) in loads {
        load(rooms, seats).await;
    }
}

/// Rooms of more than four play the arena.
async fn load(rooms: usize, seats: usize) {
    let server = Server::start();
    let mut clients = Vec::new();
    for number in 0..rooms * seats {
        clients.push(LoadClient::join(&server, number, seats).await);
    }
    let begin = Instant::now();
    let mut dice = SmallRng::seed_from_u64(0);
    let mut tasks = Vec::new();
    for _ in 0..rooms {
        let room_begins = begin + STEP.mul_f32(dice.random());
        let first_ticks = (0..seats).map(|_| room_begins + SPREAD_IN_A_ROOM.mul_f32(dice.random()));
        let first_ticks: Arc<[Instant]> = first_ticks.collect();
        for client in clients.drain(..seats) {
            tasks.push(tokio::spawn(client.play(first_ticks.clone())));
        }
    }
    sleep_until(begin + STEP * WARM_UP_TICKS).await;
    let busy_before = busy_seconds(&server);

    let mut turn_delays = Vec::new();
    let mut step_delays = Vec::new();
    let mut bytes = 0;
    let mut frames = 0;
    // The sockets stay open until all have finished, so that no departures are measured.
    let mut finished = Vec::new();
    for task in tasks {
        finished.push(task.await.unwrap());
    }
    let seconds = (STEP * STEPS).as_secs_f32();
    let cores = (busy_seconds(&server) - busy_before) / seconds;
    for client in finished {
        turn_delays.extend(client.turn_delays);
        step_delays.extend(client.step_delays);
        bytes += client.bytes;
        frames += client.frames_heard;
    }
    let players = (rooms * seats) as f32;
    println!("{rooms} rooms of {seats}:");
    println!("  a turn takes {}", describe(turn_delays));
    println!("  a closed step takes {}", describe(step_delays));
    println!(
        "  a player has {:.0} bytes a second, and {:.2} frames a step from the server",
        bytes as f32 / players / seconds,
        frames as f32 / players / STEPS as f32,
    );
    let memory = most_memory(&server);
    println!("  the server takes {memory} and {cores:.2} of a core");
}

fn describe(mut delays: Vec<Duration>) -> String {
    delays.sort();
    let median = delays[delays.len() / 2];
    let slowest = delays[delays.len() * 99 / 100];
    format!("a median of {median:.1?}, and {slowest:.1?} at the 99th percentile")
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
    turn_delays: Vec<Duration>,
    /// The same for each closed step, from when the last player of the room was due to take it.
    step_delays: Vec<Duration>,
    frames_heard: usize,
    /// Sent and received in the round, without the framing of WebSocket and TCP.
    bytes: usize,
}

impl LoadClient {
    async fn join(server: &Server, number: usize, seats: usize) -> Self {
        let address = format!("ws://{}/rooms/ROOM{}", server.address, number / seats);
        let small = WebSocketConfig::default().read_buffer_size(2048);
        let connecting = connect_async_with_config(address, Some(small), true);
        let mut client = Self {
            socket: connecting.await.unwrap().0,
            seat: number % seats,
            dice: SmallRng::seed_from_u64(number as u64),
            is_in_round: false,
            closed_step: 0,
            checked_step: 0,
            turn_delays: Vec::new(),
            step_delays: Vec::new(),
            frames_heard: 0,
            bytes: 0,
        };
        let hello = Hello {
            protocol: PROTOCOL,
            secret: number as u64,
            rules: Some(RulesOffer {
                text: String::new(),
                seats: seats as u8,
                is_arena: seats > SEATS,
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
    async fn play(mut self, first_ticks: Arc<[Instant]>) -> Self {
        let mut ticks = interval_at(first_ticks[self.seat], STEP);
        let mut tick = 0;
        while tick < WARM_UP_TICKS + STEPS {
            tokio::select! {
                _ = ticks.tick() => {
                    if tick < WARM_UP_TICKS {
                        self.wait_in_lobby(tick, first_ticks.len()).await;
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

    async fn wait_in_lobby(&mut self, tick: u32, seats: usize) {
        if tick == TICKS_BETWEEN_LOBBY_PINGS {
            let request = StartRequest {
                seed: 0,
                fewest_players: seats as u8,
            };
            self.send(&[ToServer::Ready(Some(request))]).await;
        } else if tick.is_multiple_of(TICKS_BETWEEN_LOBBY_PINGS) {
            self.send(&[ToServer::Ping(0)]).await;
        }
        self.bytes = 0;
        self.frames_heard = 0;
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

    fn hear(&mut self, frame: &[u8], first_ticks: &[Instant]) {
        self.frames_heard += 1;
        self.bytes += frame.len();
        for message in decode_frame(frame).unwrap() {
            match message {
                ToClient::Round(_) => self.is_in_round = true,
                ToClient::Closed(step) => {
                    self.closed_step = step;
                    let last = first_ticks.iter().max().unwrap();
                    self.step_delays.push(due_at(*last, step).elapsed());
                }
                ToClient::Move(made) if usize::from(made.seat) != self.seat => {
                    let due = due_at(first_ticks[usize::from(made.seat)], made.step);
                    self.turn_delays.push(due.elapsed());
                }
                ToClient::Void(_) | ToClient::Refused(_) => panic!("under load: {message:?}"),
                _ => {}
            }
        }
    }
}

fn due_at(first_tick: Instant, step: u32) -> Instant {
    first_tick + STEP * (WARM_UP_TICKS + step - 1)
}
