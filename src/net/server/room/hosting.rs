//! What only a room's founder may do: host it, close it, and put a member out.

use std::time::Duration;

use super::Room;
use crate::net::protocol::{Hosting, MemberId, Refusal, ToClient};

impl Room {
    pub(super) fn set_hosting(&mut self, asker: MemberId, hosting: Hosting) {
        if self.view.is_founder(asker) {
            self.view.hosting = hosting;
        }
    }

    pub(super) fn put_out(&mut self, asker: MemberId, member: MemberId, now: Duration) {
        if !self.view.is_founder(asker) || member == asker {
            return;
        }
        self.tell(member, &ToClient::Refused(Refusal::Removed));
        self.flush();
        self.remove(member, now);
    }
}
