//! Rounds over bad connections, and through players' absences.

use std::time::Duration;

use snake::internal::client::News;
use snake::internal::game::{RunKind, Score, Snapshot};
use snake::internal::protocol::VoidCause;
use snake::internal::replay::Replay;
use snake::internal::rules::Direction;
use snake::internal::simulation::Simulation;

use crate::party::{Party, Player};

const STEP: Duration = Duration::from_millis(100);
/// Each snake has a row to itself, so that one that goes straight lives on.
const LANES: &str = "step-ms: 100
wrap: yes
..............................
.....>........................
..............................
..............................
..............................
..............................
.....>........................
..............................
..............................
..............................
..............................
.....>........................
..............................
..............................
..............................
..............................
.....>........................
..............................
..............................
..............................
";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Absence {
    Hidden,
    CutOff,
    Killed,
}

pub const ABSENCES: [Absence; 3] = [Absence::Hidden, Absence::CutOff, Absence::Killed];

/// A round that has come to its fifth step.
fn round_in_lanes(players: usize) -> Party {
    let mut party = Party::on_level(players, LANES);
    party.start();
    party.until_all("step 5", |player| player.known_step() >= 5);
    party
}

pub fn go_away(party: &mut Party, place: usize, absence: Absence) {
    match absence {
        Absence::Hidden => party.players[place].is_asleep = true,
        Absence::CutOff => party.players[place].set_cut(true),
        Absence::Killed => party.kill(place),
    }
}

pub fn come_back(party: &mut Party, place: usize) {
    party.players[place].is_asleep = false;
    party.players[place].set_cut(false);
}

/// The players step one row down and back again, which keeps them in their lanes.
fn wiggle(party: &mut Party, places: &[usize]) {
    use Direction::{Down, Right, Up};
    for turn in [Down, Right, Up, Right] {
        for &place in places {
            party.players[place].next_turn = Some(turn);
        }
        party.until_all("the turn", |player| player.next_turn.is_none());
    }
    party.wait_ms(100);
}

fn recorded_turns(replay: &Replay, seat: usize) -> Vec<(u32, Direction)> {
    let turns = replay.turns[seat].iter();
    turns.map(|turn| (turn.step, turn.direction)).collect()
}

/// Every step was shown in order, and none more than a frame or two late.
pub fn assert_smooth(player: &Player, what: &str) {
    let step = player.round().rules.step;
    let mut steps = player.shown_steps.clone();
    steps.dedup_by_key(|(step, _)| *step);
    for pair in steps.windows(2) {
        assert_eq!(pair[1].0, pair[0].0 + 1, "{what}");
        let gap = pair[1].1 - pair[0].1;
        assert!(gap <= step + Duration::from_millis(30), "{what}: {gap:?}");
    }
}

#[test]
fn four_clients_at_150_ms_agree_at_the_offline_pace_and_so_does_a_late_watcher() {
    let mut party = Party::of(4, "size=24x24 step-ms=100 target=8 apples=3 poison wings");
    for player in &mut party.players {
        player.is_advised = true;
    }
    party.start();
    party.until_all("step 10", |player| player.known_step() >= 10);
    let bytes_before = party.players[0].client.bytes();
    let taken = party.until_all("step 60", |player| player.known_step() >= 60);
    let pace = (50 * STEP).div_duration_f32(taken);
    assert!((0.95..1.05).contains(&pace), "{pace}");
    let bytes = party.players[0].client.bytes() - bytes_before;
    assert!(bytes as f32 / taken.as_secs_f32() < 300.0, "{bytes}");

    assert_eq!(party.join("").round().seat, None);
    let (replay, last) = party.shared_replay();
    assert!(!replay.to_text().unwrap().contains("gives-up"));
    for (seat, player) in party.players[..4].iter().enumerate() {
        assert_eq!(player.round().seat, Some(seat));
        assert!(player.round().rollbacks > 0);
        assert_eq!(player.round().stalls, 0);
    }
    let meals = party.players[0].round().happenings.meals.iter();
    let apples = meals.filter(|meal| meal.food.is_apple).count() as u32;
    let score: u32 = last.snakes.iter().map(|snake| snake.score).sum();
    assert_eq!(apples, score, "no meal is announced and taken back");
}

#[test]
fn an_absent_player_living_or_dead_costs_the_others_no_step_and_no_turn() {
    for absence in ABSENCES {
        for is_dead in [false, true] {
            let what = format!("{absence:?}, dead: {is_dead}");
            let mut party = round_in_lanes(3);
            if is_dead {
                party.players[0].round_mut().give_up();
                party.wait_ms(600);
            }
            go_away(&mut party, 0, absence);
            for _ in 0..6 {
                wiggle(&mut party, &[1, 2]);
            }
            party.players[2].round_mut().give_up();
            party.players[0].is_asleep = true;

            let (replay, last) = party.shared_replay();
            assert_eq!(last.snakes[0].cause, Some("gave-up"), "{what}");
            // A round may end before a silence is long enough to mean that someone is away.
            party.wait_ms(3000);
            for seat in [1, 2] {
                let player = &party.players[seat];
                assert_smooth(player, &what);
                assert_eq!(player.turns.len(), 24, "{what}");
                assert_eq!(recorded_turns(&replay, seat), player.turns, "{what}");
                assert!(player.news.contains(&News::WentAway("Player 1".into())));
            }
        }
    }
}

#[test]
fn a_player_who_is_back_within_ten_seconds_steers_again() {
    for absence in ABSENCES {
        let mut party = round_in_lanes(2);
        go_away(&mut party, 0, absence);
        party.wait_ms(8500);
        come_back(&mut party, 0);
        party.wait_ms(3000);
        assert!(party.players[0].round().is_steering(), "{absence:?}");
        wiggle(&mut party, &[0]);
        party.players[1].round_mut().give_up();

        let (replay, last) = party.shared_replay();
        assert_eq!(last.snakes[0].cause, None, "{absence:?}");
        assert_eq!(party.players[0].turns.len(), 4);
        assert_eq!(recorded_turns(&replay, 0), party.players[0].turns);
        assert_smooth(&party.players[1], "the one who stayed");
        assert!(
            party.players[1]
                .news
                .contains(&News::CameBack("Player 1".into()))
        );
    }
}

#[test]
fn a_player_who_is_away_for_longer_is_out_of_the_round_and_back_for_the_next() {
    for absence in ABSENCES {
        let mut party = round_in_lanes(3);
        go_away(&mut party, 0, absence);
        party.wait_ms(11_000);
        assert_eq!(party.players[1].round().happenings.dropouts, [0]);
        come_back(&mut party, 0);
        party.wait_ms(3000);
        assert!(!party.players[0].round().is_steering(), "{absence:?}");
        party.players[2].round_mut().give_up();

        let (replay, last) = party.shared_replay();
        assert!(replay.to_text().unwrap().contains("\ngives-up: "));
        assert_eq!(last.snakes[0].cause, Some("gave-up"));
        party.start();
        let next = party.players[0].round();
        assert_eq!((next.seat, next.start.wins), (Some(0), [0, 1, 0, 0]));
    }
}

#[test]
fn a_late_turn_takes_the_next_open_step() {
    let mut party = round_in_lanes(2);
    party.players[0].set_cut(true);
    wiggle(&mut party, &[0]);
    party.wait_ms(400);
    party.players[0].set_cut(false);
    party.wait_ms(1500);
    party.players[1].round_mut().give_up();

    let (replay, _) = party.shared_replay();
    let recorded = recorded_turns(&replay, 0);
    assert_eq!(recorded.len(), 4);
    for (recorded, made) in recorded.iter().zip(&party.players[0].turns) {
        assert!(recorded.0 > made.0 && recorded.1 == made.1);
    }
    assert_smooth(&party.players[1], "the one who was on time");
}

/// What the player sees.
fn shown_state(player: &mut Player) -> Snapshot {
    let round = player.round_mut();
    let mut board = Simulation::new(snake::internal::pilot::plugin);
    board.start_for(RunKind::Live, round.rules.clone(), round.start.seed);
    round.shown().restore(&mut board.world);
    Snapshot::of(&mut board.world)
}

#[test]
fn a_crash_is_not_shown_until_it_is_known() {
    // The first snake hits the wall on step 3, unless it turns on that very step.
    let level = "step-ms: 100\n............\n...>..#.....\n............\n............\n............\n...>........\n............";
    for last_turn in [Some(Direction::Down), None] {
        let mut party = Party::on_level(2, level);
        party.start();
        party.until("step 2", |players| players[0].round().shown_step() == 2);
        party.players[0].next_turn = last_turn;
        party.until_all("step 3", |player| player.round().shown_step() == 3);
        for player in &mut party.players {
            assert!(player.known_step() < 3);
            assert_eq!(shown_state(player).snakes[0].cause, None);
        }
        party.until_all("the truth", |player| player.known_step() >= 3);
        for player in &mut party.players {
            let has_crashed = shown_state(player).snakes[0].cause.is_some();
            assert_eq!(has_crashed, last_turn.is_none());
            let announced = player.round().happenings.crashes.len();
            assert_eq!(announced, usize::from(has_crashed));
        }
    }
}

#[test]
fn games_that_differ_in_mid_round_make_it_void_for_all() {
    let mut party = round_in_lanes(2);
    party.join("Watcher");
    let known = &mut party.players[1].round_mut().known.world;
    for mut score in known.query::<&mut Score>().iter_mut(known) {
        score.points += 1;
    }
    let taken = party.until_all("the cause", |player| {
        player.news.contains(&News::Void(VoidCause::GamesDiffer))
    });
    assert!(taken < Duration::from_secs(3), "{taken:?}");
    assert_eq!(party.players[0].client.room.rounds, 0);
    party.play_round_won_by(0);
}

#[test]
fn a_round_that_all_have_left_is_void_and_the_room_plays_on() {
    let mut party = round_in_lanes(2);
    party.join("Watcher");
    party.kill(0);
    party.kill(1);
    party.until_all("the cause", |player| {
        player.news.contains(&News::Void(VoidCause::AllLeft))
    });
    party.reload(0);
    party.play_round_won_by(0);
}
