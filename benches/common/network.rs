//! A proxy on loopback that makes the way to a server slow, or cuts it.

use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::thread::{sleep, spawn};
use std::time::{Duration, Instant};

use bevy_rand::prelude::WyRand;
use rand::{RngExt, SeedableRng};

use super::server::Server;

/// A proxy carries one connection.
pub struct Proxy {
    pub address: String,
    /// Once this is set, everything is swallowed and neither end is told.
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
        let far = TcpStream::connect(&server.address).unwrap();
        let is_cut = proxy.is_cut.clone();
        let delays_ms = (round_trip_ms - jitter_ms) / 2..=(round_trip_ms + jitter_ms) / 2;
        spawn(move || {
            let (near, _) = listener.accept().unwrap();
            carry(&near, &far, delays_ms.clone(), is_cut.clone());
            carry(&far, &near, delays_ms, is_cut);
        });
        proxy
    }
}

/// One thread reads, and another writes each chunk when it is due.
fn carry(
    from: &TcpStream,
    to: &TcpStream,
    delays_ms: RangeInclusive<u64>,
    is_cut: Arc<AtomicBool>,
) {
    let mut from = from.try_clone().unwrap();
    let mut to = to.try_clone().unwrap();
    to.set_nodelay(true).unwrap();
    let (sender, chunks) = mpsc::channel();
    // Each connection has delays of its own, as the players of a room do.
    let mut dice = WyRand::seed_from_u64(from.local_addr().unwrap().port().into());
    spawn(move || {
        let mut chunk = [0; 4096];
        while let Ok(count @ 1..) = from.read(&mut chunk) {
            let delay = Duration::from_millis(dice.random_range(delays_ms.clone()));
            let due = Instant::now() + delay;
            if sender.send((due, chunk[..count].to_vec())).is_err() {
                break;
            }
        }
    });
    spawn(move || {
        for (due, chunk) in chunks {
            sleep(due.saturating_duration_since(Instant::now()));
            if !is_cut.load(Ordering::Relaxed) && to.write_all(&chunk).is_err() {
                return;
            }
        }
        if !is_cut.load(Ordering::Relaxed) {
            // This fails only if the other end has closed already.
            let _ = to.shutdown(Shutdown::Write);
        }
    });
}
