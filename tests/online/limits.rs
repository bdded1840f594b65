//! What the server does with a client that breaks its rules: that one alone is dropped.

use std::sync::Arc;
use std::time::Duration;

use snake::internal::client::{News, Socket};
use snake::internal::protocol::{
    GAME_FINGERPRINT, Hello, Offence, PROTOCOL, PlayerInput, Refusal, RulesOffer, SeatAction,
    StartRequest, ToClient, ToServer, decode_frame, encode,
};
use snake::internal::server::Rooms;

use crate::party::Party;

const OPTIONS: &str = "size=20x20 step-ms=100 target=2";
const READY: StartRequest = StartRequest {
    seed: 1,
    fewest_players: 1,
};

pub fn hello(secret: u64) -> Hello {
    Hello {
        protocol: PROTOCOL,
        version: GAME_FINGERPRINT.into(),
        name: "Raw".into(),
        secret,
        rules: Some(offer(2)),
        ..Hello::default()
    }
}

fn offer(bytes: usize) -> RulesOffer {
    RulesOffer {
        text: "x".repeat(bytes),
        seats: 4,
        is_arena: false,
    }
}

/// A bare socket in the party's room, for a test to send what no client would.
fn raw_member(party: &mut Party) -> Box<dyn Socket> {
    let mut socket = party.network.opener(Arc::default())("ws://snake.test/rooms/ROOM");
    socket.send(encode(&ToServer::Hello(hello(u64::MAX))));
    party.wait_ms(300);
    socket
}

fn last_message(socket: &mut dyn Socket) -> ToClient {
    let mut last = None;
    while let Some(Ok(frame)) = socket.receive() {
        last = decode_frame(&frame).unwrap().pop();
    }
    last.unwrap()
}

fn play(input: PlayerInput) -> Vec<u8> {
    encode(&ToServer::Play { round: 1, input })
}

fn turn(step: u32) -> Vec<u8> {
    let action = SeatAction::Up;
    play(PlayerInput::Move { step, action })
}

#[test]
fn whoever_sends_rubbish_floods_or_false_moves_is_dropped_and_the_round_goes_on() {
    let early_checksum = PlayerInput::Checksum {
        step: 200,
        checksum: 0,
    };
    let large_rules = encode(&ToServer::SetRules(offer(90_000)));
    let second_hello = encode(&ToServer::Hello(hello(1)));
    for (has_seat, frames, offence) in [
        (true, vec![b"rubbish".into()], Offence::NoMessage),
        (
            true,
            vec![vec![2, 253, 255, 255, 255, 255, 255, 255, 255, 127]],
            Offence::NoMessage,
        ),
        (true, vec![encode(&ToServer::Ping(0)); 3000], Offence::Flood),
        (true, vec![large_rules; 9], Offence::Flood),
        (true, vec![second_hello], Offence::SecondHello),
        (true, vec![turn(u32::MAX)], Offence::ImpossibleStep),
        (true, vec![turn(1); 300], Offence::ImpossibleStep),
        (
            true,
            vec![play(PlayerInput::Reached(9999))],
            Offence::ImpossibleStep,
        ),
        (true, vec![play(early_checksum)], Offence::ImpossibleStep),
        (false, vec![turn(1)], Offence::NoSeat),
    ] {
        let mut party = Party::of(if has_seat { 2 } else { 4 }, OPTIONS);
        for player in &mut party.players {
            player.is_advised = true;
        }
        let mut raw = raw_member(&mut party);
        raw.send(encode(&ToServer::Ready(Some(READY))));
        party.start();
        assert_eq!(party.players[0].round().start.seats.len() == 3, has_seat);
        for frame in frames {
            raw.send(frame);
        }
        party.shared_replay();
        assert!(party.players[0].news.contains(&News::Left("Raw".into())));
        let last = last_message(raw.as_mut());
        assert!(
            matches!(last, ToClient::Refused(Refusal::Dropped(found)) if found == offence),
            "{offence:?}: {last:?}"
        );
    }
}

#[test]
fn whoever_reads_nothing_is_dropped_with_a_bounded_number_of_frames_waiting() {
    let rooms = Rooms::default();
    let admit = |secret| {
        let frame = encode(&ToServer::Hello(hello(secret)));
        rooms.admit("ROOM", &frame, Duration::ZERO).unwrap()
    };
    let mut reader = admit(1);
    let mut deaf = admit(2);
    for tenth in 0..1000 {
        let now = Duration::from_millis(100 * tenth);
        let ping = encode(&ToServer::Ping(0));
        reader.hear(&ping, now).unwrap();
        deaf.hear(&ping, now).unwrap();
        rooms.keep_time(now);
        while reader.frames.try_recv().is_ok() {}
    }
    assert_eq!(deaf.frames.len(), 512);
    assert!(deaf.frames.is_closed() && !reader.frames.is_closed());
    assert_eq!(rooms.connection_counts(), [1]);
}

#[test]
fn a_wrong_protocol_release_room_or_code_is_refused_with_the_cause() {
    let rooms = Rooms::default();
    let admit = |code, hello| rooms.admit(code, &encode(&ToServer::Hello(hello)), Duration::ZERO);
    let _maker = admit("room", hello(1)).unwrap();
    let changed = |change: fn(&mut Hello)| {
        let mut hello = hello(2);
        change(&mut hello);
        hello
    };
    for (code, hello, cause) in [
        ("ROOM", changed(|hello| hello.protocol ^= 1), "out of date"),
        (
            "ROOM",
            changed(|hello| hello.version = "1.0.0".into()),
            "another release of Snake. Reload the page or update",
        ),
        (
            "NOSUCH",
            changed(|hello| hello.rules = None),
            "no room with that code",
        ),
        ("A\nB<", hello(2), "letters and digits"),
    ] {
        let words = match admit(code, hello) {
            Err(ToClient::OutOfDate(text)) => text,
            Err(ToClient::Refused(refusal)) => refusal.to_string(),
            _ => panic!("{cause}: it was let in"),
        };
        assert!(words.contains(cause), "{words}");
    }
    assert_eq!(rooms.connection_counts(), [1]);
}

#[test]
fn a_full_server_gives_up_a_deserted_room_before_it_refuses_a_new_one() {
    let rooms = Rooms::default();
    let frame = encode(&ToServer::Hello(hello(1)));
    let make = |number: usize| rooms.admit(&format!("ROOM{number}"), &frame, Duration::ZERO);
    let mut makers = Vec::from_iter((0..2000).map(|number| make(number).unwrap()));
    let refusal = make(2000).err();
    assert!(matches!(
        refusal,
        Some(ToClient::Refused(Refusal::TooManyRooms))
    ));
    makers.pop();
    assert!(make(2000).is_ok());
    assert_eq!(rooms.connection_counts().len(), 2000);
}

#[test]
fn the_hello_of_a_released_game_is_told_to_update_in_words_that_it_can_show() {
    // Protocol 2 and release 1.0.0, with no name, no rules and zeros for the rest.
    let hello = b"\x00\x02\x051.0.0\x00\x00\x00\x00\x00\x00\x00\x00";
    let answer = Rooms::default().admit("ROOM", hello, Duration::ZERO);
    let frame = encode(&answer.err().unwrap());
    let [0, length, words @ ..] = &frame[..] else {
        panic!("{frame:?}")
    };
    assert_eq!(usize::from(*length), words.len());
    assert!(String::from_utf8_lossy(words).contains("Reload the page or update the game"));
}
