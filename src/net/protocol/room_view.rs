//! A room as its members see it.

use serde::{Deserialize, Serialize};

/// A server that has restarted puts a room's members back in their order by this.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct FormerPlace {
    /// How many members had come earlier.
    pub seniors: u8,
    /// How many were ahead in the queue.
    pub ahead: u8,
}

/// What the founder has decided about the room.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Hosting {
    /// The founder has no snake, and nobody else picks the rules or starts a round.
    pub only_hosts: bool,
    /// Nobody new comes in. Members who are away can still come back.
    pub is_closed: bool,
}

/// Counts a room's members in the order in which they first came.
pub type MemberId = u32;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RoomView {
    /// In the order of the queue: the first who are present have the seats.
    pub members: Vec<MemberView>,
    pub seats: u8,
    pub is_arena: bool,
    pub hosting: Hosting,
    /// Only the maker can call for the first round by a set of rules. After it, any player can,
    /// unless the room has a host.
    pub players_may_start: bool,
    /// When the next round starts without those who are not ready.
    pub starts_at_ms: Option<u64>,
    /// How many rounds of this match have been played.
    pub rounds: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct MemberView {
    pub id: MemberId,
    /// It is lower for those who came earlier, also if that was before the server restarted.
    pub seniority: u32,
    pub name: String,
    pub is_present: bool,
    pub is_ready: bool,
    /// The rounds won in this match.
    pub round_wins: u32,
    pub match_wins: u32,
    /// The sum of their scores in the arena.
    pub points: u32,
}

impl RoomView {
    pub fn member(&self, id: MemberId) -> Option<&MemberView> {
        self.members.iter().find(|member| member.id == id)
    }

    pub fn present(&self) -> impl Iterator<Item = &MemberView> {
        self.members.iter().filter(|member| member.is_present)
    }

    /// The member who came first, even while they are away.
    pub fn founder(&self) -> Option<&MemberView> {
        self.members.iter().min_by_key(|member| member.seniority)
    }

    pub fn is_founder(&self, id: MemberId) -> bool {
        self.founder().is_some_and(|founder| founder.id == id)
    }

    pub fn is_host(&self, id: MemberId) -> bool {
        self.hosting.only_hosts && self.is_founder(id)
    }

    /// All the members but a host.
    pub fn players(&self) -> impl Iterator<Item = &MemberView> {
        let mut host_id = None;
        if self.hosting.only_hosts {
            host_id = self.founder().map(|host| host.id);
        }
        let members = self.members.iter();
        members.filter(move |member| Some(member.id) != host_id)
    }

    /// Those who would play a round that began now.
    pub fn seated(&self) -> impl Iterator<Item = &MemberView> {
        let present = self.players().filter(|member| member.is_present);
        present.take(self.seats.into())
    }

    /// Those who wait for a seat, with the next to get one first.
    pub fn queued(&self) -> impl Iterator<Item = &MemberView> {
        let present = self.players().filter(|member| member.is_present);
        present.skip(self.seats.into())
    }

    pub fn is_seated(&self, id: MemberId) -> bool {
        self.seated().any(|member| member.id == id)
    }

    /// The players with their places from 1, by their points. Equal points share a place.
    pub fn ranking(&self) -> Vec<(usize, &MemberView)> {
        let mut ranking = Vec::new();
        for member in self.players() {
            let ahead = self.players().filter(|other| other.points > member.points);
            ranking.push((ahead.count() + 1, member));
        }
        ranking.sort_by_key(|(place, _)| *place);
        ranking
    }

    /// The member who picks the rules: the host or else, of those present, the one who came first.
    pub fn maker(&self) -> Option<&MemberView> {
        if self.hosting.only_hosts {
            return self.founder();
        }
        self.present().min_by_key(|member| member.seniority)
    }

    pub fn place_of(&self, id: MemberId) -> Option<FormerPlace> {
        let ahead = self.members.iter().position(|member| member.id == id)?;
        let seniority = self.members[ahead].seniority;
        let seniors = self
            .members
            .iter()
            .filter(|other| other.seniority < seniority);
        Some(FormerPlace {
            seniors: seniors.count() as u8,
            ahead: ahead as u8,
        })
    }

    /// Whether a round of this match has been played, or anyone has won a match or points.
    pub fn has_score(&self) -> bool {
        let has_won = |member: &MemberView| member.match_wins > 0 || member.points > 0;
        self.rounds > 0 || self.members.iter().any(has_won)
    }

    pub fn is_maker(&self, id: MemberId) -> bool {
        self.maker().is_some_and(|maker| maker.id == id)
    }

    /// Whether this member's readiness is enough to call for a round.
    pub fn may_start(&self, id: MemberId) -> bool {
        self.is_maker(id) || (self.is_started_by_players() && self.is_seated(id))
    }

    /// Whether any player can call for the next round.
    pub fn is_started_by_players(&self) -> bool {
        self.players_may_start && !self.hosting.only_hosts
    }
}
