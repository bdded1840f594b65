//! Share codes and links, as people really pass them on.

use snake::internal::replay::SharedLevels;
use snake::internal::rules::{Direction, Level};

fn read(text: &str) -> Result<Vec<Level>, String> {
    match SharedLevels::read("pasted", text.as_bytes(), "Shared level") {
        Ok(shared) => Ok(shared.levels),
        Err(error) => Err(error.to_string()),
    }
}

#[test]
fn the_start_of_a_code_heads_right_wherever_that_can_live() {
    let heading = |code: &str| read(code).unwrap()[0].starts[0].heading;
    for x in 0..9 {
        for y in 0..9 {
            assert_eq!(
                heading(&format!("10x9 S{x},{y}")),
                Direction::Right,
                "{x},{y}"
            );
        }
    }
    let at_edge = "10x9 S9,4";
    let at_wall = "10x9 W5,4 S4,4";
    let at_dead_end = "10x9 W5,3 W6,4 W5,5 S4,4";
    for code in [at_edge, at_wall, at_dead_end] {
        assert_ne!(heading(code), Direction::Right, "{code}");
    }
}
