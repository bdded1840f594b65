//! How members come into a room, go away, come back and leave.

use std::time::Duration;

use tokio::sync::mpsc::Sender;

use super::Room;
use crate::net::protocol::{
    FormerPlace, Hello, Hosting, MOST_MEMBERS, MemberId, MemberView, Outfit, Refusal, ToClient,
};
use crate::net::server::member::{ConnectionId, Member, Outbox};
use crate::net::server::names::distinct_name;

/// A client is heard at least twice a second. After this silence no step waits for it.
const SILENCE_UNTIL_QUIET: Duration = Duration::from_millis(1500);
/// After this silence its member is away. A slow device may well stall for a second or two.
const SILENCE_UNTIL_AWAY: Duration = Duration::from_secs(5);
/// After this silence its connection is closed, though the member can still come back.
const SILENCE_UNTIL_CLOSED: Duration = Duration::from_secs(600);
/// For this long after it has started, a server believes what clients say of their former places.
const TIME_TO_REGATHER: Duration = Duration::from_secs(300);

impl Room {
    /// Lets a client in, as the member that it was before if its secret is known.
    pub fn admit(
        &mut self,
        hello: &Hello,
        frames: Sender<Vec<u8>>,
        now: Duration,
    ) -> Result<(MemberId, ConnectionId), Refusal> {
        if hello.version != self.version {
            return Err(Refusal::OtherRelease);
        }
        let returning = self.member_claimed_by(hello, now);
        let id = match returning {
            Some(id) => id,
            None => self.add_member(hello, now)?,
        };
        if self.members[&id].window != hello.window {
            self.tell(id, &ToClient::Refused(Refusal::OpenedElsewhere));
            self.flush();
        }
        self.last_connection_id += 1;
        if let Some(member) = self.members.get_mut(&id) {
            member.window = hello.window;
            member.outfit = hello.outfit;
            member.connection = Some(Outbox::new(self.last_connection_id, frames));
        }
        self.note_heard(id, now);

        let last_round = self.round.as_ref().map(|round| round.start.number);
        let resumes_round =
            returning.is_some() && last_round.is_some() && hello.unfinished_round == last_round;
        let welcome = ToClient::Welcome {
            you: id,
            clock_ms: now.as_millis() as u64,
            is_known: returning.is_some(),
            resumes_round,
        };
        self.tell(id, &welcome);
        self.tell(id, &ToClient::Rules(self.rules.clone()));
        self.tell(id, &ToClient::Room(self.view.clone()));
        self.send_round_so_far(id, resumes_round);
        self.flush();
        Ok((id, self.last_connection_id))
    }

    /// Two windows on one device share a secret and are still two members. So a secret alone claims
    /// only a member who has gone quiet.
    fn member_claimed_by(&self, hello: &Hello, now: Duration) -> Option<MemberId> {
        let mut claimable = Vec::new();
        for shown in &self.view.members {
            let member = &self.members[&shown.id];
            if member.secret != hello.secret {
                continue;
            }
            if member.window == hello.window {
                return Some(shown.id);
            }
            if !shown.is_present || now > member.last_heard + SILENCE_UNTIL_QUIET {
                claimable.push(shown.id);
            }
        }
        let by_last_heard = |id: &MemberId| self.members[id].last_heard;
        claimable.into_iter().max_by_key(by_last_heard)
    }

    /// A new member joins the back of the queue.
    fn add_member(&mut self, hello: &Hello, now: Duration) -> Result<MemberId, Refusal> {
        let former_place = if now < TIME_TO_REGATHER {
            hello.former_place
        } else {
            None
        };
        if self.view.hosting.is_closed && former_place.is_none() {
            return Err(Refusal::RoomClosed);
        }
        // After a restart, a host may find all 32 of their players back before them.
        let is_returning_host = former_place.is_some() && hello.hosting.only_hosts;
        self.make_space(is_returning_host, now)?;
        self.last_member_id += 1;
        let id = self.last_member_id;
        let member = Member {
            secret: hello.secret,
            window: hello.window,
            outfit: hello.outfit,
            connection: None,
            last_heard: now,
            formerly_ahead: former_place.map(|place| place.ahead),
            ping_ms: 0,
            start_request: None,
        };
        self.members.insert(id, member);
        let seniority = match former_place {
            Some(place) => place.seniors.into(),
            None => MOST_MEMBERS as u32 + id,
        };
        let shown = MemberView {
            id,
            seniority,
            ..MemberView::default()
        };
        let place = former_place.and_then(|place| self.place_in_queue(place));
        let back = self.view.members.len();
        self.view.members.insert(place.unwrap_or(back), shown);
        self.rename(id, &hello.name, &hello.default_name);
        self.set_hosting(id, hello.hosting);
        Ok(id)
    }

    /// A full room forgets the player who has been away longest.
    fn make_space(&mut self, is_for_host: bool, now: Duration) -> Result<(), Refusal> {
        let has_host = is_for_host || self.view.hosting.only_hosts;
        if self.members.len() < MOST_MEMBERS + usize::from(has_host) {
            return Ok(());
        }
        let away = self.view.players().filter(|shown| !shown.is_present);
        let longest_away = away.min_by_key(|shown| self.members[&shown.id].last_heard);
        self.remove(longest_away.ok_or(Refusal::RoomFull)?.id, now);
        Ok(())
    }

    /// Someone who is back after a restart goes before the first member who was not ahead of them.
    fn place_in_queue(&self, former: FormerPlace) -> Option<usize> {
        self.view.members.iter().position(|shown| {
            let ahead = self.members[&shown.id].formerly_ahead;
            ahead.is_none_or(|ahead| ahead > former.ahead)
        })
    }

    pub(super) fn rename(&mut self, id: MemberId, asked: &str, default_name: &str) {
        let others = self.view.members.iter().filter(|shown| shown.id != id);
        let taken: Vec<&str> = others.map(|shown| shown.name.as_str()).collect();
        let name = distinct_name(asked, default_name, &taken);
        if let Some(shown) = self.member_view(id) {
            shown.name = name;
        }
    }

    pub(super) fn dress(&mut self, id: MemberId, outfit: Outfit) {
        if let Some(member) = self.members.get_mut(&id) {
            member.outfit = outfit;
        }
    }

    /// Forgets a member, with their name, their place in the queue and their wins.
    pub fn remove(&mut self, id: MemberId, now: Duration) {
        // The next founder has not chosen to host, or to close the room.
        self.set_hosting(id, Hosting::default());
        self.members.remove(&id);
        self.view.members.retain(|shown| shown.id != id);
        self.put_out_of_round(id, now);
    }

    /// Whether this connection still speaks for the member.
    pub fn is_connected(&self, id: MemberId, connection: ConnectionId) -> bool {
        let member = self.members.get(&id);
        let outbox = member.and_then(|member| member.connection.as_ref());
        outbox.is_some_and(|outbox| outbox.id == connection)
    }

    /// The member stays in the room, as away.
    pub fn disconnect(&mut self, id: MemberId) {
        if let Some(member) = self.members.get_mut(&id) {
            member.connection = None;
        }
        self.mark_away(id);
    }

    pub fn connection_count(&self) -> usize {
        let members = self.members.values();
        members.filter(|member| member.connection.is_some()).count()
    }

    /// When any member was last heard, or `None` if all have left for good.
    pub fn last_heard(&self) -> Option<Duration> {
        self.members.values().map(|member| member.last_heard).max()
    }

    /// Ends every connection, for a room that is being closed.
    pub fn close(&mut self) {
        self.members.clear();
        self.view.members.clear();
    }

    pub(super) fn note_heard(&mut self, id: MemberId, now: Duration) {
        if let Some(member) = self.members.get_mut(&id) {
            member.last_heard = now;
        }
        if let Some(shown) = self.member_view(id) {
            shown.is_present = true;
        }
        if let Some(round) = &mut self.round {
            round.set_away(id, None);
        }
    }

    pub(super) fn notice_silence(&mut self, now: Duration) {
        for place in 0..self.view.members.len() {
            let id = self.view.members[place].id;
            let member = &self.members[&id];
            let silence = now.saturating_sub(member.last_heard);
            let outbox = member.connection.as_ref();
            let has_overflowed = outbox.is_some_and(|outbox| outbox.has_overflowed);
            if has_overflowed || silence > SILENCE_UNTIL_CLOSED {
                self.disconnect(id);
            } else if silence > SILENCE_UNTIL_AWAY {
                self.mark_away(id);
            } else if silence > SILENCE_UNTIL_QUIET {
                self.stop_waiting_for(id);
            }
        }
    }

    fn mark_away(&mut self, id: MemberId) {
        self.set_ready(id, None);
        if let Some(shown) = self.member_view(id) {
            shown.is_present = false;
        }
        self.stop_waiting_for(id);
    }

    fn stop_waiting_for(&mut self, id: MemberId) {
        if let Some(round) = &mut self.round
            && let Some(member) = self.members.get(&id)
        {
            round.set_away(id, Some(member.last_heard));
        }
    }

    pub(super) fn member_view(&mut self, id: MemberId) -> Option<&mut MemberView> {
        self.view.members.iter_mut().find(|shown| shown.id == id)
    }
}
