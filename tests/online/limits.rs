//! What the host does with a guest that breaks its rules: that one alone is dropped.

use std::collections::VecDeque;
use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use snake::internal::protocol::packet::{Body, Inputs, Packet};
use snake::internal::protocol::{PROTOCOL, ToClient, ToServer, decode_each, encode};
use tokio_tungstenite::tungstenite::{Message, WebSocket, client};

use crate::party::Player;
use crate::rounds::party_of;
use crate::rules::rules;
use crate::server::Server;

/// With what it has heard and not yet looked at.
struct Raw(WebSocket<TcpStream>, VecDeque<ToClient>);

impl Raw {
    fn hello(
        server: &Server,
        code: &str,
        protocol: u32,
        version: &str,
        may_make_room: bool,
    ) -> Self {
        let stream = TcpStream::connect(&server.address).unwrap();
        stream
            .set_read_timeout(Some(Duration::from_secs(60)))
            .unwrap();
        let mut raw = Self(
            client(format!("ws://{}/rooms/{code}", server.address), stream)
                .unwrap()
                .0,
            VecDeque::new(),
        );
        raw.send(encode(&ToServer::Hello {
            protocol,
            version: version.into(),
            name: String::new(),
            may_make_room,
        }));
        raw
    }

    fn join(server: &Server) -> Self {
        Self::hello(server, "room", PROTOCOL, env!("CARGO_PKG_VERSION"), true)
    }

    fn send(&mut self, bytes: Vec<u8>) {
        let _ = self.0.send(Message::binary(bytes));
    }

    fn hear(&mut self) -> Option<ToClient> {
        if self.1.is_empty() {
            self.1
                .extend(decode_each(&self.0.read().ok()?.into_data()).flatten());
        }
        self.1.pop_front()
    }

    fn wait_for(&mut self, is_it: fn(&ToClient) -> bool) -> ToClient {
        std::iter::from_fn(|| self.hear()).find(is_it).unwrap()
    }

    /// Empty if it was only disconnected.
    fn refusal(mut self) -> String {
        let mut messages = std::iter::from_fn(|| self.hear());
        messages
            .find_map(|message| {
                if let ToClient::Refused(cause) = message {
                    Some(cause)
                } else {
                    None
                }
            })
            .unwrap_or_default()
    }
}

fn play(turns: &[u8], packets: impl IntoIterator<Item = (u8, Body)>) -> Vec<u8> {
    let packets = packets
        .into_iter()
        .map(|(to, body)| (to, Packet { magic: 1, body }))
        .collect();
    encode(&ToServer::Play {
        epoch: 1,
        turns: turns.into(),
        packets,
    })
}

fn health(server: &Server) -> String {
    let (mut stream, mut answer) = (TcpStream::connect(&server.address).unwrap(), String::new());
    stream.write_all(b"GET /health HTTP/1.0\r\n\r\n").unwrap();
    stream.read_to_string(&mut answer).unwrap();
    answer.lines().last().unwrap().into()
}

#[test]
fn a_wrong_version_room_or_code_is_refused_with_the_cause() {
    let server = Server::start();
    let _party = party_of(1, &server);
    for (code, protocol, version, cause) in [
        ("ROOM", PROTOCOL + 1, "", "out of date"),
        ("ROOM", PROTOCOL, "0.1", "yours is another release"),
        ("NOSUCH", PROTOCOL, "", "no room with that code"),
        ("A%0AB%3C", PROTOCOL, "", "letters and digits"),
    ] {
        let refusal = Raw::hello(&server, code, protocol, version, false).refusal();
        assert!(refusal.contains(cause), "{refusal}");
    }
    assert_eq!(health(&server), r#"{"rooms":1,"players":1}"#);
}

#[test]
fn whoever_sends_rubbish_too_much_or_false_turns_is_dropped_and_the_round_goes_on() {
    let offences: [(Vec<Vec<u8>>, &str); 6] = [
        (vec![b"rubbish".into()], "no message"),
        (vec![vec![0; 100_000]], ""),
        (vec![encode(&ToServer::SetRules("x".repeat(90_000))); 9], ""),
        (vec![play(&[9], [])], "turns that cannot be"),
        (vec![play(&[0], []); 61], "turns that cannot be"),
        (
            vec![play(&[0], [(2, Body::SyncRequest(1))])],
            "no other seat",
        ),
    ];
    for (messages, cause) in offences {
        let server = Server::start();
        let (mut party, mut raw) = (party_of(2, &server), Raw::join(&server));
        party
            .until("three", |players| players[0].guest.present().count() == 3)
            .start(&rules("step-ms=20 target=1").setup);
        messages.into_iter().for_each(|message| raw.send(message));
        party.until("two", |players| {
            players[0].guest.room.as_ref().unwrap().members.len() == 2
        });
        party.until("the end", |players| players.iter().all(Player::is_done));
        assert!(raw.refusal().contains(cause), "{cause}");
    }
}

#[test]
fn a_false_packet_drops_its_sender_and_never_reaches_the_rollback() {
    let one_input = Inputs {
        players: vec![(false, -1); 2],
        runs: vec![6, 1, 0, 0],
        ..Inputs::default()
    };
    let with = |change: fn(&mut Inputs)| {
        let mut inputs = one_input.clone();
        change(&mut inputs);
        Body::Input(inputs)
    };
    for lie in [
        with(|inputs| inputs.first_frame = 500),
        with(|inputs| inputs.runs = inputs.runs.repeat(200)),
        with(|inputs| inputs.runs = vec![128]),
        with(|inputs| inputs.runs = vec![255, 255, 255, 255, 255, 255, 255, 127]),
        with(|inputs| inputs.players[0].0 = true),
        with(|inputs| inputs.asks_to_disconnect = true),
        Body::Checksum {
            checksum: 0,
            frame: i32::MIN,
        },
        Body::QualityReply(0),
    ] {
        let server = Server::start();
        let (mut party, mut liar) = (party_of(1, &server), Raw::join(&server));
        party
            .until("two", |players| players[0].guest.present().count() == 2)
            .start(&rules("step-ms=20 target=1").setup);
        liar.send(play(&[0], [(0, lie.clone())]));
        party.until("the end", |players| players[0].is_done());
        assert_eq!(party.0[0].round().happenings.outs, [1], "{lie:?}");
        assert!(liar.refusal().contains("packet that cannot be"), "{lie:?}");
    }
}

#[test]
fn a_turn_reaches_the_others_before_its_step_is_whole() {
    let server = Server::start();
    let mut guests = [(); 2].map(|()| {
        let mut guest = Raw::join(&server);
        guest.wait_for(|message| matches!(message, ToClient::Room(_)));
        guest
    });
    guests[0].send(encode(&ToServer::SetRules("{}".into())));
    guests[0].send(encode(&ToServer::Start { seed: 0 }));
    for guest in &mut guests {
        guest.wait_for(|message| matches!(message, ToClient::Round(_)));
        guest.send(play(&[0], []));
    }
    let [early, late] = &mut guests;
    late.wait_for(|message| matches!(message, ToClient::Steps(_)));
    early.send(play(&[2], [(1, Body::SyncRequest(7))]));
    let next = late.wait_for(|_| true);
    assert!(matches!(next, ToClient::Packet { from: 0, .. }), "{next:?}");
}

#[test]
fn whoever_reads_nothing_is_dropped() {
    let server = Server::start();
    let (mut party, mut deaf) = (party_of(1, &server), Raw::join(&server));
    let members = |players: &[Player]| players[0].guest.room.as_ref().unwrap().members.len();
    party.until("two", |players| members(players) == 2);
    // Each change of name comes back as the whole list of members, and keeps within the allowed rate.
    let mut others = [(); 6].map(|()| Raw::join(&server));
    party.until("eight", |players| members(players) == 8);
    let long_name = || encode(&ToServer::Rename("🐍".repeat(16)));
    for other in &mut others {
        let mut unread = other.0.get_ref().try_clone().unwrap();
        std::thread::spawn(move || std::io::copy(&mut unread, &mut std::io::sink()));
    }
    party.until("the drop", |players| {
        others
            .iter_mut()
            .chain([&mut deaf])
            .for_each(|raw| raw.send(long_name()));
        members(players) < 8
    });
    let left = Vec::from_iter(party.0[0].guest.present().map(|member| member.id));
    assert_eq!(left, [1, 3, 4, 5, 6, 7, 8]);
}
