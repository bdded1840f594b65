//! What a client does with the server's messages.

use std::time::Duration;

use super::Client;
use crate::net::client::clock::ServerClock;
use crate::net::client::news::{News, news_of_members};
use crate::net::client::room_rules::RoomRules;
use crate::net::client::round::Round;
use crate::net::protocol::{
    MemberId, PlayerInput, Refusal, RoomView, RoundStart, ToClient, ToServer, VoidCause,
    decode_frame,
};

impl Client {
    pub(super) fn hear_frame(&mut self, frame: &[u8], now: Duration, news: &mut Vec<News>) {
        let Some(messages) = decode_frame(frame) else {
            return self.give_up_on_room(Refusal::UnknownMessage, news);
        };
        for message in messages {
            self.hear(message, now, news);
        }
    }

    fn hear(&mut self, message: ToClient, now: Duration, news: &mut Vec<News>) {
        match (message, &mut self.round) {
            (ToClient::OutOfDate(_), _) => self.give_up_on_room(Refusal::OutOfDate, news),
            (ToClient::Refused(refusal), _) => self.give_up_on_room(refusal, news),
            (
                ToClient::Welcome {
                    you,
                    clock_ms,
                    is_known,
                    resumes_round,
                },
                _,
            ) => {
                self.clock = ServerClock::default();
                self.clock.note(clock_ms, None, now);
                if !is_known && self.room.has_score() {
                    news.push(News::ScoreLost);
                }
                self.enter(you, resumes_round, news);
            }
            (ToClient::Room(room), _) => self.hear_room(room, news),
            (ToClient::Rules(offer), _) => {
                let rules = RoomRules::read(&offer.text);
                if self.rules.is_some() && self.rules != rules {
                    news.push(News::RulesChanged);
                }
                self.rules = rules;
                // If the server restarts, the next hello makes the room again with these rules.
                self.hello.rules = Some(offer);
            }
            (ToClient::Pong { clock_ms, pings }, _) => {
                let round_trip = self.connection.note_pong(now);
                self.clock.note(clock_ms, round_trip, now);
                self.pings = pings;
            }
            (ToClient::Round(start), _) => self.begin_round(start, news),
            (ToClient::RoundMissed, _) => news.push(News::RoundMissed),
            (ToClient::Void(cause), _) => self.drop_round(cause, news),
            (ToClient::Move(made), Some(round)) => round.hear_move(made),
            (ToClient::Closed(step), Some(round)) => round.hear_closed(step),
            (ToClient::Decided(end), Some(round)) => round.hear_end(end),
            (ToClient::Move(_) | ToClient::Closed(_) | ToClient::Decided(_), None) => {}
        }
    }

    fn enter(&mut self, you: MemberId, resumes_round: bool, news: &mut Vec<News>) {
        self.you = Some(you);
        // A server that has restarted numbers its members anew, so the old list says nothing.
        self.room = RoomView::default();
        news.push(News::Entered);
        match &mut self.round {
            Some(round) if resumes_round => round.resume(),
            _ => self.drop_round(VoidCause::Forgotten, news),
        }
    }

    fn hear_room(&mut self, mut room: RoomView, news: &mut Vec<News>) {
        // Whoever reads this is here, even if the server wrote it while their device stalled.
        for member in &mut room.members {
            member.is_present |= Some(member.id) == self.you;
        }
        let before = std::mem::replace(&mut self.room, room);
        news.push(News::RoomChanged);
        if !before.members.is_empty() {
            news.extend(news_of_members(&before, &self.room, self.you));
        }
    }

    fn begin_round(&mut self, start: RoundStart, news: &mut Vec<News>) {
        let Some(you) = self.you else { return };
        let has_seat = start.seats.iter().any(|(id, _)| *id == you);
        let round = start.number;
        self.round = Round::new(start, you);
        if self.round.is_some() {
            news.push(News::RoundBegan);
            return;
        }
        news.push(News::Void(VoidCause::UnplayableRules));
        if has_seat {
            let input = PlayerInput::CannotPlay;
            self.outbox.push(ToServer::Play { round, input });
        }
    }

    pub(super) fn drop_round(&mut self, cause: VoidCause, news: &mut Vec<News>) {
        if self.running_round().is_some() {
            self.round = None;
            news.push(News::Void(cause));
        }
    }

    fn give_up_on_room(&mut self, refusal: Refusal, news: &mut Vec<News>) {
        self.connection.close();
        news.push(News::Refused(refusal));
    }
}
