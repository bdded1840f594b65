//! A game on the largest board that can go on for ever at any length.

use snake::internal::pilot;
use snake::internal::rules::Direction;
use snake::internal::simulation::Simulation;

use crate::common::rules;

const SIDE: u32 = 256;

/// Has grown to `length` already.
pub fn grown_snake(length: u32) -> Simulation {
    let mut game = Simulation::new(pilot::plugin);
    game.start(
        rules(&format!("size={SIDE}x{SIDE} wrap length={length}")),
        1,
    );
    (0..length.max(2 * SIDE)).for_each(|_| step(&mut game));
    game
}

/// Along each row of the wrapped board and then one down, which visits every cell once a lap.
pub fn step(game: &mut Simulation) {
    match (game.progress().step + SIDE / 2 + 1) % SIDE {
        0 => game.press(0, Direction::Down),
        1 => game.press(0, Direction::Right),
        _ => {}
    }
    game.step();
    assert!(game.progress().can_step(), "the lap is safe");
}
