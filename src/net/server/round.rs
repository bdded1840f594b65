//! A round as the host sees it: who has a seat, and the turns that all have taken.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use crate::net::protocol::packet::Packet;
use crate::net::protocol::{MemberId, RoundStart, ToClient, Turn};

/// It bounds what is kept for those who come in late.
const MOST_STEPS: usize = 30_000;
/// No honest guest predicts so far, and with as many again that it predicts, GGRS still has room.
const MOST_TURNS_AHEAD: usize = 60;
/// For a guest who is heard from, but takes no step.
const PATIENCE: Duration = Duration::from_secs(8);

pub(super) struct Round {
    pub start: RoundStart,
    pub epoch: u32,
    seats: Vec<Seat>,
    steps: Vec<Turn>,
    /// Each `Out`, with how long `steps` was by then.
    outs: Vec<(usize, ToClient)>,
    last_progress: Instant,
}

#[derive(Default)]
struct Seat {
    ahead: VecDeque<Turn>,
    is_out: bool,
    end: Option<End>,
}

/// The winner, and the checksum.
pub(super) type End = (Option<u8>, u64);

impl Round {
    pub fn new(start: RoundStart) -> Self {
        let seats = start.seats.iter().map(|_| Seat::default()).collect();
        Self {
            epoch: start.epoch,
            start,
            seats,
            steps: Vec::new(),
            outs: Vec::new(),
            last_progress: Instant::now(),
        }
    }

    /// Of a member who is still in.
    pub fn seat_of(&self, member: MemberId) -> Option<usize> {
        self.start
            .seats
            .iter()
            .position(|(id, _)| *id == member)
            .filter(|seat| !self.seats[*seat].is_out)
    }

    fn seats_in(&self) -> impl Iterator<Item = &Seat> {
        self.seats.iter().filter(|seat| !seat.is_out)
    }

    /// Until then some are still shaking hands.
    pub fn have_all_begun(&self) -> bool {
        self.steps_in_epoch() > 0
    }

    fn steps_in_epoch(&self) -> usize {
        let before = self.outs.last().map_or(0, |(length, _)| *length);
        (self.steps.len() - before) / self.seats.len()
    }

    pub fn check_play(
        &self,
        seat: usize,
        turns: &[Turn],
        packets: &[(u8, Packet)],
    ) -> Result<(), &'static str> {
        let ahead = self.seats[seat].ahead.len() + turns.len();
        if turns.iter().any(|turn| *turn > 4) || ahead > MOST_TURNS_AHEAD {
            return Err("it sent turns that cannot be");
        }
        let turns_in_epoch = self.steps_in_epoch() + ahead;
        packets
            .iter()
            .try_for_each(|(to, packet)| match usize::from(*to) {
                to if to == seat || to >= self.seats.len() => {
                    Err("it sent a packet to no other seat")
                }
                _ if !packet.is_possible_after(turns_in_epoch) => {
                    Err("it sent a packet that cannot be")
                }
                _ => Ok(()),
            })
    }

    /// Returns the steps that these turns complete, if any.
    pub fn take_turns(&mut self, seat: usize, turns: Vec<Turn>) -> Option<ToClient> {
        self.seats[seat].ahead.extend(turns);
        let before = self.steps.len();
        while self.seats_in().all(|seat| !seat.ahead.is_empty()) {
            let step = self
                .seats
                .iter_mut()
                .map(|seat| seat.ahead.pop_front().unwrap_or(0));
            self.steps.extend(step);
            self.last_progress = Instant::now();
        }
        (self.steps.len() > before).then(|| ToClient::Steps(self.steps[before..].into()))
    }

    /// Whatever the others have sent beyond the last whole step, they send again.
    pub fn put_out(&mut self, seat: usize, epoch: u32) -> ToClient {
        self.seats.iter_mut().for_each(|seat| seat.ahead.clear());
        (self.seats[seat].is_out, self.epoch, self.last_progress) = (true, epoch, Instant::now());
        let out = ToClient::Out {
            epoch,
            seat: seat as u8,
        };
        self.outs.push((self.steps.len(), out.clone()));
        out
    }

    pub fn finish(&mut self, seat: usize, end: End) {
        self.seats[seat].end.get_or_insert(end);
    }

    pub fn has_finished(&self, seat: usize) -> bool {
        self.seats[seat].end.is_some()
    }

    /// Whether the others have waited too long for this seat.
    pub fn is_holding_up(&self, seat: usize) -> bool {
        let is_idle = |seat: &Seat| seat.ahead.is_empty() && seat.end.is_none();
        self.last_progress.elapsed() > PATIENCE
            && is_idle(&self.seats[seat])
            && !self.seats_in().all(is_idle)
    }

    /// Its winner, or why it is void.
    pub fn outcome(&self) -> Option<Result<Option<u8>, &'static str>> {
        let ends: Vec<End> = self.seats_in().filter_map(|seat| seat.end).collect();
        match ends.first() {
            Some(first) if ends.iter().any(|end| end != first) => Some(Err(DIFFERENT_GAMES)),
            Some(first) if ends.len() == self.seats_in().count() => Some(Ok(first.0)),
            _ if self.seats_in().count() == 0 => Some(Err("all its players have left")),
            _ if self.steps.len() >= MOST_STEPS * self.seats.len() => {
                Some(Err("it has lasted 30,000 steps"))
            }
            _ if self.last_progress.elapsed() > 2 * PATIENCE => {
                Some(Err("its players could not reach each other"))
            }
            _ => None,
        }
    }

    /// All that someone who comes in now has missed.
    pub fn history(&self) -> Vec<ToClient> {
        let (mut messages, mut from) = (vec![ToClient::Round(self.start.clone())], 0);
        let steps = |range: std::ops::Range<usize>| {
            self.steps[range]
                .chunks(4096 * self.seats.len())
                .map(|steps| ToClient::Steps(steps.into()))
        };
        for (until, out) in &self.outs {
            messages
                .extend(steps(std::mem::replace(&mut from, *until)..*until).chain([out.clone()]));
        }
        messages.extend(steps(from..self.steps.len()));
        messages
    }
}

pub(super) const DIFFERENT_GAMES: &str =
    "the players' games have come to differ; they may have different releases of Snake";
