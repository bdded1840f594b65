//! `snake join`: reads which room to join and, with `--headless`, lets the computer play a round there.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use clap::ArgMatches;
use serde::Serialize;

use super::arguments;
use super::streams::{Record, print, text_or_file};
use crate::cli::failure::{Failure, tell};
use crate::net::client::{
    Client, Loss, Newcomer, News, PAGE_ADDRESS, ROOMS_ADDRESS, RoomLink, RoomRules, Round,
    fresh_random, open_socket,
};
use crate::net::protocol::Outfit;
use crate::sim::game::{Progress, Snapshot};
use crate::sim::pilot::Adviser;
use crate::sim::rules::options::{PLAYERS, RIVALS};
use crate::words::online::DEFAULT_NAME;

const NAME: &str = "Computer";
const POLL_EVERY: Duration = Duration::from_millis(2);
/// After a lost connection, the command tries to get back into its room for this long.
const TIME_TO_RECONNECT: Duration = Duration::from_secs(10);

#[derive(Serialize)]
struct LastState {
    #[serde(flatten)]
    state: Snapshot,
    seat: usize,
    rollbacks: u32,
}

/// The room that the command line names, and the rules to give it if it is new.
pub(in crate::cli) struct Visit {
    pub link: RoomLink,
    pub rules: RoomRules,
    /// How many people a round waits for.
    pub people: usize,
}

impl Visit {
    pub fn read(arguments: &ArgMatches) -> Result<Self, Failure> {
        let text = arguments
            .get_one::<String>("link")
            .expect("clap requires the link");
        let link = RoomLink::read(&text_or_file(Path::new(text)))
            .and_then(|link| link.redirected(PAGE_ADDRESS, ROOMS_ADDRESS))
            .map_err(Failure::bad_input)?;
        let setup = arguments::setup(arguments, None)?;
        let has_rivals = setup.options.get(&RIVALS).is_some_and(|rivals| rivals > 0);
        let usual_people = if has_rivals { 1 } else { 2 };
        let people = setup.options.get(&PLAYERS).unwrap_or(usual_people) as usize;
        let rules = RoomRules::of(&setup);
        rules.rules_for(people.max(1)).map_err(Failure::bad_input)?;
        let most = rules.most_snakes();
        if people > most {
            return Err(Failure::bad_input(format!(
                "a match in a room is for {most} players at most, not {people}; with --preset arena, all play at once"
            )));
        }
        Ok(Self {
            link,
            rules,
            people,
        })
    }
}

pub(in crate::cli) fn run(arguments: &ArgMatches) -> Result<(), Failure> {
    let visit = Visit::read(arguments)?;
    let record = Record::open(arguments)?;
    let last_step = arguments.get_one::<u32>("max-steps").copied();
    let mut player = ComputerPlayer::new(visit, last_step);
    let played = player.play_a_round();
    if let Some(socket) = player.client.leave() {
        socket.finish();
    }

    let (mut round, seat) = played?;
    if let Some(record) = record {
        record.save(&round.replay())?;
    }
    let last_state = LastState {
        state: Snapshot::of(&mut round.known.world),
        seat,
        rollbacks: round.rollbacks,
    };
    let mut out = io::stdout().lock();
    print(&mut out, &last_state)?;
    Ok(out.flush()?)
}

fn unplayed(cause: impl Display) -> Failure {
    Failure::Unmet(format!("the round could not be played: {cause}"))
}

struct ComputerPlayer {
    client: Client,
    visit: Visit,
    last_step: Option<u32>,
    /// There is an adviser once the player has a seat in a round.
    adviser: Option<Adviser>,
    lost_since: Option<Instant>,
}

impl ComputerPlayer {
    fn new(visit: Visit, last_step: Option<u32>) -> Self {
        let newcomer = Newcomer {
            outfit: Outfit::default(),
            name: NAME.into(),
            default_name: DEFAULT_NAME.into(),
            secret: fresh_random(),
            rules: Some(visit.rules.clone()),
        };
        Self {
            client: Client::new(&visit.link, newcomer, Arc::new(open_socket)),
            visit,
            last_step,
            adviser: None,
            lost_since: None,
        }
    }

    /// Waits for a round with a seat for this player, and returns that round and the seat at its end.
    fn play_a_round(&mut self) -> Result<(Round, usize), Failure> {
        let start = Instant::now();
        loop {
            let steer = |game: &mut _| self.adviser.as_mut()?.advise(game);
            for news in self.client.update(start.elapsed(), steer) {
                self.follow(news)?;
            }
            self.report_dropouts()?;
            if let Some(round) = self.client.round.take_if(|round| is_played(round))
                && let Some(seat) = round.seat
            {
                return Ok((round, seat));
            }
            std::thread::sleep(POLL_EVERY);
        }
    }

    fn follow(&mut self, news: News) -> Result<(), Failure> {
        match news {
            News::Entered => self.lost_since = None,
            News::RoundBegan => self.take_seat(),
            News::Void(cause) if self.adviser.is_some() => return Err(unplayed(cause)),
            News::Refused(refusal) => return Err(unplayed(refusal)),
            News::Lost(loss) => self.bear_loss(&loss)?,
            // The server ignores this during a round, so it is said again after every change.
            News::RoomChanged | News::Void(_) if !self.client.is_ready() => self.get_ready()?,
            _ => {}
        }
        Ok(())
    }

    fn get_ready(&mut self) -> Result<(), Failure> {
        if let Some(rules) = &self.client.rules {
            let people = self.client.room.seated().count();
            rules.rules_for(people.max(1)).map_err(unplayed)?;
        }
        self.client.get_ready(fresh_random(), self.visit.people);
        Ok(())
    }

    fn take_seat(&mut self) {
        if let Some(round) = &mut self.client.round
            && let Some(seat) = round.seat
        {
            self.adviser = Some(Adviser::new(seat));
            round.known.world.resource_mut::<Progress>().last_step = self.last_step;
        }
    }

    /// A server that has never answered is given up at once.
    fn bear_loss(&mut self, loss: &Loss) -> Result<(), Failure> {
        let lost_since = self.lost_since.get_or_insert_with(Instant::now);
        if self.client.you.is_some() && lost_since.elapsed() < TIME_TO_RECONNECT {
            return Ok(());
        }
        let address = &self.visit.link.address;
        Err(unplayed(format!(
            "the host at {address} cannot be reached: {loss}"
        )))
    }

    fn report_dropouts(&mut self) -> Result<(), Failure> {
        let Some(round) = &mut self.client.round else {
            return Ok(());
        };
        for seat in std::mem::take(&mut round.happenings).dropouts {
            if round.seat == Some(seat) {
                return Err(unplayed(
                    "the room has not heard from this game for too long",
                ));
            }
            if round.seat.is_some() {
                tell(&format!("seat {seat} has dropped out"));
            }
        }
        Ok(())
    }
}

/// Whether the player had a seat in this round, and it is decided or has come to `--max-steps`.
fn is_played(round: &Round) -> bool {
    let progress = round.known.progress();
    let is_cut_short = !progress.can_step() && progress.decision.is_none();
    round.seat.is_some() && (round.is_decided() || is_cut_short)
}
