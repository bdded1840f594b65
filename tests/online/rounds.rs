//! Rounds between guests, over bad connections and through losses.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use snake::internal::client::News;
use snake::internal::game::{Score, Snapshot};
use snake::internal::protocol::ToServer;
use snake::internal::replay::{Playback, Replay};

use crate::network::Proxy;
use crate::party::{Party, Player};
use crate::rules::rules;
use crate::server::Server;

/// The one replay that all of them have, read back from its text and verified.
fn shared_replay(players: &mut [Player]) -> (String, Snapshot) {
    let mut texts = Vec::from_iter(players.iter_mut().map(|player| {
        player
            .guest
            .round
            .as_mut()
            .unwrap()
            .replay()
            .to_text()
            .unwrap()
    }));
    texts.dedup();
    let [text] = texts.try_into().unwrap();
    let mut playback = Playback::new(Arc::new(Replay::read(text.as_bytes()).unwrap()));
    playback.verify().unwrap();
    (text, Snapshot::of(&mut playback.game.world))
}

pub fn party_of(count: usize, server: &Server) -> Party {
    let mut party = Party::default();
    (0..count).for_each(|_| _ = party.join(&server.address, ""));
    party
}

#[test]
fn four_peers_at_150_ms_with_jitter_and_a_late_watcher_end_in_one_state() {
    let (server, mut party) = (Server::start(), Party::default());
    (0..4).for_each(|_| _ = party.join(&Proxy::to(&server, 150, 50).address, ""));
    party.start(&rules("size=14x14 step-ms=100 target=5 apples=3 poison wings").setup);
    party
        .until("step 10", |players| players[0].step() >= 10)
        .join(&server.address, "");
    party.until("the end", |players| players.iter().all(Player::is_done));
    assert_eq!(
        Vec::from_iter(party.0.iter().map(|player| player.round().seat)),
        [Some(0), Some(1), Some(2), Some(3), None]
    );
    assert!(
        party.0[..4]
            .iter()
            .all(|player| player.round().rollbacks > 0)
    );
    let (text, last) = shared_replay(&mut party.0);
    assert!(text.starts_with("snake replay 1"));
    let announced = |player: &Player| {
        player
            .round()
            .happenings
            .meals
            .iter()
            .filter(|meal| meal.food.is_apple)
            .count() as u32
    };
    assert_eq!(
        announced(&party.0[0]),
        last.snakes.iter().map(|snake| snake.score).sum::<u32>(),
        "no meal is announced and taken back"
    );
}

#[test]
fn a_lost_player_is_out_at_one_step_for_all_and_the_others_play_on() {
    for way in ["hidden", "cut", "killed"] {
        let (server, mut party) = (Server::start(), Party::default());
        let proxy = Proxy::to(&server, 20, 0);
        party
            .join(&proxy.address, "")
            .join(&server.address, "")
            .join(&server.address, "");
        party
            .start(&rules("size=16x16 step-ms=40 target=4 rivals=1").setup)
            .until("step 5", |players| players[1].step() >= 5);
        match way {
            "hidden" => party.0[0].is_asleep = true,
            "cut" => proxy.is_cut.store(true, Ordering::Relaxed),
            _ => drop(party.0.remove(0)),
        }
        let others = party.0.len() - 2;
        party.until("the end", |players| {
            players[others..].iter().all(Player::is_done)
        });
        assert_eq!(party.0[others].round().happenings.outs, [0], "{way}");
        let (text, last) = shared_replay(&mut party.0[others..]);
        assert!(
            text.starts_with("snake replay 2") && last.snakes[0].cause == Some("gave-up"),
            "{way}: {text}"
        );
        party.until("another maker", |players| players[others].guest.is_maker());
        if way == "hidden" {
            party.0[0].is_asleep = false;
            party.until("its return", |players| {
                players[0].is_done()
                    && players
                        .iter()
                        .all(|player| player.guest.present().count() == 3)
            });
            assert_eq!(shared_replay(&mut party.0).0, text);
            party.start(&rules("size=16x16 step-ms=40 target=4 rivals=1").setup);
            assert_eq!(
                (party.0[0].round().seat, party.0[0].round().start.rounds),
                (Some(0), 1)
            );
        }
    }
}

#[test]
fn a_hitch_that_uses_up_all_prediction_is_made_up_for() {
    let server = Server::start();
    let mut party = party_of(2, &server);
    party.start(&rules("size=40x40 step-ms=20 target=8").setup);
    for (sleeper, other) in [(0, 1), (1, 0)] {
        let step = party.0[other].step();
        party.until("play", |players| players[other].step() > step + 5);
        let stalls = party.0[other].round().stalls;
        party.0[sleeper].is_asleep = true;
        while party.0[other].round().stalls == stalls && !party.0[other].is_done() {
            // So that the room does not put it out, however long this takes.
            party.0[sleeper].guest.send(&ToServer::Ping(0));
            party.update();
            std::thread::sleep(Duration::from_millis(10));
        }
        party.0[sleeper].is_asleep = false;
    }
    party.until("the end", |players| players.iter().all(Player::is_done));
    for player in &party.0 {
        assert!(player.round().stalls > 0 && player.round().happenings.outs.is_empty());
    }
    shared_replay(&mut party.0);
}

#[test]
fn games_that_differ_make_the_round_void_for_all() {
    let server = Server::start();
    let mut party = party_of(2, &server);
    party.start(&rules("size=12x12 step-ms=30 target=2").setup);
    let known = &mut party.0[1].guest.round.as_mut().unwrap().known.world;
    known
        .query::<&mut Score>()
        .iter_mut(known)
        .for_each(|mut score| score.points += 1);
    let is_void =
        |news: &News| matches!(news, News::Void(cause) if cause.contains("have come to differ"));
    party.until("the cause", |players| {
        players.iter().all(|player| player.news.iter().any(is_void))
    });
}

#[test]
fn a_host_that_goes_is_noticed() {
    let server = Server::start();
    let mut party = party_of(1, &server);
    drop(server);
    party.until("the loss", |players| {
        players[0]
            .news
            .iter()
            .any(|news| matches!(news, News::Lost(_)))
    });
}

#[test]
fn a_name_stays_one_short_line_of_text_and_a_room_holds_eight() {
    let server = Server::start();
    let mut party = party_of(7, &server);
    party
        .join(
            &server.address,
            "\u{1b}[2J<b>\n\u{202e}Ann</b> the very long",
        )
        .join(&server.address, "");
    assert_eq!(
        party.0[7].guest.present().last().unwrap().name,
        "[2J<b>Ann</b> th"
    );
    assert_eq!(
        party.0[8].news[0],
        News::Refused("this room is full: it holds 8".into())
    );
}
