//! The game as it probably is by now. GGRS runs it ahead of what is known, and rolls it back.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;
use ggrs::{
    DesyncDetection, GgrsError, GgrsEvent, GgrsRequest, InputStatus, P2PSession, PlayerType,
    SessionBuilder, SessionState,
};

use super::wire::Wire;
use crate::net::protocol::packet::Packet;
use crate::net::protocol::{ToServer, Turn};
use crate::sim::game::{Capture, Dangers, RunKind, Seed, Snake, TurnQueue};
use crate::sim::pilot;
use crate::sim::rules::{Direction, Rules};
use crate::sim::simulation::Simulation;

/// How far it runs ahead before it waits for the others.
const LONGEST_PREDICTION: Duration = Duration::from_millis(800);
const STEPS_BETWEEN_CHECKSUMS: u32 = 10;
/// The room decides who is lost, so GGRS never has to.
const NEVER: Duration = Duration::from_secs(86_400);

struct Rollback;

impl ggrs::Config for Rollback {
    type Input = Turn;
    type InputPredictor = ggrs::PredictDefault;
    type State = Arc<Capture>;
    /// A seat.
    type Address = u8;
}

pub(super) fn press(game: &mut Simulation, seat: usize, turn: Turn) {
    if let Some(way) = Direction::ALL.get(usize::from(turn).wrapping_sub(1)) {
        game.press(seat, *way);
    }
}

fn copy_of(known: &World) -> Simulation {
    let mut game = Simulation::new(pilot::plugin);
    game.start_for(
        RunKind::Live,
        known.resource::<Rules>().clone(),
        known.resource::<Seed>().0,
    );
    Capture::of(known).restore(&mut game.world);
    game
}

pub(super) struct Prediction {
    pub game: Simulation,
    pub epoch: u32,
    pub rollbacks: u32,
    session: P2PSession<Rollback>,
    wire: Wire,
    /// Those that are still in, by their handle in the session.
    seats: Vec<usize>,
    own_handle: usize,
    /// The step that the session began after.
    first_step: u32,
    /// The own turn for a step that could not be taken yet. It has been sent, and stands.
    waiting_turn: Option<Turn>,
    unsent_turns: Vec<Turn>,
    /// By step, as far as they are not yet known to the room.
    inputs: BTreeMap<u32, Vec<(Turn, InputStatus)>>,
    kinder_guess: Option<Simulation>,
}

impl Prediction {
    pub fn new(
        known: &Simulation,
        epoch: u32,
        seats: Vec<usize>,
        own_seat: usize,
    ) -> Result<Self, GgrsError> {
        let (step_time, wire) = (known.progress().step_time, Wire::default());
        let mut builder = SessionBuilder::<Rollback>::new()
            .with_num_players(seats.len())?
            .with_fps((1.0 / step_time.as_secs_f32()).round().max(1.0) as usize)?
            .with_max_prediction_window(
                (LONGEST_PREDICTION.div_duration_f32(step_time) as usize + 3).min(48),
            )
            .with_desync_detection_mode(DesyncDetection::On {
                interval: STEPS_BETWEEN_CHECKSUMS,
            })
            .with_disconnect_timeout(NEVER)
            .with_disconnect_notify_delay(NEVER);
        for (handle, seat) in seats.iter().enumerate() {
            builder = builder.add_player(
                if *seat == own_seat {
                    PlayerType::Local
                } else {
                    PlayerType::Remote(*seat as u8)
                },
                handle,
            )?;
        }
        Ok(Self {
            game: copy_of(&known.world),
            epoch,
            rollbacks: 0,
            session: builder.start_p2p_session(wire.clone())?,
            wire,
            own_handle: seats.iter().position(|seat| *seat == own_seat).unwrap_or(0),
            seats,
            first_step: known.progress().step,
            waiting_turn: None,
            unsent_turns: Vec::new(),
            inputs: BTreeMap::new(),
            kinder_guess: None,
        })
    }

    pub fn receive(&mut self, from: u8, packet: &Packet) {
        self.wire.deliver(from, packet);
    }

    /// Once all have taken a step, packets wait for the next turn, so that a step is one message.
    pub fn exchange(&mut self, outbox: &mut Vec<ToServer>) {
        self.session.poll_remote_clients();
        let epoch = self.epoch;
        let is_shaking_hands = self.session.confirmed_frame() == ggrs::NULL_FRAME;
        if !self.unsent_turns.is_empty() || is_shaking_hands {
            let (turns, packets) = (std::mem::take(&mut self.unsent_turns), self.wire.collect());
            if !turns.is_empty() || !packets.is_empty() {
                outbox.push(ToServer::Play {
                    epoch,
                    turns,
                    packets,
                });
            }
        }
        let is_fatal = |event: &GgrsEvent<Rollback>| {
            matches!(
                event,
                GgrsEvent::DesyncDetected { .. } | GgrsEvent::Disconnected { .. }
            )
        };
        outbox.extend(
            self.session
                .events()
                .find(is_fatal)
                .map(|_| ToServer::Differs { epoch }),
        );
    }

    pub fn is_in_touch(&self) -> bool {
        self.session.current_state() == SessionState::Running
    }

    /// Whether it should slow down a little, for the others to catch up. GGRS sees half of a lead,
    /// because the host holds most packets until the slowest has taken their step.
    pub fn is_ahead(&self) -> bool {
        self.session.frames_ahead() > 0
    }

    /// Takes a step unless it is too far ahead, and says whether it did. `steer` is asked once for each step.
    pub fn advance(
        &mut self,
        steer: impl FnOnce(&mut World) -> Option<Direction>,
    ) -> Result<bool, GgrsError> {
        let turn = *self.waiting_turn.get_or_insert_with(|| {
            let turn = steer(&mut self.game.world).map_or(0, |way| way as Turn + 1);
            self.unsent_turns.push(turn);
            turn
        });
        self.session.add_local_input(self.own_handle, turn)?;
        let before = self.session.current_frame();
        let mut frame = before;
        for request in self.session.advance_frame()? {
            match request {
                GgrsRequest::SaveGameState { cell, frame } => {
                    let capture = Capture::of(&self.game.world);
                    let checksum = (frame as u32)
                        .is_multiple_of(STEPS_BETWEEN_CHECKSUMS)
                        .then(|| capture.checksum().into());
                    cell.save(frame, Some(Arc::new(capture)), checksum);
                }
                GgrsRequest::LoadGameState {
                    cell,
                    frame: earlier,
                } => {
                    cell.load()
                        .inspect(|capture| capture.restore(&mut self.game.world));
                    (frame, self.rollbacks) = (earlier, self.rollbacks + 1);
                }
                GgrsRequest::AdvanceFrame { inputs } => {
                    // Past the end nothing happens, but the end may yet be taken back.
                    if self.game.progress().can_step() {
                        self.seats
                            .iter()
                            .zip(&inputs)
                            .for_each(|(seat, (turn, _))| press(&mut self.game, *seat, *turn));
                        self.game.step();
                    }
                    frame += 1;
                    self.inputs.insert(self.first_step + frame as u32, inputs);
                }
            }
        }
        Ok(self.waiting_turn.take_if(|_| frame > before).is_some())
    }

    /// What to show. People mostly turn at the last moment, so a crash that comes only of predicting
    /// no turn is not believed: that snake is shown taking a safe way until its true turn is known.
    pub fn shown(&mut self, known: &World) -> &World {
        let known_step = known.resource::<crate::sim::game::Progress>().step;
        self.inputs.retain(|step, _| *step > known_step);
        let dead = |game: &World| {
            game.try_query::<&Snake>().map_or(0, |mut snakes| {
                snakes.iter(game).filter(|snake| !snake.is_alive()).count()
            })
        };
        if dead(&self.game.world) == dead(known) {
            return &self.game.world;
        }
        let guess = self.kinder_guess.get_or_insert_with(|| copy_of(known));
        Capture::of(known).restore(&mut guess.world);
        for inputs in self.inputs.values() {
            for (seat, input) in self.seats.iter().zip(inputs) {
                match input {
                    (_, InputStatus::Predicted) => {
                        _ = guess.world.run_system_cached_with(dodge, *seat)
                    }
                    (turn, _) => press(guess, *seat, *turn),
                }
            }
            guess.step();
        }
        &guess.world
    }
}

fn dodge(In(seat): In<usize>, snakes: Query<(&Snake, &mut TurnQueue)>, dangers: Dangers) {
    for (snake, mut queue) in snakes
        .into_iter()
        .filter(|(snake, _)| snake.index == seat && snake.is_alive())
    {
        let ways = dangers.safest_ways(snake);
        if !ways.contains(&snake.heading) {
            queue.press(ways[0], snake);
        }
    }
}
