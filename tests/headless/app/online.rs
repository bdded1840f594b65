//! A room's menus and rounds in the whole app, against the real server on a network in memory.
//! `tests/online` tries the netcode alone.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use bevy::prelude::KeyCode::*;
use bevy::prelude::*;
use snake::internal::client::{Client, Newcomer, RoomLink};
use snake::internal::environment::{Environment, Request, TextGiven};
use snake::internal::play::online::{Online, Sockets};
use snake::internal::rules::Rules;
use snake::internal::settings::Settings;
use snake::internal::states::{Menu, Phase};
use snake::internal::store::Folder;
use snake::internal::ui::Icon;
use snake::internal::view::{Correction, Palette, Role};

use super::fit::assert_fits_everywhere;
use super::rig::Rig;
use super::storage::Memory;
use crate::network::{Network, Route};

const SERVER: &str = "http://rooms.test/";
pub const LINK: &str = "http://rooms.test/#room=CLASS";
const FRAME: Duration = Duration::from_millis(100);
pub const MAKER: usize = 0;
pub const GUEST: usize = 1;

/// Players with a window each, and members with none, all on one clock.
pub struct Group {
    pub network: Network,
    pub rigs: Vec<Rig>,
    pub extras: Vec<Client>,
    now: Duration,
}

impl Group {
    pub fn new() -> Self {
        Self {
            network: Network::start(),
            rigs: Vec::new(),
            extras: Vec::new(),
            now: Duration::ZERO,
        }
    }

    /// That many windows, all in the lobby.
    pub fn in_room(count: usize) -> Self {
        let mut group = Self::new();
        for _ in 0..count {
            group.open_link(Arc::default());
        }
        group
    }

    /// A window that hosts the arena, a window that plays, and that many more players.
    pub fn class_with(extras: usize) -> Self {
        let mut group = Self::in_room(0);
        group.add_two_in_any_language();
        group.rigs[MAKER].choose(&["Rules", "Everyone plays at once", "Back"]);
        group.rigs[MAKER].choose(&["Players", "I only host", "Back"]);
        for _ in 0..extras {
            group.add_extra("WWWWWWWWWWWWWWWW");
        }
        // The notice of the guest's coming has gone by then.
        group.wait_ms(3600);
        group
    }

    pub fn add_window(&mut self, storage: Arc<Memory>) -> &mut Rig {
        self.add_rig(Rig::saving_to(storage))
    }

    fn add_rig(&mut self, mut rig: Rig) -> &mut Rig {
        let route = Arc::new(Mutex::new(Route::default()));
        rig.app.insert_resource(Sockets(self.network.opener(route)));
        rig.world().resource_mut::<Environment>().rooms_address = Some(SERVER.into());
        self.rigs.push(rig);
        self.rigs.last_mut().unwrap()
    }

    pub fn open_link(&mut self, storage: Arc<Memory>) -> &mut Rig {
        self.add_window(storage).open("The link", LINK);
        self.wait_ms(300);
        self.rigs.last_mut().unwrap().shows("(you)")
    }

    fn add_two_in_any_language(&mut self) {
        for _ in [MAKER, GUEST] {
            self.add_window(Arc::default()).open("link", LINK);
            self.wait_ms(300);
        }
    }

    pub fn add_extra(&mut self, name: &str) {
        let newcomer = Newcomer {
            outfit: Default::default(),
            name: name.into(),
            default_name: String::new(),
            secret: self.extras.len() as u64,
            rules: None,
        };
        let link = RoomLink::read(LINK).unwrap();
        let open_socket = self.network.opener(Arc::default());
        self.extras.push(Client::new(&link, newcomer, open_socket));
    }

    pub fn wait_ms(&mut self, ms: u64) {
        let end = self.now + Duration::from_millis(ms);
        while self.now < end {
            self.now += FRAME;
            self.network.pass(FRAME);
            for extra in &mut self.extras {
                extra.update(self.now, |_| None);
            }
            for rig in &mut self.rigs {
                rig.frame_of(FRAME);
            }
        }
    }

    /// Lets time pass until the window with this number shows the words.
    #[track_caller]
    pub fn until(&mut self, window: usize, words: &str) -> &mut Rig {
        for _ in 0..300 {
            if self.rigs[window].texts().concat().contains(words) {
                break;
            }
            self.wait_ms(100);
        }
        self.rigs[window].shows(words)
    }

    /// The maker starts, and the guest gets ready. Returns in the countdown.
    pub fn start(&mut self) {
        self.rigs[MAKER].choose(&["Start"]);
        self.wait_ms(300);
        self.rigs[GUEST].choose(&["Ready"]);
        self.wait_ms(300);
        assert_eq!(self.rigs[GUEST].phase(), Phase::Countdown);
    }

    /// Plays a round that the guest wins, since the maker turns to the nearest edge.
    pub fn on_result() -> Self {
        let mut group = Self::in_room(2);
        group.start();
        group.rigs[MAKER].key(ArrowUp);
        group.until(GUEST, "You win the round");
        group.until(MAKER, "Player 2 wins the round");
        group
    }
}

/// Shows the way into a room, its menus and a round's result.
pub fn tour_of_a_room(mut look: impl FnMut(&mut Rig)) {
    let mut group = Group::new();
    look(
        group
            .add_window(Arc::default())
            .choose(&["Versus", "Online"])
            .laid_out(),
    );
    group.rigs.clear();
    group.add_two_in_any_language();
    look(group.rigs[GUEST].laid_out());
    let maker = &mut group.rigs[MAKER];
    look(maker.laid_out());
    look(maker.choose(&["Rules"]).laid_out());
    look(maker.choose(&["Back", "Players"]).laid_out());
    look(maker.choose(&["Player"]).laid_out());
    maker.choose(&["Cancel", "Back"]);
    group.start();
    group.rigs[MAKER].key(ArrowUp);
    group.wait_ms(8000);
    assert_eq!(group.rigs[GUEST].menu(), Menu::Result);
    look(group.rigs[GUEST].laid_out());
    look(group.rigs[GUEST].choose(&["Room", "Leave"]).laid_out());

    let mut class = Group::class_with(2);
    look(class.rigs[MAKER].laid_out());
    look(class.rigs[GUEST].laid_out());
    look(class.rigs[MAKER].choose(&["Rules"]).laid_out());
}

#[test]
fn at_a_low_frame_rate_heads_stay_on_their_cells() {
    let mut group = Group::in_room(2);
    group.start();
    while group.rigs[GUEST].state().step == 0 {
        group.wait_ms(100);
    }
    let mut slow = group.rigs.pop().unwrap();
    let step_before = slow.state().step;
    let frame_ms = 4 * slow.get::<Rules>().step.as_millis() as u64 / 100 * 100;
    group.wait_ms(frame_ms);
    slow.frame(frame_ms);
    assert!(slow.state().step >= step_before + 3);
    for (_, correction) in slow.all::<Correction>() {
        assert_eq!(correction.0, Vec2::ZERO);
    }
}

fn type_text(rig: &mut Rig, text: &str) {
    rig.world().trigger(TextGiven(text.into()));
    rig.frame(0).frame(0);
}

#[test]
fn a_friend_comes_by_the_link_sees_the_rules_and_takes_the_room_over() {
    let mut group = Group::new();
    let maker = group.add_window(Arc::default());
    maker.choose(&["Versus", "Online", "Make a room"]);
    let maker = group.until(MAKER, "Player 1 (you)");
    let requests = maker.choose(&["Copy link"]).take::<Request>();
    let [Request::Copy(link)] = &requests[..] else {
        panic!("{requests:?}")
    };

    let friend = group.add_window(Arc::default());
    friend.choose(&["Versus", "Modes", "Poison", "Back", "Back"]);
    let own_rules = friend.get::<Settings>().versus.clone();
    friend.open("The clipboard", link);
    group.until(GUEST, "Player 1 starts the match");
    let maker = group.until(MAKER, "Player 2 has joined");
    maker.choose(&["Rules", "Rivals", "Modes", "Wings", "Back", "Back"]);
    group
        .until(GUEST, "Wings: Apples fly about")
        .shows("· 1 rival");

    assert_eq!(group.rigs[MAKER].choose(&["Leave"]).menu(), Menu::Title);
    let friend = group.until(GUEST, "Player 1 has left");
    friend
        .choose(&["Rules"])
        .shows_just("Wings")
        .lacks("Poison");
    friend.choose(&["Rivals", "Back"]);
    let friend = group.until(GUEST, "· 2 rivals");
    friend.shows("Wings:").lacks("Poison");
    assert_eq!(friend.get::<Settings>().versus, own_rules);
    friend.choose(&["Leave", "Versus"]).shows_just("Poison");
}

#[test]
fn one_press_at_the_crash_pulls_nobody_away_until_a_wait_that_all_see() {
    let mut group = Group::on_result();
    group.rigs[GUEST].choose(&["Replay"]);
    group.rigs[MAKER].key(Enter);
    group.until(MAKER, "The round starts in 10 seconds");
    group.wait_ms(5000);
    assert_eq!(group.rigs[GUEST].menu(), Menu::Viewer);
    assert!(group.rigs[GUEST].notices().contains("The round starts in"));
    group.wait_ms(5300);
    assert_eq!(group.rigs[GUEST].phase(), Phase::Countdown);
}

#[test]
fn a_rematch_is_one_press_also_when_someone_has_gone() {
    let mut group = Group::in_room(2);
    group.rigs[MAKER].choose(&["Rules", "Rivals", "Back"]);
    group.until(GUEST, "· 1 rival");
    group.start();
    assert_eq!(group.until(MAKER, "Next round").state().snakes.len(), 3);

    group.rigs.pop();
    group.wait_ms(300);
    let icons = group.rigs[MAKER].all::<Icon>();
    assert!(icons.iter().any(|(_, icon)| icon.0 == "signal-0".into()));
    group.rigs[MAKER].key(Enter);
    group.wait_ms(500);
    assert_eq!(group.rigs[MAKER].state().snakes.len(), 2);
}

#[test]
fn a_guest_on_the_result_sees_new_rules_explained_first_and_keeps_their_wins() {
    let mut group = Group::on_result();
    group.rigs[MAKER].choose(&["Room", "Rules", "Modes", "Mines", "Back", "Back"]);
    let guest = group.until(GUEST, "Mines: Each apple plants a mine");
    assert_eq!(guest.menu(), Menu::Room);
    guest.shows("Player 2 (you) · won 1 round");
}

#[test]
fn a_restart_of_the_server_is_told_on_the_result_and_play_goes_on_after_it() {
    let mut group = Group::on_result();
    group.network.set_server_running(false);
    group.wait_ms(2000);
    group.rigs[GUEST].shows("The connection is lost. Trying again");
    group.network.set_server_running(true);
    group.wait_ms(3000);
    for rig in &mut group.rigs {
        assert!(rig.notices().contains("so it starts again"));
        assert_eq!(rig.lacks("won 1 round").menu(), Menu::Room);
    }
    group.start();
}

#[test]
fn a_link_that_is_pasted_in_a_match_makes_no_connection_if_the_player_keeps_playing() {
    let mut group = Group::new();
    let rig = group.add_window(Arc::default());
    rig.choose(&["Versus", "Start"]).key(Enter).until_playing();
    rig.steps(3).open("The clipboard", LINK);
    rig.choose(&["Keep playing"]);
    group.wait_ms(500);
    assert!(group.network.connection_counts().is_empty());

    group.rigs[MAKER]
        .open("The clipboard", LINK)
        .choose(&["Leave"]);
    group.until(MAKER, "Player 1 (you)");
}

#[test]
fn nothing_is_given_up_unasked_in_the_countdown_or_the_round() {
    let mut group = Group::in_room(2);
    group.start();
    for phase in [Phase::Countdown, Phase::Playing] {
        let guest = group.rigs[GUEST].key(KeyP).open("The clipboard", "junk");
        assert_eq!((guest.menu(), guest.phase()), (Menu::None, phase));
        assert_eq!(guest.key(Escape).menu(), Menu::Leave);
        guest.choose(&["Keep playing"]);
        let button = guest.laid_out().pause_button().center();
        assert_eq!(guest.tap_at(button).menu(), Menu::Leave);
        guest.choose(&["Keep playing"]);
        if phase == Phase::Countdown {
            group.wait_ms(1700);
        }
    }
    assert_eq!(group.rigs[MAKER].state().snakes[1].cause, None);
    group.rigs[GUEST].key(Escape).choose(&["Leave"]);
    group
        .until(MAKER, "You win the round")
        .shows("Player 2 dropped out");
}

#[test]
fn the_highlight_stays_when_the_maker_goes_away() {
    let mut group = Group::in_room(2);
    group.rigs[GUEST].focus_on("Ready");
    group.rigs.remove(MAKER);
    group.wait_ms(500);
    assert_eq!(group.rigs[0].shows("Away").focused(), "Start");
}

#[test]
fn a_latecomer_sees_the_round_and_its_score_and_can_watch() {
    let mut group = Group::on_result();
    group.rigs[MAKER].key(Enter);
    group.rigs[GUEST].key(Enter);
    group.wait_ms(1900);
    let latecomer = group.open_link(Arc::default());
    latecomer
        .shows("Round 2 is being played")
        .shows("Player 2 · won 1 round");
    latecomer.choose(&["Watch"]);
    group.until(2, "Next round");
    assert_eq!(
        group.rigs[2].state().snakes,
        group.rigs[MAKER].state().snakes
    );
}

#[test]
fn a_reload_in_mid_round_returns_to_the_own_snake() {
    let mut group = Group::in_room(1);
    let storage = Arc::new(Memory::default());
    group.open_link(storage.clone());
    group.rigs[MAKER].choose(&["Rules", "Modes", "No edges", "Back", "Back"]);
    group.until(GUEST, "No edges:");
    group.start();
    group.wait_ms(1500);

    group.rigs.pop();
    group.wait_ms(100);
    group.add_window(storage).open("The link", LINK);
    group.wait_ms(300);
    assert_eq!(group.rigs[GUEST].key(ArrowUp).phase(), Phase::Playing);
    group.wait_ms(500);
    assert_eq!(group.rigs[MAKER].state().snakes[1].heading, "up");
}

#[test]
fn a_first_visit_that_goes_straight_to_a_room_is_the_same_member_the_next_time() {
    let home = tempfile::tempdir().unwrap();
    let mut group = Group::in_room(1);
    for _ in 0..2 {
        let folder = Arc::new(Folder(home.path().join("not made yet")));
        group.add_rig(Rig::saving_to(folder)).open("The link", LINK);
        group.until(GUEST, "Player 2 (you)");
        group.rigs.pop();
        group.wait_ms(100);
    }
}

#[test]
fn secrets_of_version_1_are_read_and_a_newer_list_is_left_alone() {
    let fixture = include_str!("../../fixtures/rooms-1.json");
    let storage_with = |text: &str| {
        let storage = Arc::new(Memory::default());
        let mut texts = storage.texts.lock().unwrap();
        texts.insert("rooms".into(), text.into());
        storage.clone()
    };
    let mut group = Group::new();
    group.open_link(storage_with(fixture));
    group.rigs.clear();
    group.wait_ms(100);
    group
        .open_link(storage_with(fixture))
        .shows("Player 1 (you)");

    let newer = storage_with(r#"{"version":5}"#);
    group.open_link(newer.clone()).shows("Player 2 (you)");
    assert_eq!(newer.text("rooms"), r#"{"version":5}"#);
}

#[test]
fn a_mistyped_code_can_be_corrected_and_a_pasted_one_opens() {
    let mut group = Group::in_room(1);
    group.rigs[MAKER].shows_just("Room CLASS");
    let guest = group.add_window(Arc::default());
    guest.choose(&["Versus", "Online", "Join a room"]);
    type_text(guest, "cl?ss");
    assert_eq!(guest.shows("cl?ss").menu(), Menu::Typing);
    type_text(guest, "clash");
    let guest = group.until(GUEST, "There is no room with the code CLASH");
    type_text(guest.choose(&["Change the code"]).shows("CLASH"), "class");
    group.until(GUEST, "Player 2 (you)");

    let third = group.add_window(Arc::default());
    third
        .choose(&["Versus", "Online"])
        .open("The clipboard", "class\n");
    group.until(2, "Player 3 (you)");
    assert_eq!(group.network.connection_counts(), [3]);
}

#[test]
fn where_no_server_is_set_or_answers_versus_says_so_and_offers_what_works() {
    const WARNING: &str = "Online play is not available here";
    let mut group = Group::new();
    group.add_window(Arc::default()).choose(&["Versus"]);
    group.wait_ms(300);
    group.rigs[0].lacks(WARNING).choose(&["Back"]);
    group.network.set_server_running(false);
    group.rigs[0].choose(&["Versus"]);
    group.until(0, WARNING);

    let mut without_server = Rig::title();
    without_server.choose(&["Versus"]).frame(0).shows(WARNING);
    for rig in [&mut without_server, &mut group.rigs[0]] {
        rig.choose(&["Online"]).lacks("Make a room");
        rig.choose(&["Play on this device"]);
        assert_eq!(rig.name_of(rig.control("Players")), "Players: 2");
        assert_eq!(rig.choose(&["Back"]).menu(), Menu::Title);
    }

    group.rigs[0].open("The link", LINK);
    let rig = group.until(0, "cannot be reached");
    assert_fits_everywhere(rig);
    rig.choose(&["Play on this device", "Start"]);
    assert!(!rig.world().contains_resource::<Online>());
    rig.keys(&[Enter, Enter]).until_result().shows("Main menu");
}

#[test]
fn the_lobby_shows_the_queue_and_a_qr_code_and_fits_with_32_long_names() {
    let mut group = Group::in_room(1);
    for _ in 0..30 {
        group.add_extra("WWWWWWWWWWWWWWWW");
    }
    group.wait_ms(300);
    let last = group.open_link(Arc::default());
    last.shows("You are number 28 in the queue");
    last.shows("28. Player 2 (you)");
    let names = last.all::<Name>();
    assert!(names.iter().any(|(_, name)| name.as_str() == "QR code"));
    assert_fits_everywhere(last);
    assert_fits_everywhere(last.choose(&["Players"]));
    assert_fits_everywhere(last.choose(&["Back", "Rules"]));
    assert_fits_everywhere(group.rigs[MAKER].choose(&["Rules"]));
}

#[test]
fn every_player_sees_the_others_outfits() {
    let mut group = Group::new();
    for (skin, hat) in [("tiger", "hat-crown"), ("rings", "hat-bow")] {
        let rig = group.add_window(Arc::default());
        let looks = &mut rig.world().resource_mut::<Settings>().into_inner().looks;
        looks.skin = skin.into();
        looks.hat = hat.into();
        rig.open("The link", LINK);
        group.wait_ms(300);
    }
    group.start();
    let [maker, guest] = [MAKER, GUEST].map(|window| {
        let palette = group.rigs[window].get::<Palette>();
        [0, 1].map(|snake| (palette.variant(Role::Body, snake), palette.hat(snake)))
    });
    assert_eq!(maker, guest);
    assert_eq!(
        maker.map(|(_, hat)| hat),
        [Some("hat-crown"), Some("hat-bow")]
    );
    assert_ne!(maker[0].0, maker[1].0);
}
