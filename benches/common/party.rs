//! Guests of one room in this process, each steered by the computer.

use std::thread::sleep;
use std::time::{Duration, Instant};

use snake::internal::client::RoomLink;
use snake::internal::client::{Client, News, RoomRules, Round};
use snake::internal::pilot::Adviser;
use snake::internal::protocol::ToServer;
use snake::internal::rules::Setup;

pub struct Player {
    pub guest: Client,
    pub news: Vec<News>,
    /// As in a hidden tab, it does nothing meanwhile.
    pub is_asleep: bool,
    adviser: Option<Adviser>,
}

impl Player {
    pub fn round(&self) -> &Round {
        self.guest.round.as_ref().expect("a round has begun")
    }

    pub fn step(&self) -> u32 {
        self.guest
            .round
            .as_ref()
            .map_or(0, |round| round.known.progress().step)
    }

    pub fn is_done(&self) -> bool {
        self.guest
            .round
            .as_ref()
            .is_some_and(|round| round.is_decided)
    }
}

#[derive(Default)]
pub struct Party(pub Vec<Player>);

impl Party {
    /// Waits until it is in, or has been refused.
    pub fn join(&mut self, address: &str, name: &str) -> &mut Self {
        let guest = Client::join(
            &RoomLink::new(&format!("http://{address}"), "ROOM").unwrap(),
            name,
            true,
        );
        self.0.push(Player {
            guest,
            news: Vec::new(),
            is_asleep: false,
            adviser: None,
        });
        let has_answer = |player: &Player| {
            player.guest.room.is_some() || player.news.iter().any(|news| *news != News::Room)
        };
        self.until("an answer", |players| {
            players.last().is_some_and(has_answer)
        })
    }

    pub fn start(&mut self, setup: &Setup) -> &mut Self {
        let terms = RoomRules::of(setup);
        self.until("the maker", |players| {
            players.iter().any(|player| player.guest.is_maker())
        });
        let maker = self
            .0
            .iter()
            .position(|player| player.guest.is_maker())
            .unwrap();
        self.0[maker]
            .guest
            .send(&ToServer::SetRules(terms.to_text()));
        self.until("the rules", |players| {
            players[maker].guest.terms.as_ref() == Some(&terms)
        });
        self.0.iter_mut().for_each(|player| player.news.clear());
        self.0[maker].guest.start_round(1).unwrap();
        self.until("the round", |players| {
            players
                .iter()
                .all(|player| player.is_asleep || player.news.contains(&News::RoundBegan))
        })
    }

    pub fn update(&mut self) {
        for player in self.0.iter_mut().filter(|player| !player.is_asleep) {
            let mut news = player
                .guest
                .update(|game| player.adviser.as_mut()?.advise(game));
            if news.contains(&News::RoundBegan) {
                player.adviser = player
                    .guest
                    .round
                    .as_ref()
                    .and_then(|round| round.seat)
                    .map(Adviser::new);
            }
            news.retain(|news| *news != News::Step);
            player.news.extend(news);
        }
    }

    #[track_caller]
    pub fn until(&mut self, what: &str, mut is_there: impl FnMut(&[Player]) -> bool) -> &mut Self {
        let deadline = Instant::now() + Duration::from_secs(120);
        while !is_there(&self.0) {
            assert!(
                Instant::now() < deadline,
                "never came to {what}: {:?}",
                Vec::from_iter(self.0.iter().map(|player| (player.step(), &player.news)))
            );
            self.update();
            sleep(Duration::from_millis(2));
        }
        self
    }
}
