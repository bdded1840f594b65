//! The players' moves, between their making and the step of the known game that plays them.

use std::collections::{BTreeMap, VecDeque};

use crate::net::protocol::{SeatAction, SeatMove};
use crate::sim::rules::Direction;
use crate::sim::simulation::Simulation;

#[derive(Default)]
pub(super) struct Moves {
    /// Those to which the server has given a step, by step and seat.
    pub confirmed: BTreeMap<(u32, u8), SeatAction>,
    /// Our own that are still on their way, each with the step that it will probably get.
    pub unconfirmed: VecDeque<SeatMove>,
}

impl Moves {
    /// Takes the game's next step, with the moves for that step.
    pub fn play_step(&self, game: &mut Simulation) {
        let step = game.progress().step + 1;
        for (&(_, seat), &action) in self.confirmed.range((step, 0)..=(step, u8::MAX)) {
            make(action, seat.into(), game);
        }
        for own in &self.unconfirmed {
            if own.step == step && !self.confirmed.contains_key(&(step, own.seat)) {
                make(own.action, own.seat.into(), game);
            }
        }
        game.step();
    }

    pub fn forget_up_to(&mut self, step: u32) {
        while let Some(oldest) = self.confirmed.first_entry()
            && oldest.key().0 <= step
        {
            oldest.remove();
        }
    }
}

fn make(action: SeatAction, seat: usize, game: &mut Simulation) {
    match action {
        SeatAction::Up => game.press(seat, Direction::Up),
        SeatAction::Down => game.press(seat, Direction::Down),
        SeatAction::Left => game.press(seat, Direction::Left),
        SeatAction::Right => game.press(seat, Direction::Right),
        SeatAction::GiveUp => game.give_up(seat),
        SeatAction::ComeBack => game.come_back(seat),
    }
}

pub(super) fn turn_to(way: Direction) -> SeatAction {
    match way {
        Direction::Up => SeatAction::Up,
        Direction::Down => SeatAction::Down,
        Direction::Left => SeatAction::Left,
        Direction::Right => SeatAction::Right,
    }
}
