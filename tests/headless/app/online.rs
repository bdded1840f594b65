//! The room's menus, against a real host. `tests/online` tries bad connections.

use std::thread::sleep;
use std::time::{Duration, Instant};

use bevy::prelude::*;
use snake::internal::environment::{Environment, Request};
use snake::internal::states::Menu;
use snake::internal::ui::Icon;

use super::fit::assert_menu_fits;
use super::rig::Rig;
use crate::server;

/// All of them go on in real time, until the first is there.
#[track_caller]
fn wait_until(rigs: &mut [&mut Rig], is_there: impl Fn(&mut Rig) -> bool) {
    let deadline = Instant::now() + Duration::from_secs(60);
    while !is_there(rigs[0]) {
        assert!(Instant::now() < deadline, "{:?}", rigs[0].texts());
        rigs.iter_mut().for_each(|rig| _ = rig.frame(20));
        sleep(Duration::from_millis(5));
    }
}

#[track_caller]
fn wait_for(words: &str, rigs: &mut [&mut Rig]) {
    wait_until(rigs, |rig| rig.texts().concat().contains(words));
}

#[test]
fn a_friend_comes_by_the_link_sees_the_rules_and_takes_the_room_over() {
    let server = server::Server::start();
    let (mut maker, mut friend) = (Rig::title(), Rig::title());
    maker.world().resource_mut::<Environment>().rooms_address =
        Some(format!("http://{}", server.address));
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
        format!("http://{}/#room={code}", server.address),
    );
    wait_for("Player 1 starts the match", &mut [&mut friend, &mut maker]);
    assert_menu_fits(maker.choose(&["Rules", "Rivals"]));
    wait_for("with 1 rival", &mut [&mut friend, &mut maker]);

    assert_eq!(maker.choose(&["Back", "Leave"]).menu(), Menu::Title);
    wait_for("Start", &mut [&mut friend]);
    friend.lacks("Player 1").shows("with 1 rival");

    drop(server);
    wait_for("cannot be reached", &mut [&mut friend]);
    friend
        .choose(&["Leave", "Play"])
        .key(KeyCode::Enter)
        .until_result();
}

#[test]
fn a_rematch_is_one_press_also_when_someone_has_left() {
    let server = server::Server::start();
    let link = format!("http://{}/#room=TEST", server.address);
    let (mut maker, mut friend) = (Rig::title(), Rig::title());
    wait_for("(you)", &mut [maker.open("The clipboard", &link)]);
    maker.choose(&["Rules", "Rivals", "Back"]);
    wait_for(
        "with 1 rival",
        &mut [friend.open("The clipboard", &link), &mut maker],
    );
    wait_for("Player 2", &mut [&mut maker, &mut friend]);
    wait_for("Next round", &mut [maker.choose(&["Start"]), &mut friend]);
    assert_eq!(maker.state().snakes.len(), 3);

    drop(friend);
    wait_until(&mut [&mut maker], |rig| {
        let icons = rig.all::<Icon>();
        icons.iter().any(|(_, icon)| icon.0 == "signal-0".into())
    });
    wait_until(&mut [maker.key(KeyCode::Enter)], |rig| {
        rig.state().snakes.len() == 2
    });
    maker.lacks("Player 2");
}
