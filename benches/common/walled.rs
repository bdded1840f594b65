//! Makes boards as players collect them: 10x9, with scattered single walls, and a tour of all the
//! floor.

use bevy_rand::prelude::WyRand;
use rand::{RngExt, SeedableRng};

const WIDTH: i32 = 10;
const HEIGHT: i32 = 9;
const AREA: usize = (WIDTH * HEIGHT) as usize;
/// A change that adds flaws is kept one time in this many, for every two flaws that it adds.
const SETBACK_ODDS: u32 = 20;

type Spot = (i32, i32);

/// Returns a board's share code.
///
/// This grows a tour by random changes and puts walls on the other cells, so the board owes nothing
/// to the pilot's own search for a tour.
pub fn walled_board(seed: u64) -> String {
    let mut rng = WyRand::seed_from_u64(seed);
    let wanted_walls = 14 + 2 * (seed % 3) as usize;
    let mut tour = vec![(0, 0), (1, 0), (1, 1), (0, 1)];
    let mut walls = walls_around(&tour).expect("the first tour is sound");
    let mut flaws = count_flaws(&walls, wanted_walls);
    while flaws > 0 {
        let shift = rng.random_range(0..tour.len() as u32);
        tour.rotate_left(shift as usize);
        let new_tour = with_start_changed(&tour, &mut rng);
        let Some(new_walls) = walls_around(&new_tour) else {
            continue;
        };
        let new_flaws = count_flaws(&new_walls, wanted_walls);
        let setback = new_flaws.saturating_sub(flaws).div_ceil(2) as u32;
        if setback == 0 || rng.random_ratio(1, SETBACK_ODDS.saturating_pow(setback)) {
            tour = new_tour;
            walls = new_walls;
            flaws = new_flaws;
        }
    }

    let mut code = format!("{WIDTH}x{HEIGHT}");
    for (x, y) in walls {
        code += &format!(" W{x},{y}");
    }
    code
}

/// Grows a bulge at the start of the tour, shrinks one, or flips a corner.
fn with_start_changed(tour: &[Spot], rng: &mut WyRand) -> Vec<Spot> {
    let &[first, second, third, fourth, ..] = tour else {
        unreachable!("a tour has at least four cells");
    };
    let side = if rng.random() { 1 } else { -1 };
    let sideways = (side * (second.1 - first.1), side * (first.0 - second.0));
    let beside = |(x, y): Spot| (x + sideways.0, y + sideways.1);
    let mut changed = tour.to_vec();
    match rng.random_range(0..3u32) {
        0 => {
            changed.splice(1..1, [beside(first), beside(second)]);
        }
        1 if tour.len() > 4 && are_neighbours(first, fourth) => {
            changed.drain(1..3);
        }
        _ => changed[1] = (first.0 + third.0 - second.0, first.1 + third.1 - second.1),
    }
    changed
}

/// Returns the cells that a tour leaves out, or `None` if it leaves the board or crosses itself.
fn walls_around(tour: &[Spot]) -> Option<Vec<Spot>> {
    let mut is_floor = [false; AREA];
    for &spot in tour {
        let is_inside = (0..WIDTH).contains(&spot.0) && (0..HEIGHT).contains(&spot.1);
        if !is_inside || is_floor[index(spot)] {
            return None;
        }
        is_floor[index(spot)] = true;
    }
    let mut walls = Vec::new();
    for y in 0..HEIGHT {
        for x in 0..WIDTH {
            if !is_floor[index((x, y))] {
                walls.push((x, y));
            }
        }
    }
    Some(walls)
}

/// Counts the walls too many or too few, and each wall's neighbours that are walls too.
fn count_flaws(walls: &[Spot], wanted_walls: usize) -> usize {
    let mut flaws = walls.len().abs_diff(wanted_walls);
    let mut is_wall = [false; AREA];
    // The walls are in reading order, so those to the left and above are marked already.
    for &(x, y) in walls {
        is_wall[index((x, y))] = true;
        if x > 0 && is_wall[index((x - 1, y))] {
            flaws += 2;
        }
        if y > 0 && is_wall[index((x, y - 1))] {
            flaws += 2;
        }
    }
    flaws
}

fn are_neighbours(one: Spot, other: Spot) -> bool {
    one.0.abs_diff(other.0) + one.1.abs_diff(other.1) == 1
}

fn index((x, y): Spot) -> usize {
    (y * WIDTH + x) as usize
}
