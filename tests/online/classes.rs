//! A room whose founder hosts it, closes it, or puts a member out.

use snake::internal::client::News;
use snake::internal::protocol::{Hosting, MOST_MEMBERS, Refusal};

use crate::arena::SHORT_ROUND;
use crate::party::{Party, room_rules};

const TEACHER: usize = 0;
const HOSTED: Hosting = Hosting {
    only_hosts: true,
    is_closed: false,
};
const CLOSED: Hosting = Hosting {
    only_hosts: true,
    is_closed: true,
};

fn class_of(pupils: usize, hosting: Hosting) -> Party {
    let mut party = Party::of(1, SHORT_ROUND);
    party.players[TEACHER].client.set_hosting(HOSTED);
    for _ in 0..pupils {
        party.join("");
    }
    party.players[TEACHER].client.set_hosting(hosting);
    party.wait_ms(300);
    party
}

#[test]
fn a_host_has_no_snake_and_takes_none_of_the_32_places() {
    let mut party = class_of(MOST_MEMBERS, HOSTED);
    assert_eq!(party.join("").news, [News::Refused(Refusal::RoomFull)]);
    party.players.pop();
    party.start();
    let round = party.players[TEACHER].round();
    assert_eq!((round.seat, round.start.seats.len()), (None, 32));
    party.shared_replay();
    assert_eq!(party.players[TEACHER].client.room.ranking().len(), 32);

    party.kill(TEACHER);
    party.wait_ms(300);
    assert_eq!(party.join("").news, [News::Refused(Refusal::RoomFull)]);
}

#[test]
fn only_the_host_starts_rounds_and_changes_rules_also_after_a_minute_away() {
    let mut party = class_of(2, HOSTED);
    party.start();
    party.shared_replay();
    party.kill(TEACHER);
    party.wait_ms(60_000);
    for pupil in &mut party.players[1..] {
        pupil.news.clear();
        pupil.client.set_rules(&room_rules("poison"));
        pupil.client.set_hosting(Hosting::default());
        pupil.client.get_ready(1, 1);
    }
    let other = party.players[2].client.you.unwrap();
    party.players[1].client.remove(other);
    party.wait_ms(15_000);
    for pupil in &party.players[1..] {
        assert!(pupil.news.iter().all(|news| *news == News::RoomChanged));
        assert!(!pupil.client.is_maker() && !pupil.client.may_start());
    }

    party.reload(TEACHER);
    party.start();
    assert!(party.players[TEACHER].client.is_host());
    assert_eq!(party.players[1].round().start.seats.len(), 2);
}

#[test]
fn a_stand_in_for_a_maker_who_is_away_cannot_take_the_room_for_good() {
    let mut party = Party::of(2, SHORT_ROUND);
    party.kill(0);
    party.wait_ms(1000);
    assert!(party.players[1].client.is_maker());
    party.players[1].client.set_hosting(CLOSED);
    party.wait_ms(1000);
    assert_eq!(party.players[1].client.room.hosting, Hosting::default());
}

#[test]
fn a_host_alone_starts_no_round() {
    let mut party = class_of(0, HOSTED);
    party.players[TEACHER].client.get_ready(1, 0);
    party.wait_ms(15_000);
    assert!(party.players[TEACHER].client.round.is_none());
    assert!(party.players[TEACHER].client.is_ready());
}

#[test]
fn a_closed_room_lets_its_members_back_in_and_nobody_else() {
    let mut party = class_of(2, CLOSED);
    party.reload(1);
    assert_eq!(party.join("").news, [News::Refused(Refusal::RoomClosed)]);
    party.players[TEACHER].client.set_hosting(HOSTED);
    party.wait_ms(300);
    assert_eq!(party.join("Late").name(), "Late");
}

#[test]
fn a_member_who_is_removed_is_told_and_the_round_goes_on_without_their_snake() {
    let mut party = class_of(3, CLOSED);
    party.start();
    let unwanted = party.players[3].client.you.unwrap();
    party.players[TEACHER].client.remove(unwanted);
    party.wait_ms(500);
    let removed = party.players.pop().unwrap();
    assert_eq!(removed.news.last(), Some(&News::Refused(Refusal::Removed)));
    let (_, last) = party.shared_replay();
    assert!(last.snakes[2].body.is_empty());
    let again = party.join_with_secret("", removed.secret);
    assert_eq!(again.news, [News::Refused(Refusal::RoomClosed)]);
}

#[test]
fn a_host_who_leaves_for_good_leaves_an_ordinary_room() {
    let mut party = class_of(2, CLOSED);
    party.players[TEACHER].client.leave();
    party.wait_ms(500);
    let heir = &party.players[1].client;
    assert!(heir.is_maker() && !heir.is_host());
    assert_eq!(party.join("Late").name(), "Late");
}

#[test]
fn a_restart_of_the_server_keeps_the_host_and_the_closed_door() {
    let mut party = class_of(2, CLOSED);
    party.network.set_server_running(false);
    party.wait_ms(1000);
    for player in &mut party.players {
        player.is_asleep = true;
    }
    party.network.set_server_running(true);
    for place in [2, TEACHER, 1] {
        party.players[place].is_asleep = false;
        party.wait_ms(3000);
    }
    assert!(party.players[TEACHER].client.is_host());
    assert_eq!(party.players[1].client.room.seated().count(), 2);
    assert_eq!(party.join("").news, [News::Refused(Refusal::RoomClosed)]);
}
