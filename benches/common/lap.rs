//! A game on the largest board that can go on for ever at any length.

use snake::internal::pilot;
use snake::internal::rules::Direction;
use snake::internal::simulation::Simulation;

use crate::common::rules;

const SIDE: u32 = 256;

/// Returns a game whose snake has grown to `length` already.
pub fn grown_snake(length: u32) -> Simulation {
    let mut game = Simulation::new(pilot::plugin);
    game.start(
        rules(&format!("size={SIDE}x{SIDE} wrap length={length}")),
        1,
    );
    for _ in 0..length.max(2 * SIDE) {
        step(&mut game);
    }
    game
}

/// The snake runs along each row of the wrapped board and then one down, so a lap has every cell.
pub fn step(game: &mut Simulation) {
    match (game.progress().step + SIDE / 2 + 1) % SIDE {
        0 => game.press(0, Direction::Down),
        1 => game.press(0, Direction::Right),
        _ => {}
    }
    game.step();
    assert!(game.progress().can_step(), "the lap is safe");
}
