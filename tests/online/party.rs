//! Clients of one room on a network in memory, and a record of what each has seen.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use bevy::prelude::World;
use snake::internal::client::{Client, Newcomer, News, RoomLink, RoomRules, Round};
use snake::internal::game::{Progress, Snapshot};
use snake::internal::pilot::Adviser;
use snake::internal::replay::{Playback, Replay};
use snake::internal::rules::{Direction, Setup};
use snake::internal::setup::read_level;

use crate::network::{Network, Route};
use crate::rules::rules;

const FRAME: Duration = Duration::from_millis(10);
const LONGEST_WAIT: Duration = Duration::from_secs(600);

pub struct Player {
    pub client: Client,
    pub route: Arc<Mutex<Route>>,
    pub secret: u64,
    /// All but `News::Step`.
    pub news: Vec<News>,
    /// As in a hidden tab, the client does nothing meanwhile.
    pub is_asleep: bool,
    /// Whether the computer steers. Otherwise the snake goes straight, but for `next_turn`.
    pub is_advised: bool,
    pub next_turn: Option<Direction>,
    /// Each turn that was made, with the step on which the player saw it taken.
    pub turns: Vec<(u32, Direction)>,
    /// Each step that was shown, with the time.
    pub shown_steps: Vec<(u32, Duration)>,
    adviser: Option<Adviser>,
}

impl Player {
    pub fn round(&self) -> &Round {
        self.client.round.as_ref().expect("a round has begun")
    }

    pub fn round_mut(&mut self) -> &mut Round {
        self.client.round.as_mut().expect("a round has begun")
    }

    pub fn known_step(&self) -> u32 {
        let round = self.client.round.as_ref();
        round.map_or(0, |round| round.known.progress().step)
    }

    pub fn is_done(&self) -> bool {
        self.client.round.as_ref().is_some_and(Round::is_decided)
    }

    pub fn name(&self) -> &str {
        &self.client.own_view().unwrap().name
    }

    pub fn set_cut(&self, is_cut: bool) {
        self.route.lock().unwrap().is_cut = is_cut;
    }

    fn update(&mut self, now: Duration) {
        let steer = |game: &mut World| {
            let turn = match &mut self.adviser {
                Some(adviser) if self.is_advised => adviser.advise(game)?,
                _ => self.next_turn.take()?,
            };
            self.turns
                .push((game.resource::<Progress>().step + 1, turn));
            Some(turn)
        };
        for news in self.client.update(now, steer) {
            match (&news, &self.client.round) {
                (News::Step, Some(round)) => self.shown_steps.push((round.shown_step(), now)),
                (News::RoundBegan, Some(round)) => self.adviser = round.seat.map(Adviser::new),
                _ => {}
            }
            if news != News::Step {
                self.news.push(news);
            }
        }
    }
}

pub struct Party {
    pub network: Network,
    pub players: Vec<Player>,
    pub now: Duration,
    /// Newcomers bring these rules, and have this round trip and jitter.
    pub rules: Option<RoomRules>,
    pub round_trip_ms: u64,
    pub jitter_ms: u64,
}

pub fn room_rules(options: &str) -> RoomRules {
    RoomRules::of(&rules(options).setup)
}

impl Party {
    /// That many players with no names, at a round trip of 150 ms with 50 ms of jitter.
    pub fn of(count: usize, options: &str) -> Self {
        Self::playing(count, room_rules(options))
    }

    pub fn on_level(count: usize, text: &str) -> Self {
        let setup = Setup {
            level: Some(Arc::new(read_level("test", text.as_bytes()).unwrap())),
            ..Setup::default()
        };
        Self::playing(count, RoomRules::of(&setup))
    }

    fn playing(count: usize, rules: RoomRules) -> Self {
        let mut party = Self {
            network: Network::start(),
            players: Vec::new(),
            now: Duration::ZERO,
            rules: Some(rules),
            round_trip_ms: 150,
            jitter_ms: 50,
        };
        for _ in 0..count {
            party.join("");
        }
        party
    }

    /// Adds a player on a device of their own, and waits for the server's answer.
    pub fn join(&mut self, name: &str) -> &mut Player {
        self.join_with_secret(name, self.now.as_millis() as u64)
    }

    pub fn join_with_secret(&mut self, name: &str, secret: u64) -> &mut Player {
        let player = self.new_player(name, secret);
        let place = self.players.len();
        self.players.push(player);
        self.until("an answer", |players| !players[place].news.is_empty());
        self.wait_ms(200);
        &mut self.players[place]
    }

    /// Puts a new client in the player's place, which knows only the secret, as after a reload.
    pub fn reload(&mut self, place: usize) {
        self.kill(place);
        self.wait_ms(300);
        self.players[place].is_asleep = false;
        self.until("the room", |players| players[place].client.you.is_some());
    }

    /// Ends the player's program, whose system closes its socket.
    pub fn kill(&mut self, place: usize) {
        self.players[place] = self.new_player("Reloaded", self.players[place].secret);
        self.players[place].is_asleep = true;
    }

    fn new_player(&self, name: &str, secret: u64) -> Player {
        let route = Arc::new(Mutex::new(Route {
            round_trip_ms: self.round_trip_ms,
            jitter_ms: self.jitter_ms,
            ..Route::default()
        }));
        let newcomer = Newcomer {
            outfit: Default::default(),
            name: name.into(),
            default_name: "Player".into(),
            secret,
            rules: self.rules.clone(),
        };
        let link = RoomLink::new("http://snake.test", "ROOM").unwrap();
        Player {
            client: Client::new(&link, newcomer, self.network.opener(route.clone())),
            route,
            secret,
            news: Vec::new(),
            is_asleep: false,
            is_advised: false,
            next_turn: None,
            turns: Vec::new(),
            shown_steps: Vec::new(),
            adviser: None,
        }
    }

    /// Everyone gets ready, and the round begins for all.
    pub fn start(&mut self) {
        for player in &mut self.players {
            player.news.clear();
            player.client.get_ready(1, 1);
        }
        self.until_all("the round", |player| {
            player.news.contains(&News::RoundBegan)
        });
    }

    pub fn frame(&mut self) {
        self.now += FRAME;
        self.network.pass(FRAME);
        for (place, player) in self.players.iter_mut().enumerate() {
            if !player.is_asleep {
                // No two devices' clocks agree.
                player.update(self.now + Duration::from_secs(1000 * place as u64));
            }
        }
    }

    pub fn wait_ms(&mut self, ms: u64) {
        let end = self.now + Duration::from_millis(ms);
        while self.now < end {
            self.frame();
        }
    }

    /// Lets time pass until it is so, and returns how long that took.
    #[track_caller]
    pub fn until(&mut self, what: &str, is_there: impl Fn(&[Player]) -> bool) -> Duration {
        let start = self.now;
        while !is_there(&self.players) {
            if self.now > start + LONGEST_WAIT {
                let news = Vec::from_iter(self.players.iter().map(|player| &player.news));
                panic!("never came to {what}: {news:?}");
            }
            self.frame();
        }
        self.now - start
    }

    /// The same, for what is to be so for every player who is awake.
    #[track_caller]
    pub fn until_all(&mut self, what: &str, is_there: impl Fn(&Player) -> bool) -> Duration {
        self.until(what, |players| {
            let mut awake = players.iter().filter(|player| !player.is_asleep);
            awake.all(&is_there)
        })
    }

    /// Plays a round in which all but the winner give up.
    pub fn play_round_won_by(&mut self, winner: usize) {
        self.start();
        for (place, player) in self.players.iter_mut().enumerate() {
            if place != winner && !player.is_asleep {
                player.round_mut().give_up();
            }
        }
        self.until_all("the end", Player::is_done);
    }

    /// Waits for the end, and returns the one replay that all who are awake have, verified.
    pub fn shared_replay(&mut self) -> (Replay, Snapshot) {
        self.until_all("the end", Player::is_done);
        let mut texts = Vec::new();
        for player in &mut self.players {
            if !player.is_asleep {
                texts.push(player.round_mut().replay().to_text().unwrap());
            }
        }
        texts.dedup();
        let [text] = texts.try_into().unwrap();
        let replay = Replay::read(text.as_bytes()).unwrap();
        let mut playback = Playback::new(Arc::new(replay.clone()));
        playback.verify().unwrap();
        (replay, Snapshot::of(&mut playback.game.world))
    }
}
