//! Members, their names, seats and wins, and how rounds are called for.

use std::time::Duration;

use snake::internal::client::{News, RoomLink, is_made_code};
use snake::internal::game::modes::wrap::WRAP;
use snake::internal::protocol::{MOST_MEMBERS, MemberView, Refusal, VoidCause};

use crate::party::{Party, Player, room_rules};

const OPTIONS: &str = "size=20x20 step-ms=100";

fn names<'a>(members: impl Iterator<Item = &'a MemberView>) -> Vec<&'a str> {
    members.map(|member| member.name.as_str()).collect()
}

fn has_lost_connection(player: &Player) -> bool {
    player.news.iter().any(|news| matches!(news, News::Lost(_)))
}

#[test]
fn a_member_who_returns_later_has_their_name_seat_and_wins_and_nobody_else_can_claim_them() {
    let mut party = Party::of(0, OPTIONS);
    party.join("Ann");
    party.join("Bob");
    party.play_round_won_by(0);
    party.kill(0);
    party.wait_ms(120_000);

    let stranger = party.join("Ann");
    assert_eq!(stranger.name(), "Ann 2");
    assert_eq!(stranger.client.own_view().unwrap().round_wins, 0);
    party.reload(0);
    party.start();
    let ann = &party.players[0];
    assert_eq!((ann.name(), ann.round().seat), ("Ann", Some(0)));
    assert_eq!(ann.round().start.wins, [1, 0, 0, 0]);
    assert!(ann.client.is_maker());
}

#[test]
fn a_second_window_is_a_second_member_unless_the_first_is_hidden() {
    let mut party = Party::of(1, OPTIONS);
    let secret = party.players[0].secret;
    assert_eq!(party.join_with_secret("", secret).name(), "Player 2");

    party.players[0].is_asleep = true;
    party.wait_ms(3000);
    assert_eq!(party.join_with_secret("", secret).name(), "Player 1");
    party.players[0].is_asleep = false;
    party.wait_ms(3000);
    let last_news = party.players[0].news.last();
    assert_eq!(last_news, Some(&News::Refused(Refusal::OpenedElsewhere)));
    assert!(party.players[2].client.is_connected());
}

#[test]
fn a_deserted_room_keeps_its_rules_and_its_maker_for_five_minutes() {
    let mut party = Party::of(1, "size=12x12 wrap");
    party.rules = None;
    party.kill(0);
    party.wait_ms(290_000);
    let friend = party.join("Friend");
    assert!(friend.client.rules == Some(room_rules("size=12x12 wrap")));
    party.reload(0);
    party.wait_ms(300);
    assert!(party.players[0].client.is_maker() && !party.players[1].client.is_maker());

    party.kill(0);
    party.kill(1);
    party.wait_ms(301_000);
    assert_eq!(party.join("").news, [News::Refused(Refusal::NoSuchRoom)]);
}

#[test]
fn a_dead_connection_is_noticed_within_two_seconds_and_mended() {
    for offset_ms in [0, 130, 260, 390] {
        let mut party = Party::of(2, OPTIONS);
        party.wait_ms(offset_ms);
        party.players[0].set_cut(true);
        let taken = party.until("the loss", |players| has_lost_connection(&players[0]));
        assert!(taken < Duration::from_secs(2), "{taken:?}");
        party.wait_ms(20_000);
        party.players[0].set_cut(false);
        party.wait_ms(3000);
        let client = &party.players[0].client;
        assert!(client.is_connected() && client.is_maker());
        assert_eq!(names(client.room.members.iter()), ["Player 1", "Player 2"]);
    }
}

#[test]
fn after_a_restart_of_the_server_the_room_is_made_again_with_its_rules() {
    let mut party = Party::of(1, "size=12x12 wrap");
    party.rules = None;
    party.join("Guest");
    party.start();
    party.network.set_server_running(false);
    let taken = party.until_all("the loss", has_lost_connection);
    assert!(taken < Duration::from_secs(2), "{taken:?}");
    party.wait_ms(5000);

    party.network.set_server_running(true);
    party.until_all("the room", |player| {
        player.news.contains(&News::Void(VoidCause::Forgotten))
    });
    party.play_round_won_by(1);
    assert_eq!(party.network.connection_counts(), [2]);
    assert!(party.players[1].client.rules == Some(room_rules("size=12x12 wrap")));
}

#[test]
fn a_restart_keeps_the_maker_the_names_and_the_queue_and_says_that_the_score_is_lost() {
    let mut party = Party::of(3, OPTIONS);
    for has_score in [true, false] {
        if has_score {
            party.play_round_won_by(1);
        }
        party.network.set_server_running(false);
        party.wait_ms(1000);
        for player in &mut party.players {
            player.is_asleep = true;
            player.news.clear();
        }
        party.network.set_server_running(true);
        for place in [2, 0, 1] {
            party.players[place].is_asleep = false;
            party.wait_ms(3000);
        }
        for (place, player) in party.players.iter().enumerate() {
            let members = player.client.room.members.iter();
            assert_eq!(names(members), ["Player 1", "Player 2", "Player 3"]);
            assert_eq!(player.name(), format!("Player {}", place + 1));
            assert_eq!(player.client.is_maker(), place == 0);
            assert_eq!(player.news.contains(&News::ScoreLost), has_score);
        }
    }
    assert!(!party.join("Late").client.is_maker());
}

#[test]
fn a_device_that_stalls_now_and_then_keeps_its_connection_and_its_place() {
    let mut party = Party::of(2, OPTIONS);
    party.players[0].client.get_ready(1, 3);
    for awake_ms in (10..700).step_by(30) {
        party.wait_ms(awake_ms);
        // A page that stalls sends nothing, and runs its next frame before it reads what has come.
        party.players[0].is_asleep = true;
        party.players[0].set_cut(true);
        party.wait_ms(2000);
        party.players[0].is_asleep = false;
        party.frame();
        party.players[0].set_cut(false);
        assert!(party.players[0].client.is_maker() && !party.players[1].client.is_maker());
    }
    assert!(!has_lost_connection(&party.players[0]));
    assert!(party.players[0].client.is_ready());
    let went_away = News::WentAway("Player 1".into());
    assert!(!party.players[1].news.contains(&went_away));
}

#[test]
fn a_maker_who_was_away_never_hears_that_the_room_had_another() {
    let mut party = Party::of(2, OPTIONS);
    party.players[0].is_asleep = true;
    party.wait_ms(8000);
    assert!(party.players[1].client.is_maker());
    party.players[0].is_asleep = false;
    for _ in 0..100 {
        party.frame();
        assert!(party.players[0].client.is_maker());
    }
    assert!(!party.players[1].client.is_maker());
}

#[test]
fn a_round_starts_when_the_seated_are_ready_or_after_a_wait_that_all_can_see() {
    let mut party = Party::of(3, OPTIONS);
    party.players[1].client.get_ready(1, 1);
    party.wait_ms(15_000);
    assert!(
        party.players[0].client.round.is_none(),
        "the maker starts the first"
    );
    party.play_round_won_by(0);

    party.players[1].client.get_ready(1, 1);
    party.wait_ms(1000);
    let left = party.players[0].client.time_until_start(party.now).unwrap();
    assert!((8.5..9.5).contains(&left.as_secs_f32()), "{left:?}");
    let taken = party.until("the round", |players| !players[0].is_done());
    assert!(taken.abs_diff(left) < Duration::from_millis(300));
}

#[test]
fn new_rules_call_the_next_round_off_and_keep_the_wins() {
    let mut party = Party::of(2, OPTIONS);
    party.play_round_won_by(1);
    party.players[1].client.get_ready(1, 1);
    party.players[1].client.set_rules(&room_rules("poison"));
    party.wait_ms(1000);
    assert!(
        !party.players[0].news.contains(&News::RulesChanged),
        "a guest cannot"
    );

    party.players[0].client.set_rules(&room_rules("wings"));
    party.wait_ms(15_000);
    let guest = &party.players[1];
    assert!(guest.news.contains(&News::RulesChanged));
    assert!(guest.is_done() && !guest.client.is_ready());
    party.start();
    assert_eq!(party.players[1].round().start.wins, [0, 1, 0, 0]);
}

#[test]
fn a_level_from_a_file_stays_while_other_rules_are_chosen() {
    let party = Party::on_level(
        0,
        "name: Pond\nlength: 1\n>.......\n........\n........\n.......<",
    );
    let rules = party.rules.unwrap();
    let with_wrap = rules.with_choices(rules.choices().with(&WRAP, true));
    let played = with_wrap.unwrap().rules_for(2).unwrap();
    assert_eq!(played.level().unwrap().name, "Pond");
    assert!(played.options.is_on(&WRAP));
}

#[test]
fn those_who_have_waited_longest_take_the_losers_seats_after_a_match() {
    let mut party = Party::of(0, OPTIONS);
    for name in ["A", "B", "C", "D", "E", "F"] {
        party.join(name);
    }
    for winner in [2, 1, 1, 1] {
        assert_eq!(names(party.players[0].client.room.queued()), ["E", "F"]);
        party.play_round_won_by(winner);
    }
    let room = &party.players[5].client.room;
    assert_eq!(names(room.seated()), ["B", "E", "F", "C"]);
    assert_eq!(names(room.queued()), ["A", "D"]);
    let wins = room.members.iter().map(|member| member.match_wins);
    assert_eq!(Vec::from_iter(wins), [1, 0, 0, 0, 0, 0]);

    for _ in 0..3 {
        party.play_round_won_by(4);
    }
    let room = &party.players[5].client.room;
    assert_eq!(names(room.seated()), ["E", "A", "D", "B"]);
}

#[test]
fn a_room_holds_32_and_makes_space_by_forgetting_one_who_is_away() {
    let mut party = Party::of(MOST_MEMBERS, OPTIONS);
    assert_eq!(party.players[0].client.room.members.len(), 32);
    assert_eq!(party.join("").news, [News::Refused(Refusal::RoomFull)]);
    party.kill(7);
    party.wait_ms(300);
    assert_eq!(party.join("Late").client.room.queued().count(), 28);
}

#[test]
fn names_are_short_plain_distinct_and_stable() {
    let mut party = Party::of(0, OPTIONS);
    for (asked, given) in [
        ("", "Player 1"),
        (" \u{200b}", "Player 2"),
        ("Ann", "Ann"),
        ("a n\u{200b}n", "a n\u{200b}n 2"),
        ("\u{1b}[2J<b>\n\u{202e}Ann</b> the long", "[2J<b>Ann</b> th"),
        ("[2J<b>Ann</b> th", "[2J<b>Ann</b>  2"),
    ] {
        assert_eq!(party.join(asked).name(), given);
    }
    party.players[0].client.leave();
    party.reload(1);
    party.players[3].client.rename("ANN");
    party.wait_ms(500);
    assert_eq!(party.players[1].name(), "Player 2");
    assert_eq!(party.players[3].name(), "ANN 2");
    assert!(
        party.players[2]
            .news
            .contains(&News::Left("Player 1".into()))
    );
}

#[test]
fn only_codes_that_the_game_made_are_split() {
    let spaced = |code| RoomLink::new("http://a", code).unwrap().spaced_code();
    assert_eq!(spaced("class"), "CLASS");
    assert_eq!(spaced("classroom1"), "CLASSROOM1");
    assert_eq!(spaced("acdef-3479x"), "ACDEF 3479X");
    let mut dice = bevy_rand::prelude::WyRand::default();
    let made = RoomLink::with_new_code("http://a", &mut dice).unwrap();
    assert!(is_made_code(&made.spaced_code()));
}

#[test]
fn a_code_can_be_typed_on_any_keyboard() {
    let code = |typed: &str| RoomLink::new("http://a", typed).map(|link| link.code);
    for typed in [
        "ｓｉｎｉｆ７",
        "sınıf7",
        "SİNİF7",
        "si\u{307}nif\u{200b}7",
        "ＳＩＮ\u{3000}ＩＦー７",
        "sin–if\u{a0}7",
    ] {
        assert_eq!(code(typed).as_deref(), Ok("SINIF7"), "{typed}");
    }
    assert_eq!(code("асенк мртху").as_deref(), Ok("ACEHKMPTXY"));
    assert!(code("küche").is_err());

    let linked = |code: &str| RoomLink::read(&format!("http://a/#room={code}"));
    for link in ["s%C4%B1n%C4%B1f7", "sınıf7", "SINIF7快来", "SINIF7\nBye"] {
        assert_eq!(linked(link).unwrap().code, "SINIF7", "{link}");
    }
    assert!(linked("KLASSEÖ").is_err());
}

#[test]
fn a_link_to_the_games_page_leads_to_its_server_however_the_address_is_spelt() {
    let server_for = |link: &str, page| {
        let link = RoomLink::read(&format!("{link}#room=CLASS")).unwrap();
        let server = Some("https://rooms.example/");
        link.redirected(page, server).unwrap().address
    };
    for (link, page) in [
        (
            "https://owner.example/Snake/",
            "https://Owner.example/Snake",
        ),
        ("https://games.example/", "http://games.example"),
        (
            "https://games.example/index.html?a",
            "https://games.example/",
        ),
    ] {
        assert_eq!(server_for(link, page), "https://rooms.example/", "{link}");
    }
    let other_page = "https://owner.example/snake/";
    assert_eq!(
        server_for(other_page, "https://owner.example/Snake/"),
        other_page
    );
}
