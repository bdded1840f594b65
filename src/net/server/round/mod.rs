//! A round as the server sees it. The server runs no game: it gives each move its step, closes steps,
//! and compares what the players say came of them.

mod result;

use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

use crate::net::protocol::{
    MOST_STEPS_AHEAD, MemberId, Offence, PlayerInput, RoundEnd, RoundStart,
    STEPS_BETWEEN_CHECKSUMS, SeatAction, SeatMove, VoidCause,
};

/// A step closes this long after the first player has reached it, whoever is still missing.
const LONGEST_WAIT_FOR_A_STEP: Duration = Duration::from_millis(300);
/// In the arena, moves wait this long for others to go out with, unless their step closes sooner.
/// Sent one by one, they would cost a write for each pair of players.
const TIME_TO_GATHER_MOVES: Duration = Duration::from_millis(30);
/// A player who is away from a match for longer than this is out of the round.
const TIME_TO_RETURN: Duration = Duration::from_secs(10);
/// In the arena, the snake of a player who is away leaves the board after this, until they are back.
const TIME_TO_RETURN_TO_ARENA: Duration = Duration::from_secs(3);

pub(super) struct ServerRound {
    pub start: RoundStart,
    /// Every move so far, for those who come in late or come back.
    moves: Vec<SeatMove>,
    /// How many of those have been passed on.
    passed_on: usize,
    /// Since when the rest have been waiting.
    gathering_since: Option<Duration>,
    /// The last step that takes no more moves.
    pub closed: u32,
    /// How the round has ended, once it has.
    pub result: Option<Result<RoundEnd, VoidCause>>,
    seats: Vec<RoundSeat>,
    /// Steps that someone has reached, in order, each with the time at which it closes at the latest.
    deadlines: VecDeque<(u32, Duration)>,
    /// The first checksum that was given for each step.
    checksums: BTreeMap<u32, u64>,
    games_differ: bool,
    is_unplayable: bool,
    /// The first end that a player has come to, and when.
    first_end: Option<(RoundEnd, Duration)>,
    last_closed_at: Duration,
}

#[derive(Default)]
struct RoundSeat {
    reached: u32,
    last_move_step: u32,
    is_dead: bool,
    has_given_up: bool,
    has_finished: bool,
    away_since: Option<Duration>,
}

impl RoundSeat {
    /// Whether a turn may still come from this seat, so that a step should wait for it.
    fn is_steering(&self) -> bool {
        self.away_since.is_none() && !self.is_dead && !self.has_given_up
    }
}

impl ServerRound {
    pub fn new(start: RoundStart, now: Duration) -> Self {
        Self {
            seats: start.seats.iter().map(|_| RoundSeat::default()).collect(),
            start,
            moves: Vec::new(),
            passed_on: 0,
            gathering_since: None,
            closed: 0,
            result: None,
            deadlines: VecDeque::new(),
            checksums: BTreeMap::new(),
            games_differ: false,
            is_unplayable: false,
            first_end: None,
            last_closed_at: now,
        }
    }

    pub fn seat_of(&self, member: MemberId) -> Option<usize> {
        self.start.seats.iter().position(|(id, _)| *id == member)
    }

    /// Whether a member had a seat, and has not seen the end. They are told of that only once.
    pub fn take_missed(&mut self, member: MemberId) -> bool {
        let Some(seat) = self.seat_of(member) else {
            return false;
        };
        !std::mem::replace(&mut self.seats[seat].has_finished, true)
    }

    /// Notes since when a member has been away or, with `None`, that they are back.
    pub fn set_away(&mut self, member: MemberId, since: Option<Duration>) {
        if let Some(seat) = self.seat_of(member) {
            self.seats[seat].away_since = since;
        }
    }

    pub fn hear(&mut self, seat: usize, input: PlayerInput, now: Duration) -> Result<(), Offence> {
        match input {
            PlayerInput::Move { step, action } => {
                self.check_step(step.max(self.seats[seat].last_move_step))?;
                self.add_move(seat, step, action);
            }
            PlayerInput::Reached(step) => {
                self.check_step(step)?;
                self.note_reached(seat, step, now);
            }
            PlayerInput::Died => self.seats[seat].is_dead = true,
            PlayerInput::Checksum { step, checksum } => {
                if step > self.closed || !step.is_multiple_of(STEPS_BETWEEN_CHECKSUMS) {
                    return Err(Offence::ImpossibleStep);
                }
                let first = *self.checksums.entry(step).or_insert(checksum);
                self.games_differ |= checksum != first;
            }
            PlayerInput::Finished(end) => {
                let (first, _) = self.first_end.get_or_insert_with(|| (end.clone(), now));
                self.games_differ |= end != *first;
                self.seats[seat].has_finished = true;
            }
            PlayerInput::CannotPlay => self.is_unplayable = true,
        }
        Ok(())
    }

    fn check_step(&self, step: u32) -> Result<(), Offence> {
        if step > self.closed + MOST_STEPS_AHEAD {
            return Err(Offence::ImpossibleStep);
        }
        Ok(())
    }

    /// A move that is late for its step takes the next open one, so that no turn is lost.
    pub fn add_move(&mut self, seat: usize, asked_step: u32, action: SeatAction) {
        let player = &mut self.seats[seat];
        if player.has_given_up && !self.start.is_arena {
            return;
        }
        let first_open = self.closed.max(player.last_move_step) + 1;
        let step = asked_step.max(first_open);
        player.last_move_step = step;
        match action {
            SeatAction::GiveUp => player.has_given_up = true,
            SeatAction::ComeBack => player.has_given_up = false,
            _ => {}
        }
        let seat = seat as u8;
        self.moves.push(SeatMove { step, seat, action });
    }

    pub fn moves_passed_on(&self) -> &[SeatMove] {
        &self.moves[..self.passed_on]
    }

    /// The moves that are to be passed on now. In a match that is every move, at once.
    pub fn take_due_moves(&mut self, has_closed_steps: bool, now: Duration) -> Vec<SeatMove> {
        if self.passed_on == self.moves.len() {
            return Vec::new();
        }
        let since = *self.gathering_since.get_or_insert(now);
        if self.start.is_arena && !has_closed_steps && now < since + TIME_TO_GATHER_MOVES {
            return Vec::new();
        }
        let due = self.moves[self.passed_on..].to_vec();
        self.passed_on = self.moves.len();
        self.gathering_since = None;
        due
    }

    /// An arena that nobody is left to wait in keeps, for whoever comes back to it.
    pub fn note_deserted(&mut self, now: Duration) {
        if self.start.is_arena {
            self.last_closed_at = now;
        }
    }

    fn note_reached(&mut self, seat: usize, step: u32, now: Duration) {
        if step > self.furthest_reached() {
            self.deadlines
                .push_back((step, now + LONGEST_WAIT_FOR_A_STEP));
        }
        let player = &mut self.seats[seat];
        player.reached = player.reached.max(step);
    }

    fn furthest_reached(&self) -> u32 {
        let reached = self.seats.iter().map(|seat| seat.reached);
        reached.max().unwrap_or(0)
    }

    /// Does all that is due by now, which may add moves, close steps and give the result.
    pub fn advance(&mut self, now: Duration) {
        self.put_out_the_absent(now);
        self.close_steps(now);
        self.result = self.judge(now);
        if self.start.is_arena && self.result.is_some() {
            // Those who are here see the end in a moment, and so have not missed it.
            for seat in &mut self.seats {
                seat.has_finished |= seat.away_since.is_none();
            }
        }
    }

    fn put_out_the_absent(&mut self, now: Duration) {
        let time_to_return = if self.start.is_arena {
            TIME_TO_RETURN_TO_ARENA
        } else {
            TIME_TO_RETURN
        };
        for seat in 0..self.seats.len() {
            let player = &self.seats[seat];
            let is_overdue = player
                .away_since
                .is_some_and(|since| now > since + time_to_return);
            if is_overdue && !player.has_given_up {
                self.add_move(seat, 0, SeatAction::GiveUp);
            }
        }
    }

    /// Closes the steps that everyone who steers has reached, and those that have waited too long.
    fn close_steps(&mut self, now: Duration) {
        let steering = self.seats.iter().filter(|seat| seat.is_steering());
        let slowest = steering.map(|seat| seat.reached).min();
        let mut last = slowest.unwrap_or(self.furthest_reached());
        while let Some(&(step, deadline)) = self.deadlines.front() {
            if step > last && now < deadline {
                break;
            }
            last = last.max(step);
            self.deadlines.pop_front();
        }
        if last > self.closed {
            self.closed = last;
            self.last_closed_at = now;
        }
    }
}
