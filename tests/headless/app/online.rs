//! The room's menus, against a real host. `tests/online` plays the rounds.

use std::thread::sleep;
use std::time::{Duration, Instant};

use bevy::prelude::*;
use snake::internal::host::{Host, Request};
use snake::internal::states::Menu;

use super::fit::assert_menu_fits;
use super::rig::Rig;
use crate::host;

#[track_caller]
fn wait_for(words: &str, rigs: &mut [&mut Rig]) {
    let deadline = Instant::now() + Duration::from_secs(60);
    while !rigs[0].texts().concat().contains(words) {
        assert!(Instant::now() < deadline, "{:?}", rigs[0].texts());
        rigs.iter_mut().for_each(|rig| _ = rig.frame(5));
        sleep(Duration::from_millis(5));
    }
}

#[test]
fn a_friend_comes_by_the_link_sees_the_rules_and_takes_the_room_over() {
    let host = host::Host::start();
    let (mut maker, mut friend) = (Rig::title(), Rig::title());
    maker.world().resource_mut::<Host>().rooms_address = Some(format!("http://{}", host.address));
    maker.resize(320.0, 568.0).choose(&["Versus", "Online"]);
    wait_for("Player 1 (you)", &mut [&mut maker]);
    assert_menu_fits(&mut maker);
    let requests = maker.choose(&["Copy link"]).take::<Request>();
    let [Request::Copy(link)] = &requests[..] else {
        panic!("{requests:?}")
    };
    let code = link.split_once("#room=").unwrap().1;

    friend.open(
        "The clipboard",
        format!("http://{}/#room={code}", host.address),
    );
    wait_for("Player 1 starts the match", &mut [&mut friend, &mut maker]);
    assert_menu_fits(maker.choose(&["Rules", "Rivals"]));
    wait_for("with 1 rival", &mut [&mut friend, &mut maker]);

    assert_eq!(maker.choose(&["Back", "Leave"]).menu(), Menu::Title);
    wait_for("Start", &mut [&mut friend]);
    friend.lacks("Player 1").shows("with 1 rival");

    drop(host);
    wait_for("cannot be reached", &mut [&mut friend]);
    friend
        .choose(&["Leave", "Play"])
        .key(KeyCode::Enter)
        .until_result();
}
