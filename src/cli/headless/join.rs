//! `snake join`: an online room, with the computer steering.

use std::io::{self, Write};
use std::time::Duration;

use bevy_rand::prelude::WyRand;
use clap::ArgMatches;
use rand::Rng;
use serde::Serialize;

use super::arguments;
use super::streams::{Record, print};
use crate::cli::failure::{Failure, tell};
use crate::net::client::{Client, News, RoomRules};
use crate::net::client::{PAGE_ADDRESS, ROOMS_ADDRESS, RoomLink};
use crate::net::protocol::ToServer;
use crate::sim::game::{Progress, Snapshot};
use crate::sim::pilot::Adviser;
use crate::sim::rules::options::{PLAYERS, RIVALS};

const POLL_EVERY: Duration = Duration::from_millis(2);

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
    pub terms: RoomRules,
    /// How many people a round waits for.
    pub people: usize,
}

impl Visit {
    pub fn read(arguments: &ArgMatches) -> Result<Self, Failure> {
        let text = arguments
            .get_one::<String>("link")
            .expect("clap requires the link");
        let link = RoomLink::read(text)
            .and_then(|link| link.redirected(PAGE_ADDRESS, ROOMS_ADDRESS))
            .map_err(Failure::BadInput)?;
        let setup = arguments::setup(arguments, None)?;
        let has_rivals = setup.options.get(&RIVALS).is_some_and(|rivals| rivals > 0);
        let usual_people = if has_rivals { 1 } else { 2 };
        let people = setup.options.get(&PLAYERS).unwrap_or(usual_people) as usize;
        let terms = RoomRules::of(&setup);
        terms.rules_for(people.max(1)).map_err(Failure::BadInput)?;
        Ok(Self {
            link,
            terms,
            people,
        })
    }
}

pub(in crate::cli) fn run(arguments: &ArgMatches) -> Result<(), Failure> {
    let visit = Visit::read(arguments)?;
    play_unattended(arguments, &visit.link, &visit.terms, visit.people)
}

/// One who comes in mid-round, or finds no seat, waits for a round that has one.
fn play_unattended(
    arguments: &ArgMatches,
    link: &RoomLink,
    terms: &RoomRules,
    people: usize,
) -> Result<(), Failure> {
    let (record, last_step) = (
        Record::open(arguments)?,
        arguments.get_one::<u32>("max-steps").copied(),
    );
    let (mut guest, mut adviser) = (Client::join(link, "Computer", true), None::<Adviser>);
    let mut has_asked_to_start = false;
    let unmet = |cause: String| Failure::Unmet(format!("the round could not be played: {cause}"));
    let (round, seat) = loop {
        for news in guest.update(|game| adviser.as_mut()?.advise(game)) {
            let lacks_rules = guest.is_maker() && guest.terms.is_none();
            match (news, &mut guest.round) {
                (News::Room, _) if lacks_rules => guest.send(&ToServer::SetRules(terms.to_text())),
                (News::RoundBegan, Some(round)) => {
                    (adviser, has_asked_to_start) = (round.seat.map(Adviser::new), false);
                    round.known.world.resource_mut::<Progress>().last_step =
                        last_step.filter(|_| adviser.is_some());
                }
                (News::Void(cause), _) if adviser.is_some() || has_asked_to_start => {
                    return Err(unmet(cause));
                }
                (News::Refused(cause), _) => return Err(unmet(cause)),
                (News::Lost(cause), _) => {
                    return Err(unmet(format!(
                        "the host at {} cannot be reached: {cause}",
                        link.address
                    )));
                }
                _ => {}
            }
        }
        let is_between_rounds = guest.round.as_ref().is_none_or(|round| round.is_decided);
        if let Some((round, seat)) = guest
            .round
            .as_mut()
            .and_then(|round| round.seat.map(|seat| (round, seat)))
        {
            for out in std::mem::take(&mut round.happenings).outs {
                if out == seat {
                    return Err(unmet(
                        "the room has not heard from this game for too long".into(),
                    ));
                }
                tell(&format!("seat {out} has dropped out"));
            }
            let progress = round.known.progress();
            if round.is_decided || (!progress.can_step() && progress.decision.is_none()) {
                break (round, seat);
            }
        } else if is_between_rounds
            && !has_asked_to_start
            && guest.is_maker()
            && guest.terms.is_some()
            && guest.present().count() >= people
        {
            guest
                .start_round(WyRand::default().next_u64())
                .map_err(unmet)?;
            has_asked_to_start = true;
        }
        std::thread::sleep(POLL_EVERY);
    };
    let (replay, state, rollbacks) = (
        round.replay(),
        Snapshot::of(&mut round.known.world),
        round.rollbacks,
    );
    guest.leave();
    record.map_or(Ok(()), |record| record.save(&replay))?;
    let mut out = io::stdout().lock();
    print(
        &mut out,
        &LastState {
            state,
            seat,
            rollbacks,
        },
    )?;
    Ok(out.flush()?)
}
