//! Rounds of the arena, in which a whole room plays at once.

use std::time::Duration;

use snake::internal::client::News;
use snake::internal::game::Snapshot;
use snake::internal::protocol::{MOST_MEMBERS, Outfit, VoidCause};

use crate::party::{Party, Player, room_rules};
use crate::rounds::{ABSENCES, assert_smooth, come_back, go_away};

/// A round of this is over in a moment.
pub const SHORT_ROUND: &str = "preset=arena time-limit=12";

fn known_state(player: &mut Player) -> Snapshot {
    Snapshot::of(&mut player.round_mut().known.world)
}

fn is_on_board(player: &mut Player, seat: usize) -> bool {
    known_state(player).snakes[seat].alive
}

fn frames_sent_to(player: &Player) -> usize {
    player.route.lock().unwrap().frames_sent
}

fn started(people: usize, options: &str) -> Party {
    let mut party = Party::of(people, options);
    for player in &mut party.players {
        player.is_advised = true;
    }
    party.start();
    party.until_all("step 5", |player| player.known_step() >= 5);
    party
}

#[test]
fn thirty_two_at_150_ms_agree_at_the_offline_pace_while_some_drop_out_and_return() {
    let mut party = started(MOST_MEMBERS, "preset=arena time-limit=130");
    let stayer = &party.players[0];
    let step = stayer.round().rules.step;
    assert_eq!(stayer.round().rules.steerers.len(), 32);
    let (time_before, step_before) = (party.now, stayer.round().shown_step());
    let (bytes_before, frames_before) = (stayer.client.bytes(), frames_sent_to(stayer));

    let droppers = 26..MOST_MEMBERS;
    for place in droppers.clone() {
        go_away(&mut party, place, ABSENCES[place % 3]);
        party.wait_ms(400);
    }
    party.wait_ms(4000);
    for place in droppers.clone() {
        come_back(&mut party, place);
        party.players[place].is_advised = true;
        party.wait_ms(400);
    }
    party.until("step 125", |players| players[0].round().shown_step() >= 125);

    let stayer = &party.players[0];
    let (taken, steps) = (party.now - time_before, 125 - step_before);
    let pace = (step * steps).div_duration_f32(taken);
    assert!((0.95..1.05).contains(&pace), "{pace}");
    let bytes = (stayer.client.bytes() - bytes_before) as f32 / taken.as_secs_f32();
    assert!(bytes < 1500.0, "{bytes} bytes a second");
    // Each turn by itself would make about nine.
    let frames = (frames_sent_to(stayer) - frames_before) as f32 / steps as f32;
    assert!(frames < 3.5, "{frames} frames a step");
    let rollbacks = stayer.round().rollbacks as f32 / 125.0;
    assert!((0.5..3.0).contains(&rollbacks), "{rollbacks} a step");

    let (replay, last) = party.shared_replay();
    assert_eq!(last.step, 130);
    for (seat, player) in party.players.iter().enumerate() {
        assert_eq!(player.round().seat, Some(seat));
        if droppers.contains(&seat) {
            // The snake has left the board once, and has come back.
            assert_eq!(replay.gives_up[seat].len(), 2, "{seat}");
        } else {
            assert!(replay.gives_up[seat].is_empty());
            assert!(player.round().happenings.dropouts.is_empty());
            assert_eq!(player.round().stalls, 0);
            assert_smooth(player, "one who stayed");
        }
    }
}

#[test]
fn rivals_fill_a_small_room_up_and_give_way_to_people() {
    let snakes = |options, people| {
        let rules = room_rules(options).rules_for(people).unwrap();
        rules.steerers.len()
    };
    let by_people = [1, 2, 13, 14, 32].map(|people| snakes("preset=arena", people));
    assert_eq!(by_people, [13, 13, 13, 14, 32]);
    assert_eq!(snakes("preset=arena rivals=0", 2), 2);
    assert_eq!(snakes("preset=arena rivals=20", 20), 32);
    assert_eq!(snakes("rivals=3", 3), 4);
}

#[test]
fn whoever_drops_out_for_long_has_their_snake_back_when_they_return() {
    for absence in ABSENCES {
        let mut party = started(2, "preset=arena rivals=0 size=30x30");
        go_away(&mut party, 0, absence);
        party.wait_ms(30_000);
        assert!(!is_on_board(&mut party.players[1], 0), "{absence:?}");
        come_back(&mut party, 0);
        party.players[0].is_advised = true;
        party.until("the snake", |players| {
            let round = players[0].client.round.as_ref();
            round.is_some_and(|round| round.is_steering() && round.shown_step() > 230)
        });
        party.wait_ms(2200);
        assert!(is_on_board(&mut party.players[1], 0), "{absence:?}");
        assert_smooth(&party.players[1], "the one who stayed");
    }
}

/// The slow device has one frame a step. If each step is closed before that frame, it predicts none.
#[test]
fn a_slow_device_on_a_quick_network_has_its_snake_back_too() {
    for absence in ABSENCES {
        for frame_ms_after_step in [0, 30, 60] {
            let mut party = Party::of(0, "preset=arena rivals=0 size=30x30 step-ms=100");
            (party.round_trip_ms, party.jitter_ms) = (2, 0);
            party.join("Slow");
            party.join("Quick");
            party.start();
            party.until_all("step 5", |player| player.known_step() >= 5);
            go_away(&mut party, 0, absence);
            party.until("step 60", |players| players[1].round().shown_step() >= 60);
            assert!(!is_on_board(&mut party.players[1], 0));

            party.wait_ms(frame_ms_after_step);
            come_back(&mut party, 0);
            let mut is_back = false;
            for _ in 0..60 {
                party.players[0].is_asleep = false;
                party.frame();
                party.players[0].is_asleep = true;
                party.wait_ms(90);
                is_back |= is_on_board(&mut party.players[1], 0);
            }
            assert!(is_back, "{absence:?}, {frame_ms_after_step} ms");
        }
    }
}

#[test]
fn a_player_who_steps_out_stays_out_until_they_step_in_again() {
    let mut party = started(2, "preset=arena rivals=0 size=30x30 time-limit=120");
    party.players[0].round_mut().give_up();
    party.players[0].set_cut(true);
    party.wait_ms(2500);
    party.players[0].set_cut(false);
    party.wait_ms(6000);
    assert!(!is_on_board(&mut party.players[1], 0));
    party.players[0].round_mut().come_back();
    party.wait_ms(2200);
    assert!(is_on_board(&mut party.players[1], 0));
    party.shared_replay();
}

#[test]
fn an_arena_waits_for_its_only_player_unless_somebody_else_waits_for_it() {
    let mut party = started(1, "preset=arena rivals=1 size=30x30 time-limit=400");
    party.players[0].is_asleep = true;
    party.wait_ms(40_000);
    party.players[0].is_asleep = false;
    let (replay, _) = party.shared_replay();
    assert_eq!(replay.gives_up[0].len(), 2);

    party.start();
    party.join("Watcher");
    party.players[0].is_asleep = true;
    party.until_all("the cause", |player| {
        player.news.contains(&News::Void(VoidCause::AllLeft))
    });
}

#[test]
fn a_latecomer_watches_and_plays_the_next_round_and_points_add_up() {
    let mut party = started(5, "preset=arena time-limit=40");
    assert_eq!(party.join("Late").round().seat, None);
    let (_, first) = party.shared_replay();
    let outfit = Outfit { skin: 3, hat: 2 };
    party.players[5].client.dress(outfit);
    party.start();
    let late = party.players[5].round();
    assert_eq!((late.seat, late.start.outfits[5]), (Some(5), outfit));
    let (_, second) = party.shared_replay();

    let room = &party.players[0].client.room;
    assert_eq!((room.rounds, room.queued().count()), (2, 0));
    for (seat, member) in room.members.iter().enumerate() {
        let earlier = if seat < 5 {
            first.snakes[seat].score
        } else {
            0
        };
        assert_eq!(member.points, earlier + second.snakes[seat].score);
    }
    let ranking = room.ranking();
    assert!(ranking.is_sorted_by_key(|(_, member)| u32::MAX - member.points));
    assert_eq!((ranking[0].0, ranking[5].0), (1, 6));
}

#[test]
fn the_result_does_not_wait_for_one_who_has_just_been_cut_off() {
    let mut party = started(3, SHORT_ROUND);
    party.until("step 12", |players| players[0].round().shown_step() >= 12);
    party.players[2].set_cut(true);
    let taken = party.until("the end", |players| players[0].is_done());
    assert!(taken < Duration::from_millis(800), "{taken:?}");
    party.players[2].set_cut(false);
    party.shared_replay();
}

#[test]
fn a_room_goes_from_a_match_to_the_arena_and_back() {
    let mut party = Party::of(6, "size=20x20");
    party.play_round_won_by(1);
    party.players[0].client.set_rules(&room_rules(SHORT_ROUND));
    party.wait_ms(500);
    party.start();
    let round = party.players[5].round();
    assert_eq!((round.seat, round.start.rounds), (Some(5), 0));
    party.shared_replay();

    party.players[0].client.set_rules(&room_rules("size=20x20"));
    party.wait_ms(500);
    party.start();
    let round = party.players[5].round();
    assert_eq!((round.seat, round.start.wins), (None, [0; 4]));
}
