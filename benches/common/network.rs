//! A proxy on loopback that makes the way to a host slow, or cuts it.

use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::thread::{sleep, spawn};
use std::time::{Duration, Instant};

use bevy_rand::prelude::WyRand;
use rand::{RngExt, SeedableRng};

use super::server::Server;

/// It carries one connection.
pub struct Proxy {
    pub address: String,
    /// From then on all is swallowed, and neither end is told.
    pub is_cut: Arc<AtomicBool>,
}

impl Proxy {
    /// Each way takes half the round trip, give or take half the jitter, and keeps its order.
    pub fn to(server: &Server, round_trip_ms: u64, jitter_ms: u64) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let proxy = Self {
            address: listener.local_addr().unwrap().to_string(),
            is_cut: Arc::default(),
        };
        let (far, is_cut) = (
            TcpStream::connect(&server.address).unwrap(),
            proxy.is_cut.clone(),
        );
        let delays = (round_trip_ms / 2 - jitter_ms / 2)..=(round_trip_ms / 2 + jitter_ms / 2);
        spawn(move || {
            let (near, _) = listener.accept().unwrap();
            for (mut from, mut to) in [
                (near.try_clone().unwrap(), far.try_clone().unwrap()),
                (far, near),
            ] {
                let ((sender, chunks), delays, is_cut) =
                    (mpsc::channel(), delays.clone(), is_cut.clone());
                to.set_nodelay(true).unwrap();
                spawn(move || {
                    let (mut dice, mut chunk) = (WyRand::seed_from_u64(1), [0; 4096]);
                    while let Ok(count @ 1..) = from.read(&mut chunk) {
                        let due = Instant::now()
                            + Duration::from_millis(dice.random_range(delays.clone()));
                        let _ = sender.send((due, chunk[..count].to_vec()));
                    }
                });
                spawn(move || {
                    for (due, chunk) in chunks.iter().filter(|_| !is_cut.load(Ordering::Relaxed)) {
                        sleep(due.saturating_duration_since(Instant::now()));
                        let _ = to.write_all(&chunk);
                    }
                    let _ = to.shutdown(Shutdown::Write);
                });
            }
        });
        proxy
    }
}
