//! Tells the members what happens in a round: its moves, its closed steps and its result.

use std::time::Duration;

use super::Room;
use crate::net::protocol::{MemberId, RoundEnd, ToClient, VoidCause};

impl Room {
    /// Sends the moves that are due, and the last closed step if that is news. No move may be
    /// sent after its step has been closed.
    pub(super) fn pass_moves_on(&mut self, has_closed_steps: bool, now: Duration) {
        let Some(round) = &mut self.round else { return };
        for made in round.take_due_moves(has_closed_steps, now) {
            let (mover, _) = round.start.seats[usize::from(made.seat)];
            for (id, member) in &mut self.members {
                let Some(outbox) = &mut member.connection else {
                    continue;
                };
                // The mover has predicted their own move, and can hear of it later.
                if *id == mover {
                    outbox.send_later(&ToClient::Move(made));
                } else {
                    outbox.send(&ToClient::Move(made));
                }
            }
        }
        if has_closed_steps {
            let closed = round.closed;
            self.tell_all(&ToClient::Closed(closed));
        }
    }

    pub(super) fn tell_result(&mut self, result: Result<RoundEnd, VoidCause>) {
        self.tell_all(&result_message(result));
    }

    /// Tells a member who has just connected all that has happened in the round.
    pub(super) fn send_round_so_far(&mut self, id: MemberId, resumes_round: bool) {
        let Some(round) = &mut self.round else { return };
        let mut messages = Vec::new();
        if !resumes_round {
            if round.result.is_some() {
                if round.take_missed(id) {
                    self.tell(id, &ToClient::RoundMissed);
                }
                return;
            }
            messages.push(ToClient::Round(round.start.clone()));
        }
        for made in round.moves_passed_on() {
            messages.push(ToClient::Move(*made));
        }
        messages.push(ToClient::Closed(round.closed));
        if let Some(result) = round.result.clone() {
            messages.push(result_message(result));
        }
        for message in &messages {
            self.tell(id, message);
        }
    }
}

fn result_message(result: Result<RoundEnd, VoidCause>) -> ToClient {
    match result {
        Ok(end) => ToClient::Decided(end),
        Err(cause) => ToClient::Void(cause),
    }
}
