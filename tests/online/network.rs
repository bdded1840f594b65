//! The real server's rooms behind a network in memory, whose time passes only when a test says so.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use bevy_rand::prelude::WyRand;
use rand::{RngExt, SeedableRng};
use snake::internal::client::{Loss, OpenSocket, Socket};
use snake::internal::protocol::{Refusal, ToClient, encode};
use snake::internal::server::{KEEP_TIME_EVERY, Membership, Rooms};

#[derive(Clone)]
pub struct Network(Arc<Mutex<State>>);

struct State {
    now: Duration,
    /// `None` while the server is down.
    rooms: Option<Rooms>,
    server_started_at: Duration,
    time_kept_at: Duration,
    wires: Vec<Arc<Mutex<Wire>>>,
    dice: WyRand,
}

/// The way between one device and the server.
#[derive(Default)]
pub struct Route {
    pub round_trip_ms: u64,
    pub jitter_ms: u64,
    /// Nothing gets through meanwhile, and neither end is told.
    pub is_cut: bool,
    /// How many frames the server has sent this way.
    pub frames_sent: usize,
}

/// One connection.
#[derive(Default)]
struct Wire {
    route: Arc<Mutex<Route>>,
    code: String,
    /// An error stands for the end of the connection.
    up: Lane,
    down: Lane,
    membership: Option<Membership>,
    has_ended: bool,
}

/// One direction of a connection, which keeps its frames in order.
#[derive(Default)]
struct Lane {
    sent: Vec<Result<Vec<u8>, Loss>>,
    under_way: VecDeque<(Duration, Result<Vec<u8>, Loss>)>,
    arrived: VecDeque<Result<Vec<u8>, Loss>>,
}

struct WireEnd(Arc<Mutex<Wire>>);

impl Network {
    pub fn start() -> Self {
        Self(Arc::new(Mutex::new(State {
            now: Duration::ZERO,
            rooms: Some(Rooms::default()),
            server_started_at: Duration::ZERO,
            time_kept_at: Duration::ZERO,
            wires: Vec::new(),
            dice: WyRand::seed_from_u64(1),
        })))
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap()
    }

    pub fn opener(&self, route: Arc<Mutex<Route>>) -> OpenSocket {
        let network = self.clone();
        Arc::new(move |address| {
            let (_, code) = address.rsplit_once("/rooms/").unwrap();
            let wire = Arc::new(Mutex::new(Wire {
                route: route.clone(),
                code: code.into(),
                ..Wire::default()
            }));
            network.state().wires.push(wire.clone());
            Box::new(WireEnd(wire))
        })
    }

    /// Stops the server, or starts a new one that remembers nothing.
    pub fn set_server_running(&self, is_running: bool) {
        let mut state = self.state();
        state.rooms = is_running.then(Rooms::default);
        state.server_started_at = state.now;
    }

    /// How many clients are connected to each room.
    pub fn connection_counts(&self) -> Vec<usize> {
        self.state().rooms.as_ref().unwrap().connection_counts()
    }

    pub fn pass(&self, time: Duration) {
        let state = &mut *self.state();
        state.now += time;
        let server_time = state.now - state.server_started_at;
        for wire in &state.wires {
            let wire = &mut *wire.lock().unwrap();
            let route = wire.route.lock().unwrap();
            wire.up.carry(&route, state.now, &mut state.dice);
            drop(route);
            match &state.rooms {
                Some(rooms) => wire.serve(rooms, server_time),
                None => wire.end(),
            }
        }
        if let Some(rooms) = &state.rooms
            && state.now >= state.time_kept_at + KEEP_TIME_EVERY
        {
            rooms.keep_time(server_time);
            state.time_kept_at = state.now;
        }
        for wire in &state.wires {
            let wire = &mut *wire.lock().unwrap();
            wire.collect_frames();
            let route = wire.route.lock().unwrap();
            wire.down.carry(&route, state.now, &mut state.dice);
        }
    }
}

impl Lane {
    /// Each way takes half the round trip, give or take half the jitter.
    fn carry(&mut self, route: &Route, now: Duration, dice: &mut WyRand) {
        for frame in self.sent.drain(..) {
            let least_ms = (route.round_trip_ms - route.jitter_ms) / 2;
            let delay_ms = least_ms + dice.random_range(0..=route.jitter_ms);
            let due = now + Duration::from_millis(delay_ms);
            self.under_way.push_back((due, frame));
        }
        while !route.is_cut
            && let Some((_, frame)) = self.under_way.pop_front_if(|(due, _)| *due <= now)
        {
            self.arrived.push_back(frame);
        }
    }
}

impl Wire {
    fn serve(&mut self, rooms: &Rooms, now: Duration) {
        while !self.has_ended
            && let Some(arrival) = self.up.arrived.pop_front()
        {
            let Ok(frame) = arrival else {
                return self.end();
            };
            let served = match &mut self.membership {
                Some(membership) => membership
                    .hear(&frame, now)
                    .map_err(|offence| ToClient::Refused(Refusal::Dropped(offence))),
                None => match rooms.admit(&self.code, &frame, now) {
                    Ok(membership) => {
                        self.membership = Some(membership);
                        Ok(())
                    }
                    Err(refusal) => Err(refusal),
                },
            };
            if let Err(last_message) = served {
                self.down.sent.push(Ok(encode(&last_message)));
                self.end();
            }
        }
    }

    fn collect_frames(&mut self) {
        let Some(membership) = &mut self.membership else {
            return;
        };
        while let Ok(frame) = membership.frames.try_recv() {
            self.down.sent.push(Ok(frame));
            self.route.lock().unwrap().frames_sent += 1;
        }
        if membership.frames.is_closed() {
            self.end();
        }
    }

    fn end(&mut self) {
        if !self.has_ended {
            self.has_ended = true;
            self.membership = None;
            self.down.sent.push(Err(Loss::Closed));
        }
    }
}

impl Socket for WireEnd {
    fn send(&mut self, frame: Vec<u8>) {
        self.0.lock().unwrap().up.sent.push(Ok(frame));
    }

    fn receive(&mut self) -> Option<Result<Vec<u8>, Loss>> {
        self.0.lock().unwrap().down.arrived.pop_front()
    }
}

impl Drop for WireEnd {
    fn drop(&mut self) {
        self.0.lock().unwrap().up.sent.push(Err(Loss::Closed));
    }
}
