//! How a room starts its rounds, and keeps them going.

use std::time::Duration;

use super::Room;
use crate::net::protocol::{MemberId, Offence, PlayerInput, RoundStart, SeatAction, ToClient};
use crate::net::server::round::ServerRound;

/// Once a round has been called for, those who are not ready get this long.
const WAIT_FOR_THE_UNREADY: Duration = Duration::from_secs(10);
/// From a round's announcement to its first step: the countdown, and the way to the client.
const LEAD_IN: Duration = Duration::from_millis(1600);

impl Room {
    pub(super) fn running_round(&mut self) -> Option<&mut ServerRound> {
        self.round.as_mut().filter(|round| round.result.is_none())
    }

    /// A round that has been called for starts when all its players are ready, or after a wait.
    pub(super) fn start_round_if_due(&mut self, now: Duration) {
        let Some(seed) = self.seed_called_for() else {
            self.view.starts_at_ms = None;
            return;
        };
        let latest_ms = (now + WAIT_FOR_THE_UNREADY).as_millis() as u64;
        let starts_at_ms = *self.view.starts_at_ms.get_or_insert(latest_ms);
        let are_all_ready = self.view.seated().all(|player| player.is_ready);
        if are_all_ready || now.as_millis() as u64 >= starts_at_ms {
            self.start_round(seed, now);
        }
    }

    /// The seed of a member who is ready, may call for a round, and has enough people to play.
    fn seed_called_for(&self) -> Option<u64> {
        for (id, member) in &self.members {
            if let Some(request) = member.start_request
                && self.view.may_start(*id)
                && self.view.seated().count() >= request.fewest_players.max(1).into()
            {
                return Some(request.seed);
            }
        }
        None
    }

    fn start_round(&mut self, seed: u64, now: Duration) {
        let mut seats = Vec::new();
        let mut outfits = Vec::new();
        for player in self.view.seated() {
            seats.push((player.id, player.name.clone()));
            outfits.push(self.members[&player.id].outfit);
        }
        let last_number = self.round.as_ref().map_or(0, |round| round.start.number);
        let start = RoundStart {
            number: last_number + 1,
            first_step_at_ms: (now + LEAD_IN).as_millis() as u64,
            seed,
            rules: self.rules.text.clone(),
            is_arena: self.rules.is_arena,
            seats,
            outfits,
            rounds: self.view.rounds,
            wins: self.wins_by_seat(),
        };
        self.forget_readiness();
        self.view.players_may_start = true;
        self.send_view();
        self.tell_all(&ToClient::Round(start.clone()));
        self.round = Some(ServerRound::new(start, now));
    }

    pub(super) fn hear_player(
        &mut self,
        id: MemberId,
        round_number: u32,
        input: PlayerInput,
        now: Duration,
    ) -> Result<(), Offence> {
        let Some(round) = self.running_round() else {
            return Ok(());
        };
        if round.start.number != round_number {
            return Ok(());
        }
        let seat = round.seat_of(id).ok_or(Offence::NoSeat)?;
        round.hear(seat, input, now)?;
        self.advance_round(now);
        Ok(())
    }

    /// The snake of a member who has left for good gives up at once.
    pub(super) fn put_out_of_round(&mut self, id: MemberId, now: Duration) {
        if let Some(round) = self.running_round()
            && let Some(seat) = round.seat_of(id)
        {
            round.set_away(id, Some(now));
            round.add_move(seat, 0, SeatAction::GiveUp);
        }
    }

    /// Lets the round do what is due, and tells everyone what came of that.
    pub(super) fn advance_round(&mut self, now: Duration) {
        let is_deserted = self.view.present().next().is_none();
        let Some(round) = self.running_round() else {
            return;
        };
        if is_deserted {
            round.note_deserted(now);
        }
        let closed_before = round.closed;
        round.advance(now);
        let has_closed_steps = round.closed > closed_before;
        let result = round.result.clone();
        self.pass_moves_on(has_closed_steps, now);
        if let Some(result) = result {
            if let Ok(end) = &result {
                self.count_round(end);
            }
            self.send_view();
            self.tell_result(result);
        }
    }
}
